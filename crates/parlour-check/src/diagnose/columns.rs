//! Recognises the mistakes that can be seen in the columns themselves, without simulating a scorer.

use crate::diagnosis::Mistake;
use crate::read::{PrintedRow, PrintedTable};
use parlour_games::mastermind::{Column, score};

/// Fewer rows than this could fit a rule for Sum by chance.
const FEWEST_ROWS: usize = 3;

/// Recognises a table whose three columns are all correct, but with Sum not the last of them.
pub(super) fn out_of_order(table: &PrintedTable) -> Option<Mistake> {
    let shows = |printed_column: Column, true_column: Column| {
        let truth = |row: &PrintedRow| i32::from(true_column.of(score(table.code, row.guess)));
        table.rows.iter().all(|row| row.printed(printed_column) == Some(truth(row)))
    };
    let mut unplaced = Vec::from(Column::ALL);
    let mut order = Vec::new();
    for printed_column in Column::ALL {
        let index = unplaced.iter().position(|&column| shows(printed_column, column))?;
        order.push(unplaced.remove(index));
    }
    // If only the two counts are exchanged, the search finds that as a fault of the scorer.
    if order.last() == Some(&Column::Sum) {
        return None;
    }
    let name = |column: Column| match column {
        Column::Right => "right",
        Column::WrongSpot => "in the wrong spot",
        Column::Sum => "Sum",
    };
    let listed = order.into_iter().map(name).collect::<Vec<_>>().join(", ");
    let account = format!("The counts are right, and the columns are in another order: {listed}.");
    let hint = "Print right, in the wrong spot, Sum; or print a heading that names the columns.";
    Some(Mistake::new(Mistake::OUT_OF_ORDER, &account, hint))
}

/// Recognises a table whose two counts never change, although both true counts do.
pub(super) fn never_scored(table: &PrintedTable) -> Option<Mistake> {
    let (first, rest) = table.rows.split_first()?;
    let should_change = |column: Column| {
        let truth = |row: &PrintedRow| column.of(score(table.code, row.guess));
        rest.iter().any(|row| truth(row) != truth(first))
    };
    let is_never_scored = rest.iter().all(|row| row.counts == first.counts)
        && should_change(Column::Right)
        && should_change(Column::WrongSpot);
    is_never_scored.then(|| Mistake::new(
        "never-scored",
        "Both counts are the same on every row, so no guess's score reaches the line that prints it.",
        "Is the scorer called only once, before the loop? Are its results passed by value, so that it changes only its own copies?",
    ))
}

/// A wrong way to work out Sum, and the texts of that mistake.
struct SumRule {
    /// The Sum that the rule gives for a row, or `None` if it overflows or needs a missing Sum.
    sum: fn(row: &PrintedRow, previous: &PrintedRow) -> Option<i32>,
    name: &'static str,
    account: &'static str,
    hint: &'static str,
}

const ADD_THEM: &str = "Add the two counts of each guess, before it is printed.";

const CONSTANT_SUM: SumRule = SumRule {
    sum: |_, previous| previous.sum,
    name: "sum-never-set",
    account: "Sum is the same on every row.",
    hint: ADD_THEM,
};

const OTHER_SUM_RULES: [SumRule; 7] = [
    SumRule {
        sum: |row, previous| previous.sum?.checked_add(row.right().checked_add(row.wrong_spot())?),
        name: "sum-never-reset",
        account: "Sum carries on from one row to the next.",
        hint: "Set it for each guess; do not add to it.",
    },
    SumRule {
        sum: |_, previous| previous.right().checked_add(previous.wrong_spot()),
        name: "sum-of-previous-row",
        account: "Sum adds the counts of the row before.",
        hint: ADD_THEM,
    },
    SumRule {
        sum: |row, _| Some(row.right()),
        name: "sum-is-right-only",
        account: "Sum repeats the number right.",
        hint: ADD_THEM,
    },
    SumRule {
        sum: |row, _| Some(row.wrong_spot()),
        name: "sum-is-wrong-spot-only",
        account: "Sum repeats the number in the wrong spot.",
        hint: ADD_THEM,
    },
    SumRule {
        sum: |row, _| row.right().checked_mul(row.wrong_spot()),
        name: "sum-is-product",
        account: "Sum is the two counts multiplied.",
        hint: ADD_THEM,
    },
    SumRule {
        sum: |row, _| row.right().checked_sub(row.wrong_spot()),
        name: "sum-is-difference",
        account: "Sum is one count less the other.",
        hint: ADD_THEM,
    },
    SumRule {
        sum: |row, _| row.right().checked_mul(10)?.checked_add(row.wrong_spot()),
        name: "sum-joined-as-text",
        account: "Sum is the two counts written side by side.",
        hint: "Next to text, + joins. Put the addition in brackets.",
    },
];

impl SumRule {
    /// Whether it gives the Sum of every row after the first.
    fn fits(&self, rows: &[PrintedRow]) -> bool {
        let mut with_previous = rows.iter().skip(1).zip(rows);
        with_previous
            .all(|(row, previous)| row.sum.is_none() || (self.sum)(row, previous) == row.sum)
    }

    fn mistake(&self) -> Mistake {
        Mistake::new(self.name, self.account, self.hint)
    }
}

/// Recognises how Sum is worked out, if it is not the two counts added up and just one rule fits.
pub(super) fn wrong_sum(rows: &[PrintedRow]) -> Option<Mistake> {
    if rows.len() < FEWEST_ROWS || !rows.iter().any(PrintedRow::has_bad_sum) {
        return None;
    }
    // A Sum that never changes is worth reporting even if some other rule fits too.
    if CONSTANT_SUM.fits(rows) {
        return Some(CONSTANT_SUM.mistake());
    }
    let mut fitting = OTHER_SUM_RULES.iter().filter(|rule| rule.fits(rows));
    match (fitting.next(), fitting.next()) {
        (Some(only), None) => Some(only.mistake()),
        _ => None,
    }
}
