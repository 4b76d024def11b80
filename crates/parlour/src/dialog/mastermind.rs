//! Mastermind as a dialog.

use super::console::{Console, Question, Stop, title};
use super::game::{Dialog, GoOnAnswers, ask_move, confirm};
use crate::art::{Line, Look, ink, paint, pegs, spans};
use crate::kept_game::KeptGame;
use crate::layout::PROSE_WIDTH;
use parlour_games::mastermind::{Clue, Clues, Code, Codes, Feedback, Mastermind, Turn};
use parlour_games::{Game, Status, fold_case};
use parlour_play::active::ActiveGame;
use parlour_play::daily;
use parlour_play::words::{self, Described, FAREWELL};

/// The most guesses shown again before each prompt.
const BOARD_ROWS: usize = 20;

impl Dialog for Mastermind {
    fn write_answer(&self, guess: Code) -> String {
        let word = self.write_move(guess);
        let is_taken = ["help", "quit", "hint"].contains(&fold_case(&word).as_str());
        if is_taken { word.chars().flat_map(|letter| [letter, ' ']).collect() } else { word }
    }

    fn asks_to_go_on(turn: &Turn) -> Option<GoOnAnswers> {
        matches!(turn.clue, Clue::Positions(_)).then_some(GoOnAnswers { go_on: "N", give_up: "Y" })
    }

    fn converse(console: &mut Console, game: &mut KeptGame<Self>) -> Result<(), Stop> {
        let rules = game.now().view().rules;
        console.out.say(title(&game.title()))?;
        console.out.say_all(colour_names(&rules.codes))?;
        console.out.tell(&(words::mastermind_rules(game.now()) + " Stuck? Type hint."))?;
        // Without the board, a resumed game has to say where it stands.
        if !console.out.look.art {
            for &turn in &game.now().view().turns {
                let guessed = format!("You guessed {}: ", rules.codes.spell(turn.guess));
                console.out.say(spans![guessed, words::verdict(turn)])?;
            }
        }
        while game.status() == Status::Playing {
            console.out.draw(board(game.now().view(), console.out.look))?;
            let guess = ask_guess(console, game)?;
            let turn = game.play(guess)?;
            console.out.say(words::verdict(turn))?;
            if rules.feedback == Feedback::Positions && !turn.wins() {
                console.out.say("Nope.")?;
                if game.status() == Status::Playing && wants_to_exit(console, game)? {
                    game.change(ActiveGame::give_up)?;
                }
            }
        }
        console.out.say(match game.now().status() {
            Status::Playing => {
                format!("The code was {}. {FAREWELL}", game.now().secret_in_words()).into()
            }
            _ => Line::from(words::mastermind_result(game.now())),
        })?;
        let shared = daily::lines_to_share(game, game.label(), None, |tone| {
            words::mark(tone, console.out.look.ascii)
        });
        if !shared.is_empty() {
            console.out.say("")?;
            console.out.say("To share:")?;
            console.out.say_all(shared.into_iter().map(Line::from))?;
        }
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

fn ask_guess(console: &mut Console, game: &mut KeptGame<Mastermind>) -> Result<Code, Stop> {
    let rules = game.now().view().rules;
    let prompt = format!("Guess {} of {}:", game.now().turns() + 1, rules.turns);
    let help = words::mastermind_rules(game.now()) + " Type hint for help that grows each time.";
    ask_move(console, game, &Question::new(&prompt, &help))
}

fn wants_to_exit(console: &mut Console, game: &mut KeptGame<Mastermind>) -> Result<bool, Stop> {
    let help = "Answer Y to give up and see the code, or N to guess again.";
    confirm(console, game, &Question::new("Would you like to exit (Y) or keep trying (N)?", help))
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
    let legend = spans!["   (", pegs::legend(look, clues.rules.feedback), ")"];
    match rows.first_mut() {
        Some(first) if first.width() + legend.width() <= PROSE_WIDTH => {
            *first = spans![first.clone(), legend]
        }
        Some(_) => rows.insert(0, legend),
        None => {}
    }
    rows
}
