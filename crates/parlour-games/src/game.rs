//! The trait that all three games implement, and the record of playing one.

use crate::invalid::{Invalid, require};
use std::fmt::Debug;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It waits for a move.
    Playing,
    /// The player found the secret.
    Won,
    /// The player ran out of turns, or gave up.
    Lost,
}

/// A secret, and the moves that uncover it.
pub trait Game: Clone {
    /// What a player does.
    type Move: Copy + Debug + Eq;
    /// What a move tells the player.
    type Outcome;
    /// All that the player has seen. It never holds the secret, so a hint cannot cheat.
    type View;

    /// What the player has seen so far.
    fn view(&self) -> &Self::View;

    /// Reads the next move as a person would type it.
    ///
    /// # Errors
    /// If the text is no move that can be made now.
    fn read_move(&self, text: &str) -> Result<Self::Move, Invalid>;

    /// Writes a move as text that [`Game::read_move`] reads back, at any point where it is allowed.
    fn write_move(&self, next: Self::Move) -> String;

    /// Makes a move. One that is refused changes nothing.
    ///
    /// # Errors
    /// If the game is over, or its rules do not allow the move.
    fn play(&mut self, next: Self::Move) -> Result<Self::Outcome, Invalid>;

    /// Whether the game goes on.
    fn status(&self) -> Status;

    /// The turns that have been completed.
    fn turns(&self) -> u32;
}

/// Gives an error if the game has ended.
pub(crate) fn still_playing(status: Status) -> Result<(), Invalid> {
    require!(status == Status::Playing, "the game is over");
    Ok(())
}

/// One thing that a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<M> {
    /// Made a move.
    Move(M),
    /// Asked for a hint.
    Hint,
    /// Chose to see the secret, and so lost.
    GiveUp,
}

/// A game as it was dealt, and all that the player has done since.
///
/// Saving, resuming, replaying and reviewing all start from this record.
#[derive(Clone, Debug)]
pub struct Playthrough<G: Game> {
    dealt: G,
    now: G,
    events: Vec<Event<G::Move>>,
}

impl<G: Game> Playthrough<G> {
    /// Starts the record of a game that has just been dealt.
    pub fn new(dealt: G) -> Self {
        Self { now: dealt.clone(), dealt, events: Vec::new() }
    }

    /// The game before its first move.
    pub fn dealt(&self) -> &G {
        &self.dealt
    }

    /// The game as it stands.
    pub fn now(&self) -> &G {
        &self.now
    }

    /// What the player did, in order.
    pub fn events(&self) -> &[Event<G::Move>] {
        &self.events
    }

    /// Where the game stands; giving up is a loss.
    pub fn status(&self) -> Status {
        match self.events.last() {
            Some(Event::GiveUp) => Status::Lost,
            _ => self.now.status(),
        }
    }

    /// Makes a move and records it.
    ///
    /// # Errors
    /// As [`Game::play`], and after giving up.
    pub fn play(&mut self, next: G::Move) -> Result<G::Outcome, Invalid> {
        still_playing(self.status())?;
        let outcome = self.now.play(next)?;
        self.events.push(Event::Move(next));
        Ok(outcome)
    }

    /// Records any event; a move is made as well.
    ///
    /// # Errors
    /// If the game is over, or a move is refused.
    pub fn record(&mut self, event: Event<G::Move>) -> Result<(), Invalid> {
        if let Event::Move(next) = event {
            return self.play(next).map(drop);
        }
        still_playing(self.status())?;
        self.events.push(event);
        Ok(())
    }

    /// The hints asked for in the whole game.
    pub fn hints(&self) -> usize {
        self.events.iter().filter(|event| **event == Event::Hint).count()
    }

    /// The hints asked for since the last move.
    pub fn hints_this_turn(&self) -> usize {
        self.events.iter().rev().take_while(|event| **event == Event::Hint).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::memory::{Deal, Memory};

    #[test]
    fn the_record_holds_what_was_done_and_nothing_that_was_refused() {
        let mut game = Playthrough::new(Memory::new(Deal::parse("1 2 / 2 1").unwrap()));
        let events = [Event::Hint, Event::Move(1), Event::Move(3), Event::Hint, Event::Hint];
        assert!(game.play(3).is_err());
        for event in events {
            game.record(event).unwrap();
        }
        assert_eq!(game.events(), events);
        assert_eq!((game.hints(), game.hints_this_turn()), (3, 2));
        assert_eq!((game.dealt().turns(), game.now().turns()), (0, 1));

        assert_eq!(game.status(), Status::Playing);
        game.record(Event::GiveUp).unwrap();
        assert_eq!(game.status(), Status::Lost);
        assert!(game.play(1).is_err() && game.record(Event::Hint).is_err());
    }
}
