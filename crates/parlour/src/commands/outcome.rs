//! The end of a search: keeping its strategy, and reporting on it.

use super::figures::{self, conditions};
use crate::args::Format;
use crate::art::{Line, Look, ink, paint, spans};
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::store::{atomic, strategy};
use anyhow::Result;
use parlour_games::mastermind::Codes;
use parlour_solver::{Goal, Guesses, Measure, Solution, StrategyFile, Verdict};
use serde_json::{Value, json};
use std::path::Path;

/// What was found.
pub enum Outcome {
    /// By the heuristic of this name.
    Heuristic(String, Guesses, Solution),
    /// By an optimal search.
    Optimal(Goal, Verdict),
}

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

impl Outcome {
    fn best(&self) -> Option<&Solution> {
        match self {
            Self::Heuristic(.., solution) => Some(solution),
            Self::Optimal(_, verdict) => verdict.best.as_ref(),
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::Heuristic(name, ..) => name,
            Self::Optimal(..) => "optimal",
        }
    }

    fn guesses(&self) -> Guesses {
        match self {
            Self::Heuristic(_, guesses, _) => *guesses,
            Self::Optimal(goal, _) => goal.guesses,
        }
    }

    /// Writes the strategy to `path` and prints the report; a failure of one does not lose the other.
    pub fn deliver(
        self,
        codes: Codes,
        path: Option<&Path>,
        format: Format,
        out: &mut Printer,
    ) -> Result<Exit> {
        let outcome = match (self, path) {
            (Self::Optimal(goal, mut verdict), Some(path)) if !verdict.is_proven() => {
                if let Some(earlier) = earlier_verdict(path, &codes, &goal) {
                    verdict = keep_the_better(verdict, earlier, path);
                }
                Self::Optimal(goal, verdict)
            }
            (outcome, _) => outcome,
        };
        let written =
            path.zip(outcome.file(codes)).map(|(path, file)| strategy::write(path, &file));
        match format {
            Format::Text => out.say_all(outcome.lines(&codes, out.look))?,
            Format::Json => out.json(&outcome.json(&codes))?,
        }
        written.transpose()?;
        Ok(match outcome {
            Self::Optimal(_, verdict) if verdict.best.is_none() => {
                if verdict.is_proven() {
                    Exit::Fault
                } else {
                    Exit::Undecided
                }
            }
            _ => Exit::Done,
        })
    }

    fn file(&self, codes: Codes) -> Option<StrategyFile> {
        let mut file = StrategyFile::new(codes, self.name(), self.best()?.tree.clone());
        file.guesses = self.guesses();
        if let Self::Optimal(goal, verdict) = self {
            file.claim = verdict.claim(goal);
        }
        Some(file)
    }

    fn json(&self, codes: &Codes) -> Value {
        let best = self.best().map(|best| (best.tree.first(), &best.lengths));
        let mut figures = figures::json(codes, self.name(), self.guesses(), best);
        if let Self::Optimal(goal, verdict) = self {
            figures["proven"] = verdict.is_proven().into();
            figures["lower_bound"] = verdict.lower_bound.into();
            figures["conditions"] =
                json!({"first": goal.first.map(|it| codes.spell(it)), "max_turns": goal.max_turns});
            figures::add_goal(&mut figures, goal.measure);
        }
        figures
    }

    fn lines(&self, codes: &Codes, look: Look) -> Vec<Line> {
        let size = codes.size();
        let (goal, verdict) = match self {
            Self::Optimal(goal, verdict) => (goal, verdict),
            Self::Heuristic(name, guesses, Solution { tree, lengths, .. }) => {
                let title = figures::title(codes, Some(name), *guesses, tree.first());
                return figures::lines(title, lengths, None, look);
            }
        };
        let among = conditions(codes, goal.guesses, goal.first, goal.max_turns);
        let (Some(best), Some(bound)) = (&verdict.best, verdict.lower_bound) else {
            return vec![match verdict.is_proven() {
                true => format!("Proven: no strategy{among} finds every code of {size}.").into(),
                false => format!(
                    "Stopped with neither a strategy{among} nor a proof that there is none."
                )
                .into(),
            }];
        };
        let is_of_total = goal.measure == Measure::Total;
        let (kind, proven) = match (verdict.is_proven(), is_of_total) {
            (true, true) => ("optimal", paint(ink::GOOD, "yes")),
            (true, false) => ("the least worst case", paint(ink::GOOD, "yes")),
            (false, _) => ("the best found", paint(ink::BAD, "no")),
        };
        let title = match goal.first {
            Some(_) => format!("{size}, {kind}{among}"),
            None => {
                format!("{size}, {kind}{among}, opening with {}", codes.spell(best.tree.first()))
            }
        };
        let scope = if among.is_empty() { among } else { format!(" for a strategy{among}") };
        let on = if is_of_total { "" } else { " on the longest game" };
        let proof = spans!["Proven   ", proven, format!("{scope}; the lower bound{on} is {bound}")];
        figures::lines(title, &best.lengths, Some(proof), look)
    }
}
