//! `parlour jobs merge`.

use super::jobs_of;
use crate::args::MergeArgs;
use crate::commands::outcome::Outcome;
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::store::job::JobResult;
use anyhow::{Context, Result, ensure};
use parlour_games::mastermind::{Clue, Turn};
use parlour_play::assist::read_clue;
use parlour_play::words::{self, counted};
use std::path::{Path, PathBuf};

/// Joins the results into the best whole strategy, unless some are missing or from another run.
pub fn merge(args: &MergeArgs, out: &mut Printer) -> Result<Exit> {
    let files = result_files(&args.results, args.out.as_deref())?;
    let results = files.iter().map(|file| JobResult::read(file)).collect::<Result<Vec<_>>>()?;
    let runs = || results.iter().map(|result| &result.run);
    let commonest = runs().max_by_key(|&run| runs().filter(|&other| other == run).count());
    let run = commonest.context("there are no results to merge")?.clone();
    let codes = run.codes()?;
    let mut jobs = jobs_of(&run)?;
    let mut faults = Vec::new();
    for (file, result) in files.iter().zip(results) {
        match read_clue(&codes, &result.clue, None) {
            Ok(Turn { guess, clue: Clue::Counts(score) }) if result.run == run => {
                jobs.add(guess, score, result.lower_bound, result.strategy.map(|it| it.tree))
            }
            _ => faults.push(format!("{} is from another run", file.display())),
        }
    }
    for (guess, score) in jobs.missing() {
        faults.push(format!("the result for {} is missing", words::clue(&codes, guess, score)));
    }
    if !faults.is_empty() {
        faults.iter().for_each(|fault| warn(&format!("parlour: {fault}")));
        warn(&format!("parlour: nothing was merged: {}", counted(faults.len(), "fault")));
        return Ok(Exit::Fault);
    }
    let verdict = jobs.merge()?;
    let outcome = Outcome {
        codes,
        strategy: "optimal".into(),
        best: verdict.best.map(|best| (best.tree, best.lengths)),
        proof: Some(verdict.lower_bound),
        max_turns: run.max_turns,
    };
    outcome.deliver(args.out.as_deref(), args.format, out)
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
