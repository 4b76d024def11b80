//! "I guess your code" on the screen.

use super::app::{Scene, Step};
use super::board::{Board, Next};
use super::canvas::Canvas;
use super::code_entry::CodeEntry;
use super::input::{Input, Key};
use super::picker::Picker;
use crate::art::{Line, Look, ink, paint, paragraph, tiles};
use anyhow::Result;
use parlour_games::Invalid;
use parlour_games::mastermind::{Clue, Code, Score, Turn};
use parlour_play::assist::Assistant;
use parlour_play::words;
use parlour_play::words::counted;

/// Parlour's guesses on the board, and the scores to give them.
pub struct Assist {
    assistant: Assistant,
    /// The player's own guess in place of the suggested one, and one that is being put in.
    own_guess: Option<Code>,
    entry: Option<CodeEntry>,
    picker: Picker,
}

impl Assist {
    /// The scene for the assistant's game.
    pub fn new(assistant: Assistant) -> Self {
        Self { assistant, own_guess: None, entry: None, picker: Picker::default() }
    }

    /// The guess that waits for its score.
    fn guess(&self) -> Option<Code> {
        self.assistant.awaited_guess().ok().map(|suggested| self.own_guess.unwrap_or(suggested))
    }

    /// Forgets what was put in for the last guess.
    fn start_a_turn(&mut self) {
        (self.own_guess, self.picker) = (None, Picker::default());
    }

    fn take_score(&mut self, guess: Code, input: Input) -> Result<()> {
        let scores = self.assistant.scores();
        let read = |typed: &str| place_of_score(&self.assistant, typed);
        if let Some(chosen) = self.picker.handle_with(input, scores.len(), read) {
            self.assistant.add(Turn { guess, clue: Clue::Counts(scores[chosen?]) })?;
            self.start_a_turn();
        }
        Ok(())
    }

    /// A button for each score, a row for each number right.
    fn draw_scores(&self, side: &mut Canvas) {
        for (index, score) in self.assistant.scores().iter().enumerate() {
            let is_chosen = index == self.picker.cursor;
            let label = tiles::pointed(
                format!("{},{}", score.right, score.wrong_spot),
                is_chosen,
                side.look,
            );
            let at = (6 * (index % SCORE_COLUMNS), 3 + 2 * (index / SCORE_COLUMNS));
            side.put_button(
                at,
                &[label.over(if is_chosen { tiles::CHOSEN } else { tiles::BACK })],
                Input::Item(index),
            );
        }
    }
}

const SCORE_COLUMNS: usize = 5;

/// The place among the scores of the one whose two digits are `typed`.
fn place_of_score(assistant: &Assistant, typed: &str) -> Result<usize, Invalid> {
    let digits: Vec<&str> = typed.matches(|c: char| c.is_ascii_digit()).collect();
    let score = Score::parse(&digits.join(","), assistant.codes().size())?;
    Ok(assistant.scores().partition_point(|&lower| lower < score))
}

impl Scene for Assist {
    fn title(&self) -> (String, String) {
        ("I guess your code".into(), counted(self.assistant.clues().len(), "guess"))
    }

    fn keys(&self) -> Vec<Key> {
        let (undo, back) =
            (("U", "undo", Some(Input::Typed('u'))), ("Esc", "back", Some(Input::Escape)));
        match (&self.entry, self.guess()) {
            (Some(_), _) => vec![
                ("Arrows", "or type", None),
                ("Enter", "use this guess", Some(Input::Enter)),
                back,
            ],
            (None, None) => vec![undo, ("N", "new game", Some(Input::Typed('n'))), back],
            _ => vec![
                ("Arrows", "or type", None),
                ("Enter", "score", Some(Input::Enter)),
                ("Tab", "own guess", Some(Input::Tab)),
                undo,
                back,
            ],
        }
    }

    fn rules(&self) -> String {
        words::assist_rules(self.assistant.codes())
            + "\nA score is two numbers: how many are right, and how many are in the wrong spot. Click it, or type both and press Enter.\
               \nTo get help with a game played elsewhere, Tab lets you put in the guess that you played there."
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.picker.columns = SCORE_COLUMNS;
        let next = self
            .entry
            .as_ref()
            .map(Next::Entry)
            .or(self.guess().map(Next::Guess))
            .unwrap_or(Next::Empty);
        let rows = (self.assistant.clues().len() + 1).max(8);
        let board = Board {
            codes: self.assistant.codes(),
            turns: self.assistant.clues(),
            rows,
            code: self.assistant.found(),
            next,
            scrolled: 0,
        };
        board.draw_beside(canvas, |side| {
            let width = side.size().0;
            let position: Vec<Line> = self
                .assistant
                .advice()
                .position()
                .iter()
                .flat_map(|sentence| paragraph(sentence, width))
                .collect();
            match (&self.entry, self.assistant.found(), self.guess()) {
                (Some(entry), ..) => drop(entry.draw_palette(side, (0, 1))),
                (_, Some(_), _) => side.put(
                    (0, 1),
                    &paint(
                        ink::GOOD,
                        format!("Found it, in {}!", counted(self.assistant.clues().len(), "guess")),
                    ),
                ),
                (.., None) => side.put_all((0, 1), &position),
                _ => {
                    side.put(
                        (0, 1),
                        &paint(
                            ink::STRONG,
                            format!("Its score (right, wrong spot)? {}", self.picker.typed),
                        ),
                    );
                    self.draw_scores(side);
                    side.put_all((0, 10), &position);
                }
            }
        });
    }

    fn paste(&mut self, line: &str) -> Result<(), Invalid> {
        match &mut self.entry {
            Some(entry) => entry.paste(line),
            None => place_of_score(&self.assistant, line).map(|index| self.picker.move_to(index)),
        }
    }

    fn handle(&mut self, input: Input, _: Look) -> Result<Step> {
        match (&mut self.entry, input) {
            (Some(_), Input::Escape | Input::Tab) => self.entry = None,
            (Some(entry), _) => {
                if let Some(guess) = entry.handle(input).transpose()? {
                    (self.own_guess, self.entry) = (Some(guess), None);
                }
            }
            (None, Input::Escape | Input::Typed('q' | 'Q')) => return Ok(Step::Back),
            (None, Input::Typed('u' | 'U')) if !self.assistant.clues().is_empty() => {
                self.assistant.undo()?;
                self.start_a_turn();
            }
            (None, Input::Typed('u' | 'U' | 'n' | 'N')) => {
                self.assistant.restart()?;
                self.start_a_turn();
            }
            (None, _) => match self.guess() {
                Some(_) if input == Input::Tab => {
                    self.entry = Some(CodeEntry::new(*self.assistant.codes()))
                }
                Some(guess) => self.take_score(guess, input)?,
                None => {}
            },
        }
        Ok(Step::Stay)
    }
}
