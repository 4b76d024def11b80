//! Mistakes that show in the columns themselves, whatever the scorer does.

use super::Mistake;
use crate::{PrintedRow, PrintedTable};
use parlour_games::mastermind::{Column, score};

/// Fewer rows than this fit a pattern by chance.
const FEWEST_ROWS: usize = 3;

/// Recognises counts that are all right, in three columns that stand in another order.
pub(super) fn out_of_order(table: &PrintedTable) -> Option<Mistake> {
    let holds = |place: Column, column: Column| {
        let truth = |row: &PrintedRow| column.of(score(table.code, row.guess)).into();
        table.rows.iter().all(|row| row.printed(place) == Some(truth(row)))
    };
    let mut unplaced = Vec::from(Column::ALL);
    let mut order = Vec::new();
    for place in Column::ALL {
        order.push(unplaced.remove(unplaced.iter().position(|&column| holds(place, column))?));
    }
    let words = |place: usize| ["right", "in the wrong spot", "Sum"][order[place] as usize];
    let account = format!(
        "The counts are right, and the columns are in another order: {}, {}, {}.",
        words(0),
        words(1),
        words(2)
    );
    let hint = "Print right, in the wrong spot, Sum; or print a heading that names the columns.";
    (order[2] != Column::Sum).then(|| Mistake::new(Mistake::OUT_OF_ORDER, &account, hint))
}

/// Recognises two counts that never change, though the true ones do.
pub(super) fn never_scored(table: &PrintedTable) -> Option<Mistake> {
    let [first, rest @ ..] = &table.rows[..] else { return None };
    let differs = |column: Column| {
        let truth = |row: &PrintedRow| column.of(score(table.code, row.guess));
        rest.iter().any(|row| truth(row) != truth(first))
    };
    let is_so = rest.iter().all(|row| row.counts == first.counts)
        && differs(Column::Right)
        && differs(Column::WrongSpot);
    is_so.then(|| Mistake::new(
        "never-scored",
        "Both counts are the same on every row, so no guess's score reaches the line that prints it.",
        "Is the scorer called only once, before the loop? Are its results passed by value, so that it changes only its own copies?",
    ))
}

/// What Sum may be by mistake, given a row's two counts and the row before; with its texts.
type SumRule = (fn([i32; 2], &PrintedRow) -> Option<i32>, [&'static str; 3]);

const ADD_THEM: &str = "Add the two counts of each guess, before it is printed.";
#[rustfmt::skip]
const SUM_RULES: [SumRule; 8] = [
    (|_, before| before.sum, ["sum-never-set", "Sum is the same on every row.", ADD_THEM]),
    (|[a, b], before| before.sum?.checked_add(a.checked_add(b)?),
        ["sum-never-reset", "Sum carries on from one row to the next.", "Set it for each guess; do not add to it."]),
    (|_, before| before.counts[0].checked_add(before.counts[1]),
        ["sum-of-previous-row", "Sum adds the counts of the row before.", ADD_THEM]),
    (|[a, _], _| Some(a), ["sum-is-right-only", "Sum repeats the number right.", ADD_THEM]),
    (|[_, b], _| Some(b), ["sum-is-wrong-spot-only", "Sum repeats the number in the wrong spot.", ADD_THEM]),
    (|[a, b], _| a.checked_mul(b), ["sum-is-product", "Sum is the two counts multiplied.", ADD_THEM]),
    (|[a, b], _| a.checked_sub(b), ["sum-is-difference", "Sum is one count less the other.", ADD_THEM]),
    (|[a, b], _| a.checked_mul(10)?.checked_add(b),
        ["sum-joined-as-text", "Sum is the two counts written side by side.", "Next to text, + joins. Put the addition in brackets."]),
];

/// Recognises what Sum is, if it is not the row's two counts added up and just one rule fits.
pub(super) fn wrong_sum(rows: &[PrintedRow]) -> Option<Mistake> {
    let adds_up = |row: &PrintedRow| {
        row.sum.is_none_or(|sum| sum == row.counts[0].wrapping_add(row.counts[1]))
    };
    if rows.len() < FEWEST_ROWS || rows.iter().all(adds_up) {
        return None;
    }
    let mut fitting = SUM_RULES.iter().filter(|(rule, _)| {
        rows.windows(2)
            .all(|pair| pair[1].sum.is_none_or(|sum| rule(pair[1].counts, &pair[0]) == Some(sum)))
    });
    let (_, [name, account, hint]) = fitting.next()?;
    // That Sum never changes is a plain fact, whatever else fits.
    (*name == SUM_RULES[0].1[0] || fitting.next().is_none())
        .then(|| Mistake::new(name, account, hint))
}
