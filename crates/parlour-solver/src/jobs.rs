//! An optimal search cut into independent jobs, and their results joined.

use crate::optimal::{Optimizer, Verdict};
use crate::space::Solver;
use crate::tree::{Solution, Tree};
use crate::verify::verify;
use parlour_games::Invalid;
use parlour_games::mastermind::{Clue, Code, Codes, Score};

/// The position after one opening and one score.
#[derive(Debug)]
struct Job {
    opening: Code,
    score: Score,
    /// The lower bound and the strategy that were found for it.
    result: Option<(Option<u64>, Option<Tree>)>,
}

/// The jobs of one search. Each is an [`Optimizer`]'s, with an opening and its score as the clue.
///
/// ```
/// use parlour_games::mastermind::{Clue, Codes, Turn};
/// use parlour_solver::{Goal, Jobs, Kernel, Optimizer, Solver};
///
/// let codes = Codes::with_alphabet(2, "RG", true)?;
/// let solver = Solver::new(codes.size(), Kernel::best())?;
/// let mut jobs = Jobs::new(&solver, codes, None)?;
/// for (guess, score) in jobs.missing() {
///     let mut goal = Goal::default();
///     goal.clues.push(Turn { guess, clue: Clue::Counts(score) });
///     let verdict = Optimizer::new(&solver, goal, 1_000_000)?.run();
///     jobs.add(guess, score, verdict.lower_bound, verdict.best.map(|best| best.tree));
/// }
/// assert_eq!(jobs.merge()?.lower_bound, Some(8));
/// # Ok::<(), parlour_games::Invalid>(())
/// ```
#[derive(Debug)]
pub struct Jobs {
    codes: Codes,
    /// Those of one opening stand together.
    jobs: Vec<Job>,
}

impl Jobs {
    /// The jobs for the solver's game, which is written in `codes`, with the opening `first` or any.
    ///
    /// # Errors
    /// If the game is too large for an [`Optimizer`], or `codes` or `first` is of another game.
    pub fn new(solver: &Solver, codes: Codes, first: Option<Code>) -> Result<Self, Invalid> {
        Optimizer::check_size(solver.size)?;
        if codes.size() != solver.size || first.is_some_and(|it| !solver.size.contains(it)) {
            return Err(Invalid::new("the codes are not those of the solver's game"));
        }
        let mut jobs = Vec::new();
        for opening in first.map_or_else(|| solver.openings(), |first| vec![first]) {
            for turn in solver.answers_to(opening) {
                if let Clue::Counts(score) = turn.clue {
                    jobs.push(Job { opening, score, result: None });
                }
            }
        }
        Ok(Self { codes, jobs })
    }

    /// The opening and the score of each job that has no result yet.
    pub fn missing(&self) -> Vec<(Code, Score)> {
        let waiting = self.jobs.iter().filter(|job| job.result.is_none());
        waiting.map(|job| (job.opening, job.score)).collect()
    }

    /// Takes in what was found for a job. A result for no job of this search is ignored.
    pub fn add(&mut self, opening: Code, score: Score, bound: Option<u64>, tree: Option<Tree>) {
        let is_it = |job: &&mut Job| (job.opening, job.score) == (opening, score);
        if let Some(job) = self.jobs.iter_mut().find(is_it) {
            job.result = Some((bound, tree));
        }
    }

    /// The best whole strategy, checked by replaying it, and the least bound of any opening.
    ///
    /// # Errors
    /// If a result is missing, fails on some code, or has a bound above its own total.
    pub fn merge(&self) -> Result<Verdict, Invalid> {
        let mut merged = Verdict { best: None, lower_bound: None };
        for jobs in self.jobs.chunk_by(|a, b| a.opening == b.opening) {
            let Verdict { best, lower_bound } = self.join(jobs)?;
            merged.lower_bound = merged.lower_bound.into_iter().chain(lower_bound).min();
            merged.best = merged.best.into_iter().chain(best).min_by_key(|it| it.lengths.total());
        }
        Ok(merged)
    }

    /// What the `jobs` of one opening show between them.
    fn join(&self, jobs: &[Job]) -> Result<Verdict, Invalid> {
        let size = self.codes.size();
        let opening = jobs[0].opening;
        let refusal = |why: &str| {
            Invalid::new(format!("a result for the opening {} is {why}", self.codes.spell(opening)))
        };
        let results: Option<Vec<_>> = jobs.iter().map(|job| job.result.as_ref()).collect();
        let results = results.ok_or_else(|| refusal("missing"))?;
        let lower_bound =
            results.iter().try_fold(size.count(), |sum, it| Some(sum.saturating_add(it.0?)));
        let next: Option<Vec<_>> =
            jobs.iter().zip(results).map(|(job, it)| Some((job.score, it.1.clone()?))).collect();
        let Some(tree) = next.map(|next| Tree::join(opening, next)) else {
            return Ok(Verdict { best: None, lower_bound });
        };
        let lengths = verify(size, &tree).map_err(|failure| {
            refusal(&format!("damaged: it fails on {}", self.codes.spell(failure.code)))
        })?;
        if lower_bound.is_none_or(|bound| bound > lengths.total()) {
            return Err(refusal("damaged: its bound is above its total"));
        }
        Ok(Verdict { best: Some(Solution { tree, lengths }), lower_bound })
    }
}
