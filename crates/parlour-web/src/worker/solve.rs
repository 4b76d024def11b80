//! Finding a strategy, by a heuristic or by the optimal search.

use super::reply::{Failure, send, send_progress};
use crate::messages::{MOST_PROVEN, MOST_SOLVED, Reply, SOLVE_KEYS, Solved};
use js_sys::Date;
use parlour_games::mastermind::Codes;
use parlour_play::blocks::Block;
use parlour_play::link::Link;
use parlour_play::solving::{Details, Outcome, Strategy};
use parlour_solver::{Goal, Guesses, Kernel, Measure, Optimizer, Solver};
use std::ops::ControlFlow::Continue;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A phone can spare this much for a search's tables.
const TABLE_BYTES: usize = 200 << 20;
const MILLISECONDS_BETWEEN_REPORTS: f64 = 1000.0;

/// Solves the game of `link`, or gives the command for one that is too large.
pub fn solve(link: &Link) -> Result<Solved, Failure> {
    let keys = [&Link::RULES[..], &SOLVE_KEYS].concat();
    link.takes_only(&[&keys, &["possible-only"]])?;
    let codes = link.codes()?;
    let strategy: Strategy = link.text("strategy").unwrap_or(Strategy::USUAL).parse()?;
    let goal = goal(link, &codes)?;
    if strategy.heuristic.is_some() && goal.measure != Measure::Total {
        return Err("a goal is for the optimal strategy".into());
    }
    let size = codes.size();
    let most = if strategy.heuristic.is_some() { MOST_SOLVED } else { MOST_PROVEN };
    if size.count() > most {
        // If the command would refuse this size too, give its refusal rather than suggest it.
        match strategy.heuristic {
            None => Optimizer::check_size(size)?,
            Some(_) if size.count() > Solver::MOST_CODES => {
                drop(Solver::new(size, Kernel::best())?)
            }
            Some(_) => {}
        }
        let why = format!("{size} has {} codes, and this page stops at {most}. Run:", size.count());
        let command = Block::Command(link.command(&keys, &["possible-only"]));
        return Ok(Solved { report: vec![Block::paragraph(why), command], file: None });
    }
    let solver = Solver::new(size, Kernel::best())?;
    let Some(heuristic) = strategy.heuristic else { return prove(&solver, codes, goal) };
    let played = AtomicU64::new(0);
    let percent = |codes: u64| 100 * codes / size.count();
    let solution = solver.solve_among(goal.guesses, heuristic, goal.first, &|more| {
        let before = played.fetch_add(more, Relaxed);
        if percent(before + more) > percent(before) {
            send_progress(before + more, size.count());
        }
    })?;
    let outcome = Outcome::ByHeuristic { name: strategy.name, guesses: goal.guesses, solution };
    Ok(solved(&outcome, codes))
}

fn goal(link: &Link, codes: &Codes) -> Result<Goal, Failure> {
    let measure = |name: &str| {
        let found =
            [Measure::Total, Measure::WorstCase].into_iter().find(|measure| measure.name() == name);
        found.ok_or("it is total or worst-case")
    };
    Ok(Goal {
        first: link.code("first", codes)?,
        guesses: Guesses::new(link.is_on("possible-only")?),
        measure: link.read("goal", measure)?.unwrap_or_default(),
        ..Goal::default()
    })
}

/// Searches for the best strategy. The page may end this worker at any time, so it is sent the
/// best so far every second.
fn prove(solver: &Solver, codes: Codes, goal: Goal) -> Result<Solved, Failure> {
    let optimizer = Optimizer::new(solver, goal.clone(), TABLE_BYTES)?;
    let mut next_report = 0.0;
    let verdict = optimizer.run_with(|best| {
        if best.is_some() && Date::now() >= next_report {
            let so_far = Outcome::ByOptimalSearch {
                goal: goal.clone(),
                verdict: optimizer.so_far(),
                details: Details::default(),
            };
            send(&Reply::SoFar(solved(&so_far, codes)));
            next_report = Date::now() + MILLISECONDS_BETWEEN_REPORTS;
        }
        Continue(())
    });
    Ok(solved(&Outcome::ByOptimalSearch { goal, verdict, details: Details::default() }, codes))
}

fn solved(outcome: &Outcome, codes: Codes) -> Solved {
    let file = outcome.file(codes).and_then(|file| serde_json::to_string(&file).ok());
    Solved { report: outcome.report(&codes), file }
}
