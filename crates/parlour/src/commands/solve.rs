//! `parlour solve`, and the report on a strategy.

use super::{Exit, optimal};
use crate::art::{Line, Look, chart, ink, paint, spans};
use crate::cli::{Format, SearchFlags, SolveArgs};
use crate::coach;
use crate::printer::Printer;
use crate::store::{atomic, strategy};
use crate::text::counted;
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_games::mastermind::{Code, Codes, Size};
use parlour_solver::{Goal, Heuristic, Lengths, Solution, StrategyFile, Tree};
use serde_json::{Value, json};
use std::path::Path;

/// Smaller games are done before a progress bar could be read.
const PROGRESS_FROM: u64 = 50_000;

/// Finds a strategy, and reports how it does.
pub fn run(args: &SolveArgs, out: &mut Printer) -> Result<Exit> {
    let codes = args.rules.codes()?;
    let first =
        args.first.as_deref().map(|first| codes.parse(first)).transpose().context("--first")?;
    if let Some(path) = &args.out {
        let checkpoint = args.checkpoint.as_deref();
        ensure!(
            !checkpoint.is_some_and(|it| atomic::is_same_place(it, path)),
            "--out and --checkpoint name the same file"
        );
        atomic::check_writable(path).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let (best, proof) = on_threads(args.threads, || -> Result<_> {
        if let Some(heuristic) = args.strategy.heuristic() {
            let is_plain = args.search == SearchFlags::default() && args.checkpoint.is_none();
            ensure!(
                is_plain,
                "--max-turns, --time-limit, --memory and --checkpoint are for --strategy optimal"
            );
            return Ok((Some(play_every_code(codes.size(), heuristic, first)?), None));
        }
        let mut goal = Goal::default();
        (goal.first, goal.max_turns) = (first, args.search.max_turns);
        let verdict =
            optimal::search(codes.size(), goal, &args.search, args.checkpoint.as_deref())?;
        Ok((verdict.best, Some(verdict.lower_bound)))
    })??;
    let best = best.map(|best| (best.tree, best.lengths));
    Outcome { codes, strategy: args.strategy.name(), best, proof, max_turns: args.search.max_turns }
        .deliver(args.out.as_deref(), args.format, out)
}

/// Does `work` on so many threads, or on one for each core.
pub fn on_threads<T: Send>(threads: Option<u16>, work: impl FnOnce() -> T + Send) -> Result<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build();
    Ok(pool.map_err(|error| anyhow::anyhow!("cannot start the threads: {error}"))?.install(work))
}

/// Plays by a heuristic, with a progress bar if standard error is a terminal.
fn play_every_code(size: Size, heuristic: Heuristic, first: Option<Code>) -> Result<Solution> {
    let solver = coach::solver(size)?;
    let style =
        ProgressStyle::with_template("[{wide_bar}] {percent:>3}% {elapsed}")?.progress_chars("=> ");
    let bar =
        || ProgressBar::new(size.count()).with_style(style).with_finish(ProgressFinish::AndClear);
    let bar = (size.count() >= PROGRESS_FROM).then(bar).filter(|bar| !bar.is_hidden());
    Ok(solver.solve(heuristic, first, &|done| bar.iter().for_each(|bar| bar.inc(done)))?)
}

/// A strategy, or the lack of one, and what is proven of it.
pub struct Outcome {
    pub codes: Codes,
    pub strategy: String,
    pub best: Option<(Tree, Lengths)>,
    /// For an optimal search, its lower bound, which is `None` if there can be no strategy.
    pub proof: Option<Option<u64>>,
    pub max_turns: Option<u8>,
}

impl Outcome {
    fn total(&self) -> Option<u64> {
        self.best.as_ref().map(|(_, lengths)| lengths.total())
    }

    fn is_proven(&self) -> bool {
        self.proof == Some(self.total())
    }

    /// Writes the strategy to `path` and prints the report; a failure of one does not lose the other.
    pub fn deliver(self, path: Option<&Path>, format: Format, out: &mut Printer) -> Result<Exit> {
        let file = path.zip(self.best.as_ref()).map(|(path, (tree, _))| {
            (path, StrategyFile::new(self.codes, &self.strategy, tree.clone()))
        });
        let written = file.map(|(path, file)| strategy::write(path, &file)).transpose();
        match format {
            Format::Text => out.say_all(self.lines(out.look))?,
            Format::Json => out.json(&self.json())?,
        }
        written.map(|_| match (&self.best, self.is_proven()) {
            (Some(_), _) => Exit::Done,
            (None, true) => Exit::Fault,
            (None, false) => Exit::Undecided,
        })
    }

    /// The figures for a program. With no strategy, those of the strategy are null.
    pub fn json(&self) -> Value {
        let (size, lengths) = (self.codes.size(), self.best.as_ref().map(|(_, lengths)| lengths));
        let mut figures = json!({
            "pegs": size.pegs(),
            "symbols": size.symbols(),
            "strategy": self.strategy,
            "first": self.best.as_ref().map(|(tree, _)| self.codes.spell(tree.first())),
            "codes": size.count(),
            "total": self.total(),
            "mean": lengths.map(mean),
            "longest": lengths.map(Lengths::longest),
            "histogram": lengths.map(Lengths::histogram),
        });
        if let Some(lower_bound) = self.proof {
            (figures["proven"], figures["lower_bound"]) =
                (self.is_proven().into(), lower_bound.into());
        }
        figures
    }

    /// The figures for a person.
    pub fn lines(&self, look: Look) -> Vec<Line> {
        let limit = self
            .max_turns
            .map(|turns| format!(" within {}", counted(turns, "turn")))
            .unwrap_or_default();
        let Some((tree, lengths)) = &self.best else {
            return vec![match self.is_proven() {
                true => format!(
                    "Proven: no such strategy finds every code of {}{limit}.",
                    self.codes.size()
                )
                .into(),
                false => format!(
                    "Stopped with neither a strategy{limit} nor a proof that there is none."
                )
                .into(),
            }];
        };
        let title = format!(
            "{}, {}{limit}, opening with {}",
            self.codes.size(),
            self.strategy,
            self.codes.spell(tree.first())
        );
        let mut lines = vec![
            paint(ink::ACCENT, title),
            format!("Codes    {}", lengths.codes()).into(),
            spans!["Total    ", paint(ink::STRONG, lengths.total().to_string())],
            format!("Mean     {:.4}", mean(lengths)).into(),
            format!("Longest  {}", lengths.longest()).into(),
        ];
        let proven = if self.is_proven() { paint(ink::GOOD, "yes") } else { paint(ink::BAD, "no") };
        lines.extend(
            self.proof
                .flatten()
                .map(|bound| spans!["Proven   ", proven, format!("; the lower bound is {bound}")]),
        );
        lines.push("Codes found in so many guesses:".into());
        let rows = lengths
            .histogram()
            .iter()
            .zip(1..)
            .map(|(&codes, turn): (_, u32)| (turn.to_string(), codes));
        lines.extend(chart::bars(&rows.collect::<Vec<_>>(), 40, look));
        lines
    }
}

fn mean(lengths: &Lengths) -> f64 {
    lengths.total() as f64 / lengths.codes() as f64
}
