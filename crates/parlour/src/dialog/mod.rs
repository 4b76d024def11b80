//! The line-by-line front end. It works the same typed at a terminal or piped from a file.

mod assist;
mod console;
mod genie;
mod main_menu;
mod mastermind;
mod memory;
mod menu;

pub use assist::assist;
pub use console::{Console, Stop};
pub use main_menu::main_menu;

use crate::art::{Line, ink, paint, spans};
use crate::kept_game::{KeptGame, PlayContext};
use crate::printer::{Printer, warn};
use console::Question;
use parlour_games::{Event, Playthrough, Status, fold_case};
use parlour_play::active::{ActiveGame, Playable};
use parlour_play::save::Label;
use std::io::Write;

const FAREWELL: &str = "Thank you for playing.";

/// A game that can be played as a dialog.
pub trait Dialog: Playable {
    /// A move as it is typed, so that it is not taken for a word such as `help`.
    fn write_answer(&self, next: Self::Move) -> String {
        self.write_move(next)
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
    game.note_par();
    ending.or_else(Stop::unless_quit)
}

/// Asks for a move, giving hints until there is one.
fn ask_move<G: Playable>(
    console: &mut Console,
    game: &mut KeptGame<G>,
    question: &Question,
) -> Result<G::Move, Stop> {
    loop {
        let read =
            |answer: &str| (fold_case(answer) != "hint").then(|| game.now().read_move(answer));
        if let Some(next) = console.ask(question, |answer| read(answer).transpose())? {
            return Ok(next);
        }
        let hint = game.change(ActiveGame::hint);
        console.out.say_all(hint.map(|it| spans![paint(ink::GOLD, "Hint: "), it.to_string()]))?;
    }
}

/// Prints a game as a dialog, by giving its events as answers.
pub fn replay<G: Dialog>(
    game: &Playthrough<G>,
    label: Label,
    out: &mut Printer,
) -> Result<(), Stop> {
    let (mut answers, mut replayed) = (Vec::new(), game.dealt().clone());
    for (index, event) in game.events().iter().enumerate() {
        let next = match *event {
            Event::Move(next) => next,
            Event::Hint => {
                answers.push("hint".into());
                continue;
            }
            Event::GiveUp => break,
        };
        answers.push(replayed.write_answer(next));
        let asked = G::asks_to_go_on(&replayed.play(next)?)
            .filter(|_| replayed.status() == Status::Playing);
        let gives_up = game.events().get(index + 1).map(|event| *event == Event::GiveUp);
        answers.extend(
            asked
                .zip(gives_up)
                .map(|(answers, gives_up)| answers[usize::from(gives_up)].to_string()),
        );
    }

    let mut again = KeptGame::resumed(
        &PlayContext::nowhere(),
        None,
        label,
        Playthrough::new(game.dealt().clone()),
    );
    let console = &mut Console::scripted(answers.join("\n").into(), out);
    let ending = G::converse(console, &mut again);
    if again.status() != game.status() {
        console
            .out
            .say(format!("The player gave up. The secret: {}", game.dealt().secret_in_words()))?;
    }
    console.bid_farewell(ending)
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
