//! The table, the answer key and one score: asking for their codes, then showing the page.

use super::app::{Scene, Step};
use super::canvas::Canvas;
use super::code_entry::CodeEntry;
use super::input::{Input, Key};
use super::pager::Pager;
use crate::art::{Line, Look, ink, paint, pairing, pegs};
use crate::cli::TableFormat;
use crate::commands::answers::Answers;
use crate::commands::table::write_rows;
use crate::offer::Offer;
use anyhow::Result;
use parlour_games::mastermind::{Code, Codes, Feedback, Table, Turn};

const ABOUT: &str = "The table scores every guess from 0000 to 9999 against one code: the number right, the number in the wrong spot, and their sum. \
    The answer key says how often each count must come up, and why. Score shows the working for one guess.\n\
    To write the table to a file, run: parlour table --code 0120 --answers > table.txt";

/// Asks for a code, and for a score also for a guess.
pub struct Study {
    offer: Offer,
    name: &'static str,
    codes: Codes,
    /// The code that an empty answer stands for.
    picked: Code,
    code: Option<Code>,
    entry: CodeEntry,
}

impl Study {
    /// The question that leads to `offer`, which is called `name`.
    pub fn new(offer: Offer, name: &'static str, codes: Codes, picked: Code) -> Self {
        Self { offer, name, codes, picked, code: None, entry: CodeEntry::new(codes) }
    }

    /// The page for the code just `entered`, unless a guess must follow.
    fn page(&mut self, entered: Code, look: Look) -> Result<Option<Vec<Line>>> {
        if self.offer == Offer::Score {
            let explain = |code| {
                let verdict = pegs::verdict(Turn {
                    guess: entered,
                    clue: Feedback::Counts.clue(code, entered),
                });
                [vec![verdict, Line::default()], pairing::explain(&self.codes, code, entered, look)]
                    .concat()
            };
            return Ok(self.code.replace(entered).map(explain));
        }
        let (table, mut rows) = (Table::new(self.codes.size(), entered)?, Vec::new());
        if self.offer == Offer::Table {
            write_rows(&mut rows, &self.codes, table, TableFormat::Text)?;
            rows.push(b'\n');
        }
        Ok(Some(
            String::from_utf8(rows)?
                .lines()
                .map(Line::from)
                .chain(Answers::new(self.codes, table).lines())
                .collect(),
        ))
    }
}

impl Scene for Study {
    fn title(&self) -> (String, String) {
        (self.name.into(), String::new())
    }

    fn keys(&self) -> Vec<Key> {
        vec![
            ("Arrows", "or type", None),
            ("Enter", "go on", Some(Input::Enter)),
            ("Esc", "back", Some(Input::Escape)),
        ]
    }

    fn rules(&self) -> String {
        ABOUT.into()
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let question = match self.code {
            Some(code) => format!("Which guess, against {}?", self.codes.spell(code)),
            None => "Which code?".into(),
        };
        canvas.within_centre((40, 9), |canvas| {
            canvas.put_centred(0, &[paint(ink::ACCENT, question)]);
            self.entry.draw(canvas, (11, 2), 2);
            self.entry.draw_palette(canvas, (0, 5));
            canvas.put_centred(
                8,
                &[paint(
                    ink::FAINT,
                    if self.code.is_none() { "Leave it empty to have one picked." } else { "" },
                )],
            );
        });
    }

    fn handle(&mut self, input: Input, look: Look) -> Result<Step> {
        let entered = match input {
            Input::Escape | Input::Typed('q' | 'Q') => return Ok(Step::Back),
            Input::Enter if self.entry.is_empty() && self.code.is_none() => Some(self.picked),
            _ => self.entry.handle(input).transpose()?,
        };
        let page = entered.map(|code| self.page(code, look)).transpose()?.flatten();
        Ok(page.map_or(Step::Stay, |lines| {
            Step::Replace(Box::new(Pager::new(self.name, ABOUT, lines)))
        }))
    }
}
