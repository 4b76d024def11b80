//! The review of a game: how well it was played, in numbers.

use super::coached::{CoachGame, Coached, JudgedGame};
use super::figure::Figure;
use super::judged_move::JudgedMove;
use crate::save::Saved;
use crate::words::Described;
use parlour_games::{Playthrough, Status};
use parlour_solver::Kernel;
use serde::{Serialize, Serializer};

/// The luck, out of 100, of a game whose answers saved nothing and cost nothing.
pub(super) const EVEN_LUCK: f64 = 50.0;
/// What each turn that the answers saved adds to that.
pub(super) const LUCK_A_TURN: f64 = 25.0;

/// How a game has ended, if it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Won,
    OutOfTurns,
    GivenUp,
    Unfinished,
}

/// The coach's judgement of one game. For one that was won, turns = par + lost - luck.
#[derive(Clone, Debug)]
pub struct Review {
    pub(super) game: &'static str,
    pub(super) rules: String,
    pub(super) ending: Ending,
    pub(super) turns: u32,
    pub(super) hints: usize,
    par: Figure,
    /// Each move, in order.
    pub moves: Vec<JudgedMove>,
    /// How the coach does on the same deal, once the game is over.
    pub coach_game: Option<CoachGame>,
    /// What the game's length is counted in.
    pub(super) unit: &'static str,
    pub(super) is_pure_chance: bool,
}

impl Review {
    /// Judges `game`, which need not be over. That can take a while.
    pub fn of<G: Coached + Described + Saved>(game: &Playthrough<G>, kernel: Kernel) -> Self {
        let JudgedGame { par, moves, coach_game } = G::judge(game, kernel);
        let ending = match (game.status(), game.now().status()) {
            (Status::Playing, _) => Ending::Unfinished,
            (Status::Won, _) => Ending::Won,
            (Status::Lost, Status::Playing) => Ending::GivenUp,
            (Status::Lost, _) => Ending::OutOfTurns,
        };
        Self {
            game: G::NAME,
            rules: game.dealt().rules_title(),
            ending,
            turns: game.now().turns(),
            hints: game.hints(),
            par,
            moves,
            coach_game,
            unit: G::UNIT,
            is_pure_chance: G::IS_PURE_CHANCE,
        }
    }

    /// Whether the game was won, once it is over.
    fn won(&self) -> Option<bool> {
        (self.ending != Ending::Unfinished).then_some(self.ending == Ending::Won)
    }

    /// The turns that best play takes on average.
    pub fn par(&self) -> Figure {
        self.par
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

    /// The last move, if the game has skill and luck to measure.
    fn last_rated_move(&self) -> Option<&JudgedMove> {
        self.moves.last().filter(|_| !self.is_pure_chance && self.turns > 0)
    }

    /// The share of the turns that was not wasted, out of 100. It is rounded down, so that only best
    /// play gets 100. To give up is to waste the turns that best play still needed.
    ///
    /// There is none for a game of pure chance, or before a whole turn has been played. It is an
    /// estimate if [`Review::lost`] is.
    pub fn skill(&self) -> Option<u8> {
        let last = self.last_rated_move()?;
        let unplayed = if self.ending == Ending::GivenUp { last.turns_left } else { 0.0 };
        let wasted = self.total(|judged| judged.wasted).value + unplayed;
        let turns = f64::from(self.turns) + unplayed;
        // The cast rounds down, and stops at 0.
        Some((100.0 - 100.0 * wasted / turns) as u8)
    }

    /// The [`Review::skill`] as it is told to others: `87`, or `about 87` if it is an estimate.
    pub fn skill_to_share(&self) -> Option<String> {
        Some(format!("{}{}", if self.lost().is_exact { "" } else { "about " }, self.skill()?))
    }

    /// How kind the answers were, out of 100: 50, and 25 more for each turn that they saved. There is
    /// one whenever there is a [`Review::skill`].
    pub fn luck_score(&self) -> Option<u8> {
        self.last_rated_move()?;
        Some((EVEN_LUCK + LUCK_A_TURN * self.luck().value).round().clamp(0.0, 100.0) as u8)
    }
}

/// The JSON form of a [`Review`].
#[derive(Serialize)]
struct ReviewJson<'a> {
    game: &'a str,
    rules: &'a str,
    won: Option<bool>,
    turns: u32,
    hints: usize,
    par: f64,
    par_exact: bool,
    skill: Option<u8>,
    luck_score: Option<u8>,
    scores_exact: Option<bool>,
    moves: &'a [JudgedMove],
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = ReviewJson {
            game: self.game,
            rules: &self.rules,
            won: self.won(),
            turns: self.turns,
            hints: self.hints,
            par: self.par.value,
            par_exact: self.par.is_exact,
            skill: self.skill(),
            luck_score: self.luck_score(),
            scores_exact: self.skill().map(|_| self.lost().is_exact),
            moves: &self.moves,
        };
        json.serialize(serializer)
    }
}
