//! `parlour solve` and `parlour verify`.

use super::Exit;
use crate::art::{Line, Look, chart, ink, paint, spans};
use crate::cli::{Format, SolveArgs, VerifyArgs};
use crate::printer::Printer;
use crate::store::{atomic, strategy};
use crate::{coach, words};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_games::mastermind::{Codes, Size};
use parlour_solver::{Lengths, StrategyFile};
use serde_json::{Value, json};

/// Smaller games are done before a progress bar could be read.
const PROGRESS_FROM: u64 = 50_000;

/// Plays every code, and reports how the strategy did.
pub fn run(args: &SolveArgs, out: &mut Printer) -> Result<Exit> {
    let codes = args.rules.codes()?;
    let first =
        args.first.as_deref().map(|first| codes.parse(first)).transpose().context("--first")?;
    if let Some(path) = &args.out {
        atomic::check_writable(path).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let solver = coach::solver(codes.size())?;
    let solution = on_threads(args.threads, || {
        let bar = progress_bar(codes.size());
        solver.solve(args.strategy.heuristic(), first, &|done| {
            bar.iter().for_each(|bar| bar.inc(done))
        })
    })??;
    let file = StrategyFile::new(codes, &args.strategy.name(), solution.tree);
    let written = args.out.as_ref().map(|path| strategy::write(path, &file));
    match args.format {
        Format::Text => out.say_all(report(&file, &solution.lengths, out.look))?,
        Format::Json => out.json(&figures(&file, &solution.lengths))?,
    }
    written.transpose().map(|_| Exit::Done)
}

/// Replays a strategy file against every code.
pub fn verify(args: &VerifyArgs, out: &mut Printer) -> Result<Exit> {
    let file = strategy::read(&args.file)?;
    let outcome = parlour_solver::verify(file.codes.size(), &file.tree);
    match (&outcome, args.format) {
        (Ok(lengths), Format::Text) => {
            out.say(spans![paint(ink::GOOD, "Verified"), ": the strategy finds every code."])?;
            out.say_all(report(&file, lengths, out.look))?;
        }
        (Ok(lengths), Format::Json) => {
            let mut figures = figures(&file, lengths);
            figures["ok"] = true.into();
            out.json(&figures)?;
        }
        (Err(failure), format) => {
            let code = file.codes.spell(failure.code);
            let game: Vec<String> = failure
                .game
                .iter()
                .map(|&(guess, score)| words::clue(&file.codes, guess, score))
                .collect();
            if format == Format::Json {
                out.json(&json!({"ok": false, "code": code, "game": game}))?;
            } else {
                let reason =
                    format!(" on the code {code}: it has no guess after {}.", game.join(" "));
                out.say(spans![paint(ink::BAD, "The strategy fails"), reason])?;
            }
        }
    }
    Ok(Exit::from_check(outcome.is_ok()))
}

/// Does `work` on so many threads, or on one for each core.
pub fn on_threads<T: Send>(threads: Option<u16>, work: impl FnOnce() -> T + Send) -> Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build();
    Ok(pool.context("cannot start the threads")?.install(work))
}

/// A bar on standard error, which draws nothing unless that is a terminal.
fn progress_bar(size: Size) -> Option<ProgressBar> {
    let style = ProgressStyle::with_template("[{wide_bar}] {percent:>3}% {elapsed}")
        .ok()?
        .progress_chars("=> ");
    let bar =
        || ProgressBar::new(size.count()).with_style(style).with_finish(ProgressFinish::AndClear);
    (size.count() >= PROGRESS_FROM).then(bar).filter(|bar| !bar.is_hidden())
}

/// The figures of a strategy, for a program.
pub fn figures(file: &StrategyFile, lengths: &Lengths) -> Value {
    json!({
        "pegs": file.codes.size().pegs(),
        "symbols": file.codes.size().symbols(),
        "strategy": file.strategy,
        "first": file.codes.spell(file.tree.first()),
        "codes": lengths.codes(),
        "total": lengths.total(),
        "mean": mean(lengths),
        "longest": lengths.longest(),
        "histogram": lengths.histogram(),
    })
}

fn mean(lengths: &Lengths) -> f64 {
    lengths.total() as f64 / lengths.codes() as f64
}

/// The figures of a strategy, for a person.
pub fn report(file: &StrategyFile, lengths: &Lengths, look: Look) -> Vec<Line> {
    let codes: &Codes = &file.codes;
    let title = format!(
        "{}, {}, opening with {}",
        codes.size(),
        file.strategy,
        codes.spell(file.tree.first())
    );
    let mut lines = vec![
        paint(ink::ACCENT, title),
        format!("Codes    {}", lengths.codes()).into(),
        spans!["Total    ", paint(ink::STRONG, lengths.total().to_string())],
        format!("Mean     {:.4}", mean(lengths)).into(),
        format!("Longest  {}", lengths.longest()).into(),
        "Codes found in so many guesses:".into(),
    ];
    let rows = lengths
        .histogram()
        .iter()
        .zip(1..)
        .map(|(&codes, turn): (_, u32)| (turn.to_string(), codes));
    lines.extend(chart::bars(&rows.collect::<Vec<_>>(), 40, look));
    lines
}
