//! The line-by-line front end. It works the same typed at a terminal or piped from a file.

mod assist;
mod console;
mod genie;
mod main_menu;
mod mastermind;
mod memory;
mod menu;
mod replay;

pub use assist::assist;
pub use console::{Console, Stop};
pub use main_menu::main_menu;
pub use replay::replay;

use crate::art::{Line, ink, paint, spans};
use crate::kept_game::KeptGame;
use crate::printer::{PROSE_WIDTH, warn};
use console::Question;
use parlour_games::{Invalid, Status, fold_case};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::words::FAREWELL;
use std::io::Write;

/// A game that can be played as a dialog.
pub trait Dialog: Playable {
    /// A move as it is typed, so that it is not taken for a word such as `help`.
    fn write_answer(&self, next: Self::Move) -> String {
        self.write_move(next)
    }

    /// Whether `answer`, typed in place of a move, asks for a hint.
    fn is_hint(&self, answer: &str) -> bool {
        fold_case(answer) == "hint"
    }

    /// Plays from where `game` stands to its end.
    fn converse(console: &mut Console, game: &mut KeptGame<Self>) -> Result<(), Stop>;

    /// If the dialog asks whether to go on after `outcome`: the answers for yes and for no.
    fn asks_to_go_on(_outcome: &Self::Outcome) -> Option<[&'static str; 2]> {
        None
    }
}

/// Plays a game, and says how to play it again. Quitting ends only the game.
pub fn play<G: Dialog>(console: &mut Console, mut game: KeptGame<G>) -> Result<(), Stop> {
    game.remark.into_iter().for_each(warn);
    if game.context.reveal {
        console
            .out
            .say(spans![paint(ink::FAINT, "The secret: "), game.dealt().secret_in_words()])?;
    }
    let ending = G::converse(console, &mut game);
    let ending = console.bid_farewell(ending);
    if matches!(ending, Err(Stop::Failed(_))) {
        return ending;
    }
    console.out.flush()?;
    warn(&game.closing_line());
    if game.context.at_terminal {
        warn(match (game.is_saved(), game.status()) {
            (false, _) => "(--screen plays full screen)",
            (true, Status::Playing) => "(parlour resume goes on; --screen plays full screen)",
            (true, _) => "(parlour review judges it; --screen plays full screen)",
        });
    }
    if game.context.at_terminal && game.status() != Status::Playing {
        let after_a_win = game.judging()().after_a_win;
        if !after_a_win.is_empty() {
            warn(&after_a_win.join(" "));
        }
    }
    ending.or_else(Stop::unless_quit)
}

/// Asks until `read` gives an answer. Whenever it gives none, that was a call for a hint.
fn ask_with_hints<G: Playable, T>(
    console: &mut Console,
    game: &mut KeptGame<G>,
    question: &Question,
    read: impl Fn(&G, &str) -> Option<Result<T, Invalid>>,
) -> Result<T, Stop> {
    loop {
        if let Some(answer) =
            console.ask(question, |answer| read(game.now(), answer).transpose())?
        {
            return Ok(answer);
        }
        let level = game.change(ActiveGame::ask_for_hint)?;
        let hint = game.hint(level).map(|it| spans![paint(ink::GOLD, "Hint: "), it.to_string()]);
        console.out.say_all(hint.into_iter().flat_map(|hint| hint.wrapped(PROSE_WIDTH)))?;
    }
}

/// Asks for a move.
fn ask_move<G: Dialog>(
    console: &mut Console,
    game: &mut KeptGame<G>,
    question: &Question,
) -> Result<G::Move, Stop> {
    let read = |now: &G, answer: &str| (!now.is_hint(answer)).then(|| now.read_move(answer));
    ask_with_hints(console, game, question, read)
}

/// Asks for yes or no in the middle of a game.
fn confirm<G: Playable>(
    console: &mut Console,
    game: &mut KeptGame<G>,
    question: &Question,
) -> Result<bool, Stop> {
    let read = |_: &G, answer: &str| (fold_case(answer) != "hint").then(|| console::is_yes(answer));
    ask_with_hints(console, game, question, read)
}

/// The outcome of a dialog as that of the program: leaving early is no failure.
pub fn finish(ending: Result<(), Stop>) -> anyhow::Result<()> {
    match ending {
        Err(Stop::Failed(error)) => Err(error),
        _ => Ok(()),
    }
}

fn title(text: &str) -> Line {
    paint(ink::ACCENT, text)
}
