//! Mastermind on the screen.

use super::board::{Board, Next};
use super::canvas::Canvas;
use super::code_entry::EntryRow;
use super::input::{Input, Key};
use super::play::{GameScreen, OnScreen};
use super::scene::Step;
use crate::art::{Line, Look, ink, paint, pegs, spans};
use crate::background::Pending;
use anyhow::Result;
use parlour_games::mastermind::Mastermind;
use parlour_games::{Game, Invalid, Playthrough, Status};
use parlour_play::active::ActiveGame;
use parlour_play::daily;
use parlour_play::entry::CodeEntry;
use parlour_play::words;

/// The keys for notes. None of them can be a symbol.
const CROSS: Input = Input::Typed('-');
const HOLD: Input = Input::Typed(' ');
const COPY: Input = Input::Typed('=');

/// The board, the pegs to fill it with, and the coach's hints.
pub struct MastermindScreen {
    entry: EntryRow,
    /// The hints that have been asked for in this turn.
    hints: Vec<Pending<Option<String>>>,
    /// Whether the next symbol is one to cross out.
    is_crossing: bool,
    /// The row that the last input copied.
    copied: Option<usize>,
    /// How many rows the board is scrolled back.
    scrolled: usize,
}

impl OnScreen for Mastermind {
    type Screen = MastermindScreen;
}

impl GameScreen<Mastermind> for MastermindScreen {
    fn new(game: &ActiveGame<Mastermind>) -> Self {
        let entry =
            EntryRow { row: CodeEntry::new(game.now().view().rules.codes, game.label().notes) };
        Self { entry, hints: Vec::new(), is_crossing: false, copied: None, scrolled: 0 }
    }

    fn keys() -> Vec<Key> {
        vec![Key::label("Arrows", "or type"), Key::new("Enter", "guess", Input::Enter)]
    }

    fn rules(game: &Playthrough<Mastermind>) -> String {
        words::mastermind_rules(game.now())
            + "\nType the symbols, or click them. Left and Right move along the row, and Up and Down change a peg; Backspace or a click takes one out. PgUp and PgDn scroll a long board.\
               \nNotes are free. Minus, then a symbol, crosses it out or brings it back. Space holds a peg for the rows to come, or lets it go. Equals copies the last row, and then the one before; so does a click on a row.\
               \nTab gives a hint, and more each time: how many codes remain, a deduction, then the guess to play. Hints are counted."
    }

    fn draw(&mut self, game: &ActiveGame<Mastermind>, after_a_win: &[String], canvas: &mut Canvas) {
        let (clues, is_playing) = (game.now().view(), game.status() == Status::Playing);
        let board = Board {
            codes: &clues.rules.codes,
            turns: &clues.turns,
            rows: clues.rules.turns as usize,
            code: (!is_playing).then(|| game.now().secret()),
            next: if is_playing { Next::Entry(&self.entry) } else { Next::Empty },
            scrolled: self.scrolled,
        };
        board.draw_beside(canvas, |side, peg| {
            if is_playing {
                self.draw_side(game, side, peg);
            } else {
                draw_texts(side, 1, ending(game, after_a_win, side.look));
            }
        });
    }

    fn paste(&mut self, game: &mut ActiveGame<Mastermind>, line: &str) -> Result<(), Invalid> {
        self.entry.row.paste(line)?;
        *game.notes_mut() = self.entry.row.notes;
        Ok(())
    }

    fn hint(&mut self, game: &ActiveGame<Mastermind>, level: usize) {
        for level in self.hints.len()..=level {
            let game = game.clone();
            self.hints.push(Pending::start(move || Some(game.hint(level)?.to_string()), None));
        }
    }

    fn handle(&mut self, game: &mut ActiveGame<Mastermind>, input: Input) -> Result<Step> {
        let turns = &game.now().view().turns;
        let (was_crossing, copied) = (std::mem::take(&mut self.is_crossing), self.copied.take());
        self.scroll(game, input);
        match (input, self.entry.symbol(input)) {
            _ if game.status() != Status::Playing => {}
            (_, Some(symbol)) if was_crossing => self.entry.row.cross_out(symbol),
            (CROSS, _) => self.is_crossing = !was_crossing,
            (HOLD, _) => self.entry.hold(),
            (COPY, _) => {
                self.copied = copied.filter(|&row| row > 0).unwrap_or(turns.len()).checked_sub(1)
            }
            (Input::Row(row), _) => self.copied = Some(row),
            _ => {
                if let Some(guess) = self.entry.handle(input).transpose()? {
                    game.play(guess)?;
                    *self = Self::new(game);
                }
            }
        }
        if let Some(turn) = self.copied.and_then(|row| game.now().view().turns.get(row)) {
            self.entry.row.copy(turn.guess);
        }
        *game.notes_mut() = self.entry.row.notes;
        Ok(Step::Stay)
    }

    fn closing_lines(game: &ActiveGame<Mastermind>, look: Look) -> Vec<String> {
        daily::lines_to_share(game, game.label(), None, |tone| words::mark(tone, look.ascii))
    }
}

impl MastermindScreen {
    fn scroll(&mut self, game: &Playthrough<Mastermind>, input: Input) {
        let scroll = |lines: isize| {
            self.scrolled.saturating_add_signed(-lines).min(game.now().turns() as usize)
        };
        self.scrolled = match input {
            Input::Wheel(lines) => scroll(lines),
            Input::PageUp => scroll(-10),
            Input::PageDown => scroll(10),
            _ => 0,
        };
    }

    /// The pegs and the buttons, and under them the last answer or the hints.
    fn draw_side(&self, game: &Playthrough<Mastermind>, side: &mut Canvas, peg: (usize, usize)) {
        let note = |key: &str, words: &str| vec![spans![paint(ink::ACCENT, key), words]];
        let buttons = [
            (vec![paint(ink::on(ink::WHITE, 28).bold(), "[ Guess ]")], Input::Enter),
            (note("-", " cross out "), CROSS),
            (note("Space", " hold "), HOLD),
            (note("=", " copy"), COPY),
        ];
        let top = self.entry.draw_palette(side, 1, peg);
        let top = side.put_buttons(top, 1, &buttons) + 1;

        let clues = game.now().view();
        let mut texts = vec![pegs::legend(side.look, clues.rules.feedback)];
        match clues.turns.last() {
            Some(&turn) => texts.push(paint(ink::STRONG, words::verdict(turn).to_string())),
            None if self.hints.is_empty() => {
                texts.insert(0, words::mastermind_rules(game.now()).into())
            }
            None => {}
        }
        for hint in &self.hints {
            let words = side.awaited(hint).map_or(Some("Thinking..."), Option::as_deref);
            texts.extend(words.map(|words| paint(ink::GOLD, words)));
        }
        if self.is_crossing {
            texts.push(paint(ink::ACCENT, "Cross out which peg?"));
        }
        draw_texts(side, top, texts);
    }
}

/// How the game ended, and what there is to share.
fn ending(game: &ActiveGame<Mastermind>, after_a_win: &[String], look: Look) -> Vec<Line> {
    let mut texts = vec![words::mastermind_result(game.now()).into()];
    if !after_a_win.is_empty() {
        texts.push(after_a_win.join(" ").into());
    }
    if let Some(first) =
        daily::lines_to_share(game, game.label(), None, |tone| words::mark(tone, look.ascii))
            .first()
    {
        texts.push(paint(ink::ACCENT, first));
        texts
            .push("When you leave Parlour, the lines to share are printed for you to copy.".into());
    }
    texts
}

/// Draws `texts` from row `top` down. Where they do not all fit, the first ones are left out.
fn draw_texts(side: &mut Canvas, top: usize, texts: Vec<Line>) {
    let (width, height) = side.size();
    let texts: Vec<_> = texts.into_iter().map(|text| text.wrapped(width)).collect();
    let from = |first: usize| texts[first..].join(&Line::default());
    let fitting = (0..texts.len()).map(from).find(|rows| top + rows.len() <= height);
    side.put_all((0, top), &fitting.unwrap_or_else(|| from(texts.len() - 1)));
}
