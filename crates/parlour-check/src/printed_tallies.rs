//! Compares the tallies that a program printed with the answer key.
//!
//! The exercise asks how often each count comes up in each column, and programs word their answers
//! in many ways. A list of numbers is judged only if it is clear which column it tallies, so that
//! a correct program is never blamed for a list that was misunderstood.

use crate::read::{TallyEntry, TallyList};
use parlour_games::mastermind::answers::AnswerKey;
use parlour_games::mastermind::{Code, Column, Size, Table, Tally};
use std::cmp::Reverse;

/// A program's statement of how often one count comes up in one column, and the true figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrintedTally {
    /// The column.
    pub column: Column,
    /// The count that is tallied, such as the 2 of "2 right".
    pub count: usize,
    /// How often the program says that it comes up.
    pub printed: u64,
    /// How often it comes up in a correct table.
    pub expected: u64,
    /// The number of the line that has the statement.
    pub line: usize,
}

impl PrintedTally {
    /// Whether the program's figure is the true one.
    pub fn is_right(&self) -> bool {
        self.printed == self.expected
    }
}

/// Judges the `lists` against the answer key for `code`, leaving out those that are not understood.
///
/// `own_tally` is the tally of the program's own rows, which a faulty program's lists will match.
/// If some list is not understood and all the others are right, the result is empty, since it
/// would be wrong to report that all the tallies are right.
pub(crate) fn judge(
    size: Size,
    code: Code,
    lists: &[TallyList],
    own_tally: &Tally,
) -> Vec<PrintedTally> {
    if lists.is_empty() {
        return Vec::new();
    }
    let Ok(table) = Table::new(size, code) else { return Vec::new() };
    let key = AnswerKey::new(table).expected();
    let interpreter = Interpreter { pegs: size.pegs(), key: &key, own_tally };
    let mut tallies = Vec::new();
    let mut are_all_understood = true;
    for list in lists {
        match interpreter.interpret(list) {
            Some(understood) => tallies.extend(understood),
            None => are_all_understood = false,
        }
    }
    if !are_all_understood && tallies.iter().all(PrintedTally::is_right) {
        return Vec::new();
    }
    tallies.sort_by_key(|tally| (tally.column as usize, Reverse(tally.count)));
    tallies
}

/// Works out which column a list tallies, from its label and from the figures that it matches.
struct Interpreter<'a> {
    pegs: usize,
    key: &'a Tally,
    own_tally: &'a Tally,
}

impl Interpreter<'_> {
    /// The tallies in `list`, unless it is unclear which column they are of.
    fn interpret(&self, list: &TallyList) -> Option<Vec<PrintedTally>> {
        let entries = list.entries.len();
        let mut full_matches = Column::ALL
            .into_iter()
            .map(|column| self.best_reading(list, column))
            .filter(|tallies| self.matches(tallies) == entries);
        let Some(column) = list.column else {
            return full_matches.find(|tallies| tallies.iter().all(PrintedTally::is_right));
        };
        let tallies = self.best_reading(list, column);
        let matches = self.matches(&tallies);
        let is_clear = if matches == entries {
            true
        } else if full_matches.next().is_some()
            || self.matches(&self.reading(list, Column::Sum, true)) == entries
        {
            // The label misleads. The list is of another column, or of the symbols that are not in
            // the code at all, which is Sum backwards.
            false
        } else if list.may_be_reversed || !list.is_label_understood {
            2 * matches > entries
        } else {
            matches > 0 || entries > self.pegs
        };
        is_clear.then_some(tallies)
    }

    /// Reads `list` as tallies of `column`, backwards if that is allowed and matches more figures.
    fn best_reading(&self, list: &TallyList, column: Column) -> Vec<PrintedTally> {
        let forwards = self.reading(list, column, false);
        if list.may_be_reversed {
            let backwards = self.reading(list, column, true);
            if self.matches(&backwards) > self.matches(&forwards) {
                return backwards;
            }
        }
        forwards
    }

    fn reading(&self, list: &TallyList, column: Column, is_reversed: bool) -> Vec<PrintedTally> {
        let tally = |&TallyEntry { count, times, line }: &TallyEntry| {
            let count = if is_reversed { self.pegs - count } else { count };
            let expected = self.key.column(column)[count];
            PrintedTally { column, count, printed: times, expected, line }
        };
        list.entries.iter().map(tally).collect()
    }

    /// How many of `tallies` match either the answer key or the program's own rows.
    fn matches(&self, tallies: &[PrintedTally]) -> usize {
        let matches_own_rows = |tally: &PrintedTally| {
            tally.printed == self.own_tally.column(tally.column)[tally.count]
        };
        tallies.iter().filter(|tally| tally.is_right() || matches_own_rows(tally)).count()
    }
}
