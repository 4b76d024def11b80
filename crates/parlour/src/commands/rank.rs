//! Implements `parlour rank`, which gives the best guesses in a position and the value of any other.

use super::assist::read_clues;
use super::search::{self, Timer, on_threads};
use crate::args::{Format, RankArgs};
use crate::art::{Line, ink, paint};
use crate::exit::Exit;
use crate::printer::Printer;
use crate::signals::StopRequests;
use crate::system;
use anyhow::{Context, Result, bail, ensure};
use parlour_games::mastermind::{Code, Codes, Turn};
use parlour_play::assist::{Assistant, Method};
use parlour_solver::{GuessValue, Heuristic, Measure, Optimizer, Ranked, Ranker, Solver};
use serde_json::{Value, json};

/// The number of guesses listed after some clues, unless `--top` is given.
const USUAL_TOP: usize = 5;
/// The most times that `--guess` may be given.
const MOST_NAMED: usize = 100;

/// Values the guesses until all is proven, the time is up, or the user interrupts.
pub fn run(args: &RankArgs, out: &mut Printer) -> Result<Exit> {
    let mut timer = Timer::start(Some(args.time_limit));
    let (codes, guesses, kernel) = (args.rules.codes()?, args.guesses.get(), system::kernel()?);
    Optimizer::check_size(codes.size())?;
    let clues = read_clues(&codes, &args.clues)?;
    // The assistant is here to describe the position, so it is given the quickest heuristic.
    let simple = Method::Heuristic(Heuristic::Simple);
    let assistant = Assistant::new(codes, clues.clone(), simple, guesses, kernel)?;
    let position = assistant.advice().position();
    if assistant.advice().guess().is_none() {
        match args.format {
            Format::Text => position.iter().try_for_each(|sentence| out.tell(sentence))?,
            Format::Json => out.json(&json!({"remaining": 0, "guesses": [], "complete": true}))?,
        }
        return Ok(Exit::Fault);
    }
    let named = read_named(args, &codes, &clues)?;
    let usual_top = if clues.is_empty() { usize::MAX } else { USUAL_TOP };
    let top = args.top.map_or(usual_top, usize::from);
    let (solver, stop) = (Solver::new(codes.size(), kernel)?, StopRequests::listen()?);
    let ranker = Ranker::new(&solver, guesses, search::table_bytes(None, codes.size()))?;
    let on_progress = move |best| timer.tick_unless(&stop, Measure::Total, best);
    let ranked = on_threads(args.threads, || ranker.rank(&clues, &named, top, on_progress))??;
    match args.format {
        Format::Json => out.json(&json(&codes, &ranked))?,
        Format::Text => {
            position.iter().try_for_each(|sentence| out.tell(sentence))?;
            out.say_all(table(&codes, &ranked))?;
            if !ranked.is_complete {
                out.tell(
                    "The search was stopped early. A total with <= is only the best found, and a \
                     guess that is not listed may be better. Raise --time-limit to go further.",
                )?;
            }
        }
    }
    Ok(Exit::Done)
}

/// The guesses that `--guess` names.
fn read_named(args: &RankArgs, codes: &Codes, clues: &[Turn]) -> Result<Vec<Code>> {
    ensure!(args.guess.len() <= MOST_NAMED, "--guess may be given {MOST_NAMED} times");
    ensure!(args.top != Some(0) || !args.guess.is_empty(), "--top 0 needs a --guess");
    let read = |text: &String| {
        let guess = codes.parse(text.as_str()).with_context(|| format!("--guess {text}"))?;
        match args.guesses.get().forbidding(guess, clues) {
            Some(place) => {
                bail!(
                    "--guess {text} does not fit {}, so --possible-only forbids it",
                    args.clues[place]
                )
            }
            None => Ok(guess),
        }
    };
    args.guess.iter().map(read).collect()
}

fn json(codes: &Codes, ranked: &Ranked) -> Value {
    let entry = |value: &GuessValue| {
        let guess = codes.spell(value.guess);
        json!({"guess": guess, "total": value.total, "exact": value.is_exact, "possible": value.is_possible})
    };
    let guesses: Vec<Value> = ranked.guesses.iter().map(entry).collect();
    json!({"remaining": ranked.remaining, "guesses": guesses, "complete": ranked.is_complete})
}

/// A row for each guess. The guess comes last, as its symbols may be of any width.
fn table(codes: &Codes, ranked: &Ranked) -> Vec<Line> {
    let row = |value: &GuessValue| {
        let total = format!("{}{}", if value.is_exact { "" } else { "<= " }, value.total);
        let mean = value.total as f64 / ranked.remaining as f64;
        let note = if value.is_possible { "" } else { "  (cannot be the code)" };
        format!("{total:>10}  {mean:>7.4}  {}{note}", codes.spell(value.guess)).into()
    };
    let heading = paint(ink::ACCENT, format!("{:>10}  {:>7}  Guess", "Total", "Mean"));
    [heading].into_iter().chain(ranked.guesses.iter().map(row)).collect()
}
