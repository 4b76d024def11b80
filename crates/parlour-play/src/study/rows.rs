//! Writing the rows of the table as text, CSV or JSON.

use parlour_games::mastermind::{Code, Codes, Score, Table};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// The formats in which rows can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowFormat {
    /// Columns under headings.
    Text,
    /// For a spreadsheet.
    Csv,
    /// An array of objects.
    Json,
}

/// The text around the four cells that change from row to row.
struct RowTemplate {
    heading: String,
    before_guess: String,
    before_counts: [String; 3],
    after_row: &'static str,
    after_last_row: &'static str,
}

impl RowTemplate {
    /// Symbols are letters, digits or pictures, so no format needs to escape them.
    fn new(codes: &Codes, code: Code, format: RowFormat) -> Self {
        let code = codes.spell(code);
        let texts = |texts: [&str; 3]| texts.map(String::from);
        match format {
            RowFormat::Text => {
                let width = code.width();
                let gap = |columns: usize| " ".repeat(columns.saturating_sub(width) + 1);
                Self {
                    heading: format!(
                        "{:width$} {:width$} #right #right in wrong spot Sum\n",
                        "Code", "Guess"
                    ),
                    before_guess: code + &gap("Code".len()),
                    before_counts: [gap("Guess".len()), " ".repeat(6), " ".repeat(20)],
                    after_row: "\n",
                    after_last_row: "\n",
                }
            }
            RowFormat::Csv => Self {
                heading: "code,guess,right,wrong_spot,sum\n".into(),
                before_guess: code + ",",
                before_counts: texts([",", ",", ","]),
                after_row: "\n",
                after_last_row: "\n",
            },
            RowFormat::Json => Self {
                heading: "[\n".into(),
                before_guess: format!("{{\"code\":\"{code}\",\"guess\":\""),
                before_counts: texts(["\",\"right\":", ",\"wrong_spot\":", ",\"sum\":"]),
                after_row: "},\n",
                after_last_row: "}\n]\n",
            },
        }
    }

    fn fill(&self, row: &mut String, codes: &Codes, guess: Code, score: Score) {
        row.push_str(&self.before_guess);
        row.extend(guess.symbols().map(|symbol| codes.letter(symbol)));
        for (before, count) in
            self.before_counts.iter().zip([score.right, score.wrong_spot, score.sum()])
        {
            row.push_str(before);
            row.push(char::from(b'0' + count));
        }
    }
}

/// Writes the heading and the rows, one at a time.
pub fn write_rows(
    out: &mut impl Write,
    codes: &Codes,
    table: Table,
    format: RowFormat,
) -> io::Result<()> {
    let template = RowTemplate::new(codes, table.code(), format);
    out.write_all(template.heading.as_bytes())?;
    let mut row = String::new();
    for ((guess, score), rows_left) in table.rows().zip((0..table.size().count()).rev()) {
        row.clear();
        template.fill(&mut row, codes, guess, score);
        row.push_str(if rows_left == 0 { template.after_last_row } else { template.after_row });
        out.write_all(row.as_bytes())?;
    }
    Ok(())
}
