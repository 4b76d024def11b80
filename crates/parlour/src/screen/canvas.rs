//! Drawing lines of art onto the screen, and remembering what can be clicked.

use super::input::Input;
use crate::art::{Line, Look};
use crate::background::Pending;
use anstyle::{Color, Effects, Style};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Position, Rect};
use ratatui::style::{self, Modifier};
use std::time::{Duration, Instant};

/// How long a card takes to turn over.
const TURNING: Duration = Duration::from_millis(150);

/// The places that can be clicked, and what a click there means. Later ones lie on top.
#[derive(Default)]
pub struct Targets(Vec<Target>);

struct Target {
    area: Rect,
    input: Input,
}

impl Targets {
    /// What a click means.
    pub fn at(&self, column: u16, row: u16) -> Input {
        let hit =
            self.0.iter().rev().find(|target| target.area.contains(Position::new(column, row)));
        hit.map_or(Input::Elsewhere, |target| target.input)
    }
}

/// A frame being drawn. Places are columns and rows within the current area; the rest is cut off.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    now: Instant,
    pub look: Look,
    pub targets: Targets,
    pub drawn: Drawn,
}

/// How a frame turned out.
#[derive(Default)]
pub struct Drawn {
    /// Whether something in it is moving or awaited, so that another must follow.
    pub is_moving: bool,
    /// The lines that did not fit. The tests check that there are none.
    pub cut_off: Vec<String>,
}

impl<'a> Canvas<'a> {
    /// The whole of `buffer`, at the time `now`.
    pub fn new(buffer: &'a mut Buffer, look: Look, now: Instant) -> Self {
        Self {
            area: buffer.area,
            buffer,
            now,
            look,
            targets: Targets::default(),
            drawn: Drawn::default(),
        }
    }

    /// The columns and rows of the current area.
    pub fn size(&self) -> (usize, usize) {
        (self.width(), self.height())
    }

    /// The columns of the current area.
    pub fn width(&self) -> usize {
        self.area.width.into()
    }

    /// The rows of the current area.
    pub fn height(&self) -> usize {
        self.area.height.into()
    }

    fn rect(&self, (x, y): (usize, usize), (width, height): (usize, usize)) -> Rect {
        let small = |value: usize| value.min(10_000) as u16;
        Rect::new(self.area.x + small(x), self.area.y + small(y), small(width), small(height))
            .intersection(self.area)
    }

    /// The current area, for a [`Layout`](ratatui::layout::Layout) to divide.
    pub fn area(&self) -> Rect {
        self.area
    }

    /// Runs `draw` with a part of the current area as the current area.
    pub fn within_area(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let inner = area.intersection(self.area);
        let outer = std::mem::replace(&mut self.area, inner);
        draw(self);
        self.area = outer;
    }

    /// As [`Canvas::within_area`], for the part of some `size` at a place.
    pub fn within(
        &mut self,
        at: (usize, usize),
        size: (usize, usize),
        draw: impl FnOnce(&mut Self),
    ) {
        self.within_area(self.rect(at, size), draw);
    }

    /// As [`Canvas::within`], in the middle of the current area.
    pub fn within_centre(&mut self, size: (usize, usize), draw: impl FnOnce(&mut Self)) {
        self.within_area(self.centre(size), draw);
    }

    /// The part of some `size` in the middle. An odd column or row is left over at the end.
    fn centre(&self, size: (usize, usize)) -> Rect {
        let Rect { width, height, .. } = self.rect((0, 0), size);
        let even = Rect {
            width: self.area.width - (self.area.width - width) % 2,
            height: self.area.height - (self.area.height - height) % 2,
            ..self.area
        };
        even.centered(Length(width), Length(height))
    }

    fn convert(&self, from: Style) -> style::Style {
        let indexed = |colour: Option<Color>| match colour.filter(|_| self.look.colour)? {
            Color::Ansi256(colour) => Some(style::Color::Indexed(colour.0)),
            _ => None,
        };
        let bold = if from.get_effects().contains(Effects::BOLD) {
            Modifier::BOLD
        } else {
            Modifier::empty()
        };
        style::Style {
            fg: indexed(from.get_fg_color()),
            bg: indexed(from.get_bg_color()),
            add_modifier: bold,
            ..Default::default()
        }
    }

    /// Gives the current area the colours of `surface`, which show through what is drawn on it.
    pub fn fill(&mut self, surface: Style) {
        self.buffer.set_style(self.area, self.convert(surface));
    }

    /// Draws a line.
    pub fn put(&mut self, at: (usize, usize), line: &Line) {
        let room = self.rect(at, (usize::MAX, 1));
        if line.width() > room.area() as usize {
            self.drawn.cut_off.push(line.to_string());
        }
        let mut x = room.x;
        for (style, text) in line.pieces().iter().filter(|_| !room.is_empty()) {
            let width = (room.right() - x).into();
            (x, _) = self.buffer.set_stringn(x, room.y, text, width, self.convert(*style));
        }
    }

    /// Draws lines, one below another.
    pub fn put_all(&mut self, (x, y): (usize, usize), lines: &[Line]) {
        for (line, y) in lines.iter().zip(y..) {
            self.put((x, y), line);
        }
    }

    /// Draws a picture in the middle of the width, from row `y` down.
    pub fn put_centred(&mut self, y: usize, lines: &[Line]) {
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        self.within_centre((width, usize::MAX), |column| column.put_all((0, y), lines));
    }

    /// Draws a picture that means `input` when it is clicked.
    pub fn put_button(&mut self, at: (usize, usize), lines: &[Line], input: Input) {
        self.put_all(at, lines);
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        self.targets.0.push(Target { area: self.rect(at, (width, lines.len())), input });
    }

    /// Draws `lines` wrapped to the width, each in the middle, from row `y` down.
    pub fn put_prose(&mut self, y: usize, lines: impl IntoIterator<Item = Line>) {
        let width = self.width();
        let rows = lines.into_iter().flat_map(|line| line.wrapped(width));
        for (row, y) in rows.zip(y..) {
            self.put_centred(y, &[row]);
        }
    }

    /// Draws `buttons` from the left of row `y`, going on `pitch` rows down when a row is full.
    /// Gives the row after the last.
    pub fn put_buttons(
        &mut self,
        mut y: usize,
        pitch: usize,
        buttons: &[(Vec<Line>, Input)],
    ) -> usize {
        let mut x = 0;
        for (picture, input) in buttons {
            if x > 0 && x + picture[0].width() > self.width() {
                (x, y) = (0, y + pitch);
            }
            self.put_button((x, y), picture, *input);
            x += picture[0].width() + 1;
        }
        y + pitch
    }

    /// The result of some work, if it has come. Until it has, frames go on being drawn.
    pub fn awaited<'b, T: Send + Sync + 'static>(&mut self, work: &'b Pending<T>) -> Option<&'b T> {
        let result = work.get();
        self.drawn.is_moving |= result.is_none();
        result
    }

    /// How wide a card of `width` looks if it began to turn over at `start`.
    pub fn turning(&mut self, width: usize, start: Option<Instant>) -> usize {
        let share = start.map_or(1.0, |start| {
            self.now.saturating_duration_since(start).div_duration_f32(TURNING)
        });
        self.drawn.is_moving |= share < 1.0;
        width - 2 * ((1.0 - share.min(1.0)) * width as f32 / 2.0) as usize
    }
}
