//! The line-by-line front end. It works the same typed at a terminal or piped from a file.

mod assist;
mod console;
mod genie;
mod mastermind;
mod memory;
mod menu;
mod parlour;

pub use assist::assist;
pub use console::{Console, Stop};
pub use parlour::parlour;

use crate::art::{Line, ink, paint, spans};
use crate::commands::Exit;
use crate::deal::Origin;
use crate::printer::aside;
use crate::text::counted;
use parlour_games::{Game, Playthrough};
use std::io::Write;

const FAREWELL: &str = "Thank you for playing.";

/// A game that can be played as a dialog.
pub trait Dialog: Game {
    /// The secret in words, for `--reveal`.
    fn secret_in_words(&self) -> String;

    /// Plays from where `game` stands to its end.
    fn converse(console: &mut Console, game: &mut Playthrough<Self>) -> Result<(), Stop>;
}

/// Plays a game that has been dealt, and says how to play it again. Quitting ends only the game.
pub fn play<G: Dialog>(
    console: &mut Console,
    (dealt, origin): (G, Origin),
    reveal: bool,
) -> Result<(), Stop> {
    if reveal {
        console.out.say(spans![paint(ink::FAINT, "The secret: "), dealt.secret_in_words()])?;
    }
    let mut game = Playthrough::new(dealt);
    let ending = match G::converse(console, &mut game) {
        Err(Stop::Failed(error)) => return Err(Stop::Failed(error)),
        ending => ending,
    };
    if ending.is_err() {
        console.out.say(FAREWELL)?;
    }
    console.out.flush()?;
    aside(&format!(
        "{} taken. To play it again: {}",
        counted(game.now().turns(), "turn"),
        origin.flag()
    ));
    ending.or_else(Stop::unless_quit)
}

/// The outcome of a dialog as that of the program: leaving early is no failure.
pub fn finish(ending: Result<(), Stop>) -> anyhow::Result<Exit> {
    match ending {
        Err(Stop::Failed(error)) => Err(error),
        _ => Ok(Exit::Done),
    }
}

fn title(text: &str) -> Line {
    paint(ink::ACCENT, text)
}
