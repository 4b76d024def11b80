//! Keeping a game as it is played: the record, the save, and the coach's judgement at the end.
//!
//! A front end calls [`keep`] after every change to a game. Once the game is over it calls
//! [`judge`], which can take seconds and so belongs on another thread or in a worker.

use crate::active::{ActiveGame, Playable};
use crate::coach::Review;
use crate::day::Moment;
use crate::record::{Record, Stats};
use crate::save::Save;
use crate::with_game;
use parlour_games::{Invalid, Status};
use parlour_solver::Kernel;

/// Where one game is kept, together with the player's record: in files, or in a browser's storage.
pub trait Store {
    /// Why something could not be read or written.
    type Error: From<Invalid>;

    /// The text of the record, which is empty if it cannot be read.
    fn record(&self) -> String;

    /// Adds the games of these `lines` to the record. [`Record`] sees to it that none counts twice.
    fn add_to_record(&mut self, lines: &str) -> Result<(), Self::Error>;

    /// Replaces the save of `game`.
    fn write_save<G: Playable>(&mut self, game: &ActiveGame<G>) -> Result<(), Self::Error>;

    /// The save of the game `id`, if this store has one that it can open again. From then on
    /// [`Store::write_save`] replaces that save.
    fn reopen(&mut self, id: &str) -> Result<Option<Save>, Self::Error>;
}

/// Brings `store` up to date with a `game` that has changed just `now`. The save is written even
/// if the record cannot be.
pub fn keep<G: Playable, S: Store>(
    game: &mut ActiveGame<G>,
    mut now: Moment,
    store: &mut S,
) -> Result<(), S::Error> {
    if game.label().is_too_late(now) {
        game.stop_counting();
    }
    if game.for_the_record().is_some() {
        now.time = Record::read(&store.record()).next_time(now.time);
    }
    game.set_played(now);
    // The record comes first. If Parlour is stopped between the two, the game can be finished again
    // and its id keeps it from counting twice.
    let recorded = match game.for_the_record() {
        Some(finished) => store.add_to_record(&format!("{finished}\n")),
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
    /// If it counts, its line with the review's figures filled in, to be added to the record.
    pub judged_line: Option<String>,
}

/// Judges a game that is over. `stats` adds up the record, and is called only after a win.
pub fn judge<G: Playable>(
    game: &ActiveGame<G>,
    stats: impl FnOnce() -> Option<Stats>,
) -> Judgement {
    let review = game.review();
    let after_a_win = match game.status() {
        Status::Won => game.after_a_win(&review, stats().as_ref()),
        Status::Lost | Status::Playing => Vec::new(),
    };
    let judged_line = game.for_the_record().map(|line| format!("{}\n", line.judged(&review)));
    Judgement { review, after_a_win, judged_line }
}

/// The lines that `record` lacks for `saves`: those of games that were finished elsewhere, or that
/// were left before they had been judged. Judging them can take seconds.
pub fn missing_lines(record: &Record, saves: impl Iterator<Item = Save>, kernel: Kernel) -> String {
    let missing_line = |Save { label, game }| {
        with_game!(game, game => {
            let game = ActiveGame::new(game, label, kernel);
            let line = game.for_the_record()?;
            record.lacks_the_judgement_of(line).then(|| judge(&game, || None).judged_line)?
        })
    };
    saves.filter_map(missing_line).collect()
}
