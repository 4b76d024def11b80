//! Getting a program to print its table.

use super::super::dialog::Dialog;
use super::super::spelling::Spelling;
use super::super::{Finding, Transcript, Trial};
use crate::profile::CODE;
use parlour_check::PrintedTable;
use parlour_check::output::{OutputChecker, Reading};
use parlour_games::mastermind::Code;

/// What is typed where a profile has no `start`. A table shows which of them works.
const USUAL_WAYS: [&[&str]; 7] = [
    &[CODE],
    &["1", CODE],
    &["2", CODE],
    &["y", CODE],
    &["n", CODE],
    &["yes", CODE],
    &["no", CODE],
];
/// Fewer rows than this may be the turns of a game.
const FEWEST_ROWS: u64 = 100;

/// What to type to get a table.
#[derive(Clone)]
pub struct Way {
    pub lines: Vec<String>,
    pub spelling: Spelling,
}

/// A run that printed a table.
pub struct Printout {
    pub reading: Reading,
    /// The table's code, and whether that is the one that was typed.
    pub code: Code,
    pub is_as_typed: bool,
    pub text: String,
    /// The line of the table's last row.
    pub last_row: usize,
    pub is_waiting: bool,
    /// The crash or the like that ended it.
    pub mishap: Option<Finding>,
}

impl Way {
    /// The first way that has the program take `code`, or else the first that gives any table.
    pub fn find(
        trial: &mut Trial,
        checker: &OutputChecker,
        code: Code,
    ) -> Result<(Self, Printout), Finding> {
        let usual = USUAL_WAYS.map(|lines| Vec::from_iter(lines.iter().map(|&line| line.into())));
        let all_lines =
            trial.profile.start.as_ref().map_or(usual.into(), |typing| vec![typing.0.clone()]);
        let spellings = Spelling::of(trial.profile).with_each_separator(trial.profile);
        let (mut fallback, mut obstacle) = (None, None);
        for (spelling, lines) in
            spellings.iter().flat_map(|it| all_lines.iter().map(move |lines| (it, lines)))
        {
            let mut way = Self { lines: lines.clone(), spelling: spelling.clone() };
            let (printed, typed) = way.print(trial, checker, code);
            way.lines.truncate(typed);
            match printed {
                Ok(printout) if printout.is_as_typed || typed == 0 => return Ok((way, printout)),
                Ok(printout) => drop(fallback.get_or_insert((way, printout))),
                Err(finding) if typed == 0 => return Err(finding),
                Err(finding) => drop(obstacle.get_or_insert(finding.doubted(&format!(
                    "A profile can give the lines to type first: start = [\"1\", \"{CODE}\"]"
                )))),
            }
        }
        fallback.ok_or_else(|| obstacle.expect("some way was tried"))
    }

    /// Runs the program, and types lines until it prints a table. Also gives how many it typed.
    pub fn print(
        &self,
        trial: &mut Trial,
        checker: &OutputChecker,
        code: Code,
    ) -> (Result<Printout, Finding>, usize) {
        let fewest_rows = FEWEST_ROWS.min(self.spelling.size.count() / 2) as usize;
        let mut dialog = Dialog::start(trial.program, trial.profile);
        let (mut text, mut has_typed_the_code) = (dialog.said.clone(), false);
        for line in &self.lines {
            if !dialog.is_waiting()
                || (trial.profile.start.is_none() && dialog.said.lines().count() > fewest_rows)
            {
                break;
            }
            has_typed_the_code |= line.contains(CODE);
            dialog.say(&line.replace(CODE, &self.spelling.typed(code)));
            text = text + "\n" + &dialog.said;
        }
        let mishap = dialog.expect_good_behaviour().err();
        let reading = read(checker, &text, code);
        let table = reading
            .tables()
            .iter()
            .find(|table| table.rows().len() >= fewest_rows)
            .map(|it| (it.code(), it.rows().last()));
        let printout = match table {
            Some((shown, last_row)) => {
                let (is_as_typed, last_row) =
                    (has_typed_the_code && shown == code, last_row.map_or(0, |row| row.line));
                Ok(Printout {
                    reading,
                    code: shown,
                    is_as_typed,
                    text,
                    last_row,
                    is_waiting: dialog.is_waiting(),
                    mishap,
                })
            }
            None => Err(match mishap {
                Some(mishap) if !dialog.has_a_traceback() => mishap,
                _ => {
                    let reason = checker
                        .diagnose(vec![reading])
                        .remove(0)
                        .error
                        .unwrap_or("no table found".into());
                    dialog.since(0, Finding::unknown(format!("In its output, {reason}.")))
                }
            }),
        };
        (printout, dialog.step())
    }
}

/// The tables in `text`. Rows that show no code are for the guess that they call all right.
fn read(checker: &OutputChecker, text: &str, any_code: Code) -> Reading {
    let read_for = |code| checker.read_for(code, "the output", text.as_bytes(), &mut ());
    let as_printed = read_for(None);
    if !as_printed.tables().is_empty() {
        return as_printed;
    }
    let trial = read_for(Some(any_code));
    let rows = trial.tables().iter().flat_map(PrintedTable::rows);
    match Vec::from_iter(rows.filter(|row| row.counts[0] == any_code.pegs() as i32))[..] {
        [row] => read_for(Some(row.guess)),
        _ => as_printed,
    }
}

impl Printout {
    /// `finding`, with some `lines` of the output to show for it, numbered from 1.
    pub fn lines(&self, lines: impl IntoIterator<Item = usize>, finding: Finding) -> Finding {
        let shown =
            lines.into_iter().filter_map(|line| self.text.lines().nth(line.checked_sub(1)?));
        finding.showing(Transcript::of(&Vec::from_iter(shown).join("\n")))
    }
}
