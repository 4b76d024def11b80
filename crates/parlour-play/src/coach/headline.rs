//! The one line that a review opens with.

use super::review::{Ending, Review};
use crate::words::{counted, listed};

impl Review {
    /// How the game went, in a line that gives nothing of its secret away.
    pub fn headline(&self) -> String {
        let turns = counted(self.turns, self.unit);
        let result = match self.ending {
            Ending::GivenUp if self.turns == 0 => return "Given up at the start.".into(),
            Ending::Won => format!("Won in {turns}"),
            Ending::OutOfTurns => format!("Not found in {turns}"),
            Ending::GivenUp => format!("Given up after {turns}"),
            Ending::Unfinished => format!("Unfinished after {turns}"),
        };
        let hints = (self.hints > 0).then(|| counted(self.hints, "hint"));
        let causes = [hints.as_deref(), self.skill_in_words(), self.luck_in_words()];
        match listed(causes.into_iter().flatten()) {
            causes if causes.is_empty() => format!("{result}."),
            causes => format!("{result}, with {causes}."),
        }
    }

    /// The skill of a game that was given up says more of that than of the moves, so it is left out.
    fn skill_in_words(&self) -> Option<&'static str> {
        Some(match self.skill().filter(|_| self.ending != Ending::GivenUp)? {
            100 if self.lost().is_exact => "perfect play",
            95.. => "excellent play",
            85.. => "strong play",
            70.. => "decent play",
            _ => "shaky play",
        })
    }

    fn luck_in_words(&self) -> Option<&'static str> {
        Some(match self.luck_score()? {
            85.. => "great luck",
            60.. => "good luck",
            41.. => "ordinary luck",
            16.. => "bad luck",
            _ => "terrible luck",
        })
    }
}
