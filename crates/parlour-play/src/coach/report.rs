//! A review as a report: a headline, skill and luck, the moves, the coach's game, and the figures.

use super::coached::CoachGame;
use super::judged_move::JudgedMove;
use super::label::MoveLabel;
use super::review::{EVEN_LUCK, Ending, LUCK_A_TURN, Review};
use crate::blocks::{AnnotatedMove, Block, Rating, TableColumn};
use crate::words::{Phrase, Tone, counted, plural};

const SPLITS_LEGEND: &str = "Each bar is the codes that were left, in groups by the answer that \
    they would give. Smaller groups are usually better. The code was in the marked one.";

impl Review {
    /// The review for a person to read.
    pub fn report(&self) -> Vec<Block> {
        let topic = format!("Review: {}, {}", self.game, self.rules);
        let mut overview = vec![Block::Headline { topic, result: self.headline() }];
        if self.is_pure_chance {
            overview.push(Block::paragraph(format!(
                "This game is pure chance: on average it takes {} {}.",
                self.par().value,
                plural(self.unit)
            )));
            return vec![Block::Card(overview)];
        }
        overview.extend(self.ratings());
        overview.extend(self.tally().map(Block::Paragraph));
        let mut blocks = vec![Block::Card(overview), Block::Moves(self.annotated_moves())];
        blocks.extend(self.coach_game.as_ref().map(|game| self.coach_card(game)));
        blocks.push(Block::Folded { title: "All the figures".into(), blocks: self.figures() });
        blocks
    }

    fn ratings(&self) -> Option<Block> {
        let estimated = if self.lost().is_exact { "" } else { " (estimated)" };
        let rating = |name: &str, value: u8, meaning: &str| Rating {
            name: format!("{name}{estimated}"),
            value,
            meaning: meaning.into(),
        };
        let on_skill = match self.ending {
            Ending::GivenUp => "How well you chose. Giving up lowers it.",
            _ => "How well you chose. 100 is best play.",
        };
        let on_luck = format!("How chance treated you. {EVEN_LUCK} is average.");
        Some(Block::Ratings(vec![
            rating("Skill", self.skill()?, on_skill),
            rating("Luck", self.luck_score()?, &on_luck),
        ]))
    }

    /// How many moves have each label: `Your moves: 3 best, 1 slip.`
    fn tally(&self) -> Option<Phrase> {
        let mut labels: Vec<MoveLabel> = self.moves.iter().map(|judged| judged.label).collect();
        labels.sort_unstable();
        let mut tally = Phrase::default();
        for alike in labels.chunk_by(PartialEq::eq) {
            let lead = if tally.is_empty() { "Your moves: " } else { ", " };
            tally =
                tally.and(Tone::Plain, lead).and(alike[0].tone(), alike[0].counted(alike.len()));
        }
        (!tally.is_empty()).then(|| tally.and(Tone::Plain, "."))
    }

    /// The moves that there is something to say of. That is every guess, but only some of Memory's cards.
    fn annotated_moves(&self) -> Vec<AnnotatedMove> {
        let first_with_splits = self.moves.iter().position(|judged| !judged.splits.is_empty());
        let has_won = |index| self.ending == Ending::Won && index + 1 == self.moves.len();
        let annotate = |(index, judged): (usize, &JudgedMove)| AnnotatedMove {
            played: judged.played.clone(),
            label: Phrase::new(judged.label.tone(), judged.label.word()),
            remarks: judged.remarks.clone(),
            splits: judged.splits.clone(),
            legend: (first_with_splits == Some(index)).then(|| SPLITS_LEGEND.into()),
            retry_after: (judged.label != MoveLabel::Best && !has_won(index)).then_some(index),
        };
        let moves = self.moves.iter().enumerate();
        moves.filter(|(_, judged)| !judged.remarks.is_empty()).map(annotate).collect()
    }

    fn coach_card(&self, game: &CoachGame) -> Block {
        let turns = counted(game.turns, self.unit);
        let result = if game.is_won { "wins in" } else { "runs out after" };
        let mut blocks = vec![Block::Subheading(format!("The coach {result} {turns}"))];
        if game.moves.is_empty() {
            let how = "It plays the same cards without peeking, and forgets none that it has seen.";
            blocks.push(Block::paragraph(how));
        } else {
            blocks.push(Block::paragraph("It plays against the same code, without peeking."));
            blocks.push(Block::Board(game.moves.clone()));
        }
        if self.ending == Ending::Won && (self.turns < game.turns || !game.is_won) {
            blocks.push(Block::Paragraph(Phrase::new(Tone::Good, "You beat the coach!")));
        }
        Block::Card(blocks)
    }

    /// Par, what each move cost and saved, and how skill and luck follow from those.
    fn figures(&self) -> Vec<Block> {
        let (units, par) = (plural(self.unit), self.par());
        let on_par = format!("Par is {par}: the {units} that best play takes on average.");
        let mut blocks = vec![Block::paragraph(on_par)];
        if self.moves.is_empty() {
            return blocks;
        }
        let (cost, luck) = (self.lost(), self.luck());
        let on_luck = if luck.value < 0.0 {
            format!("bad luck added {}", luck.times(-1.0))
        } else {
            format!("luck saved {luck}")
        };
        let marked = if cost.is_exact { "" } else { " A ~ marks an estimate." };
        blocks.extend([
            Block::paragraph(format!("Your choices added {cost} to that, and {on_luck}.")),
            self.table(),
            Block::paragraph(format!(
                "Cost is the {units} that a move wastes on average, against the best move. Luck is \
                 the {units} that its answer saved.{marked}"
            )),
            Block::paragraph(format!(
                "Skill is the share of your {units} that was not wasted. Luck starts at {EVEN_LUCK}, \
                 and moves by {LUCK_A_TURN} for each {} that chance saved or added.",
                self.unit
            )),
        ]);
        blocks
    }

    fn table(&self) -> Block {
        let row = |judged: &JudgedMove| {
            let mark = if judged.exact { "" } else { "~" };
            let cells = [
                judged.played.turn.to_string(),
                judged.guess.clone(),
                judged.best.clone(),
                format!("{mark}{:.2}", judged.lost),
                format!("{mark}{:+.2}", judged.luck).replace("-0.00", "+0.00"),
            ];
            cells.map(Phrase::from).into()
        };
        let longest_move = self.moves.iter().map(|judged| judged.guess.chars().count()).max();
        let of_moves = |heading: &str| {
            TableColumn::numeric(heading).with_width(heading.len().max(longest_move.unwrap_or(0)))
        };
        let of_figures = |heading| TableColumn::numeric(heading).with_width("~+0.00".len());
        Block::Table {
            columns: vec![
                TableColumn::numeric("Turn"),
                of_moves("You"),
                of_moves("Coach"),
                of_figures("Cost"),
                of_figures("Luck"),
            ],
            rows: self.moves.iter().map(row).collect(),
        }
    }
}
