//! A challenge: the link to a game that someone has played, with their score to beat.

use crate::active::{ActiveGame, Playable};
use crate::link::Link;
use crate::words::counted;
use parlour_games::{Invalid, Rng, Status};
use std::cmp::Ordering;

/// The key of the turns to beat.
const BEAT: &str = "beat";
/// The key that stands in for a secret that was spelled out. Its value is scrambled, which stops a
/// glance from spoiling the game, and is no protection against anyone who tries.
const HIDDEN: &str = "hidden";

/// The link that challenges a friend to `game`. A game with a deck file has none.
pub fn link_to<G: Playable>(game: &ActiveGame<G>) -> Option<Link> {
    let mut link = Link::for_game(game.settings(), &game.label().again)?;
    let key = game.settings().secret_flag().trim_start_matches('-');
    if let Some(secret) = link.text(key) {
        let hidden: String = scrambled(format!("{key}={secret}").into_bytes())
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        link = link.without(key).with(HIDDEN, hidden);
    }
    Some(if game.status() == Status::Won { link.with(BEAT, game.now().turns()) } else { link })
}

/// The link that deals the game of a challenge, and the turns to beat. Any other link is unchanged.
pub fn accept(link: &Link) -> Result<(Link, Option<u32>), Invalid> {
    let reveal = |hidden: &str| {
        let byte = |place| u8::from_str_radix(hidden.get(place..place + 2)?, 16).ok();
        let bytes = (0..hidden.len()).step_by(2).map(byte).collect::<Option<_>>()?;
        let text = String::from_utf8(scrambled(bytes)).ok()?;
        text.split_once('=').map(|(key, secret)| (key.to_string(), secret.to_string()))
    };
    let secret = link.read(HIDDEN, |hidden| reveal(hidden).ok_or("the link is damaged"))?;
    let mut plain = link.clone().without(HIDDEN).without(BEAT);
    if let Some((key, secret)) = secret {
        plain = plain.with(&key, secret);
    }
    Ok((plain, link.number(BEAT)?))
}

/// Scrambles `bytes`, or unscrambles them. The way is the same in every release.
fn scrambled(bytes: Vec<u8>) -> Vec<u8> {
    let mut rng = Rng::from_seed(HIDDEN);
    bytes.into_iter().map(|byte| byte ^ rng.below(256) as u8).collect()
}

/// The score to beat, or once the game is over whether it was beaten.
pub fn status<G: Playable>(game: &ActiveGame<G>) -> Option<String> {
    let to_beat = game.label().to_beat?;
    let score = counted(to_beat, G::UNIT);
    Some(match (game.status(), game.now().turns().cmp(&to_beat)) {
        (Status::Playing, _) => format!("Your friend took {score}. Can you do better?"),
        (Status::Won, Ordering::Less) => format!("You beat your friend's {score}!"),
        (Status::Won, Ordering::Equal) => format!("A tie: your friend took {score} too."),
        _ => format!("Your friend wins this one, with {score}."),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Origin;
    use crate::save::Label;
    use parlour_games::mastermind::Preset;
    use parlour_games::{Game, Playthrough};
    use parlour_solver::Kernel;

    fn won_at_once(to_beat: u32) -> ActiveGame<parlour_games::mastermind::Mastermind> {
        let origin = Origin::Given("--code", "0120".into());
        let label = Label { to_beat: Some(to_beat), ..Label::new("id".into(), &origin, false) };
        let dealt = origin.mastermind(Preset::Digits.rules()).unwrap();
        let mut game = ActiveGame::new(Playthrough::new(dealt), label, Kernel::best());
        game.play(game.now().read_move("0120").unwrap()).unwrap();
        game
    }

    #[test]
    fn a_link_carries_the_score_and_hides_the_code() {
        let link = link_to(&won_at_once(2)).unwrap();
        assert_eq!(link.to_string(), "#/mastermind?hidden=8aa5cb63aeb9f1f2ff&beat=1");
        assert_eq!(accept(&link), Ok(("#/mastermind?code=0120".parse().unwrap(), Some(1))));
        assert!(accept(&link.with(HIDDEN, "é1")).is_err());
    }

    #[test]
    fn fewer_turns_beat_a_friend() {
        assert_eq!(status(&won_at_once(2)).unwrap(), "You beat your friend's 2 guesses!");
        assert_eq!(status(&won_at_once(1)).unwrap(), "A tie: your friend took 1 guess too.");
    }
}
