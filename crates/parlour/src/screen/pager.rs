//! A page of text that scrolls.

use super::canvas::Canvas;
use super::input::{Input, Key};
use super::scene::{PAGE_WIDTH, Scene, Step, Title};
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
    width: usize,
    height: usize,
    /// The first row that shows.
    pub top: usize,
    /// The column that they start in.
    pub left: usize,
}

impl Pager {
    /// A page of `lines`; `about` says what it is.
    pub fn new(title: &str, about: &'static str, lines: Vec<Line>) -> Self {
        Self {
            title: title.into(),
            about,
            lines,
            rows: Vec::new(),
            width: 0,
            height: 1,
            top: 0,
            left: 0,
        }
    }

    /// The page that `?` opens.
    pub fn of_rules(name: &str, rules: &str) -> Self {
        let mut lines = vec![paint(ink::ACCENT, "How it works")];
        for text in rules.lines() {
            lines.push(Line::default());
            lines.extend(paragraph(text, PAGE_WIDTH));
        }
        Self::new(name, "", lines)
    }

    /// The first row that shows when the page is scrolled to its end.
    fn last_top(&self) -> usize {
        self.rows.len().saturating_sub(self.height)
    }
}

impl Scene for Pager {
    fn title(&self) -> Title {
        if self.last_top() == 0 {
            return Title::named(&self.title);
        }
        let last = (self.top + self.height).min(self.rows.len());
        let status = format!("lines {} to {last} of {}", self.top + 1, self.rows.len());
        Title { name: self.title.clone(), status }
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
        if width != self.width {
            self.rows =
                self.lines.iter().flat_map(|line| line.clone().wrapped(width - 2)).collect();
            let widest = self.rows.iter().map(Line::width).fold(PAGE_WIDTH, usize::max);
            self.left = (width - widest) / 2;
        }
        self.width = width;
        self.height = height - 2;
        self.top = self.top.min(self.last_top());
        let end = (self.top + self.height).min(self.rows.len());
        canvas.put_all((self.left, 1), &self.rows[self.top..end]);
    }

    fn handle(&mut self, input: Input, _: Look) -> Result<Step> {
        let page = self.height as isize;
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
