//! The page that shows a whole table, with fixed headings and a way to jump to a guess.

use super::canvas::Canvas;
use super::input::{Input, Key};
use super::pager::Pager;
use super::scene::{Scene, Step, Title};
use crate::art::{Line, Look, ink, paint, tiles};
use crate::layout;
use anyhow::Result;
use parlour_games::Invalid;
use parlour_games::mastermind::{Codes, Table};
use parlour_play::study::{Answers, RowFormat, write_rows};

/// Every row of a table, and then its answer key.
pub struct TablePage {
    pager: Pager,
    codes: Codes,
    headings: Line,
    rows: Vec<Line>,
    /// The start of the guess to jump to, and its row.
    typed: String,
    found: Option<usize>,
}

impl TablePage {
    /// The page for `table`, with this `title` and these words `about` it.
    pub fn new(title: &str, about: &'static str, codes: Codes, table: Table) -> Result<Self> {
        let mut text = Vec::new();
        write_rows(&mut text, &codes, table, RowFormat::Text)?;
        let mut rows: Vec<Line> = String::from_utf8(text)?.lines().map(Line::from).collect();
        let headings = rows.remove(0).over(ink::ACCENT);
        let key =
            layout::render(&Answers::new(codes, table).report(), layout::PROSE_WIDTH, Look::PLAIN);
        let pager = Pager::new(title, about, [&rows[..], &[Line::default()], &key].concat());
        Ok(Self { pager, codes, headings, rows, typed: String::new(), found: None })
    }

    /// Goes to the first guess that starts as `typed` does.
    fn jump(&mut self, typed: String) {
        let mut guesses = self.codes.size().codes();
        self.found = guesses.position(|guess| self.codes.spell(guess).starts_with(&typed));
        self.pager.top = self.found.map_or(self.pager.top, |row| row.saturating_sub(2));
        self.typed = typed;
    }
}

impl Scene for TablePage {
    fn title(&self) -> Title {
        let mut title = self.pager.title();
        if !self.typed.is_empty() {
            title.status = format!("guess {}", self.typed);
        }
        title
    }

    fn keys(&self) -> Vec<Key> {
        [vec![Key::label("0-9", "jump to a guess")], self.pager.keys()].concat()
    }

    fn rules(&self) -> String {
        self.pager.rules()
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.pager.draw(canvas);
        let Pager { top, left, .. } = self.pager;
        if top < self.rows.len() {
            canvas.put((left, 0), &self.headings);
        }
        if let Some(row) = self.found.filter(|row| (top..top + canvas.height() - 2).contains(row)) {
            let marked = format!("{} {}", self.rows[row], canvas.look.pick("◂", "<"));
            canvas.put((left, 1 + row - top), &paint(tiles::CHOSEN, marked));
        }
    }

    fn paste(&mut self, line: &str) -> Result<(), Invalid> {
        let guess = self.codes.parse(line)?;
        self.jump(self.codes.spell(guess));
        Ok(())
    }

    fn handle(&mut self, input: Input, look: Look) -> Result<Step> {
        let mut typed = std::mem::take(&mut self.typed);
        match input {
            Input::Typed(letter) if self.codes.symbol(letter).is_some() => {
                if typed.chars().count() == self.codes.size().pegs() {
                    typed.clear();
                }
                typed.extend(self.codes.symbol(letter).map(|symbol| self.codes.letter(symbol)));
                self.jump(typed);
            }
            Input::Backspace if typed.pop().is_some() => self.jump(typed),
            Input::Enter if !typed.is_empty() => {}
            _ => return self.pager.handle(input, look),
        }
        Ok(Step::Stay)
    }
}
