//! A saved game, printed as a dialog.

use super::console::{Console, Stop};
use super::game::{Dialog, GoOnAnswers};
use crate::context::PlayContext;
use crate::kept_game::KeptGame;
use crate::printer::Printer;
use parlour_games::{Event, Invalid, Playthrough, Status};
use parlour_play::save::Label;

/// The answers that make the dialog play `game`.
fn answers<G: Dialog>(game: &Playthrough<G>) -> Result<Vec<String>, Invalid> {
    let (mut answers, mut replayed) = (Vec::new(), game.dealt().clone());
    // This is set while the dialog's question whether to go on waits for its answer.
    let mut asked: Option<GoOnAnswers> = None;
    for (index, event) in game.events().iter().enumerate() {
        // Hints that lead up to giving up are asked for at that question, so it stays open for them.
        if let Some(question) = asked {
            let after_hints = game.events()[index..].iter().find(|event| **event != Event::Hint);
            if after_hints != Some(&Event::GiveUp) {
                answers.push(question.go_on.into());
                asked = None;
            }
        }
        match *event {
            Event::Hint if asked.is_some() || replayed.is_hint("hint") => {
                answers.push("hint".into())
            }
            Event::Hint => {}
            Event::GiveUp => {
                if let Some(question) = asked {
                    answers.push(question.give_up.into());
                }
            }
            Event::Move(next) => {
                answers.push(replayed.write_answer(next));
                let outcome = replayed.play(next)?;
                asked = G::asks_to_go_on(&outcome).filter(|_| replayed.status() == Status::Playing);
            }
        }
    }
    Ok(answers)
}

/// Prints a game as a dialog, by giving its events as answers.
pub fn replay<G: Dialog>(
    game: &Playthrough<G>,
    label: Label,
    out: &mut Printer,
) -> Result<(), Stop> {
    let mut again = KeptGame::resumed(
        &PlayContext::nowhere(),
        None,
        label,
        Playthrough::new(game.dealt().clone()),
    );
    let console = &mut Console::scripted(answers(game)?.join("\n").into(), out);
    let ending = G::converse(console, &mut again);
    if again.status() != game.status() {
        console
            .out
            .say(format!("The player gave up. The secret: {}", game.dealt().secret_in_words()))?;
    }
    console.bid_farewell(ending)
}
