//! Judging the tallies that a program printed, which are the exercise's own questions.

use super::read::Series;
use parlour_games::mastermind::answers::AnswerKey;
use parlour_games::mastermind::{Code, Column, Size, Table, Tally};

/// What a program said of one count in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintedTally {
    /// The column.
    pub column: Column,
    /// The count that its cells show.
    pub count: usize,
    /// How often the program says that it comes up.
    pub printed: u64,
    /// How often it should.
    pub expected: u64,
    /// The line that says so.
    pub line: usize,
}

/// The tallies among `all` that are understood with certainty, beside the key for `code`. The
/// table's `own` tallies help to understand them. If all agree but some others could not be
/// understood, there are none, as they would say too much.
pub(super) fn judge(size: Size, code: Code, all: &[Series], own: &Tally) -> Vec<PrintedTally> {
    let Some(table) = Table::new(size, code).ok().filter(|_| !all.is_empty()) else {
        return Vec::new();
    };
    let key = &AnswerKey::new(table).expected();
    let judged: Vec<_> = all.iter().map(|series| understand(series, key, own)).collect();
    let is_complete = judged.iter().all(Option::is_some);
    let mut tallies: Vec<PrintedTally> = judged.into_iter().flatten().flatten().collect();
    if !is_complete && tallies.iter().all(|tally| tally.printed == tally.expected) {
        tallies.clear();
    }
    tallies.sort_by_key(|tally| (tally.column as usize, std::cmp::Reverse(tally.count)));
    tallies
}

/// The series as tallies of one column, unless that would be a guess.
fn understand(series: &Series, key: &Tally, own: &Tally) -> Option<Vec<PrintedTally>> {
    let pegs = key.column(Column::Right).len() - 1;
    let reading = |column: Column, is_reversed: bool| {
        let tally = |&(count, printed, line): &(usize, u64, usize)| {
            let count = if is_reversed { pegs - count } else { count };
            PrintedTally { column, count, printed, expected: key.column(column)[count], line }
        };
        Vec::from_iter(series.entries.iter().map(tally))
    };
    let agreeing = |tallies: &[PrintedTally]| {
        let agrees = |it: &&PrintedTally| {
            [it.expected, own.column(it.column)[it.count]].contains(&it.printed)
        };
        tallies.iter().filter(agrees).count()
    };
    let best = |column: Column| {
        let orders = [series.is_unordered, false].map(|is_reversed| reading(column, is_reversed));
        orders.into_iter().max_by_key(|tallies| agreeing(tallies)).unwrap_or_default()
    };
    let entries = series.entries.len();
    let exact =
        Vec::from_iter(Column::ALL.map(best).into_iter().filter(|it| agreeing(it) == entries));
    let Some(column) = series.column else {
        return exact
            .into_iter()
            .find(|tallies| tallies.iter().all(|it| it.printed == it.expected));
    };
    let named = best(column);
    let is_certain = match agreeing(&named) {
        agreeing if agreeing == entries => true,
        // It is another column under a name that Parlour does not know, or the symbols not in Sum.
        _ if !exact.is_empty() || agreeing(&reading(Column::Sum, true)) == entries => false,
        agreeing if series.is_unordered || !series.is_plain => 2 * agreeing > entries,
        agreeing => agreeing > 0 || entries > pegs,
    };
    is_certain.then_some(named)
}
