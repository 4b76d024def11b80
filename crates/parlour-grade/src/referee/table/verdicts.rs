//! What one checked table says of `rows`, `scores` and `tallies`.

use super::super::{Finding, Scorecard, Transcript, mistakes};
use super::printing::Printout;
use crate::exercise::{ROW_SCORES, ROWS, TALLIES};
use lazy_regex::regex;
use parlour_check::Report;
use parlour_games::mastermind::answers::AnswerKey;
use parlour_games::mastermind::{Codes, Column, Table, score};
use parlour_play::study::heading;
use parlour_play::words::counted;

/// A table, and the run that printed it.
pub struct Checked<'a> {
    pub codes: Codes,
    pub printout: &'a Printout,
    pub report: &'a Report,
}

impl Checked<'_> {
    /// Records its findings. A crash is a fault of the rows, unless it came after them all.
    pub fn record(&self, card: &mut Scorecard) {
        match self.printout.mishap.clone() {
            Some(mishap) if self.report.missing > 0 => card.record(ROWS, mishap),
            mishap => {
                card.record(ROWS, self.rows());
                mishap.filter(Finding::is_fail).into_iter().for_each(|it| card.record(TALLIES, it));
            }
        }
        card.record(TALLIES, self.tallies());
        self.wrong_scores().into_iter().for_each(|finding| card.record(ROW_SCORES, finding));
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
            self.printout.lines(report.unreadable.iter().copied().take(3), Finding::unknown(why))
        } else if let Some(&(first, _)) = report.missing_ranges.first() {
            let why = format!(
                "The table for {code} lacks {} of its {all} rows, first that for {}.",
                report.missing,
                spell(first)
            );
            let finding = self.printout.lines(last_lines, Finding::fail(why));
            match self.printout.is_waiting && 10 * report.missing > all {
                true => finding.doubted(r#"But it may be waiting to print more. A profile can answer it: replies = [['More', "y"]]"#),
                false => finding,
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
        let (code, guess, truth) = (
            self.codes.spell(report.code),
            self.codes.spell(row.guess),
            score(report.code, row.guess),
        );
        let mistakes = diagnosis.explanations.first().into_iter().flatten().chain(&diagnosis.sum);
        let cause = mistakes::told(mistakes, diagnosis.is_certain)
            .unwrap_or_else(|| diagnosis.symptoms.join(" "));
        let why = format!(
            "For the code {code} it gets {} wrong. The guess {guess} should have {} right and {} in the wrong spot, {} in all. {cause}",
            counted(report.wrong, "row"),
            truth.right,
            truth.wrong_spot,
            truth.sum()
        );
        Some(self.printout.lines([row.line], Finding::fail(why.trim_end())))
    }

    /// Judges the tallies that the program printed or, if it printed none, those of its rows.
    fn tallies(&self) -> Finding {
        let (report, code) = (self.report, self.codes.spell(self.report.code));
        if let Some(it) = report.printed_tallies.iter().find(|it| it.printed != it.expected) {
            let why = format!(
                "For the code {code}, {} comes up {} in the column {}, and it says {}.",
                it.count,
                counted(it.expected, "time"),
                heading(it.column),
                it.printed
            );
            return self.printout.lines([it.line], Finding::fail(why));
        }
        let Ok(table) = Table::new(self.codes.size(), report.code) else {
            return Finding::unknown("There is no answer key.");
        };
        let key = AnswerKey::new(table).expected();
        let after =
            Vec::from_iter(self.printout.text.lines().skip(self.printout.last_row)).join("\n");
        let numbers = regex!(r"\d{1,3}(,\d{3})+\b|\d+").find_iter(&after);
        let numbers = Vec::from_iter(
            numbers.filter_map(|it| it.as_str().replace(',', "").parse::<u64>().ok()),
        );
        let place = |number: &u64| numbers.iter().position(|it| it == number);
        let has_all = Column::ALL
            .iter()
            .flat_map(|&it| key.column(it))
            .all(|it| *it == 0 || place(it).is_some());
        let is_in_order = Column::ALL.map(|it| place(&key.column(it)[1])).is_sorted();
        let columns = &Column::ALL[..2];
        if !report.printed_tallies.is_empty() {
            Finding::pass("The tallies that it prints agree with the answer key.")
        } else if has_all && is_in_order {
            Finding::pass(
                "It prints every number of the answer key, with the columns in order. Its labels were not read.",
            )
        } else if numbers.len() >= 8 || numbers.iter().filter(|&&it| it > 20).count() > 2 {
            Finding::unknown("Parlour cannot tell what the numbers after the table are.")
                .showing(Transcript::of(&after))
        } else if columns.iter().all(|&it| key.column(it) == report.tally.column(it)) {
            Finding::pass("It prints no tallies. Those of its rows agree with the answer key.")
        } else {
            let cause = if report.wrong > 0 { ROW_SCORES } else { ROWS };
            Finding::unknown(format!(
                "It prints no tallies, and for those of its rows see `{}`.",
                cause.name
            ))
        }
    }
}
