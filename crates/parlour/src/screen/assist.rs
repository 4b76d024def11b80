//! "I guess your code" on the screen.

use super::board::{Board, Next};
use super::canvas::Canvas;
use super::code_entry::EntryRow;
use super::input::{Input, Key};
use super::picker::Picker;
use super::scene::{Scene, Step, Title};
use crate::art::{Line, Look, ink, spans, tiles};
use crate::background::Pending;
use anyhow::Result;
use parlour_games::Invalid;
use parlour_games::mastermind::{Clue, Code, Codes, Score, Turn};
use parlour_play::assist::{Advice, SCORE_QUESTION, coached_advice, possible_scores};
use parlour_play::menu::usual_codes;
use parlour_play::words::{self, counted};
use parlour_solver::Kernel;

const SCORE_COLUMNS: usize = 5;

/// Parlour's guesses on the board, and the scores to give them.
pub struct Assist {
    kernel: Kernel,
    codes: Codes,
    scores: Vec<Score>,
    clues: Vec<Turn>,
    advice: Pending<Result<Advice, Invalid>>,
    /// The player's own guess, in place of the suggested one.
    own_guess: Option<Code>,
    /// The row in which the player is putting such a guess together.
    entry: Option<EntryRow>,
    picker: Picker,
}

impl Assist {
    /// The scene after `clues`.
    pub fn new(clues: Vec<Turn>, kernel: Kernel) -> Self {
        let (codes, given) = (usual_codes(), clues.clone());
        let advice = Pending::start(move || coached_advice(codes, given, kernel), None);
        let (scores, picker) = (possible_scores(codes.size()), Picker::default());
        Self { kernel, codes, scores, clues, advice, own_guess: None, entry: None, picker }
    }

    /// The guess that waits for its score, if the advice has come and has one.
    fn guess(&self) -> Option<Code> {
        let suggested = self.advice.get()?.as_ref().ok()?.awaited_guess().ok()?;
        Some(self.own_guess.unwrap_or(suggested))
    }

    /// The index in `scores` of the score whose two digits are `typed`.
    fn score_index(&self, typed: &str) -> Result<usize, Invalid> {
        let digits: Vec<&str> = typed.matches(|c: char| c.is_ascii_digit()).collect();
        let score = Score::parse(&digits.join(","), self.codes.size())?;
        Ok(self.scores.partition_point(|&lower| lower < score))
    }

    fn take_score(&mut self, input: Input) -> Result<()> {
        let mut picker = std::mem::take(&mut self.picker);
        let chosen = picker.handle_with(input, self.scores.len(), |typed| self.score_index(typed));
        self.picker = picker;
        let Some(index) = chosen.transpose()? else { return Ok(()) };
        // This blocks only if the player typed the score before the guess was shown.
        self.advice.wait();
        if let Some(guess) = self.guess() {
            let turn = Turn { guess, clue: Clue::Counts(self.scores[index]) };
            *self = Self::new([&self.clues[..], &[turn]].concat(), self.kernel);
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

impl Scene for Assist {
    fn title(&self) -> Title {
        let status = counted(self.clues.len(), "guess");
        Title { name: "Mastermind: I guess your code".into(), status }
    }

    fn keys(&self) -> Vec<Key> {
        let (undo, back) = (Key::new("U", "undo", Input::Typed('u')), Key::back());
        match (&self.entry, self.guess()) {
            (Some(_), _) => vec![
                Key::label("Arrows", "or type"),
                Key::new("Enter", "use this guess", Input::Enter),
                back,
            ],
            (None, None) => vec![undo, Key::new("N", "new game", Input::Typed('n')), back],
            _ => vec![
                Key::label("Arrows", "or type"),
                Key::new("Enter", "score", Input::Enter),
                Key::new("Tab", "own guess", Input::Tab),
                undo,
                back,
            ],
        }
    }

    fn rules(&self) -> String {
        words::assist_rules(&self.codes)
            + "\nA score is two numbers: how many are right, and how many are in the wrong spot. Click it, or type both and press Enter.\
               \nTo get help with a game played elsewhere, Tab lets you put in the guess that you played there."
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.picker.columns = SCORE_COLUMNS;
        let (found, position) = match canvas.awaited(&self.advice) {
            Some(Ok(advice)) => (advice.found(), advice.status()),
            Some(Err(why)) => (None, vec![format!("I cannot go on: {why}.")]),
            None => (None, vec!["Thinking...".into()]),
        };
        let next = match (&self.entry, self.guess()) {
            (Some(entry), _) => Next::Entry(entry),
            (None, Some(guess)) => Next::Guess(guess),
            (None, None) => Next::Empty,
        };
        let rows = (self.clues.len() + 1).max(8);
        let board =
            Board { codes: &self.codes, turns: &self.clues, rows, code: found, next, scrolled: 0 };
        board.draw_beside(canvas, |side, peg| {
            let wrap = |sentence| Line::from(sentence).wrapped(side.width());
            let position: Vec<Line> = position.into_iter().flat_map(wrap).collect();
            match (&self.entry, found, self.guess()) {
                (Some(entry), ..) => {
                    entry.draw_palette(side, 1, peg);
                }
                (_, Some(_), _) => side.put((0, 1), &position[0].clone().over(ink::GOOD)),
                (.., None) => side.put_all((0, 1), &position),
                _ => {
                    let typing = self.picker.typing(8).unwrap_or_default();
                    side.put((0, 1), &spans![SCORE_QUESTION, " ", typing].over(ink::STRONG));
                    self.draw_scores(side);
                    side.put_all((0, 10), &position);
                }
            }
        });
    }

    fn paste(&mut self, line: &str) -> Result<(), Invalid> {
        match &mut self.entry {
            Some(entry) => entry.row.paste(line),
            None => self.score_index(line).map(|index| self.picker.move_to(index)),
        }
    }

    fn handle(&mut self, input: Input, _: Look) -> Result<Step> {
        let is_over = self.advice.get().is_some() && self.guess().is_none();
        match (&mut self.entry, input) {
            (Some(_), Input::Escape | Input::Tab) => self.entry = None,
            (Some(entry), _) => {
                if let Some(guess) = entry.handle(input).transpose()? {
                    self.own_guess = Some(guess);
                    self.entry = None;
                }
            }
            (None, Input::Escape | Input::Typed('q' | 'Q')) => return Ok(Step::Back),
            (None, Input::Typed('u' | 'U')) => {
                self.clues.pop();
                *self = Self::new(self.clues.clone(), self.kernel);
            }
            (None, Input::Typed('n' | 'N')) => *self = Self::new(Vec::new(), self.kernel),
            _ if is_over => {}
            (None, Input::Tab) => self.entry = Some(EntryRow::new(self.codes)),
            (None, _) => self.take_score(input)?,
        }
        Ok(Step::Stay)
    }
}
