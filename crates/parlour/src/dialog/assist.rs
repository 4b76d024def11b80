//! Parlour guesses; the player gives the scores.

use super::console::{Console, Question, Stop};
use super::title;
use crate::art::{ink, paint, spans};
use crate::coach::assistant::{Assistant, check_room, read_clue};
use crate::text::counted;
use crate::words;
use parlour_games::mastermind::Turn;
use parlour_games::{Invalid, fold_case};

const HELP: &str = "Type the score as two numbers, right and wrong spot: 1 2. If you played another \
                    guess, put it first: 0123 1 2. Type undo to take the last score back.";

/// Suggests guesses until one is right, keeping the scores in `clues`.
pub fn assist(
    console: &mut Console,
    assistant: &Assistant,
    clues: &mut Vec<Turn>,
) -> Result<(), Stop> {
    console.out.say(title("I guess your code"))?;
    console.out.tell(&format!("{} {HELP}", words::assist_rules(&assistant.codes)))?;
    loop {
        let advice = assistant.advise(clues)?;
        if let Some(last) = clues.last().filter(|last| last.wins() && advice.guess().is_some()) {
            let found = format!(" Found in {}.", counted(clues.len(), "guess"));
            return Ok(console.out.say(spans![
                paint(ink::GOOD, format!("The code is {}!", assistant.codes.spell(last.guess))),
                found
            ])?);
        }
        advice.position().iter().try_for_each(|sentence| console.out.tell(sentence))?;
        let prompt = match advice.guess() {
            Some(guess) => {
                format!("Guess {}: {}. Its score?", clues.len() + 1, assistant.codes.spell(guess))
            }
            None => "Type undo to take the last score back:".into(),
        };
        let answer =
            console.ask(&Question::new(&prompt, HELP), |answer| match fold_case(answer).as_str() {
                "undo" if clues.is_empty() => Err(Invalid::new("there is nothing to undo")),
                "undo" => Ok(None),
                _ if advice.guess().is_none() => {
                    Err(Invalid::new("the clues contradict each other"))
                }
                _ => check_room(clues)
                    .and_then(|()| read_clue(&assistant.codes, answer, advice.guess()))
                    .map(Some),
            });
        match answer {
            Ok(Some(turn)) => clues.push(turn),
            Ok(None) => drop(clues.pop()),
            Err(stop) => return console.bid_farewell(Err(stop)),
        }
    }
}
