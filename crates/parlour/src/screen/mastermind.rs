//! Mastermind on the screen.

use super::board::{Board, Next};
use super::canvas::Canvas;
use super::code_entry::CodeEntry;
use super::input::{Input, Key};
use super::play::{GameScreen, OnScreen};
use crate::art::{Line, ink, paint, paragraph, pegs};
use anstyle::Style;
use anyhow::Result;
use parlour_games::mastermind::Mastermind;
use parlour_games::{Game, Invalid, Playthrough, Status};
use parlour_play::active::ActiveGame;
use parlour_play::words;

/// The board, the pegs to fill it with, and the coach's remarks.
pub struct MastermindScreen {
    entry: CodeEntry,
    remarks: Vec<(Style, String)>,
    scrolled: usize,
}

impl OnScreen for Mastermind {
    type Screen = MastermindScreen;
}

impl GameScreen<Mastermind> for MastermindScreen {
    const NAME: &'static str = "Mastermind";

    fn new(game: &Playthrough<Mastermind>) -> Self {
        let rules = game.now().view().rules;
        Self {
            entry: CodeEntry::new(rules.codes),
            remarks: vec![(ink::PLAIN, words::mastermind_rules(&rules))],
            scrolled: 0,
        }
    }

    fn progress(game: &Playthrough<Mastermind>) -> String {
        let turn = game.now().turns() + u32::from(game.status() == Status::Playing);
        format!("guess {turn} of {}", game.now().view().rules.turns)
    }

    fn keys() -> Vec<Key> {
        vec![
            ("Arrows", "or type", None),
            ("Enter", "guess", Some(Input::Enter)),
            ("Tab", "hint", Some(Input::Tab)),
        ]
    }

    fn rules(game: &Playthrough<Mastermind>) -> String {
        words::mastermind_rules(&game.now().view().rules)
            + "\nType the symbols, or click them. Left and Right move along the row, and Up and Down change a peg; Backspace or a click takes one out. PgUp and PgDn scroll a long board.\
               \nTab gives a hint, and more each time: how many codes remain, something certain, then a good guess. Hints are counted."
    }

    fn draw(&mut self, game: &Playthrough<Mastermind>, canvas: &mut Canvas) {
        let (clues, is_playing) = (game.now().view(), game.status() == Status::Playing);
        let board = Board {
            codes: &clues.rules.codes,
            turns: &clues.turns,
            rows: clues.rules.turns as usize,
            code: (!is_playing).then(|| game.now().secret()),
            next: if is_playing { Next::Entry(&self.entry) } else { Next::Empty },
            scrolled: self.scrolled,
        };
        let ending = match game.status() {
            Status::Playing => None,
            Status::Won => {
                Some((ink::GOOD, format!("You win! Number of tries: {}", game.now().turns())))
            }
            Status::Lost => Some((
                ink::BAD,
                format!("You lost. The code was {}.", clues.rules.codes.spell(game.now().secret())),
            )),
        };
        board.draw_beside(canvas, |side| {
            let mut top = 1;
            if is_playing {
                top += self.entry.draw_palette(side, (0, top));
                side.put_button(
                    (0, top),
                    &[paint(ink::on(ink::WHITE, 28).bold(), "[ Guess ]")],
                    Input::Enter,
                );
                top += 2;
            }
            let ((width, height), legend) =
                (side.size(), pegs::legend(side.look, clues.rules.feedback));
            let remarks = ending.as_ref().map_or(&self.remarks[..], std::slice::from_ref);
            let wrapped = |(style, remark): &(Style, String)| {
                paragraph(remark, width).into_iter().map(|line| line.over(*style)).collect()
            };
            let legend = (legend.width() <= width).then(|| vec![legend, Line::default()]);
            let mut texts: Vec<Vec<Line>> =
                legend.into_iter().chain(remarks.iter().map(wrapped)).collect();
            // Beside a wide board there may be room only for the latest.
            while texts.len() > 1 && top + texts.iter().map(Vec::len).sum::<usize>() > height {
                texts.remove(0);
            }
            side.put_all((0, top), &texts.concat());
        });
    }

    fn paste(&mut self, _: &Playthrough<Mastermind>, line: &str) -> Result<(), Invalid> {
        self.entry.paste(line)
    }

    fn handle(&mut self, game: &mut ActiveGame<Mastermind>, input: Input) -> Result<()> {
        let scroll = |lines: isize| {
            self.scrolled.saturating_add_signed(-lines).min(game.now().turns() as usize)
        };
        self.scrolled = match input {
            Input::Wheel(lines) => scroll(lines),
            Input::PageUp => scroll(-10),
            Input::PageDown => scroll(10),
            _ => 0,
        };
        if input == Input::Tab {
            self.give_hint(game);
            return Ok(());
        }
        match self.entry.handle(input) {
            Some(Ok(guess)) => {
                self.remarks = vec![(ink::STRONG, words::verdict(game.play(guess)?).to_string())]
            }
            Some(Err(why)) => self.remarks = vec![(ink::BAD, format!("That is invalid: {why}."))],
            None => {}
        }
        Ok(())
    }
}

impl MastermindScreen {
    /// Adds the next hint under those of this turn.
    fn give_hint(&mut self, game: &mut ActiveGame<Mastermind>) {
        let Some(hint) = game.hint() else { return };
        let hint = (ink::GOLD, hint.to_string());
        self.remarks.retain(|remark| remark.0 == ink::GOLD && *remark != hint);
        self.remarks.push(hint);
    }
}
