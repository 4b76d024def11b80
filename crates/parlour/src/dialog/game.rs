//! What the three games share in the line dialog: asking for moves, hints, and the closing lines.

use super::console::{Console, Question, Stop, is_yes};
use crate::art::{ink, paint, spans};
use crate::kept_game::KeptGame;
use crate::layout::PROSE_WIDTH;
use crate::printer::warn;
use parlour_games::{Invalid, Status, fold_case};
use parlour_play::active::{ActiveGame, Playable};
use std::io::Write;

/// A game that can be played as a dialog.
pub trait Dialog: Playable {
    /// A move as it is typed in a dialog. A code that spells a word such as `help` is spaced out, so
    /// that it is not taken for that word.
    fn write_answer(&self, next: Self::Move) -> String {
        self.write_move(next)
    }

    /// Whether `answer`, typed in place of a move, asks for a hint.
    fn is_hint(&self, answer: &str) -> bool {
        fold_case(answer) == "hint"
    }

    /// Plays from where `game` stands to its end.
    fn converse(console: &mut Console, game: &mut KeptGame<Self>) -> Result<(), Stop>;

    /// If the dialog asks whether to go on after `outcome`, the answers that a replay can give.
    fn asks_to_go_on(_outcome: &Self::Outcome) -> Option<GoOnAnswers> {
        None
    }
}

/// The two answers to a game's question whether to go on.
#[derive(Clone, Copy)]
pub struct GoOnAnswers {
    pub go_on: &'static str,
    pub give_up: &'static str,
}

/// Plays a game, and says how to play it again. Quitting ends only the game.
pub fn play<G: Dialog>(console: &mut Console, mut game: KeptGame<G>) -> Result<(), Stop> {
    if let Some(remark) = game.remark {
        warn(remark);
    }
    if game.context.reveal {
        let secret = game.dealt().secret_in_words();
        console.out.say(spans![paint(ink::FAINT, "The secret: "), secret])?;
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
        let judge = game.judging();
        let after_a_win = judge().after_a_win;
        if !after_a_win.is_empty() {
            warn(&after_a_win.join(" "));
        }
    }
    ending.or_else(Stop::unless_quit)
}

/// Asks until `read` accepts an answer, and gives a hint for each one that `is_hint`.
pub fn ask_with_hints<G: Playable, T>(
    console: &mut Console,
    game: &mut KeptGame<G>,
    question: &Question,
    is_hint: impl Fn(&G, &str) -> bool,
    read: impl Fn(&G, &str) -> Result<T, Invalid>,
) -> Result<T, Stop> {
    loop {
        let answer = console.ask(question, |answer| {
            if is_hint(game.now(), answer) { Ok(None) } else { read(game.now(), answer).map(Some) }
        })?;
        if let Some(answer) = answer {
            return Ok(answer);
        }
        let level = game.change(ActiveGame::ask_for_hint)?;
        if let Some(hint) = game.hint(level) {
            let line = spans![paint(ink::GOLD, "Hint: "), hint.to_string()];
            console.out.say_all(line.wrapped(PROSE_WIDTH))?;
        }
    }
}

/// Asks for a move.
pub fn ask_move<G: Dialog>(
    console: &mut Console,
    game: &mut KeptGame<G>,
    question: &Question,
) -> Result<G::Move, Stop> {
    ask_with_hints(console, game, question, G::is_hint, G::read_move)
}

/// Asks for yes or no in the middle of a game.
pub fn confirm<G: Playable>(
    console: &mut Console,
    game: &mut KeptGame<G>,
    question: &Question,
) -> Result<bool, Stop> {
    let is_hint = |_: &G, answer: &str| fold_case(answer) == "hint";
    ask_with_hints(console, game, question, is_hint, |_, answer| is_yes(answer))
}
