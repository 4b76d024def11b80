//! What one checked table says of `rows`, `scores` and `tallies`.

use super::checks::{ROWS, SCORES, TALLIES};
use super::printing::Printout;
use crate::exercises::mistakes;
use crate::referee::{Finding, Scorecard, Transcript};
use lazy_regex::regex;
use parlour_check::Report;
use parlour_games::mastermind::answers::AnswerKey;
use parlour_games::mastermind::{Codes, Column, Table, Tally, score};
use parlour_play::study::heading;
use parlour_play::words::counted;

/// A table, and the run that printed it.
pub struct CheckedTable<'a> {
    pub codes: Codes,
    pub printout: &'a Printout,
    pub report: &'a Report,
}

impl CheckedTable<'_> {
    /// Records its findings. A crash is a fault of the rows, or of the tallies if it came after
    /// the last row.
    pub fn record(&self, card: &mut Scorecard) {
        match self.printout.obstacle.clone().map(|obstacle| obstacle.finding) {
            Some(finding) if self.report.missing > 0 => card.record(ROWS, finding),
            Some(finding) if finding.is_fail() => {
                card.record(ROWS, self.rows());
                card.record(TALLIES, finding);
            }
            _ => card.record(ROWS, self.rows()),
        }
        card.record(TALLIES, self.tallies());
        if let Some(finding) = self.wrong_scores() {
            card.record(SCORES, finding);
        }
    }

    fn rows(&self) -> Finding {
        let (report, spell) = (self.report, |code| self.codes.spell(code));
        let (code, all) = (spell(report.code), self.codes.size().count());
        let last_lines = self.printout.last_row.saturating_sub(2)..self.printout.last_row + 3;
        if !report.unreadable.is_empty() {
            let why = format!(
                "In the table for {code}, Parlour cannot read {}.",
                counted(report.unreadable.len(), "row")
            );
            self.printout
                .with_lines(report.unreadable.iter().copied().take(3), Finding::unknown(why))
        } else if let Some(&(first, _)) = report.missing_ranges.first() {
            let why = format!(
                "The table for {code} lacks {} of its {all} rows, first that for {}.",
                report.missing,
                spell(first)
            );
            let finding = self.printout.with_lines(last_lines, Finding::fail(why));
            if self.printout.is_waiting && 10 * report.missing > all {
                finding.doubted(r#"But it may be waiting to print more. A profile can answer it: replies = [['More', "y"]]"#)
            } else {
                finding
            }
        } else if let Some(&guess) = report.repeated_guesses.first() {
            Finding::fail(format!(
                "The table for {code} has {} too many; {} has more than one.",
                counted(report.repeated, "row"),
                spell(guess)
            ))
        } else {
            Finding::pass(format!("Each table has its {all} rows."))
        }
    }

    /// The simplest wrong row and the diagnosis, if any row is wrong.
    fn wrong_scores(&self) -> Option<Finding> {
        let (report, diagnosis) = (self.report, &self.report.diagnosis);
        let row = report.simplest?;
        let (code, guess) = (self.codes.spell(report.code), self.codes.spell(row.guess));
        let truth = score(report.code, row.guess);
        let mistakes = diagnosis.explanations.first().into_iter().flatten().chain(&diagnosis.sum);
        let cause = mistakes::describe(mistakes, diagnosis.is_certain)
            .unwrap_or_else(|| diagnosis.symptoms.join(" "));
        let why = format!(
            "For the code {code} it gets {} wrong. The guess {guess} should have {} right and {} in the wrong spot, {} in all. {cause}",
            counted(report.wrong, "row"),
            truth.right,
            truth.wrong_spot,
            truth.sum()
        );
        Some(self.printout.with_lines([row.line], Finding::fail(why.trim_end())))
    }

    /// Judges the tallies that the program printed or, if it printed none, those of its rows.
    fn tallies(&self) -> Finding {
        let report = self.report;
        let printed = &report.printed_tallies;
        if let Some(wrong) = printed.iter().find(|tally| tally.printed != tally.expected) {
            let why = format!(
                "For the code {}, {} comes up {} in the column {}, and it says {}.",
                self.codes.spell(report.code),
                wrong.count,
                counted(wrong.expected, "time"),
                heading(wrong.column),
                wrong.printed
            );
            return self.printout.with_lines([wrong.line], Finding::fail(why));
        }
        let Ok(table) = Table::new(self.codes.size(), report.code) else {
            return Finding::unknown("There is no answer key.");
        };
        if !printed.is_empty() {
            return Finding::pass("The tallies that it prints agree with the answer key.");
        }

        let key = AnswerKey::new(table).expected();
        let after_the_table: Vec<&str> =
            self.printout.text.lines().skip(self.printout.last_row).collect();
        let after_the_table = after_the_table.join("\n");
        let numbers = numbers_in(&after_the_table);
        let may_be_tallies =
            numbers.len() >= 8 || numbers.iter().filter(|&&number| number > 20).count() > 2;
        let rows_agree = [Column::Right, Column::WrongSpot]
            .into_iter()
            .all(|column| key.column(column) == report.tally.column(column));
        if holds_the_key(&numbers, &key) {
            Finding::pass(
                "It prints every number of the answer key, with the columns in order. Its labels were not read.",
            )
        } else if may_be_tallies {
            Finding::unknown("Parlour cannot tell what the numbers after the table are.")
                .showing(Transcript::of(&after_the_table))
        } else if rows_agree {
            Finding::pass("It prints no tallies. Those of its rows agree with the answer key.")
        } else {
            let cause = if report.wrong > 0 { SCORES } else { ROWS };
            Finding::unknown(format!(
                "It prints no tallies, and for those of its rows see `{}`.",
                cause.name
            ))
        }
    }
}

/// The whole numbers in `text`, which may have commas between their thousands.
fn numbers_in(text: &str) -> Vec<u64> {
    let found = regex!(r"\d{1,3}(,\d{3})+\b|\d+").find_iter(text);
    found.filter_map(|number| number.as_str().replace(',', "").parse().ok()).collect()
}

/// Whether every tally of the `key` but 0 is among the `numbers`, with the columns in their order.
/// Each column's tally for the count 1 stands for its place.
fn holds_the_key(numbers: &[u64], key: &Tally) -> bool {
    let place = |tally: u64| numbers.iter().position(|&number| number == tally);
    let mut tallies = Column::ALL.iter().flat_map(|&column| key.column(column));
    tallies.all(|&tally| tally == 0 || place(tally).is_some())
        && Column::ALL.map(|column| place(key.column(column)[1])).is_sorted()
}
