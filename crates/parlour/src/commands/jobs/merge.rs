//! Implements `parlour jobs merge`, which joins the results of a run into one strategy.

use super::plan::{jobs_of, json_files};
use crate::args::MergeArgs;
use crate::commands::outcome::deliver;
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::store::atomic::is_same_place;
use crate::store::file_kind::STRATEGY;
use crate::store::job::{Job, JobResult};
use crate::store::own_files;
use anyhow::{Context, Result};
use parlour_play::solving::{Details, Outcome};
use parlour_play::words::{self, counted};
use std::path::{Path, PathBuf};

/// Joins the results into the best whole strategy, unless some are missing or from another run.
pub fn merge(args: &MergeArgs, out: &mut Printer) -> Result<Exit> {
    if let Some(path) = &args.out {
        own_files::check_output("--out", path, STRATEGY)?;
    }
    let files = result_files(&args.results, args.out.as_deref())?;
    let results = files.iter().map(|file| JobResult::read(file)).collect::<Result<Vec<_>>>()?;
    // The run to merge is the one that most of the results belong to.
    let runs = || results.iter().map(|result| &result.run);
    let commonest = runs().max_by_key(|&run| runs().filter(|&other| other == run).count());
    let run = commonest.context("there are no results to merge")?.clone();
    let codes = run.codes()?;
    let (_, mut jobs) = jobs_of(&run, None)?;
    let mut faults = Vec::new();
    for (file, result) in files.iter().zip(results) {
        let Some(Job { opening, score }) = run.job(&result.clue).ok().filter(|_| result.run == run)
        else {
            faults.push(format!("{} is from another run", file.display()));
            continue;
        };
        let verdict = result.verdict().with_context(|| format!("{} is damaged", file.display()))?;
        if jobs.add(opening, score, verdict) {
            let clue = words::clue(&codes, opening, score);
            warn(&format!(
                "parlour: {clue} has several results; kept the better strategy and the higher lower bound"
            ));
        }
    }
    for (guess, score) in jobs.missing() {
        faults.push(format!("the result for {} is missing", words::clue(&codes, guess, score)));
    }
    if !faults.is_empty() {
        for fault in &faults {
            warn(&format!("parlour: {fault}"));
        }
        warn(&format!("parlour: nothing was merged: {}", counted(faults.len(), "fault")));
        return Ok(Exit::Fault);
    }
    deliver(
        Outcome::ByOptimalSearch {
            goal: run.goal()?,
            verdict: jobs.merge()?,
            details: Details::default(),
        },
        codes,
        args.out.as_deref(),
        args.format,
        out,
    )
}

/// The files named, and the JSON files in the folders named, except the `output` and strategies.
fn result_files(paths: &[PathBuf], output: Option<&Path>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(if path.is_dir() { json_files(path)? } else { vec![path.clone()] });
    }
    // An earlier merge may have left its strategy among the results.
    files.retain(|file| {
        !STRATEGY.is_at(file) && !output.is_some_and(|output| is_same_place(output, file))
    });
    files.sort();
    Ok(files)
}
