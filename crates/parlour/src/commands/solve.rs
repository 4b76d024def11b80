//! Implements `parlour solve`, which finds a strategy by a heuristic or by the optimal search.

use super::outcome::deliver;
use super::search::{self, Extras, Searched, on_threads};
use crate::args::{GoalName, SearchFlags, SolveArgs};
use crate::exit::Exit;
use crate::printer::Printer;
use crate::store::{atomic, file_kind, own_files};
use crate::system;
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_games::mastermind::{Code, Size};
use parlour_play::solving::Outcome;
use parlour_solver::{Goal, Guesses, Heuristic, Solution, Solver};

/// Smaller games are done before a progress bar could be read.
const PROGRESS_FROM: u64 = 50_000;

/// Finds a strategy, and reports how it does.
pub fn run(args: &SolveArgs, out: &mut Printer) -> Result<Exit> {
    let codes = args.rules.codes()?;
    let first =
        args.first.as_deref().map(|first| codes.parse(first)).transpose().context("--first")?;
    check_flags(args)?;
    check_outputs(args)?;
    let guesses = args.guesses.get();
    if let Some(heuristic) = args.strategy.heuristic {
        let play = || play_every_code(codes.size(), guesses, heuristic, first);
        let solution = on_threads(args.threads, play)??;
        let outcome = Outcome::ByHeuristic { name: args.strategy.name, guesses, solution };
        return deliver(outcome, codes, args.out.as_deref(), args.format, out);
    }
    let goal = Goal {
        clues: Vec::new(),
        first,
        max_turns: args.search.max_turns,
        bound: args.search.bound,
        guesses,
        measure: args.goal.into(),
    };
    let extras = Extras {
        checkpoint: args.checkpoint.as_deref(),
        shortest: args.shortest,
        certificate: args.certificate.as_deref(),
    };
    let Searched { verdict, details, failure } =
        on_threads(args.threads, || search::optimal(&codes, &goal, &args.search, extras))??;
    let outcome = Outcome::ByOptimalSearch { goal, verdict, details };
    let exit = deliver(outcome, codes, args.out.as_deref(), args.format, out)?;
    failure.map_or(Ok(exit), Err)
}

/// Refuses flags that do not go together.
fn check_flags(args: &SolveArgs) -> Result<()> {
    let is_for_total = args.goal == GoalName::Total;
    if args.strategy.heuristic.is_some() {
        ensure!(
            args.search == SearchFlags::default() && args.checkpoint.is_none() && is_for_total,
            "--goal, --bound, --max-turns, --time-limit, --memory and --checkpoint are for --strategy optimal"
        );
        ensure!(!args.shortest, "--shortest is for --strategy optimal");
        ensure!(args.certificate.is_none(), "--certificate is for --strategy optimal");
    }
    ensure!(
        is_for_total || args.search.bound.is_none(),
        "--bound is for --goal total; --max-turns bounds the worst case"
    );
    ensure!(is_for_total || !args.shortest, "--shortest is for --goal total");
    for (flag, is_given) in [
        ("--goal worst-case", !is_for_total),
        ("--max-turns", args.search.max_turns.is_some()),
        ("--first", args.first.is_some()),
        ("--possible-only", args.guesses.possible_only),
    ] {
        ensure!(
            !is_given || args.certificate.is_none(),
            "--certificate does not cover {flag}: it proves the least total of all strategies"
        );
    }
    Ok(())
}

/// Fails now if an output could not be written later, or would replace what it should not.
fn check_outputs(args: &SolveArgs) -> Result<()> {
    let files = [
        ("--out", &args.out),
        ("--certificate", &args.certificate),
        ("--checkpoint", &args.checkpoint),
    ];
    for (index, (flag, path)) in files.iter().enumerate() {
        for (other_flag, other) in &files[index + 1..] {
            if let (Some(path), Some(other)) = (path, other) {
                let is_same = atomic::is_same_place(path, other);
                ensure!(!is_same, "{flag} and {other_flag} name the same file");
            }
        }
    }
    if let Some(path) = &args.out {
        own_files::check_output("--out", path, file_kind::STRATEGY)?;
    }
    if let Some(path) = &args.certificate {
        own_files::check_output("--certificate", path, file_kind::CERTIFICATE)?;
    }
    Ok(())
}

/// Plays by a heuristic, with a progress bar if standard error is a terminal.
fn play_every_code(
    size: Size,
    guesses: Guesses,
    heuristic: Heuristic,
    first: Option<Code>,
) -> Result<Solution> {
    let solver = Solver::new(size, system::kernel()?)?;
    let style =
        ProgressStyle::with_template("[{wide_bar}] {percent:>3}% {elapsed}")?.progress_chars("=> ");
    let bar =
        || ProgressBar::new(size.count()).with_style(style).with_finish(ProgressFinish::AndClear);
    let bar = (size.count() >= PROGRESS_FROM).then(bar).filter(|bar| !bar.is_hidden());
    let progress = |codes_done| {
        if let Some(bar) = &bar {
            bar.inc(codes_done);
        }
    };
    Ok(solver.solve_among(guesses, heuristic, first, &progress)?)
}
