//! `parlour jobs`: an optimal search cut into independent commands, and their results joined.
//!
//! A job is the position after one opening and one score. Each result names its run, so a merge
//! can work out for itself which results there should be.

use super::solve::{Outcome, on_threads};
use super::{Exit, optimal};
use crate::cli::{JobsCommand, ListArgs, MergeArgs, RuleFlags, RunArgs};
use crate::coach::{self, assistant::read_clue};
use crate::printer::{Printer, aside};
use crate::store::atomic;
use crate::store::job::{JobResult, Run};
use crate::text::{counted, shell_word};
use crate::words;
use anyhow::{Context, Result, anyhow, ensure};
use parlour_games::mastermind::{Clue, Code, Codes, Score};
use parlour_solver::{Goal, Optimizer, StrategyFile, Tree};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Does one of the three steps.
pub fn run(command: &JobsCommand, out: &mut Printer) -> Result<Exit> {
    match command {
        JobsCommand::List(args) => list(args, out),
        JobsCommand::Run(args) => run_one(args),
        JobsCommand::Merge(args) => merge(args, out),
    }
}

/// Each opening of a run, with the scores that it can get.
fn openings(run: &Run) -> Result<Vec<(Code, Vec<Score>)>> {
    let codes = run.codes()?;
    Optimizer::check_size(codes.size())?;
    let solver = coach::solver(codes.size())?;
    let first =
        run.first.as_deref().map(|first| codes.parse(first)).transpose().context("--first")?;
    let scores = |guess: Code| {
        let answers = solver.answers_to(guess).into_iter();
        answers
            .filter_map(|turn| if let Clue::Counts(score) = turn.clue { Some(score) } else { None })
            .collect()
    };
    Ok(first
        .map_or_else(|| solver.openings(), |first| vec![first])
        .into_iter()
        .map(|guess| (guess, scores(guess)))
        .collect())
}

fn describe(rules: &RuleFlags, first: Option<&str>, max_turns: Option<u8>) -> Result<Run> {
    let codes = rules.codes()?;
    let first = first.map(|first| codes.parse(first)).transpose().context("--first")?;
    Ok(Run::new(&codes, first, max_turns))
}

/// Prints one command line for each job.
fn list(args: &ListArgs, out: &mut Printer) -> Result<Exit> {
    let run = describe(&args.rules, args.first.as_deref(), args.search.max_turns)?;
    let (codes, program) = (run.codes()?, std::env::args().next().unwrap_or("parlour".into()));
    let mut flags = format!("--pegs {} --alphabet {}", run.pegs, shell_word(&run.alphabet));
    flags.extend((!run.repeats).then_some(" --rules bulls"));
    flags.extend(run.first.iter().map(|first| format!(" --first {}", shell_word(first))));
    flags.extend(run.max_turns.map(|turns| format!(" --max-turns {turns}")));
    flags.extend(
        args.search.time_limit.map(|limit| format!(" --time-limit {}ms", limit.as_millis())),
    );
    flags.extend(args.search.memory.map(|bytes| format!(" --memory {bytes}")));
    for (opening, (guess, scores)) in openings(&run)?.into_iter().enumerate() {
        for score in scores {
            let result =
                args.dir.join(format!("{}-{}-{}.json", opening + 1, score.right, score.wrong_spot));
            let (clue, result) = (words::clue(&codes, guess, score), result.display().to_string());
            let words = [&program, &clue, &result].map(|word| shell_word(word));
            out.say(format!(
                "{} jobs run {} {flags} --threads {} --out={}",
                words[0], words[1], args.threads, words[2]
            ))?;
        }
    }
    Ok(Exit::Done)
}

/// Solves one position, and writes its result.
fn run_one(args: &RunArgs) -> Result<Exit> {
    let run = describe(&args.rules, args.first.as_deref(), args.search.max_turns)?;
    let (codes, mut goal) = (run.codes()?, Goal::default());
    (goal.clues, goal.max_turns) =
        (vec![read_clue(&codes, &args.clue, None)?], run.max_turns.map(|turns| turns - 1));
    let cannot_write = || format!("cannot write {}", args.out.display());
    args.out
        .parent()
        .map(std::fs::create_dir_all)
        .transpose()
        .and_then(|_| atomic::check_writable(&args.out))
        .with_context(cannot_write)?;
    ensure!(
        !args.out.is_file() || JobResult::read(&args.out).is_ok(),
        "{} exists, and is no job's result",
        args.out.display()
    );
    let verdict =
        on_threads(args.threads, || optimal::search(codes.size(), goal, &args.search, None))??;
    let strategy = verdict.best.map(|best| StrategyFile::new(codes, "optimal", best.tree));
    JobResult { run, clue: args.clue.clone(), lower_bound: verdict.lower_bound, strategy }
        .write(&args.out)
        .with_context(cannot_write)?;
    Ok(Exit::Done)
}

/// The files named, and the JSON files in the folders named, except the `output`.
fn result_files(paths: &[PathBuf], output: Option<&Path>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let inside =
            std::fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        files.extend(
            inside.into_iter().filter(|file| file.extension().is_some_and(|it| it == "json")),
        );
    }
    if let Some(output) = output.filter(|output| output.is_file()) {
        ensure!(JobResult::read(output).is_err(), "--out {} is also an input", output.display());
        files.retain(|file| !same_file::is_same_file(file, output).unwrap_or(false));
    }
    files.sort();
    Ok(files)
}

/// Joins the results into the best whole strategy, and checks that by replaying it.
fn merge(args: &MergeArgs, out: &mut Printer) -> Result<Exit> {
    let files = result_files(&args.results, args.out.as_deref())?;
    let results = files.iter().map(|file| JobResult::read(file)).collect::<Result<Vec<_>>>()?;
    let runs = || results.iter().map(|result| &result.run);
    let run = runs()
        .max_by_key(|&run| runs().filter(|&other| other == run).count())
        .context("there are no results to merge")?;
    let (codes, openings) = (run.codes()?, openings(run)?);
    let mut faults = Vec::new();
    let mut found: BTreeMap<(Code, Clue), &JobResult> = BTreeMap::new();
    for (file, result) in files.iter().zip(&results) {
        match read_clue(&codes, &result.clue, None).ok().filter(|_| result.run == *run) {
            Some(turn) => drop(found.insert((turn.guess, turn.clue), result)),
            None => faults.push(format!("{} is from another run", file.display())),
        }
    }
    let wanted = openings
        .iter()
        .flat_map(|(guess, scores)| scores.iter().map(move |&score| (*guess, score)));
    let missing =
        wanted.filter(|&(guess, score)| !found.contains_key(&(guess, Clue::Counts(score))));
    faults.extend(missing.map(|(guess, score)| {
        format!("the result for {} is missing", words::clue(&codes, guess, score))
    }));
    if !faults.is_empty() {
        faults.iter().for_each(|fault| aside(&format!("parlour: {fault}")));
        aside(&format!("parlour: nothing was merged: {}", counted(faults.len(), "fault")));
        return Ok(Exit::Fault);
    }
    let mut outcome = Outcome {
        codes,
        strategy: "optimal".into(),
        best: None,
        proof: Some(None),
        max_turns: run.max_turns,
    };
    for (guess, scores) in openings {
        let parts: Vec<(Score, &JobResult)> =
            scores.into_iter().map(|score| (score, found[&(guess, Clue::Counts(score))])).collect();
        add_opening(&mut outcome, &codes, guess, &parts)?;
    }
    outcome.deliver(args.out.as_deref(), args.format, out)
}

/// Lowers the bound and improves the best strategy of `outcome` by what one opening's jobs found.
fn add_opening(
    outcome: &mut Outcome,
    codes: &Codes,
    guess: Code,
    parts: &[(Score, &JobResult)],
) -> Result<()> {
    let floor = parts.iter().try_fold(codes.size().count(), |sum, (_, part)| {
        Some(sum.saturating_add(part.lower_bound?))
    });
    outcome.proof = Some(outcome.proof.flatten().into_iter().chain(floor).min());
    let next: Option<Vec<_>> = parts
        .iter()
        .map(|&(score, part)| Some((score, part.strategy.as_ref()?.tree.clone())))
        .collect();
    let Some(tree) = next.map(|next| Tree::join(guess, next)) else { return Ok(()) };
    let damaged =
        |why: String| anyhow!("a result for the opening {} is damaged: {why}", codes.spell(guess));
    let lengths = parlour_solver::verify(codes.size(), &tree)
        .map_err(|failure| damaged(format!("it fails on {}", codes.spell(failure.code))))?;
    if floor.is_none_or(|floor| floor > lengths.total()) {
        return Err(damaged("its bound is above its total".into()));
    }
    if outcome.best.as_ref().is_none_or(|(_, best)| lengths.total() < best.total()) {
        outcome.best = Some((tree, lengths));
    }
    Ok(())
}
