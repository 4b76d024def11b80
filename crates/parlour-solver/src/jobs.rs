//! Cuts an optimal search into independent jobs, and joins their results.

use crate::measure::Measure;
use crate::optimal::{Goal, Optimizer, Verdict};
use crate::space::Solver;
use crate::tree::Tree;
use parlour_games::Invalid;
use parlour_games::mastermind::{Clue, Code, Codes, Score, Turn, score};

/// The position after one opening and one score.
#[derive(Debug)]
struct Job {
    opening: Code,
    score: Score,
    result: Option<Verdict>,
}

/// The jobs of one search, each of which is a goal for an [`Optimizer`].
///
/// ```
/// use parlour_games::mastermind::Codes;
/// use parlour_solver::{Goal, Jobs, Kernel, Optimizer, Solver};
///
/// let codes = Codes::with_alphabet(2, "RG", true)?;
/// let (goal, solver) = (Goal::default(), Solver::new(codes.size(), Kernel::best())?);
/// let mut jobs = Jobs::new(&solver, codes, goal.clone())?;
/// for (opening, score) in jobs.missing() {
///     let verdict = Optimizer::new(&solver, goal.after(opening, score), 1_000_000)?.run();
///     jobs.add(opening, score, verdict);
/// }
/// assert_eq!(jobs.merge()?.lower_bound, Some(8));
/// # Ok::<(), parlour_games::Invalid>(())
/// ```
#[derive(Debug)]
pub struct Jobs {
    codes: Codes,
    goal: Goal,
    /// The jobs of one opening are next to each other.
    jobs: Vec<Job>,
}

impl Goal {
    /// The goal for what is left of this one once `guess` has got `score`.
    #[must_use]
    pub fn after(&self, guess: Code, score: Score) -> Self {
        let clues = [&self.clues[..], &[Turn { guess, clue: Clue::Counts(score) }]].concat();
        let max_turns = self.max_turns.map(|turns| turns.saturating_sub(1));
        Self { clues, first: None, max_turns, bound: None, ..*self }
    }
}

impl Jobs {
    /// The jobs for `goal` in the solver's game, which is written in `codes`.
    ///
    /// # Errors
    /// If the game is too large for an [`Optimizer`], or `goal` has clues or is not for the total, or
    /// it or `codes` is of another game.
    pub fn new(solver: &Solver, codes: Codes, goal: Goal) -> Result<Self, Invalid> {
        Optimizer::check_size(solver.size)?;
        if let Some(first) = goal.first {
            solver.id(first)?;
        }
        if codes.size() != solver.size || !goal.clues.is_empty() || goal.measure != Measure::Total {
            return Err(Invalid::new("jobs are for the total of the solver's game"));
        }
        let mut jobs = Vec::new();
        for opening in goal.first.map_or_else(|| solver.openings(), |first| vec![first]) {
            let mut answers = solver.answers_to(opening);
            if goal.bound.is_some() {
                // The quick jobs come first, so that their results tighten the bounds of the slow.
                answers.sort_by_cached_key(|&turn| solver.remaining(&[turn]).len());
            }
            for turn in answers {
                if let Clue::Counts(score) = turn.clue {
                    jobs.push(Job { opening, score, result: None });
                }
            }
            // A game of one code has only the winning score, and a merge needs some result.
            if jobs.is_empty() {
                jobs.push(Job { opening, score: score(opening, opening), result: None });
            }
        }
        Ok(Self { codes, goal, jobs })
    }

    /// The opening and the score of each job that has no result yet.
    pub fn missing(&self) -> Vec<(Code, Score)> {
        let waiting = self.jobs.iter().filter(|job| job.result.is_none());
        waiting.map(|job| (job.opening, job.score)).collect()
    }

    /// Takes in a job's result, and says whether the job had one already. If so, the two are
    /// [combined](Verdict::combined). A result for no job of this search is ignored.
    pub fn add(&mut self, opening: Code, score: Score, result: Verdict) -> bool {
        let is_named = |job: &&mut Job| (job.opening, job.score) == (opening, score);
        let Some(job) = self.jobs.iter_mut().find(is_named) else { return false };
        let had_one = job.result.is_some();
        job.result = Some(match job.result.take() {
            Some(earlier) => earlier.combined(result),
            None => result,
        });
        had_one
    }

    /// The goal of one job. If the search has a bound, the job's bound is that less the lower bounds
    /// of the opening's other parts. Those come from their results, or else from looking one guess
    /// ahead.
    ///
    /// # Errors
    /// If the solver is for another game.
    pub fn goal_of(&self, solver: &Solver, opening: Code, score: Score) -> Result<Goal, Invalid> {
        let mut goal = self.goal.after(opening, score);
        let Some(bound) = self.goal.bound else { return Ok(goal) };
        let mut left = bound.saturating_sub(self.codes.size().count());
        for other in self.jobs.iter().filter(|job| job.opening == opening && job.score != score) {
            let floor = match &other.result {
                Some(result) => result.lower_bound,
                None => Optimizer::new(solver, self.goal.after(opening, other.score), 0)?.floor(),
            };
            left = left.saturating_sub(floor.unwrap_or(u64::MAX));
        }
        goal.bound = Some(left);
        Ok(goal)
    }

    /// The best whole strategy, checked by replaying it, and the least bound of any opening.
    ///
    /// # Errors
    /// If a result is missing, or those of an opening do not pass [`Verdict::checked`] together.
    pub fn merge(&self) -> Result<Verdict, Invalid> {
        let mut merged = Verdict { best: None, lower_bound: None, measure: Measure::Total };
        for jobs in self.jobs.chunk_by(|a, b| a.opening == b.opening) {
            let Verdict { best, lower_bound, .. } = self.join(jobs).map_err(|why| {
                let opening = self.codes.spell(jobs[0].opening);
                Invalid::new(format!(
                    "the results for the opening {opening} make no strategy: {why}"
                ))
            })?;
            merged.lower_bound = merged.lower_bound.into_iter().chain(lower_bound).min();
            merged.best =
                merged.best.into_iter().chain(best).min_by_key(|solution| solution.lengths.total());
        }
        Ok(merged)
    }

    /// What the `jobs` of one opening show between them.
    fn join(&self, jobs: &[Job]) -> Result<Verdict, Invalid> {
        let opening = jobs[0].opening;
        let mut bound = Some(self.codes.size().count());
        let mut next = Vec::new();
        for job in jobs.iter().filter(|job| job.score != score(opening, opening)) {
            let result = job.result.as_ref().ok_or_else(|| Invalid::new("one is missing"))?;
            bound = bound.zip(result.lower_bound).map(|(sum, part)| sum.saturating_add(part));
            next.push(result.best.as_ref().map(|best| (job.score, best.tree.clone())));
        }
        let tree =
            next.into_iter().collect::<Option<Vec<_>>>().map(|next| Tree::join(opening, next));
        Verdict::checked(&self.codes, &self.goal, tree, bound)
    }
}
