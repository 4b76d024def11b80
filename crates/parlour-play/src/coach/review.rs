//! The review of a game: how well it was played, in numbers.

use super::coached::{Coached, JudgedGame};
use super::figure::Figure;
use super::judged_move::JudgedMove;
use crate::save::Saved;
use crate::words::Described;
use parlour_games::mastermind::Codes;
use parlour_games::{Playthrough, Status};
use parlour_solver::Kernel;
use serde::Serialize;

/// The coach's judgement of one game. For one that was won, turns = par + lost - luck.
#[derive(Clone, Debug, Serialize)]
pub struct Review {
    pub(super) game: &'static str,
    pub(super) rules: String,
    /// It is `None` while the game goes on.
    pub(super) won: Option<bool>,
    pub(super) turns: u32,
    pub(super) hints: usize,
    par: f64,
    par_exact: bool,
    /// Each move, in order.
    pub moves: Vec<JudgedMove>,
    /// What the moves are written in, if they are codes.
    #[serde(skip)]
    pub(super) codes: Option<Codes>,
    /// What the game's length is counted in.
    #[serde(skip)]
    pub(super) unit: &'static str,
    /// What each move's `before` and `after` count.
    #[serde(skip)]
    pub(super) left: &'static str,
}

impl Review {
    /// Judges `game`, which need not be over. That can take a while.
    pub fn of<G: Coached + Described + Saved>(game: &Playthrough<G>, kernel: Kernel) -> Self {
        let JudgedGame { par, moves } = G::judge(game, kernel);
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
            left: G::REMAINING_NOUN,
        }
    }

    /// The turns that best play takes on average.
    pub fn par(&self) -> Figure {
        Figure { value: self.par, is_exact: self.par_exact }
    }

    fn total(&self, value: impl Fn(&JudgedMove) -> f64) -> Figure {
        self.moves
            .iter()
            .map(|judged| Figure { value: value(judged), is_exact: judged.exact })
            .sum()
    }

    /// The turns that all the moves gave away.
    pub fn lost(&self) -> Figure {
        self.total(|judged| judged.lost)
    }

    /// The turns that their answers saved.
    pub fn luck(&self) -> Figure {
        self.total(|judged| judged.luck)
    }
}
