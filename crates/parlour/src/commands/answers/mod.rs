//! `parlour answers`: the answer key beside what the table shows.

mod reasoning;

use super::Exit;
use crate::art::{Line, ink, paint, spans};
use crate::cli::{AnswersArgs, Format};
use crate::printer::Printer;
use anyhow::Result;
use parlour_games::mastermind::answers::AnswerKey;
use parlour_games::mastermind::{Codes, Column, Table, Tally};
use serde_json::{Value, json};

/// Prints the answer key.
pub fn run(args: &AnswersArgs, out: &mut Printer) -> Result<Exit> {
    let (codes, table) = args.which.table()?;
    let answers = Answers::new(codes, table);
    match args.format {
        Format::Text => out.say_all(answers.lines())?,
        Format::Json => out.json(&answers.json())?,
    }
    Ok(Exit::from_check(answers.agree()))
}

/// A column's heading in the table.
pub fn heading(column: Column) -> &'static str {
    ["#right", "#right in wrong spot", "Sum"][column as usize]
}

/// A column's name in JSON and CSV.
fn key(column: Column) -> &'static str {
    ["right", "wrong_spot", "sum"][column as usize]
}

/// Each column and count, highest count first, with its two tallies.
fn side_by_side<'a>(
    expected: &'a Tally,
    observed: &'a Tally,
    column: Column,
) -> impl Iterator<Item = (usize, u64, u64)> + 'a {
    let pairs = expected.column(column).iter().zip(observed.column(column));
    pairs.enumerate().rev().map(|(count, (&expected, &observed))| (count, expected, observed))
}

/// The `expected` tallies of `columns` beside the `observed` ones.
pub fn comparison(expected: &Tally, observed: &Tally, columns: &[Column]) -> Vec<Line> {
    let mut lines =
        vec![paint(ink::STRONG, "Column                Count   Expected  In the table  Agree")];
    for &column in columns {
        for (count, expected, observed) in side_by_side(expected, observed, column) {
            let row = format!("{:20} {count:6} {expected:10} {observed:13}  ", heading(column));
            let agree =
                if expected == observed { paint(ink::GOOD, "yes") } else { paint(ink::BAD, "NO") };
            lines.push(spans![row, agree]);
        }
    }
    lines
}

/// The answer key for one table, and that table's own tallies.
pub struct Answers {
    codes: Codes,
    table: Table,
    key: AnswerKey,
    observed: Tally,
}

impl Answers {
    /// Works out the key, and counts the rows.
    pub fn new(codes: Codes, table: Table) -> Self {
        Self { codes, table, key: AnswerKey::new(table), observed: table.tally() }
    }

    /// Whether the table bears out the key.
    pub fn agree(&self) -> bool {
        self.key.expected() == self.observed
    }

    /// The key for a person: the tallies, then the reasoning.
    pub fn lines(&self) -> Vec<Line> {
        let code = self.codes.spell(self.table.code());
        let mut lines =
            vec![paint(ink::ACCENT, format!("Answer key for the code {code}")), "".into()];
        lines.extend(comparison(&self.key.expected(), &self.observed, &Column::ALL));
        lines.push("".into());
        lines.push(match self.agree() {
            true => paint(ink::GOOD, "The table agrees with every expected count."),
            false => paint(ink::BAD, "The table does not agree with the expected counts."),
        });
        lines.extend(reasoning::explain(&self.codes, &self.key));
        lines
    }

    /// The key for a program. Each list is indexed by count.
    pub fn json(&self) -> Value {
        let columns = |tally: &Tally| -> Value {
            Column::ALL.into_iter().map(|column| (key(column), tally.column(column))).collect()
        };
        json!({
            "code": self.codes.spell(self.table.code()),
            "expected": columns(&self.key.expected()),
            "observed": columns(&self.observed),
            "agree": self.agree(),
        })
    }

    /// The key for a spreadsheet.
    pub fn csv(&self) -> String {
        let tally = self.key.expected();
        let mut text = String::from("column,count,expected,observed,agree");
        for column in Column::ALL {
            for (count, expected, observed) in side_by_side(&tally, &self.observed, column) {
                text += &format!(
                    "\n{},{count},{expected},{observed},{}",
                    key(column),
                    expected == observed
                );
            }
        }
        text
    }
}
