//! Keeping a game as it is played: the record, the save, and the coach's judgement at the end.
//!
//! A front end calls [`keep`] after every change to a game. Once the game is over it calls
//! [`judge`], which can take seconds and so belongs on another thread or in a worker.

use crate::active::{ActiveGame, Playable};
use crate::coach::Review;
use crate::day::Day;
use crate::record::{FinishedGame, Stats};
use crate::save::Save;
use parlour_games::{Invalid, Status};

/// Where one game is kept, together with the player's record: in files, or in a browser's storage.
pub trait Store {
    /// Why something could not be read or written.
    type Error: From<Invalid>;

    /// The bytes of the record, which are empty if it cannot be read.
    fn record(&self) -> Vec<u8>;

    /// Adds `game` to the record, unless a game with its id is there already.
    fn add_to_record(&mut self, game: &FinishedGame) -> Result<(), Self::Error>;

    /// Replaces the save of `game`.
    fn write_save<G: Playable>(&mut self, game: &ActiveGame<G>) -> Result<(), Self::Error>;

    /// The save of the game `id`, if this store has one that it can open again. From then on
    /// [`Store::write_save`] replaces that save.
    fn reopen(&mut self, id: &str) -> Result<Option<Save>, Self::Error>;
}

/// Brings `store` up to date with `game`. The save is written even if the record cannot be.
pub fn keep<G: Playable, S: Store>(
    game: &ActiveGame<G>,
    today: Day,
    store: &mut S,
) -> Result<(), S::Error> {
    // The record comes first. If Parlour is stopped between the two, the game can be finished again
    // and its id keeps it from counting twice. In the other order it would never count.
    let recorded = match game.for_the_record(today) {
        Some(finished) => store.add_to_record(&finished),
        None => Ok(()),
    };
    store.write_save(game).and(recorded)
}

/// What the coach says of a game that is over.
pub struct Judgement {
    /// Each move against best play.
    pub review: Review,
    /// Sentences on par, the best so far and the streak, if it was won.
    pub after_a_win: Vec<String>,
    /// If it counts, its line for the record with the review's figures filled in. This replaces the
    /// line that [`keep`] added, which is valid without them.
    pub judged_line: Option<String>,
}

/// Judges a game that ended on `day`. `stats` adds up the record, and is called only after a win.
pub fn judge<G: Playable>(
    game: &ActiveGame<G>,
    day: Day,
    stats: impl FnOnce() -> Option<Stats>,
) -> Judgement {
    let review = game.review();
    let after_a_win = match game.status() {
        Status::Won => game.after_a_win(&review, stats().as_ref()),
        Status::Lost | Status::Playing => Vec::new(),
    };
    let judged_line = game.for_the_record(day).map(|line| line.judged(&review).to_string());
    Judgement { review, after_a_win, judged_line }
}
