//! "I guess your code" on the screen.

use super::app::{Scene, Step};
use super::board::{Board, Next};
use super::canvas::Canvas;
use super::code_entry::CodeEntry;
use super::input::{Input, Key};
use super::picker::Picker;
use crate::art::{Line, Look, ink, paint, paragraph, tiles};
use crate::coach::assistant::{Advice, Assistant, check_room};
use crate::text::counted;
use crate::words;
use anyhow::Result;
use parlour_games::Choice;
use parlour_games::mastermind::{Clue, Code, Score, Turn};

/// Parlour's guesses on the board, and the scores to give them.
pub struct Assist {
    assistant: Assistant,
    clues: Vec<Turn>,
    advice: Advice,
    /// The player's own guess in place of the suggested one, and one that is being put in.
    own_guess: Option<Code>,
    entry: Option<CodeEntry>,
    scores: Vec<Score>,
    picker: Picker,
}

impl Assist {
    /// A game with no guesses yet.
    pub fn new(assistant: Assistant) -> Result<Self> {
        let size = assistant.codes.size();
        let pairs = (0..=size.pegs())
            .flat_map(|right| (0..=size.pegs()).map(move |moved| format!("{right},{moved}")));
        let scores = pairs.filter_map(|text| Score::parse(&text, size).ok()).collect();
        let advice = assistant.advise(&[])?;
        Ok(Self {
            assistant,
            clues: Vec::new(),
            advice,
            own_guess: None,
            entry: None,
            scores,
            picker: Picker::default(),
        })
    }

    /// The code, once a guess has been scored as right.
    fn found(&self) -> Option<Code> {
        self.clues.last().filter(|turn| turn.wins()).and(self.advice.guess())
    }

    /// The guess that waits for its score.
    fn guess(&self) -> Option<Code> {
        self.advice
            .guess()
            .filter(|_| self.found().is_none())
            .map(|suggested| self.own_guess.unwrap_or(suggested))
    }

    fn advise_afresh(&mut self) -> Result<()> {
        (self.own_guess, self.picker) = (None, Picker::default());
        self.advice = self.assistant.advise(&self.clues)?;
        Ok(())
    }

    fn take_score(&mut self, guess: Code, input: Input) -> Result<()> {
        let named = |score: &Score| {
            Choice::new(
                format!("{}{}", score.right, score.wrong_spot),
                format!("{},{}", score.right, score.wrong_spot),
            )
        };
        let menu: Vec<Choice> = self.scores.iter().map(named).collect();
        let size = self.assistant.codes.size();
        let read = |typed: &str| {
            let digits: Vec<String> =
                typed.matches(|c: char| c.is_ascii_digit()).map(String::from).collect();
            Score::parse(&digits.join(","), size)
                .and_then(|_| Choice::pick(&menu, &digits.concat()))
        };
        if let Some(chosen) = self.picker.handle_with(input, menu.len(), read) {
            check_room(&self.clues)?;
            self.clues.push(Turn { guess, clue: Clue::Counts(self.scores[chosen?]) });
            self.advise_afresh()?;
        }
        Ok(())
    }

    /// A button for each score, a row for each number right.
    fn draw_scores(&self, side: &mut Canvas) {
        for (index, score) in self.scores.iter().enumerate() {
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

impl Scene for Assist {
    fn title(&self) -> (String, String) {
        ("I guess your code".into(), counted(self.clues.len(), "guess"))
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
        words::assist_rules(&self.assistant.codes)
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
        let rows = (self.clues.len() + 1).max(8);
        let board = Board {
            codes: &self.assistant.codes,
            turns: &self.clues,
            rows,
            code: self.found(),
            next,
            scrolled: 0,
        };
        board.draw_beside(canvas, |side| {
            let width = side.size().0;
            let position: Vec<Line> = self
                .advice
                .position()
                .iter()
                .flat_map(|sentence| paragraph(sentence, width))
                .collect();
            match (&self.entry, self.found(), self.guess()) {
                (Some(entry), ..) => drop(entry.draw_palette(side, (0, 1))),
                (_, Some(_), _) => side.put(
                    (0, 1),
                    &paint(
                        ink::GOOD,
                        format!("Found it, in {}!", counted(self.clues.len(), "guess")),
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

    fn handle(&mut self, input: Input, _: Look) -> Result<Step> {
        match (&mut self.entry, input) {
            (Some(_), Input::Escape | Input::Tab) => self.entry = None,
            (Some(entry), _) => {
                if let Some(guess) = entry.handle(input).transpose()? {
                    (self.own_guess, self.entry) = (Some(guess), None);
                }
            }
            (None, Input::Escape | Input::Typed('q' | 'Q')) => return Ok(Step::Back),
            (None, Input::Typed(letter @ ('u' | 'U' | 'n' | 'N'))) => {
                self.clues.truncate(if letter.eq_ignore_ascii_case(&'u') {
                    self.clues.len().saturating_sub(1)
                } else {
                    0
                });
                self.advise_afresh()?;
            }
            (None, _) => match self.guess() {
                Some(_) if input == Input::Tab => {
                    self.entry = Some(CodeEntry::new(self.assistant.codes))
                }
                Some(guess) => self.take_score(guess, input)?,
                None => {}
            },
        }
        Ok(Step::Stay)
    }
}
