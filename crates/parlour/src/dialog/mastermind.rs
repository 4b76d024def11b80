//! Mastermind as a dialog.

use super::console::{Console, Question, Stop};
use super::{Dialog, FAREWELL, title};
use crate::art::{Line, Look, ink, paint, pegs, spans};
use crate::coach::mastermind::{HINT_LEVELS, hint};
use crate::words;
use parlour_games::mastermind::{Clues, Code, Codes, Feedback, Mastermind};
use parlour_games::{Event, Game, Playthrough, Status, fold_case};

/// The most guesses shown again before each prompt.
const BOARD_ROWS: usize = 20;

impl Dialog for Mastermind {
    fn secret_in_words(&self) -> String {
        self.write_move(self.secret())
    }

    fn converse(console: &mut Console, game: &mut Playthrough<Self>) -> Result<(), Stop> {
        let rules = game.now().view().rules;
        console.out.say(title("Mastermind"))?;
        console.out.say_all(colour_names(&rules.codes))?;
        console.out.tell(&(words::mastermind_rules(&rules) + " Stuck? Type hint."))?;
        while game.status() == Status::Playing {
            console.out.say_all(board(game.now().view(), console.out.look))?;
            let guess = ask_guess(console, game)?;
            let turn = game.play(guess)?;
            console.out.say(pegs::verdict(turn))?;
            if rules.feedback == Feedback::Positions && !turn.wins() {
                console.out.say("Nope.")?;
                if game.status() == Status::Playing && wants_to_exit(console)? {
                    game.record(Event::GiveUp)?;
                }
            }
        }
        let code = format!("The code was {}.", game.now().secret_in_words());
        console.out.say(match game.now().status() {
            Status::Won => {
                paint(ink::GOOD, format!("You win! Number of tries: {}", game.now().turns()))
            }
            Status::Lost => spans![paint(ink::BAD, "You lost. "), code],
            Status::Playing => format!("{code} {FAREWELL}").into(),
        })?;
        Ok(())
    }
}

/// `The colours: R red, B blue`, if the symbols are colours.
fn colour_names(codes: &Codes) -> Option<Line> {
    let names = codes.colours()?.into_iter().zip(0..).map(|(name, symbol)| {
        let letter = paint(pegs::peg_ink(codes, symbol), codes.letter(symbol).to_string());
        spans![if symbol == 0 { "The colours: " } else { ", " }, letter, " ", name]
    });
    Some(spans![names.collect::<Line>(), "."])
}

/// Asks for a guess, giving hints until there is one.
fn ask_guess(console: &mut Console, game: &mut Playthrough<Mastermind>) -> Result<Code, Stop> {
    let rules = game.now().view().rules;
    let prompt = format!("Guess {} of {}:", game.now().turns() + 1, rules.turns);
    let help = words::mastermind_rules(&rules) + " Type hint for help that grows each time.";
    loop {
        let read = |answer: &str| {
            (fold_case(answer) != "hint").then(|| game.now().read_move(answer)).transpose()
        };
        if let Some(guess) = console.ask(&Question::new(&prompt, &help), read)? {
            return Ok(guess);
        }
        let level = game.hints_this_turn();
        if level < HINT_LEVELS {
            game.record(Event::Hint)?;
        }
        console.out.say(spans![paint(ink::GOLD, "Hint: "), hint(game.now().view(), level)])?;
    }
}

fn wants_to_exit(console: &mut Console) -> Result<bool, Stop> {
    let help = "Answer Y to give up and see the code, or N to guess again.";
    console.confirm("Would you like to exit (Y) or keep trying (N)?", help)
}

/// The guesses so far with their marks, and what the marks mean.
fn board(clues: &Clues, look: Look) -> Vec<Line> {
    let numbered = clues.turns.iter().zip(1..).skip(clues.turns.len().saturating_sub(BOARD_ROWS));
    let mut rows: Vec<Line> = numbered
        .map(|(&turn, number): (_, u32)| {
            let number = paint(ink::FAINT, format!("{number:4}  "));
            spans![number, pegs::row(&clues.rules.codes, turn.guess), " ", pegs::marks(turn, look)]
        })
        .collect();
    if let Some(first) = rows.first_mut() {
        *first = spans![first.clone(), "   (", pegs::legend(look, clues.rules.feedback), ")"];
    }
    rows
}
