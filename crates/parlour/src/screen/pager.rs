//! A page of text that scrolls.

use super::app::{PAGE_WIDTH, Scene, Step};
use super::canvas::Canvas;
use super::input::{Input, Key};
use crate::art::{Line, Look, ink, paint, paragraph};
use anyhow::Result;
use ratatui::layout::{Margin, Offset};
use ratatui::widgets::Paragraph;

/// Lines to read.
pub struct Pager {
    title: String,
    lines: Vec<Line>,
    /// The same lines, once they have been drawn.
    text: Option<Paragraph<'static>>,
    about: &'static str,
    top: usize,
    /// The lines that fitted in the last frame.
    height: usize,
}

impl Pager {
    /// A page of `lines`; `about` says what it is.
    pub fn new(title: &str, about: &'static str, lines: Vec<Line>) -> Self {
        Self { title: title.into(), lines, text: None, about, top: 0, height: 1 }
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
        self.lines.len().saturating_sub(self.height)
    }
}

impl Scene for Pager {
    fn title(&self) -> (String, String) {
        let last = (self.top + self.height).min(self.lines.len());
        let place = (self.last_top() > 0)
            .then(|| format!("lines {} to {last} of {}", self.top + 1, self.lines.len()));
        (self.title.clone(), place.unwrap_or_default())
    }

    fn keys(&self) -> Vec<Key> {
        let scrolling = [
            ("Arrows", "scroll", None),
            ("PgUp", "up", Some(Input::PageUp)),
            ("PgDn", "down", Some(Input::PageDown)),
            ("End", "last", Some(Input::End)),
        ];
        scrolling
            .into_iter()
            .filter(|_| self.last_top() > 0)
            .chain([("Esc", "back", Some(Input::Escape))])
            .collect()
    }

    fn rules(&self) -> String {
        self.about.into()
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let page = canvas.area().inner(Margin::new(0, 1));
        self.height = page.height.into();
        self.top = self.top.min(self.last_top());
        let widest = self.lines[self.top..].iter().take(self.height).map(Line::width).max();
        let width = usize::from(page.width);
        let left = ((width - PAGE_WIDTH) / 2).min(width.saturating_sub(widest.unwrap_or(0)));
        let text = self.text.take().unwrap_or_else(|| canvas.paragraph(&self.lines));
        let text = self.text.insert(text.scroll((self.top as u16, 0)));
        canvas.within_area(page + Offset::new(left as i32, 0), |page| page.render(&*text));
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
