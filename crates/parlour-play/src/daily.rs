//! One code for each day, the same for everyone.

use crate::day::Day;
use crate::deal::Origin;
use crate::record::FinishedGame;
use crate::save::Label;
use crate::words::{self, counted};
use parlour_games::mastermind::{Mastermind, Preset};
use parlour_games::{Game, Invalid, Playthrough, Status};

/// For a player who asks for today's game in the other mode, once it has been begun.
pub const KEEPS_ITS_MODE: &str = "Today's game goes on in the mode that it was begun in.";

/// The game of `day`, perhaps in hard mode.
pub fn deal(day: Day, is_hard: bool) -> Result<(Mastermind, Origin), Invalid> {
    let origin = Origin::Daily(day);
    Ok((origin.mastermind(Preset::Digits.rules())?.hard(is_hard), origin))
}

/// Makes a new daily game the one that counts, or says why it is only for practice.
pub fn make_it_count(label: &mut Label, today: Day, record: &[u8]) -> Result<(), &'static str> {
    if label.daily != Some(today) {
        return Err("Only today's code counts, so this game is for practice.");
    }
    if FinishedGame::is_on(record, &today.game_id()) {
        return Err("Today's code is on your record already, so this game is for practice.");
    }
    (label.id, label.counts) = (today.game_id(), true);
    Ok(())
}

/// How a daily game went, once it is over. The guesses are left out, so nothing is given away.
pub fn lines_to_share(
    game: &Playthrough<Mastermind>,
    label: &Label,
    in_ascii: bool,
) -> Vec<String> {
    let Some(day) = label.daily.filter(|_| game.status() != Status::Playing) else {
        return Vec::new();
    };
    let clues = game.now().view();
    let turns =
        if game.status() == Status::Won { clues.turns.len().to_string() } else { "X".into() };
    let result = [
        Some(format!("{turns}/{}", clues.rules.turns)),
        game.now().is_hard().then(|| "hard".into()),
        (game.hints() > 0).then(|| counted(game.hints(), "hint")),
        (!label.counts).then(|| "practice".into()),
    ];
    let result = Vec::from_iter(result.into_iter().flatten()).join(", ");
    let row = |&turn| words::marks(turn).map(|tone| words::mark(tone, in_ascii)).collect();
    [format!("Parlour daily {day}: {result}")]
        .into_iter()
        .chain(clues.turns.iter().map(row))
        .collect()
}
