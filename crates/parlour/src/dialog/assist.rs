//! "I guess your code" as a dialog: Parlour guesses, and the player gives the scores.

use super::console::{Console, Question, Stop, title};
use crate::art::{ink, paint, spans};
use parlour_games::fold_case;
use parlour_play::assist::{Assistant, read_clue};
use parlour_play::words;

const HELP: &str = "Type the score as two numbers, right and wrong spot: 1 2. If you played another \
                    guess, put it first: 0123 1 2. Type undo to take the last score back.";

/// Suggests guesses until one is right.
pub fn assist(console: &mut Console, assistant: &mut Assistant) -> Result<(), Stop> {
    let codes = *assistant.advice().codes();
    console.out.say(title("I guess your code"))?;
    console.out.tell(&format!("{} {HELP}", words::assist_rules(&codes)))?;
    loop {
        let guesses = assistant.advice().clues().len();
        if let Some(code) = assistant.advice().found()
            && let Some(sentence) = assistant.advice().found_sentence()
        {
            let news = paint(ink::GOOD, format!("The code is {}!", codes.spell(code)));
            return Ok(console.out.say(spans![news, " ", sentence])?);
        }
        for sentence in assistant.advice().position() {
            console.out.tell(&sentence)?;
        }
        let prompt = match assistant.advice().guess() {
            Some(guess) => format!("Guess {}: {}. Its score?", guesses + 1, codes.spell(guess)),
            None => "Type undo to take the last score back:".into(),
        };
        let answered = console.ask(&Question::new(&prompt, HELP), |answer| {
            if fold_case(answer) == "undo" {
                return assistant.undo();
            }
            let suggested = assistant.advice().awaited_guess()?;
            assistant.add(read_clue(&codes, answer, Some(suggested))?)
        });
        console.bid_farewell(answered)?;
    }
}
