//! One line for each table: for a person, a grade sheet or a program.

use super::files::Input;
use super::{Examiner, Findings, report};
use crate::art::{Line, ink, paint, spans};
use crate::cli::TableFormat;
use crate::printer::Printer;
use crate::text::printable;
use anyhow::Result;
use serde::Serialize;
use std::io::Write;

/// A table, or a file that held none.
#[derive(Default, Serialize)]
struct Entry<'a> {
    file: &'a str,
    code: Option<String>,
    rows: u64,
    missing: u64,
    repeated: u64,
    wrong: u64,
    diagnosis: Vec<&'a str>,
    ok: bool,
    error: Option<String>,
}

/// The lines of a summary, written as they come.
pub struct Sheet {
    format: TableFormat,
    name_width: usize,
    entries: usize,
}

impl Sheet {
    /// Writes what comes before the first entry.
    pub fn start(format: TableFormat, inputs: &[Input], out: &mut Printer) -> Result<Self> {
        match format {
            TableFormat::Text => {}
            TableFormat::Csv => {
                out.say("file,code,rows,missing,repeated,wrong,diagnosis,ok,error")?
            }
            TableFormat::Json => write!(out, "[")?,
        }
        let name_width =
            inputs.iter().map(|input| Line::from(input.name()).width()).max().unwrap_or(0);
        Ok(Self { format, name_width: name_width.min(50), entries: 0 })
    }

    /// Writes the entries for one file.
    pub fn add(
        &mut self,
        examiner: &Examiner,
        findings: &Findings,
        out: &mut Printer,
    ) -> Result<()> {
        let file = findings.file.as_str();
        if let Some(error) = &findings.error {
            let verdict = || spans![paint(ink::BAD, "UNREADABLE"), format!(": {error}")];
            self.write(
                &Entry { file, error: Some(error.clone()), ..Entry::default() },
                verdict,
                out,
            )?;
        }
        for report in &findings.reports {
            let entry = Entry {
                file,
                code: Some(examiner.codes.spell(report.code)),
                rows: report.rows,
                missing: report.missing,
                repeated: report.repeated,
                wrong: report.wrong,
                diagnosis: report.diagnosis.names(),
                ok: report.is_ok(),
                error: report::unreadable(report),
            };
            self.write(&entry, || report::summary(examiner, report), out)?;
        }
        Ok(())
    }

    fn write(
        &mut self,
        entry: &Entry,
        verdict: impl FnOnce() -> Line,
        out: &mut Printer,
    ) -> Result<()> {
        match self.format {
            TableFormat::Text => {
                out.say(spans![Line::from(entry.file).padded(self.name_width), "  ", verdict()])?
            }
            TableFormat::Csv => out.write_all(&csv_row(entry)?)?,
            TableFormat::Json => {
                let comma = if self.entries == 0 { "" } else { "," };
                write!(out, "{comma}\n{}", printable(&serde_json::to_string(entry)?))?;
            }
        }
        self.entries += 1;
        Ok(())
    }

    /// Writes what comes after the last entry.
    pub fn finish(self, out: &mut Printer) -> Result<()> {
        if self.format == TableFormat::Json {
            writeln!(out, "\n]")?;
        }
        Ok(())
    }
}

fn csv_row(entry: &Entry) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let counts = (entry.rows, entry.missing, entry.repeated, entry.wrong);
    let error = entry.error.as_deref().map(inert);
    writer.serialize((
        inert(entry.file),
        &entry.code,
        counts,
        entry.diagnosis.join(" "),
        entry.ok,
        error,
    ))?;
    Ok(writer.into_inner()?)
}

/// `text` as a cell that no spreadsheet takes for a formula.
fn inert(text: &str) -> String {
    let text = printable(text);
    let is_formula = text != "-" && text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}
