//! The peg board.

use super::canvas::Canvas;
use super::code_entry::CodeEntry;
use crate::art::{Line, cards, ink, paint, pegs, spans};
use parlour_games::mastermind::{Code, Codes, Turn};

const WOOD: anstyle::Style = ink::on(223, 236);
const RIM: anstyle::Style = ink::on(137, 236);
/// The columns before the first peg of a row.
const MARGIN: usize = 7;

/// A board with a row for each turn, under the row that hides the code.
pub struct Board<'a> {
    pub codes: &'a Codes,
    pub turns: &'a [Turn],
    pub rows: usize,
    /// The code, once it is known.
    pub code: Option<Code>,
    /// What is in the next row.
    pub next: Next<'a>,
    /// How many rows the view is scrolled back from the next one.
    pub scrolled: usize,
}

/// The row after the last turn.
pub enum Next<'a> {
    Empty,
    Entry(&'a CodeEntry),
    Guess(Code),
}

impl Board<'_> {
    /// The columns between pegs, and the rows from one turn to the next, in an area of `size`.
    fn spacing(&self, (width, height): (usize, usize)) -> (usize, usize) {
        (
            if width >= 40 + 10 * self.codes.size().pegs() { 3 } else { 1 },
            if 2 * self.rows + 3 <= height { 2 } else { 1 },
        )
    }

    /// Its columns and rows in an area of `size`.
    pub fn size(&self, size: (usize, usize)) -> (usize, usize) {
        let (gap, pitch) = self.spacing(size);
        (
            MARGIN + self.codes.size().pegs() * (pegs::peg_width(self.codes) + gap + 2) + 3,
            (pitch * (self.rows - 1) + 5).min(size.1),
        )
    }

    /// Draws it at the top left, as it is in an area of `room`.
    pub fn draw(&self, canvas: &mut Canvas, room: (usize, usize)) {
        let ((gap, pitch), (width, height), look) =
            (self.spacing(room), self.size(room), canvas.look);
        canvas.within((0, 0), (width, height), |canvas| {
            canvas.fill(WOOD);
            canvas.put_all(
                (0, 0),
                &cards::outlined(vec![Line::default().padded(width - 2); height - 2], RIM, look),
            );
            canvas.put((1, 2), &paint(RIM, look.pick("─", "-").repeat(width - 2)));
            let shield = paint(
                ink::on(223, 94),
                Line::from("?").centred(pegs::peg_width(self.codes)).to_string(),
            );
            canvas.put((2, 1), &"code".into());
            canvas.put(
                (MARGIN, 1),
                &self.code.map_or_else(
                    || self.spaced(gap, |_| shield.clone()),
                    |code| self.pegs(code, gap),
                ),
            );
            let visible = (height - 5) / pitch + 1;
            let first =
                (self.turns.len() + 1).min(self.rows).saturating_sub(visible + self.scrolled);
            for row in (first..self.rows).take(visible) {
                self.draw_row(canvas, row, 3 + (row - first) * pitch, gap);
            }
        });
    }

    fn spaced(&self, gap: usize, cell: impl Fn(usize) -> Line) -> Line {
        (0..self.codes.size().pegs()).map(|spot| spans![cell(spot), " ".repeat(gap)]).collect()
    }

    fn pegs(&self, code: Code, gap: usize) -> Line {
        self.spaced(gap, |spot| pegs::peg(self.codes, code.symbol(spot)))
    }

    fn draw_row(&self, canvas: &mut Canvas, row: usize, y: usize, gap: usize) {
        let is_next = row == self.turns.len() && !matches!(self.next, Next::Empty);
        canvas.put(
            (1, y),
            &paint(if is_next { ink::on(220, 236).bold() } else { RIM }, format!("{:4}", row + 1)),
        );
        let hole = paint(ink::on(242, 236), canvas.look.pick("·", "."))
            .centred(pegs::peg_width(self.codes));
        match (self.turns.get(row), &self.next) {
            (Some(&turn), _) => {
                // The marks take brighter colours here, as the board is always dark.
                let marks = pegs::marks(turn, canvas.look).restyled(|style| match style {
                    ink::GOOD => ink::on(83, 236),
                    ink::GOLD => ink::on(220, 236),
                    other => other,
                });
                canvas.put((MARGIN, y), &spans![self.pegs(turn.guess, gap), " ", marks]);
            }
            (None, Next::Entry(entry)) if is_next => entry.draw(canvas, (MARGIN, y), gap),
            (None, Next::Guess(guess)) if is_next => {
                canvas.put((MARGIN, y), &self.pegs(*guess, gap))
            }
            (None, _) => canvas.put((MARGIN, y), &self.spaced(gap, |_| hole.clone())),
        }
    }

    /// Draws the board in the middle of the area, with whatever `side` draws to its right.
    pub fn draw_beside(&self, canvas: &mut Canvas, side: impl FnOnce(&mut Canvas)) {
        let room = canvas.size();
        let (width, height) = self.size(room);
        let side_width = room.0.saturating_sub(width + 3).min(42);
        canvas.within_centre((width + 2 + side_width, height.max(20)), |canvas| {
            self.draw(canvas, room);
            canvas.within((width + 2, 0), (side_width, room.1), side);
        });
    }
}
