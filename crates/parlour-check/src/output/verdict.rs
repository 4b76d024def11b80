//! The one-line verdict on a table, which heads its report and stands for it on a class's sheet.

use super::checker::OutputChecker;
use super::findings::Findings;
use super::instead;
use super::recognised::Recognised;
use crate::{Mistake, Report};
use parlour_play::words::{Phrase, Tone, counted};

/// The most line numbers in one list.
const MOST_LINES: usize = 20;

/// A verdict in the form that all of them have: a `word` in its `tone`, and the `details`.
fn phrase(tone: Tone, word: &str, details: &str) -> Phrase {
    Phrase::new(tone, word).and(Tone::Plain, format!(": {details}"))
}

/// Why an output is not a table under the rules at all, if it is not.
pub(super) fn refusal(checker: &OutputChecker, findings: &Findings) -> Option<String> {
    let account = findings.recognised.as_ref().map(|found| instead::account(checker, found));
    account.or_else(|| findings.error.clone())
}

/// The same as a verdict.
pub(super) fn verdict_on_output(checker: &OutputChecker, findings: &Findings) -> Option<Phrase> {
    let why = refusal(checker, findings)?;
    Some(match findings.recognised {
        Some(Recognised::OtherRules(_)) => phrase(Tone::Partly, "OTHER RULES", &why),
        _ => phrase(Tone::Bad, "UNREADABLE", &why),
    })
}

/// The verdict on the table that `report` is about, which is one of those in `findings`.
pub(super) fn verdict(checker: &OutputChecker, findings: &Findings, report: &Report) -> Phrase {
    let rows = format!("{} for {}", counted(report.rows, "row"), checker.codes.spell(report.code));
    if !report.is_ok() {
        return verdict_on_faults(report, &rows);
    }
    let has_wrong_tallies = report.are_printed_tallies_right() == Some(false);
    let tallies = if has_wrong_tallies { "; the printed tallies are wrong" } else { "" };
    if !findings.wrong_strays.is_empty() {
        let strays = counted(findings.wrong_strays.len(), "wrong row");
        let details = format!("{strays} outside the table; its {rows} are right{tallies}");
        return phrase(Tone::Bad, "WRONG", &details);
    }
    let is_weak = checker.is_weak(report.code);
    let caveat = if is_weak { ", but that code hides many faults" } else { "" };
    phrase(Tone::Good, "RIGHT", &format!("all {rows}{caveat}{tallies}"))
}

/// The verdict on a table that is not right. `rows` says how many rows it has, and for which code.
fn verdict_on_faults(report: &Report, rows: &str) -> Phrase {
    let mistakes = report.diagnosis.names();
    let is_out_of_order = mistakes == [Mistake::OUT_OF_ORDER];
    let mut faults = Vec::new();
    if is_out_of_order {
        faults.push("right counts with the columns in another order".to_string());
    } else if report.wrong > 0 {
        faults.push(format!("{} wrong", report.wrong));
    }
    for (count, fault) in [
        (report.missing, "missing"),
        (report.repeated, "repeated"),
        (report.unreadable.len() as u64, "unreadable"),
    ] {
        if count > 0 {
            faults.push(format!("{count} {fault}"));
        }
    }
    let mut details = format!("{rows}, {}", faults.join(", "));
    if is_out_of_order {
        return phrase(Tone::Bad, "OUT OF ORDER", &details);
    }
    if !mistakes.is_empty() {
        let doubt = if report.diagnosis.is_certain { "" } else { "behaves like " };
        details += &format!(" ({doubt}{})", mistakes.join(", "));
    }
    let word = if report.wrong == 0 && report.missing > 0 { "INCOMPLETE" } else { "WRONG" };
    phrase(Tone::Bad, word, &details)
}

/// Names the lines that cannot be read, and the wrong rows outside the table, if there are any.
pub(super) fn problem_lines(findings: &Findings, report: &Report) -> Option<String> {
    let mut problems = Vec::new();
    if !report.unreadable.is_empty() {
        problems.push(format!("cannot read {}", line_list(&report.unreadable)));
    }
    if !findings.wrong_strays.is_empty() {
        let lines = line_list(&findings.wrong_strays);
        problems.push(format!("wrong rows outside the table: {lines}"));
    }
    (!problems.is_empty()).then(|| problems.join("; "))
}

/// The first few of some line numbers in words: `line 3, line 8 and 40 more`.
pub(super) fn line_list(lines: &[usize]) -> String {
    let listed: Vec<String> =
        lines.iter().take(MOST_LINES).map(|line| format!("line {line}")).collect();
    match lines.len() - listed.len() {
        0 => listed.join(", "),
        more => format!("{} and {more} more", listed.join(", ")),
    }
}
