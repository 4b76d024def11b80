//! Implements `parlour jobs list`, which prints a command for each job.

use super::plan::{jobs_of, settings_of};
use crate::args::ListArgs;
use crate::exit::Exit;
use crate::printer::Printer;
use crate::store::job::RunSettings;
use anyhow::Result;
use parlour_play::text::shell_word;
use parlour_play::words;

/// Prints one command line for each job.
pub fn list(args: &ListArgs, out: &mut Printer) -> Result<Exit> {
    let run = settings_of(&args.rules, args.guesses, args.first.as_deref(), args.search.max_turns)?;
    let codes = run.codes()?;
    let program = std::env::args().next().unwrap_or("parlour".into());
    let flags = flags(&run, args);
    let (_, jobs) = jobs_of(&run, args.search.bound)?;
    let jobs = jobs.missing();
    let by_opening = jobs.chunk_by(|(opening, _), (next_opening, _)| opening == next_opening);
    for (index, jobs) in by_opening.enumerate() {
        for &(guess, score) in jobs {
            let name = format!("{}-{}-{}.json", index + 1, score.right, score.wrong_spot);
            let result = args.dir.join(name).display().to_string();
            let clue = words::clue(&codes, guess, score);
            let [program, clue, result] = [&program, &clue, &result].map(|word| shell_word(word));
            out.say(format!("{program} jobs run {clue} {flags} --out={result}"))?;
        }
    }
    Ok(Exit::Done)
}

/// The flags that every job of the run is given.
fn flags(run: &RunSettings, args: &ListArgs) -> String {
    let mut flags = format!("--pegs {} --alphabet {}", run.pegs, shell_word(&run.alphabet));
    if !run.repeats {
        flags += " --rules bulls";
    }
    if run.possible_only {
        flags += " --possible-only";
    }
    if let Some(first) = &run.first {
        flags += &format!(" --first {}", shell_word(first));
    }
    if let Some(turns) = run.max_turns {
        flags += &format!(" --max-turns {turns}");
    }
    if let Some(limit) = args.search.time_limit {
        flags += &format!(" --time-limit {}ms", limit.as_millis());
    }
    if let Some(bytes) = args.search.memory {
        flags += &format!(" --memory {bytes}");
    }
    if let Some(total) = args.search.bound {
        flags += &format!(" --bound {total}");
    }
    flags + &format!(" --threads {}", args.threads)
}
