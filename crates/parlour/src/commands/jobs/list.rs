//! `parlour jobs list`.

use super::{describe, jobs_of};
use crate::args::ListArgs;
use crate::exit::Exit;
use crate::printer::Printer;
use anyhow::Result;
use parlour_play::text::shell_word;
use parlour_play::words;

/// Prints one command line for each job.
pub fn list(args: &ListArgs, out: &mut Printer) -> Result<Exit> {
    let run = describe(&args.rules, args.guesses, args.first.as_deref(), args.search.max_turns)?;
    let codes = run.codes()?;
    let program = std::env::args().next().unwrap_or("parlour".into());
    let mut flags = format!("--pegs {} --alphabet {}", run.pegs, shell_word(&run.alphabet));
    flags.extend((!run.repeats).then_some(" --rules bulls"));
    flags.extend(run.possible_only.then_some(" --possible-only"));
    flags.extend(run.first.iter().map(|first| format!(" --first {}", shell_word(first))));
    flags.extend(run.max_turns.map(|turns| format!(" --max-turns {turns}")));
    flags.extend(args.search.time_limit.map(|it| format!(" --time-limit {}ms", it.as_millis())));
    flags.extend(args.search.memory.map(|bytes| format!(" --memory {bytes}")));
    flags.extend(args.search.bound.map(|total| format!(" --bound {total}")));
    flags += &format!(" --threads {}", args.threads);
    let (_, jobs) = jobs_of(&run, args.search.bound)?;
    for (index, opening) in jobs.missing().chunk_by(|a, b| a.0 == b.0).enumerate() {
        for &(guess, score) in opening {
            let name = format!("{}-{}-{}.json", index + 1, score.right, score.wrong_spot);
            let result = args.dir.join(name).display().to_string();
            let clue = words::clue(&codes, guess, score);
            let [program, clue, result] = [&program, &clue, &result].map(|word| shell_word(word));
            out.say(format!("{program} jobs run {clue} {flags} --out={result}"))?;
        }
    }
    Ok(Exit::Done)
}
