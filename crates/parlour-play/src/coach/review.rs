//! How well a game was played.

use super::{Coached, Figure, JudgedMove};
use crate::save::Saved;
use crate::words::{Described, Phrase, Tone, counted, plural};
use parlour_games::mastermind::Codes;
use parlour_games::{Playthrough, Status};
use parlour_solver::Kernel;
use serde::Serialize;

/// The coach's judgement of one game. For one that was won, turns = par + lost - luck.
#[derive(Clone, Debug, Serialize)]
pub struct Review {
    game: &'static str,
    rules: String,
    /// Nothing, while the game goes on.
    won: Option<bool>,
    turns: u32,
    hints: usize,
    par: f64,
    par_exact: bool,
    /// Each move, in order.
    pub moves: Vec<JudgedMove>,
    /// What the moves are written in, if they are codes.
    #[serde(skip)]
    pub codes: Option<Codes>,
    /// What the game's length is counted in.
    #[serde(skip)]
    pub unit: &'static str,
    /// What each move's `before` and `after` count.
    #[serde(skip)]
    pub left: &'static str,
}

impl Review {
    /// Judges `game`, which need not be over. That can take a while.
    pub fn of<G: Coached + Described + Saved>(game: &Playthrough<G>, kernel: Kernel) -> Self {
        let (par, moves) = G::judge(game, kernel);
        Self {
            game: G::NAME,
            rules: game.dealt().rules_title(),
            won: (game.status() != Status::Playing).then(|| game.status() == Status::Won),
            turns: game.now().turns(),
            hints: game.hints(),
            par: par.value,
            par_exact: par.is_exact,
            moves,
            codes: game.dealt().codes(),
            unit: G::UNIT,
            left: G::LEFT,
        }
    }

    /// The turns that best play takes on average.
    pub fn par(&self) -> Figure {
        Figure { value: self.par, is_exact: self.par_exact }
    }

    fn total(&self, value: impl Fn(&JudgedMove) -> f64) -> Figure {
        self.moves.iter().map(|it| Figure { value: value(it), is_exact: it.exact }).sum()
    }

    /// The turns that all the moves gave away.
    pub fn lost(&self) -> Figure {
        self.total(|it| it.lost)
    }

    /// The turns that their answers saved.
    pub fn luck(&self) -> Figure {
        self.total(|it| it.luck)
    }

    /// Which game it is.
    pub fn title(&self) -> String {
        format!("Review: {}, {}", self.game, self.rules)
    }

    /// How it ended, against par.
    pub fn result(&self) -> String {
        let (turns, hints) = (counted(self.turns, self.unit), counted(self.hints, "hint"));
        let over = f64::from(self.turns) - self.par;
        let margin = Figure { value: over.abs(), ..self.par() };
        match self.won {
            Some(true) if over.abs() < 0.005 => format!("Won in {turns}, with {hints}: at par."),
            Some(true) if over > 0.0 => format!("Won in {turns}, with {hints}: {margin} over par."),
            Some(true) => format!("Won in {turns}, with {hints}: {margin} under par."),
            Some(false) => format!("Lost after {turns}, with {hints}."),
            None => format!("Unfinished after {turns}, with {hints}."),
        }
    }

    /// How much of the result was skill, and how much luck.
    pub fn verdict(&self) -> Option<Phrase> {
        let (lost, luck, units) = (self.lost(), self.luck(), plural(self.unit));
        let skill = match lost {
            _ if self.moves.is_empty() => return None,
            Figure { value: 0.0, is_exact: true } => {
                Phrase::new(Tone::Good, "Best play throughout!")
            }
            _ => Phrase::new(Tone::Plain, format!("Your moves lost {lost} {units}.")),
        };
        let words = match luck.value {
            0.0 => " Luck made no difference.".into(),
            ..0.0 => format!(" Bad luck cost {} {units}.", luck.times(-1.0)),
            _ => format!(" Luck saved {luck} {units}."),
        };
        Some(skill.and(Tone::Plain, words))
    }

    /// The moves that there is something to say of.
    pub fn notable_moves(&self) -> impl Iterator<Item = &JudgedMove> {
        self.moves.iter().filter(|judged| !judged.remarks.is_empty())
    }

    /// What the other moves come to, if there are any.
    pub fn other_moves(&self) -> Option<String> {
        let others = self.moves.iter().filter(|judged| judged.remarks.is_empty());
        let luck = others.map(|judged| judged.luck).reduce(|sum, luck| sum + luck)?;
        Some(format!("Moves that are not listed lost nothing. Their luck comes to {luck:+.2}."))
    }

    /// What par is, and what a move's figures mean.
    pub fn key(&self) -> String {
        format!(
            "Par is {}, the mean for best play. For each move, lost is the {} that it gave away on \
             average, and luck is those that its answer saved.",
            self.par(),
            plural(self.unit)
        )
    }
}
