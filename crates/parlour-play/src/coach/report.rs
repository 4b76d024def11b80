//! A review as a report: the result against par, charts of the turns, and the notable moves.

use super::figure::Figure;
use super::judged_move::JudgedMove;
use super::review::Review;
use crate::blocks::{AnnotatedMove, Block, ChartColumn, Fact, FactsKind, Peg};
use crate::words::{Phrase, Tone, capitalised, counted, plural};

/// A difference from par that is smaller than this would be printed as 0.00.
const AT_PAR: f64 = 0.005;
/// A chart of turns lost or saved has room for at least this many, so that a trifle looks small.
const LEAST_CHART_SCALE: f64 = 0.5;

impl Review {
    /// The review for a person to read.
    pub fn report(&self) -> Vec<Block> {
        let mut blocks = vec![self.overview()];
        if !self.moves.is_empty() {
            blocks.push(self.charts());
        }
        blocks.push(self.annotated_moves());
        blocks
    }

    fn overview(&self) -> Block {
        let topic = format!("Review: {}, {}", self.game, self.rules);
        let mut blocks = vec![Block::Headline { topic, result: self.result() }];
        if !self.moves.is_empty() {
            blocks.push(Block::Paragraph(self.skill_and_luck()));
        }
        let facts = vec![
            Fact::new("Par", self.par().to_string()),
            Fact::new("Lost", self.lost().to_string()),
            Fact::new("Luck", self.luck().to_string()),
        ];
        blocks.push(Block::Facts { kind: FactsKind::Recap, facts });
        blocks.push(Block::Note(format!(
            "Par is {}, the mean for best play. For each move, lost is the {} that it gave away on \
             average, and luck is those that its answer saved.",
            self.par(),
            plural(self.unit)
        )));
        Block::Card(blocks)
    }

    /// How the game ended, against par.
    fn result(&self) -> String {
        let (turns, hints) = (counted(self.turns, self.unit), counted(self.hints, "hint"));
        let over = f64::from(self.turns) - self.par().value;
        let margin = Figure { value: over.abs(), ..self.par() };
        match self.won() {
            Some(true) if over.abs() < AT_PAR => format!("Won in {turns}, with {hints}: at par."),
            Some(true) if over > 0.0 => format!("Won in {turns}, with {hints}: {margin} over par."),
            Some(true) => format!("Won in {turns}, with {hints}: {margin} under par."),
            Some(false) => format!("Lost after {turns}, with {hints}."),
            None => format!("Unfinished after {turns}, with {hints}."),
        }
    }

    /// How much of the result was skill, and how much was luck.
    fn skill_and_luck(&self) -> Phrase {
        let (lost, luck, units) = (self.lost(), self.luck(), plural(self.unit));
        let on_skill = if lost == Figure::exact(0.0) {
            Phrase::new(Tone::Good, "Best play throughout!")
        } else {
            format!("Your moves lost {lost} {units}.").into()
        };
        let on_luck = match luck.value {
            0.0 => " Luck made no difference.".into(),
            ..0.0 => format!(" Bad luck cost {} {units}.", luck.times(-1.0)),
            _ => format!(" Luck saved {luck} {units}."),
        };
        on_skill.and(Tone::Plain, on_luck)
    }

    /// The moves of each turn. A turn of Memory has two.
    fn moves_by_turn(&self) -> impl Iterator<Item = &[JudgedMove]> {
        self.moves.chunk_by(|earlier, later| earlier.turn == later.turn)
    }

    /// What was left, what was lost and the luck, turn by turn.
    fn charts(&self) -> Block {
        let estimated = if self.lost().is_exact { "" } else { ", partly estimated" };
        let lost = Block::TurnChart {
            title: format!("{} lost{estimated}", capitalised(&plural(self.unit))),
            columns: self.columns(
                |judged| judged.lost,
                |lost, height| ChartColumn {
                    height,
                    figure: format!("{lost:.2}"),
                    tone: Tone::Bad,
                },
            ),
        };
        let luck = Block::TurnChart {
            title: format!("Luck{estimated}"),
            columns: self.columns(
                |judged| judged.luck,
                |luck, height| {
                    let tone = if luck < 0.0 { Tone::Partly } else { Tone::Good };
                    ChartColumn { height, figure: format!("{luck:+.2}"), tone }
                },
            ),
        };
        Block::Grid(vec![self.chart_of_what_was_left(), lost, luck])
    }

    /// Adds up the `value` of each turn's moves, and makes a `column` of each sum and its height.
    fn columns(
        &self,
        value: fn(&JudgedMove) -> f64,
        column: fn(f64, f64) -> ChartColumn,
    ) -> Vec<ChartColumn> {
        let sums: Vec<f64> =
            self.moves_by_turn().map(|moves| moves.iter().map(value).sum()).collect();
        let scale = sums.iter().map(|sum| sum.abs()).fold(LEAST_CHART_SCALE, f64::max);
        sums.into_iter().map(|sum| column(sum, sum / scale)).collect()
    }

    fn chart_of_what_was_left(&self) -> Block {
        // Codes fall by a factor each turn, so they are drawn by their logarithm.
        let is_logarithmic = self.codes.is_some();
        let size = |count: u64| if is_logarithmic { (count as f64).ln_1p() } else { count as f64 };
        let column = |moves: &[JudgedMove]| ChartColumn {
            height: size(moves[0].before) / size(self.moves[0].before),
            figure: moves[0].before.to_string(),
            tone: Tone::Plain,
        };
        let scale = if is_logarithmic { ", on a log scale" } else { "" };
        Block::TurnChart {
            title: format!("{} left before each {}{scale}", capitalised(self.left), self.unit),
            columns: self.moves_by_turn().map(column).collect(),
        }
    }

    /// The moves that have remarks, and the luck of those that have none.
    fn annotated_moves(&self) -> Block {
        let (notable, others): (Vec<_>, Vec<_>) =
            self.moves.iter().partition(|judged| !judged.remarks.is_empty());
        let other_luck = others.iter().map(|judged| judged.luck).reduce(|sum, luck| sum + luck);
        Block::Moves {
            moves: notable.into_iter().map(|judged| self.annotate(judged)).collect(),
            others: other_luck.map(|luck| {
                format!("Moves that are not listed lost nothing. Their luck comes to {luck:+.2}.")
            }),
        }
    }

    fn annotate(&self, judged: &JudgedMove) -> AnnotatedMove {
        let as_pegs = |codes| Some(Peg::row(codes, codes.parse(&judged.guess).ok()?));
        let estimated = if judged.exact { "" } else { " (estimated)" };
        AnnotatedMove {
            turn: judged.turn,
            typed: judged.guess.clone(),
            pegs: self.codes.as_ref().and_then(as_pegs),
            answer: judged.answer.clone(),
            figures: format!("Lost {:.2}, luck {:+.2}{estimated}.", judged.lost, judged.luck),
            remarks: judged.remarks.clone(),
        }
    }
}
