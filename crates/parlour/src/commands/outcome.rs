//! The end of a search: keeping its strategy, and reporting on it.

use crate::args::Format;
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::store::{atomic, strategy};
use anyhow::Result;
use parlour_games::mastermind::Codes;
use parlour_play::solving::Outcome;
use parlour_solver::{Goal, Verdict};
use std::path::Path;

/// `verdict`, with whatever is better in the `earlier` one from `path`. It says what it took.
pub fn keep_the_better(verdict: Verdict, earlier: Verdict, path: &Path) -> Verdict {
    let own = (verdict.upper_bound(), verdict.lower_bound);
    let combined = verdict.combined(earlier);
    let kept = match (combined.upper_bound() != own.0, combined.lower_bound != own.1) {
        (false, false) => return combined,
        (true, false) => "better strategy",
        (false, true) => "higher lower bound",
        (true, true) => "better strategy and the higher lower bound",
    };
    warn(&format!("parlour: kept the {kept} that {} already held", path.display()));
    combined
}

/// What the strategy in `path` shows of `goal`, if it meets it. Its bound counts only if it was
/// for the same goal.
fn earlier_verdict(path: &Path, codes: &Codes, goal: &Goal) -> Option<Verdict> {
    let file = atomic::is_replaced(path).then(|| strategy::read(path).ok())??;
    let claim = file.claim.filter(|it| {
        (it.first, it.max_turns, it.measure, file.guesses)
            == (goal.first, goal.max_turns, goal.measure, goal.guesses)
    });
    let bound = claim.map_or(0, |claim| claim.lower_bound);
    let checked = |bound| Verdict::checked(codes, goal, Some(file.tree.clone()), Some(bound)).ok();
    (file.codes.size() == codes.size()).then(|| checked(bound).or_else(|| checked(0)))?
}

/// Writes the strategy to `path` and prints the report; a failure of one does not lose the other.
pub fn deliver(
    outcome: Outcome,
    codes: Codes,
    path: Option<&Path>,
    format: Format,
    out: &mut Printer,
) -> Result<Exit> {
    let outcome = match (outcome, path) {
        (Outcome::ByOptimalSearch { goal, mut verdict }, Some(path)) if !verdict.is_proven() => {
            if let Some(earlier) = earlier_verdict(path, &codes, &goal) {
                verdict = keep_the_better(verdict, earlier, path);
            }
            Outcome::ByOptimalSearch { goal, verdict }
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
        _ => Exit::Done,
    })
}
