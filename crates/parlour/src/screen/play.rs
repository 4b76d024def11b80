//! What the three games share on the screen: hints, giving up, the review and the next game.

use super::app::{PAGE_WIDTH, Scene, Step};
use super::canvas::Canvas;
use super::input::{Input, Key};
use super::pager::Pager;
use crate::art::Look;
use crate::kept_game::KeptGame;
use crate::{layout, system};
use anyhow::Result;
use parlour_games::{Game, Invalid, Playthrough, Status};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::words::counted;

/// A game that can be played on the screen.
pub trait OnScreen: Playable {
    /// What the screen remembers besides the game, such as where the cursor is.
    type Screen: GameScreen<Self>;
}

/// One game's part of the screen.
pub trait GameScreen<G: Game>: Sized {
    /// The game's name.
    const NAME: &'static str;

    /// The screen for `game` as it stands.
    fn new(game: &Playthrough<G>) -> Self;
    /// How far the game has got, for the top bar.
    fn progress(game: &Playthrough<G>) -> String;
    /// The keys for making a move.
    fn keys() -> Vec<Key>;
    /// The rules, then how to play them here.
    fn rules(game: &Playthrough<G>) -> String;
    /// Draws the game.
    fn draw(&mut self, game: &Playthrough<G>, canvas: &mut Canvas);
    /// Acts on an input while the game goes on.
    fn handle(&mut self, game: &mut ActiveGame<G>, input: Input) -> Result<()>;
    /// Puts in a pasted line as the next move, without making it.
    fn paste(&mut self, game: &Playthrough<G>, line: &str) -> Result<(), Invalid>;
}

/// The scene for a game.
pub fn scene<G: OnScreen>(kept: KeptGame<G>) -> Box<dyn Scene> {
    Box::new(GameScene { screen: G::Screen::new(&kept), kept, is_asking: false, has_par: false })
}

struct GameScene<G: OnScreen> {
    kept: KeptGame<G>,
    screen: G::Screen,
    /// Whether the player has just asked to give up, and must confirm it.
    is_asking: bool,
    /// Whether its line on the record has been given its par.
    has_par: bool,
}

const BACK: Key = ("Esc", "back", Some(Input::Escape));
const GIVE_UP: Input = Input::Typed('!');

impl<G: OnScreen> Scene for GameScene<G> {
    fn title(&self) -> (String, String) {
        let hints =
            Some(self.kept.hints()).filter(|&hints| hints > 0).map(|hints| counted(hints, "hint"));
        let secret = self
            .kept
            .context
            .reveal
            .then(|| format!("secret {}", self.kept.dealt().secret_in_words()));
        let facts = match secret {
            Some(secret) => vec![secret],
            None => [G::Screen::progress(&self.kept)].into_iter().chain(hints).collect(),
        };
        (G::Screen::NAME.into(), facts.join(", "))
    }

    fn keys(&self) -> Vec<Key> {
        if self.is_asking {
            vec![
                ("Give up?", "", None),
                ("Y", "yes", Some(Input::Typed('y'))),
                ("N", "no, play on", Some(Input::Typed('n'))),
            ]
        } else if self.kept.status() == Status::Playing {
            [G::Screen::keys(), vec![("!", "give up", Some(GIVE_UP)), BACK]].concat()
        } else {
            vec![
                ("Enter", "review", Some(Input::Enter)),
                ("N", "new game", Some(Input::Typed('n'))),
                BACK,
            ]
        }
    }

    fn rules(&self) -> String {
        G::Screen::rules(&self.kept)
            + "\nThe game is saved after every move, so you can leave with Esc and resume it later. When it ends, Enter shows how well you played."
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.screen.draw(&self.kept, canvas);
    }

    fn handle(&mut self, input: Input, _: Look) -> Result<Step> {
        let is_playing = self.kept.status() == Status::Playing;
        match (std::mem::take(&mut self.is_asking), input) {
            (true, Input::Typed('y' | 'Y')) => self.kept.game.give_up()?,
            (true, _) => {}
            (_, Input::Escape) => return Ok(Step::Back),
            (_, GIVE_UP) if is_playing => self.is_asking = true,
            _ if is_playing => self.screen.handle(&mut self.kept.game, input)?,
            (_, Input::Enter | Input::Typed('r' | 'R')) => {
                let about = "The review judges each move by what you had seen when you made it.";
                return Ok(Step::Open(Box::new(Pager::new(
                    "Review",
                    about,
                    layout::review::lines(&self.kept.review(), PAGE_WIDTH),
                ))));
            }
            (_, Input::Typed('n' | 'N')) => {
                let origin = system::origin(None)?;
                let dealt = Playthrough::new(self.kept.dealt().deal_again(&origin)?);
                return Ok(Step::Replace(scene(KeptGame::new(
                    &self.kept.context,
                    dealt,
                    &origin,
                )?)));
            }
            (_, Input::Typed('q' | 'Q')) => return Ok(Step::Back),
            _ => {}
        }
        Ok(Step::Stay)
    }

    fn paste(&mut self, line: &str) -> Result<(), Invalid> {
        match self.kept.status() == Status::Playing && !self.is_asking {
            true => self.screen.paste(&self.kept, line),
            false => Ok(()),
        }
    }

    fn keep(&mut self) -> Option<String> {
        let warning = self.kept.keep();
        if self.kept.status() != Status::Playing && !std::mem::replace(&mut self.has_par, true) {
            self.kept.note_par();
        }
        warning
    }

    fn closing_line(&self) -> Option<String> {
        (!self.kept.events().is_empty()).then(|| self.kept.closing_line())
    }
}
