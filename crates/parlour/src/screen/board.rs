//! The peg board, as large as there is room for.

use super::canvas::Canvas;
use super::code_entry::EntryRow;
use super::input::Input;
use crate::art::pegs::{self, Note};
use crate::art::{Line, Look, cards, ink, paint, spans};
use parlour_games::mastermind::{Code, Codes, Turn};
use parlour_play::words::{self, Tone, counted};

const WOOD: anstyle::Style = ink::on(223, 236);
const RIM: anstyle::Style = ink::on(137, 236);
/// The columns before the first peg of a row.
const MARGIN: usize = 7;
/// A scale must show this many rows, or the game would soon outgrow it.
const FEWEST_ROWS: usize = 8;

/// How large a board is drawn.
#[derive(Clone, Copy)]
struct Scale {
    /// The columns that a peg has beyond the least that its symbol needs.
    extra_width: usize,
    peg_height: usize,
    /// The columns between pegs.
    column_gap: usize,
    /// The rows between turns.
    row_gap: usize,
    /// The least and the most columns for what is drawn beside the board.
    least_side: usize,
    most_side: usize,
}

/// The largest first. The last has no gap between rows, so its pegs are only dots of colour.
#[rustfmt::skip]
const SCALES: [Scale; 4] = [
    Scale { extra_width: 4, peg_height: 3, column_gap: 2, row_gap: 1, least_side: 40, most_side: 56 },
    Scale { extra_width: 2, peg_height: 1, column_gap: 2, row_gap: 1, least_side: 40, most_side: 48 },
    Scale { extra_width: 0, peg_height: 1, column_gap: 1, row_gap: 1, least_side: 0, most_side: 42 },
    Scale { extra_width: 0, peg_height: 1, column_gap: 1, row_gap: 0, least_side: 0, most_side: 42 },
];

impl Scale {
    /// The rows from the top of one turn to the top of the next.
    fn pitch(self) -> usize {
        self.peg_height + self.row_gap
    }

    /// The height of a board that shows so many `rows`, with its code and three horizontal lines.
    fn height(self, rows: usize) -> usize {
        3 + self.peg_height + rows * self.pitch() - self.row_gap
    }
}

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
    Entry(&'a EntryRow),
    Guess(Code),
}

impl Board<'_> {
    /// The rows that have something in them.
    fn rows_in_use(&self) -> usize {
        (self.turns.len() + usize::from(!matches!(self.next, Next::Empty))).min(self.rows)
    }

    fn peg_width(&self, scale: Scale) -> usize {
        pegs::peg_width(self.codes) + scale.extra_width
    }

    fn peg_size(&self, scale: Scale) -> (usize, usize) {
        (self.peg_width(scale), scale.peg_height)
    }

    /// The columns of one mark of an answer.
    fn mark_width(&self, scale: Scale) -> usize {
        if self.codes.size().pegs() > 6 && scale.extra_width == 0 {
            1
        } else {
            2 + scale.peg_height / 2
        }
    }

    fn width(&self, scale: Scale) -> usize {
        let spot = self.peg_width(scale) + scale.column_gap + self.mark_width(scale);
        MARGIN + self.codes.size().pegs() * spot + 3
    }

    /// Draws the board in the middle of the area. `side` draws to its right, given a peg's size.
    pub fn draw_beside(&self, canvas: &mut Canvas, side: impl FnOnce(&mut Canvas, (usize, usize))) {
        let (room_width, room_height) = canvas.size();
        let needed = self.rows_in_use().max(FEWEST_ROWS).min(self.rows);
        let fits = |&scale: &Scale| {
            self.width(scale) + 3 + scale.least_side <= room_width
                && scale.height(needed) <= room_height
        };
        let scale = SCALES.into_iter().find(fits).unwrap_or(SCALES[3]);
        let shown = (1..=self.rows).take_while(|&rows| scale.height(rows) <= room_height).count();
        let (width, height) = (self.width(scale), scale.height(shown));
        let side_width = (room_width - width - 3).min(scale.most_side);
        let whole = (width + 2 + side_width, height.max(20 + 6 * scale.extra_width));
        canvas.within_centre(whole, |canvas| {
            canvas.within((0, 0), (width, height), |board| self.draw(board, scale, shown));
            let peg = self.peg_size(scale);
            canvas.within((width + 2, 0), (side_width, room_height), |canvas| side(canvas, peg));
        });
    }

    /// Fills the area with the frame, the code, and so many rows as are `shown`.
    fn draw(&self, canvas: &mut Canvas, scale: Scale, shown: usize) {
        let ((width, height), look, peg) = (canvas.size(), canvas.look, self.peg_size(scale));
        canvas.fill(WOOD);
        let inside = vec![Line::default().padded(width - 2); height - 2];
        canvas.put_all((0, 0), &cards::outlined(inside, RIM, look));
        canvas.put((1, 1 + scale.peg_height), &paint(RIM, look.pick("─", "-").repeat(width - 2)));
        canvas.put((2, 1 + scale.peg_height / 2), &"code".into());
        let code = self.spaced(scale, |spot| match self.code {
            Some(code) => pegs::sized(self.codes, code.symbol(spot), Note::None, peg),
            None => Line::from("?")
                .in_the_middle(peg)
                .into_iter()
                .map(|line| line.over(ink::on(223, 94)))
                .collect(),
        });
        canvas.put_all((MARGIN, 1), &code);

        let first = self.rows_in_use().saturating_sub(shown + self.scrolled);
        for row in first..first + shown {
            self.draw_row(canvas, row, 2 + scale.peg_height + (row - first) * scale.pitch(), scale);
        }
        let hidden = [
            (first, 1 + scale.peg_height, "earlier"),
            (self.rows - first - shown, height - 1, "more"),
        ];
        for (rows, y, which) in hidden.into_iter().filter(|&(rows, ..)| rows > 0) {
            let words = format!(" {} ", counted(rows, &format!("{which} row")));
            canvas.put_centred(y, &[paint(RIM, words).shortened(width - 2)]);
        }
    }

    /// A picture for each spot, side by side.
    fn spaced(&self, scale: Scale, picture: impl Fn(usize) -> Vec<Line>) -> Vec<Line> {
        let pictures: Vec<_> = (0..self.codes.size().pegs()).map(picture).collect();
        let slice = |picture: &Vec<Line>, y: usize| {
            spans![picture[y].clone(), " ".repeat(scale.column_gap)]
        };
        (0..scale.peg_height)
            .map(|y| pictures.iter().map(|picture| slice(picture, y)).collect())
            .collect()
    }

    fn pegs(&self, code: Code, scale: Scale, look: Look) -> Vec<Line> {
        self.spaced(scale, |spot| {
            let (symbol, size) = (code.symbol(spot), self.peg_size(scale));
            let note =
                if let Next::Entry(entry) = self.next { entry.note(symbol) } else { Note::None };
            if scale.row_gap > 0 || !look.colour || note == Note::Crossed {
                return pegs::sized(self.codes, symbol, note, size);
            }
            let dot = paint(
                WOOD.fg_color(pegs::peg_ink(self.codes, symbol).get_bg_color()),
                look.pick("■", "#"),
            );
            vec![
                spans![dot, paint(ink::STRONG, self.codes.letter(symbol).to_string())]
                    .padded(self.peg_width(scale)),
            ]
        })
    }

    fn draw_row(&self, canvas: &mut Canvas, row: usize, y: usize, scale: Scale) {
        let (look, peg) = (canvas.look, self.peg_size(scale));
        let is_next = row == self.turns.len() && !matches!(self.next, Next::Empty);
        let number_ink = if is_next { ink::on(220, 236).bold() } else { RIM };
        canvas.put((1, y + scale.peg_height / 2), &paint(number_ink, format!("{:4}", row + 1)));
        match (self.turns.get(row), &self.next) {
            (Some(&turn), _) => {
                let pegs = self.pegs(turn.guess, scale, look);
                canvas.put_button((MARGIN, y), &pegs, Input::Row(row));
                let marks =
                    words::marks(turn).map(|tone| mark(tone, look).padded(self.mark_width(scale)));
                canvas.put(
                    (MARGIN + pegs[0].width() + 1, y + scale.peg_height / 2),
                    &marks.collect(),
                );
            }
            (None, Next::Entry(entry)) if is_next => {
                entry.draw(canvas, (MARGIN, y), peg, scale.column_gap)
            }
            (None, Next::Guess(guess)) if is_next => {
                canvas.put_all((MARGIN, y), &self.pegs(*guess, scale, look))
            }
            (None, _) => {
                let hole = paint(ink::on(242, 236), look.pick("·", ".")).in_the_middle(peg);
                canvas.put_all((MARGIN, y), &self.spaced(scale, |_| hole.clone()));
            }
        }
    }
}

/// A mark in brighter colours than usual, as the board is always dark.
fn mark(tone: Tone, look: Look) -> Line {
    pegs::mark(tone, look).restyled(|style| match tone {
        Tone::Good => ink::on(83, 236),
        Tone::Partly => ink::on(220, 236),
        _ => style,
    })
}
