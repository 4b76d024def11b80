//! The answer key beside what a table shows.

use super::reasoning::{self, Argument};
use crate::words::{Phrase, Tone};
use parlour_games::mastermind::answers::AnswerKey;
use parlour_games::mastermind::{Codes, Column, Table, Tally};
use serde::{Serialize, Serializer};

/// A column's heading in the table.
pub fn heading(column: Column) -> &'static str {
    ["#right", "#right in wrong spot", "Sum"][column as usize]
}

/// How often one count should come up in one column, and how often it does.
#[derive(Clone, Copy, Debug)]
pub struct TallyRow {
    /// The column.
    pub column: Column,
    /// The count that its cells show.
    pub count: usize,
    /// The rows that should show it.
    pub expected: u64,
    /// The rows that do.
    pub observed: u64,
}

impl TallyRow {
    /// The headings over its column, its count, its two tallies and whether they agree.
    pub const HEADINGS: [&str; 5] = ["Column", "Count", "Expected", "In the table", "Agree"];

    /// Whether its tallies agree.
    pub fn agreement(&self) -> Phrase {
        match self.expected == self.observed {
            true => Phrase::new(Tone::Good, "yes"),
            false => Phrase::new(Tone::Bad, "NO"),
        }
    }
}

/// The two tallies side by side for each of `columns`, the highest count first.
pub fn compare(expected: &Tally, observed: &Tally, columns: &[Column]) -> Vec<TallyRow> {
    let rows = |&column: &Column| {
        let pairs = expected.column(column).iter().zip(observed.column(column)).enumerate().rev();
        pairs.map(move |(count, (&expected, &observed))| TallyRow {
            column,
            count,
            expected,
            observed,
        })
    };
    columns.iter().flat_map(rows).collect()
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

    /// Which key it is.
    pub fn title(&self) -> String {
        format!("Answer key for the code {}", self.codes.spell(self.table.code()))
    }

    /// The key beside the table's tallies.
    pub fn tallies(&self) -> Vec<TallyRow> {
        compare(&self.key.expected(), &self.observed, &Column::ALL)
    }

    /// Whether they agree, in words.
    pub fn verdict(&self) -> Phrase {
        match self.agree() {
            true => Phrase::new(Tone::Good, "The table agrees with every expected count."),
            false => Phrase::new(Tone::Bad, "The table does not agree with the expected counts."),
        }
    }

    /// Why each column's counts are what they are.
    pub fn arguments(&self) -> [Argument; 3] {
        reasoning::explain(&self.codes, &self.key)
    }

    /// The tallies for a spreadsheet.
    pub fn csv(&self) -> String {
        let mut text = String::from("column,count,expected,observed,agree");
        for TallyRow { column, count, expected, observed } in self.tallies() {
            let column = ["right", "wrong_spot", "sum"][column as usize];
            text += &format!("\n{column},{count},{expected},{observed},{}", expected == observed);
        }
        text
    }
}

/// A tally for a program. Each list is indexed by count.
#[derive(Serialize)]
struct Lists<'a> {
    right: &'a [u64],
    wrong_spot: &'a [u64],
    sum: &'a [u64],
}

impl<'a> From<&'a Tally> for Lists<'a> {
    fn from(tally: &'a Tally) -> Self {
        let [right, wrong_spot, sum] = Column::ALL.map(|column| tally.column(column));
        Self { right, wrong_spot, sum }
    }
}

impl Serialize for Answers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            code: String,
            expected: Lists<'a>,
            observed: Lists<'a>,
            agree: bool,
        }
        let expected = &self.key.expected();
        let fields = Fields {
            code: self.codes.spell(self.table.code()),
            expected: expected.into(),
            observed: (&self.observed).into(),
            agree: self.agree(),
        };
        fields.serialize(serializer)
    }
}
