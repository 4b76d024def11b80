//! The table, the answer key and one score: asking for their codes, then showing the page.

use super::canvas::Canvas;
use super::code_entry::EntryRow;
use super::input::{Input, Key};
use super::pager::Pager;
use super::scene::{Scene, Step, Title};
use super::table::TablePage;
use crate::art::{Line, Look, ink, paint, pairing};
use crate::layout;
use anyhow::Result;
use parlour_games::Invalid;
use parlour_games::mastermind::{Code, Codes, Table};
use parlour_play::deal::Origin;
use parlour_play::menu::{Activity, MenuItem, usual_codes};
use parlour_play::study::{Answers, ScoreExplanation};

const ABOUT: &str = "The table scores every guess from 0000 to 9999 against one code: the number right, the number in the wrong spot, and their sum. \
    The answer key says how often each count must come up, and why. Score shows the explanation for one guess.\n\
    To write the table to a file, run: parlour table --code 0120 --answers > table.txt";

/// Asks for a code, and for a score also for a guess.
pub struct Study {
    item: MenuItem,
    codes: Codes,
    /// The code that an empty answer stands for.
    picked: Code,
    code: Option<Code>,
    entry: EntryRow,
}

impl Study {
    /// The question that leads to `item`.
    pub fn new(item: MenuItem, origin: &Origin) -> Result<Self> {
        let codes = usual_codes();
        Ok(Self {
            item,
            codes,
            picked: origin.code(&codes)?,
            code: None,
            entry: EntryRow::new(codes),
        })
    }

    /// The page for the code just `entered`, unless a guess must follow.
    fn page(&mut self, entered: Code, look: Look) -> Result<Step> {
        let (name, table) = (self.item.name, Table::new(self.codes.size(), entered)?);
        let lines = match (self.item.activity, self.code.replace(entered)) {
            (Activity::Score, None) => {
                self.entry = EntryRow::new(self.codes);
                return Ok(Step::Stay);
            }
            (Activity::Score, Some(code)) => {
                let explanation = ScoreExplanation::new(self.codes, code, entered);
                [
                    vec![explanation.verdict().into(), Line::default()],
                    pairing::draw(&explanation.diagram(), look),
                ]
                .concat()
            }
            (Activity::Table, _) => {
                return Ok(Step::Replace(Box::new(TablePage::new(
                    name, ABOUT, self.codes, table,
                )?)));
            }
            _ => {
                layout::render(&Answers::new(self.codes, table).report(), layout::PROSE_WIDTH, look)
            }
        };
        Ok(Step::Replace(Box::new(Pager::new(name, ABOUT, lines))))
    }
}

impl Scene for Study {
    fn title(&self) -> Title {
        Title::named(self.item.name)
    }

    fn keys(&self) -> Vec<Key> {
        vec![Key::label("Arrows", "or type"), Key::new("Enter", "go on", Input::Enter), Key::back()]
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
            self.entry.draw(canvas, (11, 2), (3, 1), 2);
            self.entry.draw_palette(canvas, 5, (3, 1));
            if self.code.is_none() {
                canvas.put_centred(8, &[paint(ink::FAINT, "Leave it empty to have one picked.")]);
            }
        });
    }

    fn paste(&mut self, line: &str) -> Result<(), Invalid> {
        self.entry.row.paste(line)
    }

    fn handle(&mut self, input: Input, look: Look) -> Result<Step> {
        let entered = match input {
            Input::Escape | Input::Typed('q' | 'Q') => return Ok(Step::Back),
            Input::Enter if self.entry.is_empty() && self.code.is_none() => Some(self.picked),
            _ => self.entry.handle(input).transpose()?,
        };
        entered.map_or(Ok(Step::Stay), |code| self.page(code, look))
    }
}
