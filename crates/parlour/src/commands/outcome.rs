//! The report on a strategy, for `solve`, `verify` and `jobs merge`.

use crate::args::Format;
use crate::art::{Line, Look, chart, ink, paint, spans};
use crate::exit::Exit;
use crate::printer::Printer;
use crate::store::strategy;
use anyhow::Result;
use parlour_games::mastermind::Codes;
use parlour_play::words::counted;
use parlour_solver::{Lengths, StrategyFile, Tree};
use serde_json::{Value, json};
use std::path::Path;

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
