//! A game in progress: its moves, its hints, and what is kept of it.

use crate::coach::{Coached, Review};
use crate::deal::Dealable;
use crate::record::FinishedGame;
use crate::save::{self, Label, Saved};
use crate::words::{Described, counted};
use parlour_games::{Event, Game, Invalid, Playthrough, Status};
use parlour_solver::Kernel;

/// A game that has all that a front end needs.
pub trait Playable: Described + Dealable + Saved + Coached + 'static {}

impl<G: Described + Dealable + Saved + Coached + 'static> Playable for G {}

/// A game being played. It reads as its [`Playthrough`], and changes only by its own methods.
pub struct ActiveGame<G: Game> {
    playthrough: Playthrough<G>,
    label: Label,
    rules_key: String,
    kernel: Kernel,
}

impl<G: Game> std::ops::Deref for ActiveGame<G> {
    type Target = Playthrough<G>;

    fn deref(&self) -> &Playthrough<G> {
        &self.playthrough
    }
}

impl<G: Playable> ActiveGame<G> {
    /// Takes up a game where it stands. The coach thinks on `kernel`.
    pub fn new(playthrough: Playthrough<G>, label: Label, kernel: Kernel) -> Self {
        Self { rules_key: playthrough.dealt().rules_key(), playthrough, label, kernel }
    }

    /// What tells this game from all others.
    pub fn id(&self) -> &str {
        &self.label.id
    }

    /// Makes a move.
    pub fn play(&mut self, next: G::Move) -> Result<G::Outcome, Invalid> {
        self.playthrough.play(next)
    }

    /// Ends the game as a loss.
    pub fn give_up(&mut self) -> Result<(), Invalid> {
        self.playthrough.record(Event::GiveUp)
    }

    /// The next hint of this turn. It is counted, unless it only repeats the last.
    pub fn hint(&mut self) -> Option<G::Hint> {
        let level = self.hints_this_turn();
        if level < G::HINTS_A_TURN {
            self.playthrough.record(Event::Hint).ok()?;
        }
        G::hint(self.now().view(), level, self.kernel)
    }

    /// How well it has been played.
    pub fn review(&self) -> Review {
        Review::of(self, self.kernel)
    }

    /// The text of its save, unless it has grown too long for one.
    pub fn save_text(&self) -> Result<String, Invalid> {
        match self.events().len() <= save::MOST_EVENTS {
            true => Ok(save::to_text(&self.label, self)),
            false => Err(Invalid::new(format!("a save's limit is {} moves", save::MOST_EVENTS))),
        }
    }

    /// Its line on the record, if it is over and counts. Par can be slow, so it is left out.
    pub fn for_the_record(&self) -> Option<FinishedGame<'_>> {
        (self.label.counts && self.status() != Status::Playing).then(|| FinishedGame {
            id: self.id(),
            game: G::GAME_KEY,
            rules: &self.rules_key,
            won: self.status() == Status::Won,
            turns: self.now().turns(),
            hints: self.hints() as u32,
            par: None,
        })
    }

    /// The par for its rules.
    pub fn par(&self) -> Option<f64> {
        self.dealt().par(self.kernel)
    }

    /// The turns taken, and how to play the same game again.
    pub fn closing_line(&self) -> String {
        let turns = counted(self.now().turns(), "turn");
        format!("{turns} taken. To play it again: {}", self.dealt().command(&self.label.again))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Origin;
    use parlour_games::mastermind::Preset;

    fn active<G: Playable>(dealt: G, origin: &Origin, is_revealed: bool) -> ActiveGame<G> {
        let label = Label::new("id".into(), origin, is_revealed);
        ActiveGame::new(Playthrough::new(dealt), label, Kernel::best())
    }

    #[test]
    fn a_hint_that_repeats_the_last_is_not_counted() {
        let origin = Origin::Seed("tea".into());
        let mut mastermind =
            active(origin.mastermind(Preset::Classic.rules()).unwrap(), &origin, false);
        let mut memory = active(origin.memory(3).unwrap(), &origin, false);
        for _ in 0..5 {
            assert!(mastermind.hint().is_some() && memory.hint().is_some());
        }
        assert_eq!((mastermind.hints(), memory.hints()), (3, 1));
    }

    #[test]
    fn only_a_finished_game_of_chance_goes_on_the_record() {
        let (chance, seed) = (Origin::Chance("a".into()), Origin::Seed("a".into()));
        for (origin, is_revealed, counts) in
            [(&chance, false, true), (&chance, true, false), (&seed, false, false)]
        {
            let mut game = active(origin.memory(1).unwrap(), origin, is_revealed);
            assert_eq!(game.for_the_record(), None);
            game.give_up().unwrap();
            let line = game.for_the_record().map(|game| game.to_string());
            assert_eq!(line, counts.then(|| "1\tid\tmemory\t1 pair\tlost\t0\t0\t-".into()));
        }
    }
}
