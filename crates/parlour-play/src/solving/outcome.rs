//! The outcome of a search for a strategy: as a file, as JSON and as a report.

use super::figures::{self, conditions};
use super::progress;
use crate::blocks::{Block, Fact};
use crate::words::{Phrase, Tone, counted};
use parlour_games::mastermind::Codes;
use parlour_solver::{Goal, Guesses, Measure, Solution, Standing, StrategyFile, Verdict};
use serde_json::{Value, json};

/// What a search found.
pub enum Outcome {
    /// A heuristic has played every code.
    ByHeuristic {
        /// The heuristic's name, as it is typed.
        name: &'static str,
        /// Which codes it was allowed to play.
        guesses: Guesses,
        /// The strategy that it came to.
        solution: Solution,
    },
    /// The search for the best strategy has finished, or was stopped.
    ByOptimalSearch {
        /// What it looked for.
        goal: Goal,
        /// The best strategy that it found, and how much it proved.
        verdict: Verdict,
        /// What else there is to say.
        details: Details,
    },
}

/// What only some optimal searches have to report.
#[derive(Default)]
pub struct Details {
    /// How far it had got, if it was stopped before the verdict was proven.
    pub standing: Option<Standing>,
    /// If the shortest longest game for the total was asked for, whether it is proven to be that.
    pub is_shortest: Option<bool>,
    /// If a certificate was asked for, what came of that.
    pub certificate: Option<Certified>,
}

/// What came of the wish for a certificate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Certified {
    /// It was written.
    Written {
        /// The bound that it proves.
        lower_bound: u64,
        /// Its number of lemmas.
        lemmas: usize,
    },
    /// None was written, as the work was stopped.
    Stopped,
    /// None was written, for a reason that is given as an error.
    Failed,
}

impl Details {
    fn add_to(&self, figures: &mut Value, codes: &Codes) {
        if let Some(standing) = &self.standing {
            figures["progress"] = progress::json(standing, codes);
        }
        if let Some(is_shortest) = self.is_shortest {
            figures["shortest_proven"] = is_shortest.into();
        }
        if let Some(certificate) = self.certificate {
            figures["certificate"] = match certificate {
                Certified::Written { lower_bound, lemmas } => {
                    json!({"lower_bound": lower_bound, "lemmas": lemmas})
                }
                Certified::Stopped | Certified::Failed => Value::Null,
            };
        }
    }

    /// A sentence on each detail.
    fn sentences(&self, codes: &Codes) -> Vec<Block> {
        let standing = self
            .standing
            .as_ref()
            .map(|standing| format!("How far it got: {}.", progress::words(standing, codes)));
        let shortest = self.is_shortest.map(|is_shortest| {
            if is_shortest {
                "Proven: no such strategy with this total has a shorter longest game.".into()
            } else {
                "The search ended before it could tell whether the least total allows a shorter \
                 longest game."
                    .into()
            }
        });
        let certificate = self.certificate.map(|certificate| match certificate {
            Certified::Written { lower_bound, lemmas } => format!(
                "The certificate shows in {} that no strategy takes under {lower_bound}.",
                counted(lemmas, "lemma")
            ),
            Certified::Stopped => "No certificate was written, as the search was stopped.".into(),
            Certified::Failed => "No certificate was written.".into(),
        });
        [standing, shortest, certificate].into_iter().flatten().map(Block::paragraph).collect()
    }
}

impl Outcome {
    fn best(&self) -> Option<&Solution> {
        match self {
            Self::ByHeuristic { solution, .. } => Some(solution),
            Self::ByOptimalSearch { verdict, .. } => verdict.best.as_ref(),
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::ByHeuristic { name, .. } => name,
            Self::ByOptimalSearch { .. } => "optimal",
        }
    }

    fn guesses(&self) -> Guesses {
        match self {
            Self::ByHeuristic { guesses, .. } => *guesses,
            Self::ByOptimalSearch { goal, .. } => goal.guesses,
        }
    }

    /// Its strategy as a file, if it has one.
    pub fn file(&self, codes: Codes) -> Option<StrategyFile> {
        let mut file = StrategyFile::new(codes, self.name(), self.best()?.tree.clone());
        file.guesses = self.guesses();
        if let Self::ByOptimalSearch { goal, verdict, .. } = self {
            file.claim = verdict.claim(goal);
        }
        Some(file)
    }

    /// Its figures, for a program to read.
    pub fn json(&self, codes: &Codes) -> Value {
        let best = self.best().map(|best| (best.tree.first(), &best.lengths));
        let mut figures = figures::json(codes, self.name(), self.guesses(), best);
        if let Self::ByOptimalSearch { goal, verdict, details } = self {
            let first = goal.first.map(|first| codes.spell(first));
            figures["proven"] = verdict.is_proven().into();
            figures["lower_bound"] = verdict.lower_bound.into();
            figures["conditions"] = json!({"first": first, "max_turns": goal.max_turns});
            figures::add_goal(&mut figures, goal.measure);
            details.add_to(&mut figures, codes);
        }
        figures
    }

    /// Its figures, for a person to read.
    pub fn report(&self, codes: &Codes) -> Vec<Block> {
        match self {
            Self::ByHeuristic { name, guesses, solution } => {
                let title = figures::title(codes, Some(name), *guesses, solution.tree.first());
                figures::report(title, &solution.lengths, None)
            }
            Self::ByOptimalSearch { goal, verdict, details } => {
                let mut report = report_optimal(codes, goal, verdict);
                report.extend(details.sentences(codes));
                report
            }
        }
    }
}

fn report_optimal(codes: &Codes, goal: &Goal, verdict: &Verdict) -> Vec<Block> {
    let size = codes.size();
    let conditions = conditions(codes, goal.guesses, goal.first, goal.max_turns);
    let (Some(best), Some(bound)) = (&verdict.best, verdict.lower_bound) else {
        let sentence = if verdict.is_proven() {
            format!("Proven: no strategy{conditions} finds every code of {size}.")
        } else {
            format!("Stopped with neither a strategy{conditions} nor a proof that there is none.")
        };
        return vec![Block::Verdict { verdict: sentence.into(), subject: None }];
    };

    let is_of_total = goal.measure == Measure::Total;
    let (kind, is_proven) = match (verdict.is_proven(), is_of_total) {
        (true, true) => ("optimal", Phrase::new(Tone::Good, "yes")),
        (true, false) => ("the least worst case", Phrase::new(Tone::Good, "yes")),
        (false, _) => ("the best found", Phrase::new(Tone::Bad, "no")),
    };
    let mut title = format!("{size}, {kind}{conditions}");
    // An opening that was asked for is among the conditions already.
    if goal.first.is_none() {
        title += &format!(", opening with {}", codes.spell(best.tree.first()));
    }
    let scope = if conditions.is_empty() { "" } else { " for a strategy" };
    let measure = if is_of_total { "" } else { " on the longest game" };
    let proof = is_proven
        .and(Tone::Plain, format!("{scope}{conditions}; the lower bound{measure} is {bound}"));
    figures::report(title, &best.lengths, Some(Fact::new("Proven", proof)))
}
