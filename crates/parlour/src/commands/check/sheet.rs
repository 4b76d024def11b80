//! The sheet, written line by line as the files are checked.

use super::files::Input;
use crate::art::{Line, spans};
use crate::printer::Printer;
use anyhow::Result;
use parlour_grade::check::{Findings, OutputChecker, sheet};
use parlour_play::study::RowFormat;
use parlour_play::text::printable;
use std::io::Write;

/// A sheet that has been begun.
pub struct Sheet {
    format: RowFormat,
    name_width: usize,
    is_empty: bool,
}

impl Sheet {
    /// Writes what comes before the first row.
    pub fn start(format: RowFormat, inputs: &[Input], out: &mut Printer) -> Result<Self> {
        match format {
            RowFormat::Text => {}
            RowFormat::Csv => out.say(sheet::CSV_HEADING)?,
            RowFormat::Json => write!(out, "[")?,
        }
        let name_width =
            inputs.iter().map(|input| Line::from(input.name()).width()).max().unwrap_or(0);
        Ok(Self { format, name_width: name_width.min(50), is_empty: true })
    }

    /// Writes the rows for one file.
    pub fn add(
        &mut self,
        checker: &OutputChecker,
        findings: &Findings,
        out: &mut Printer,
    ) -> Result<()> {
        if self.format == RowFormat::Text {
            let name = Line::from(findings.name.as_str()).padded(self.name_width);
            let verdicts = sheet::verdicts(checker, findings).into_iter();
            return Ok(out.say_all(verdicts.map(|verdict| spans![name.clone(), "  ", verdict]))?);
        }
        for row in sheet::rows(checker, findings) {
            if self.format == RowFormat::Csv {
                out.write_all(&row.csv()?)?;
            } else {
                let comma = if std::mem::take(&mut self.is_empty) { "" } else { "," };
                write!(out, "{comma}\n{}", printable(&serde_json::to_string(&row)?))?;
            }
        }
        Ok(())
    }

    /// Writes what comes after the last row.
    pub fn finish(self, out: &mut Printer) -> Result<()> {
        if self.format == RowFormat::Json {
            writeln!(out, "\n]")?;
        }
        Ok(())
    }
}
