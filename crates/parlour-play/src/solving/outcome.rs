//! What a search came to: as a file, as JSON and in words.

use super::figures::{self, Summary, conditions};
use crate::words::{Phrase, Tone};
use parlour_games::mastermind::Codes;
use parlour_solver::{Goal, Guesses, Measure, Solution, StrategyFile, Verdict};
use serde_json::{Value, json};

/// What was found.
pub enum Outcome {
    /// By the heuristic of this name.
    Heuristic(&'static str, Guesses, Solution),
    /// By an optimal search.
    Optimal(Goal, Verdict),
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

    /// Its strategy as a file, if it has one.
    pub fn file(&self, codes: Codes) -> Option<StrategyFile> {
        let mut file = StrategyFile::new(codes, self.name(), self.best()?.tree.clone());
        file.guesses = self.guesses();
        if let Self::Optimal(goal, verdict) = self {
            file.claim = verdict.claim(goal);
        }
        Some(file)
    }

    /// Its figures for a program.
    pub fn json(&self, codes: &Codes) -> Value {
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

    /// Its figures for a person.
    pub fn summary(&self, codes: &Codes) -> Summary {
        let size = codes.size();
        let (goal, verdict) = match self {
            Self::Optimal(goal, verdict) => (goal, verdict),
            Self::Heuristic(name, guesses, Solution { tree, lengths, .. }) => {
                let title = figures::title(codes, Some(name), *guesses, tree.first());
                return Summary::new(title, lengths);
            }
        };
        let among = conditions(codes, goal.guesses, goal.first, goal.max_turns);
        let (Some(best), Some(bound)) = (&verdict.best, verdict.lower_bound) else {
            let title = match verdict.is_proven() {
                true => format!("Proven: no strategy{among} finds every code of {size}."),
                false => format!(
                    "Stopped with neither a strategy{among} nor a proof that there is none."
                ),
            };
            return Summary { title, ..Summary::default() };
        };
        let is_of_total = goal.measure == Measure::Total;
        let (kind, proven) = match (verdict.is_proven(), is_of_total) {
            (true, true) => ("optimal", Phrase::new(Tone::Good, "yes")),
            (true, false) => ("the least worst case", Phrase::new(Tone::Good, "yes")),
            (false, _) => ("the best found", Phrase::new(Tone::Bad, "no")),
        };
        let title = match goal.first {
            Some(_) => format!("{size}, {kind}{among}"),
            None => {
                format!("{size}, {kind}{among}, opening with {}", codes.spell(best.tree.first()))
            }
        };
        let scope = if among.is_empty() { among } else { format!(" for a strategy{among}") };
        let on = if is_of_total { "" } else { " on the longest game" };
        let proof = proven.and(Tone::Plain, format!("{scope}; the lower bound{on} is {bound}"));
        let mut summary = Summary::new(title, &best.lengths);
        summary.facts.push(("Proven", proof));
        summary
    }
}
