//! The sheet, made line by line as the files are checked.

use super::files::Input;
use crate::art::{Line, spans};
use anyhow::Result;
use parlour_check::output::{Findings, OutputChecker, sheet};
use parlour_play::study::RowFormat;

/// A sheet that has been begun.
pub struct Sheet {
    format: RowFormat,
    name_width: usize,
    /// The latest JSON row, which waits to learn whether a comma follows it.
    waiting: Option<String>,
}

impl Sheet {
    /// A sheet for `inputs`.
    pub fn new(format: RowFormat, inputs: &[Input]) -> Self {
        let name_width =
            inputs.iter().map(|input| Line::from(input.name()).width()).max().unwrap_or(0);
        Self { format, name_width: name_width.min(50), waiting: None }
    }

    /// What comes before the first row.
    pub fn opening(&self) -> Vec<Line> {
        match self.format {
            RowFormat::Text => Vec::new(),
            RowFormat::Csv => vec![sheet::CSV_HEADING.into()],
            RowFormat::Json => vec!["[".into()],
        }
    }

    /// The next lines, given the `findings` in one more file.
    pub fn add(&mut self, checker: &OutputChecker, findings: &Findings) -> Result<Vec<Line>> {
        if self.format == RowFormat::Text {
            let name = Line::from(findings.name.as_str()).padded(self.name_width);
            let verdicts = sheet::verdicts(checker, findings).into_iter();
            return Ok(verdicts.map(|verdict| spans![name.clone(), "  ", verdict]).collect());
        }
        let mut lines = Vec::new();
        for row in sheet::rows(checker, findings) {
            let text = match self.format {
                RowFormat::Csv => Some(row.csv()?),
                _ => self.waiting.replace(serde_json::to_string(&row)?).map(|before| before + ","),
            };
            lines.extend(text.map(Line::from));
        }
        Ok(lines)
    }

    /// The last lines.
    pub fn closing(self) -> Vec<Line> {
        let bracket = (self.format == RowFormat::Json).then(|| "]".into());
        self.waiting.into_iter().chain(bracket).map(Line::from).collect()
    }
}
