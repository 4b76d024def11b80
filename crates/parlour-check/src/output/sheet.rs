//! One line for each table: for a person, a grade sheet or a program.

use super::checker::OutputChecker;
use super::findings::Findings;
use super::instead::are_reports_of_use;
use super::verdict::{problem_lines, refusal, verdict, verdict_on_output};
use crate::Diagnosis;
use parlour_play::text::csv_line::{csv_line, inert};
use parlour_play::words::Phrase;
use serde::Serialize;

/// The first line of the sheet as CSV.
pub const CSV_HEADING: &str = "file,code,rows,missing,repeated,wrong,diagnosis,ok,error,certain,alternatives,weak_code,tallies";

/// A table, or an output that held none.
#[derive(Debug, Default, Serialize)]
pub struct SheetRow<'a> {
    file: &'a str,
    code: Option<String>,
    rows: u64,
    missing: u64,
    repeated: u64,
    wrong: u64,
    diagnosis: Vec<&'a str>,
    ok: bool,
    error: Option<String>,
    certain: bool,
    alternatives: Vec<Vec<&'a str>>,
    weak_code: bool,
    tallies: Option<&'static str>,
}

/// The rows for one output.
pub fn rows<'a>(checker: &OutputChecker, findings: &'a Findings) -> Vec<SheetRow<'a>> {
    let file = findings.name.as_str();
    let refusal = refusal(checker, findings);
    if findings.error.is_some() {
        return vec![SheetRow { file, error: refusal, ..SheetRow::default() }];
    }
    let rows = findings.reports.iter().map(|report| SheetRow {
        file,
        code: Some(checker.codes.spell(report.code)),
        rows: report.rows,
        missing: report.missing,
        repeated: report.repeated,
        wrong: report.wrong,
        diagnosis: report.diagnosis.names(),
        ok: report.is_ok() && findings.wrong_strays.is_empty() && refusal.is_none(),
        error: refusal.clone().or_else(|| problem_lines(findings, report)),
        certain: report.diagnosis.is_certain,
        alternatives: alternatives(&report.diagnosis),
        weak_code: checker.is_weak(report.code),
        tallies: report
            .are_printed_tallies_right()
            .map(|is_right| if is_right { "right" } else { "wrong" }),
    });
    rows.collect()
}

/// The names in each explanation after the first. Two with the same names count as one.
fn alternatives(diagnosis: &Diagnosis) -> Vec<Vec<&str>> {
    let mut all = Vec::new();
    for mistakes in &diagnosis.explanations {
        let names: Vec<&str> = mistakes.iter().map(|mistake| mistake.name.as_str()).collect();
        if !all.contains(&names) {
            all.push(names);
        }
    }
    all.into_iter().skip(1).collect()
}

/// The same rows in words.
pub fn verdicts(checker: &OutputChecker, findings: &Findings) -> Vec<Phrase> {
    let mut verdicts: Vec<Phrase> = verdict_on_output(checker, findings).into_iter().collect();
    if are_reports_of_use(checker, findings) {
        verdicts.extend(findings.reports.iter().map(|report| verdict(checker, findings, report)));
    }
    verdicts
}

impl SheetRow<'_> {
    /// The row as a line of CSV, without its line ending.
    pub fn csv(&self) -> csv::Result<String> {
        let counts = (self.rows, self.missing, self.repeated, self.wrong);
        let diagnosis = self.diagnosis.join(" ");
        let code = self.code.as_deref().map(inert);
        let error = self.error.as_deref().map(inert);
        let alternatives: Vec<String> =
            self.alternatives.iter().map(|names| names.join(" ")).collect();
        let judgements = (self.certain, alternatives.join("; "), self.weak_code, self.tallies);
        csv_line((inert(self.file), code, counts, diagnosis, self.ok, error, judgements))
    }
}
