//! A page of text that scrolls.

use super::app::{PAGE_WIDTH, Scene, Step};
use super::canvas::Canvas;
use super::input::{Input, Key};
use crate::art::{Line, Look, ink, paint, paragraph};
use anyhow::Result;

/// Lines to read.
pub struct Pager {
    title: String,
    about: &'static str,
    lines: Vec<Line>,
    /// The same lines, wrapped to fit the last frame.
    rows: Vec<Line>,
    /// The columns and the rows that the last frame had for them.
    room: (usize, usize),
    /// The first row that shows.
    pub top: usize,
    /// The column that they start in.
    pub left: usize,
}

impl Pager {
    /// A page of `lines`; `about` says what it is.
    pub fn new(title: &str, about: &'static str, lines: Vec<Line>) -> Self {
        Self { title: title.into(), about, lines, rows: Vec::new(), room: (0, 1), top: 0, left: 0 }
    }

    /// The page that `?` opens.
    pub fn of_rules(name: &str, rules: &str) -> Self {
        let paragraphs = rules
            .lines()
            .flat_map(|text| [vec![Line::default()], paragraph(text, PAGE_WIDTH)].concat());
        Self::new(
            name,
            "",
            [paint(ink::ACCENT, "How it works")].into_iter().chain(paragraphs).collect(),
        )
    }

    fn last_top(&self) -> usize {
        self.rows.len().saturating_sub(self.room.1)
    }
}

impl Scene for Pager {
    fn title(&self) -> (String, String) {
        let last = (self.top + self.room.1).min(self.rows.len());
        let place = (self.last_top() > 0)
            .then(|| format!("lines {} to {last} of {}", self.top + 1, self.rows.len()));
        (self.title.clone(), place.unwrap_or_default())
    }

    fn keys(&self) -> Vec<Key> {
        if self.last_top() == 0 {
            return vec![Key::back()];
        }
        vec![
            Key::new("PgUp", "up", Input::PageUp),
            Key::new("PgDn", "down", Input::PageDown),
            Key::new("End", "last", Input::End),
            Key::back(),
        ]
    }

    fn rules(&self) -> String {
        self.about.into()
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (width, height) = canvas.size();
        if width != self.room.0 {
            self.rows =
                self.lines.iter().flat_map(|line| line.clone().wrapped(width - 2)).collect();
            let widest = self.rows.iter().map(Line::width).fold(PAGE_WIDTH, usize::max);
            self.left = (width - widest) / 2;
        }
        self.room = (width, height - 2);
        self.top = self.top.min(self.last_top());
        let end = (self.top + self.room.1).min(self.rows.len());
        canvas.put_all((self.left, 1), &self.rows[self.top..end]);
    }

    fn handle(&mut self, input: Input, _: Look) -> Result<Step> {
        let page = self.room.1 as isize;
        let lines = match input {
            Input::Escape | Input::Enter | Input::Typed('q' | 'Q' | '?') => return Ok(Step::Back),
            Input::Up => -1,
            Input::Down => 1,
            Input::Wheel(lines) => lines,
            Input::PageUp | Input::Left => -page,
            Input::PageDown | Input::Right | Input::Typed(' ') => page,
            Input::Home => isize::MIN,
            Input::End => isize::MAX,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(lines).min(self.last_top());
        Ok(Step::Stay)
    }
}
