//! Getting a program to print its table.

use crate::exercises::codes::Spelling;
use crate::profile::CODE_PLACEHOLDER as CODE;
use crate::referee::{Dialog, Finding, Obstacle, Referee, Seed, Transcript};
use parlour_check::output::{OutputChecker, ParsedOutput};
use parlour_check::{PrintedRow, PrintedTable};
use parlour_games::mastermind::Code;

/// What is typed where a profile has no `start`. They are tried in turn until a table comes.
const USUAL_LINES: [&[&str]; 7] = [
    &[CODE],
    &["1", CODE],
    &["2", CODE],
    &["y", CODE],
    &["n", CODE],
    &["yes", CODE],
    &["no", CODE],
];
/// Fewer rows than this may be the turns of a game, and are not taken for a table.
const FEWEST_ROWS: u64 = 100;

/// What to type to get a table.
pub struct WayIn {
    pub lines: Vec<String>,
    pub spelling: Spelling,
}

/// A run that printed a table.
pub struct Printout {
    pub parsed: ParsedOutput,
    /// The code that the table is for.
    pub code: Code,
    pub is_for_the_typed_code: bool,
    /// All that the run printed.
    pub text: String,
    /// The line of the table's last row, from 1.
    pub last_row: usize,
    /// Whether the program was still waiting for input at the end.
    pub is_waiting: bool,
    /// The crash or the like that ended the run.
    pub obstacle: Option<Obstacle>,
}

/// A run in which some of a way's lines were typed.
struct Attempt {
    lines_typed: usize,
    result: Result<Printout, Obstacle>,
}

impl WayIn {
    /// The first way that has the program take `code`, or else the first that gives any table.
    pub fn find(
        referee: &mut Referee,
        checker: &OutputChecker,
        code: Code,
    ) -> Result<(Self, Printout), Obstacle> {
        let profile = referee.profile;
        let candidates: Vec<Vec<String>> = match &profile.start {
            Some(start) => vec![start.lines.clone()],
            None => USUAL_LINES.map(|lines| lines.iter().map(|&line| line.into()).collect()).into(),
        };
        let (mut any_table, mut first_obstacle) = (None, None);
        for spelling in Spelling::of(profile).with_each_separator(profile) {
            for lines in &candidates {
                let mut way = Self { lines: lines.clone(), spelling: spelling.clone() };
                let Attempt { lines_typed, result } = way.attempt(referee, checker, code);
                way.lines.truncate(lines_typed);
                // If the program has read nothing, no other way can make a difference.
                match result {
                    Ok(printout) if printout.is_for_the_typed_code || lines_typed == 0 => {
                        return Ok((way, printout));
                    }
                    Err(obstacle) if lines_typed == 0 => return Err(obstacle),
                    Ok(printout) => any_table = any_table.or(Some((way, printout))),
                    Err(obstacle) => first_obstacle = first_obstacle.or(Some(obstacle)),
                }
            }
        }
        any_table.ok_or_else(|| {
            let advice =
                format!("A profile can give the lines to type first: start = [\"1\", \"{CODE}\"]");
            first_obstacle.expect("some way was tried").finding.doubted(&advice).into()
        })
    }

    /// Runs the program, and types the lines with `code` until it prints a table.
    pub fn print(
        &self,
        referee: &mut Referee,
        checker: &OutputChecker,
        code: Code,
    ) -> Result<Printout, Obstacle> {
        self.attempt(referee, checker, code).result
    }

    fn attempt(&self, referee: &mut Referee, checker: &OutputChecker, code: Code) -> Attempt {
        let fewest_rows = FEWEST_ROWS.min(self.spelling.size.count() / 2) as usize;
        let is_guessing = referee.profile.start.is_none();
        let mut dialog = Dialog::start(referee.program, referee.profile, Seed::draw(referee.rng));
        let mut text = dialog.said.clone();
        let mut has_typed_the_code = false;
        for line in &self.lines {
            if !dialog.is_waiting() || (is_guessing && dialog.said.lines().count() > fewest_rows) {
                break;
            }
            has_typed_the_code |= line.contains(CODE);
            dialog.say(&line.replace(CODE, &self.spelling.typed(code)));
            text = text + "\n" + &dialog.said;
        }

        let obstacle = dialog.expect_good_behaviour().err();
        let parsed = read_tables(checker, &text, code);
        let table = parsed.tables().iter().find(|table| table.rows().len() >= fewest_rows);
        let result = match (table, obstacle) {
            (Some(table), obstacle) => Ok(Printout {
                code: table.code(),
                is_for_the_typed_code: has_typed_the_code && table.code() == code,
                last_row: table.rows().last().map_or(0, |row| row.line),
                is_waiting: dialog.is_waiting(),
                parsed,
                text,
                obstacle,
            }),
            // A traceback may only mean that the lines did not suit the program.
            (None, Some(obstacle)) if !dialog.has_a_traceback() => Err(obstacle),
            (None, _) => {
                let error = checker.diagnose(vec![parsed]).remove(0).error;
                let why =
                    format!("In its output, {}.", error.as_deref().unwrap_or("no table found"));
                Err(dialog.with_steps_from(0, Finding::unknown(why)).into())
            }
        };
        Attempt { lines_typed: dialog.step(), result }
    }
}

/// The tables in `text`. If its rows show no code, they are read for `any_code` first, and the code
/// is then taken to be the one guess that they call all right.
fn read_tables(checker: &OutputChecker, text: &str, any_code: Code) -> ParsedOutput {
    let read_for = |code| checker.read_for(code, "the output", text.as_bytes(), &mut ());
    let as_printed = read_for(None);
    if !as_printed.tables().is_empty() {
        return as_printed;
    }
    let provisional = read_for(Some(any_code));
    let rows = provisional.tables().iter().flat_map(PrintedTable::rows);
    let all_right: Vec<&PrintedRow> =
        rows.filter(|row| row.counts[0] == any_code.pegs() as i32).collect();
    match all_right[..] {
        [row] => read_for(Some(row.guess)),
        _ => as_printed,
    }
}

impl Printout {
    /// `finding`, with some `lines` of the output as its evidence. They are numbered from 1.
    pub fn with_lines(&self, lines: impl IntoIterator<Item = usize>, finding: Finding) -> Finding {
        let shown: Vec<&str> = lines
            .into_iter()
            .filter_map(|line| self.text.lines().nth(line.checked_sub(1)?))
            .collect();
        finding.showing(Transcript::of(&shown.join("\n")))
    }
}
