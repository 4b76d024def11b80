//! What happens when a search ends: its strategy is written to a file, and its report is printed.

use crate::args::Format;
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::store::{atomic, strategy};
use anyhow::Result;
use parlour_games::mastermind::Codes;
use parlour_play::solving::{Certified, Outcome};
use parlour_solver::{Goal, Verdict};
use std::path::Path;

/// Combines `verdict` with whatever is better in the `earlier` one, which came from `path`. If
/// anything is, the user is told.
pub fn keep_the_better(verdict: Verdict, earlier: Verdict, path: &Path) -> Verdict {
    let (upper_bound, lower_bound) = (verdict.upper_bound(), verdict.lower_bound);
    let combined = verdict.combined(earlier);
    let kept = match (combined.upper_bound() != upper_bound, combined.lower_bound != lower_bound) {
        (false, false) => return combined,
        (true, false) => "better strategy",
        (false, true) => "higher lower bound",
        (true, true) => "better strategy and the higher lower bound",
    };
    warn(&format!("parlour: kept the {kept} that {} already held", path.display()));
    combined
}

/// The verdict that the file at `path` already supports, if its strategy meets `goal`. The lower
/// bound that it claims counts only if it was for the same goal.
fn earlier_verdict(path: &Path, codes: &Codes, goal: &Goal) -> Option<Verdict> {
    if !atomic::is_replaced(path) {
        return None;
    }
    let file = strategy::read(path).ok()?;
    if file.codes.size() != codes.size() {
        return None;
    }
    let claim = file.claim.filter(|claim| {
        (claim.first, claim.max_turns, claim.measure, file.guesses)
            == (goal.first, goal.max_turns, goal.measure, goal.guesses)
    });
    let bound = claim.map_or(0, |claim| claim.lower_bound);
    let checked = |bound| Verdict::checked(codes, goal, Some(file.tree.clone()), Some(bound)).ok();
    checked(bound).or_else(|| checked(0))
}

/// Writes the strategy to `path` and prints the report. If the file cannot be written, the report
/// is still printed, and the other way round.
pub fn deliver(
    outcome: Outcome,
    codes: Codes,
    path: Option<&Path>,
    format: Format,
    out: &mut Printer,
) -> Result<Exit> {
    let outcome = match (outcome, path) {
        (Outcome::ByOptimalSearch { goal, mut verdict, details }, Some(path))
            if !verdict.is_proven() || details.is_shortest == Some(false) =>
        {
            if let Some(earlier) = earlier_verdict(path, &codes, &goal) {
                verdict = keep_the_better(verdict, earlier, path);
            }
            Outcome::ByOptimalSearch { goal, verdict, details }
        }
        (outcome, _) => outcome,
    };
    let written = path.zip(outcome.file(codes)).map(|(path, file)| strategy::write(path, &file));
    match format {
        Format::Text => out.report(&outcome.report(&codes))?,
        Format::Json => out.json(&outcome.json(&codes))?,
    }
    written.transpose()?;
    Ok(match outcome {
        Outcome::ByOptimalSearch { verdict, .. } if verdict.best.is_none() => {
            if verdict.is_proven() { Exit::Fault } else { Exit::Undecided }
        }
        Outcome::ByOptimalSearch { details, .. }
            if details.certificate == Some(Certified::Stopped) =>
        {
            Exit::Undecided
        }
        _ => Exit::Done,
    })
}
