//! One type that holds a game of any of the three kinds.

use parlour_games::Playthrough;
use parlour_games::genie::Genie;
use parlour_games::mastermind::Mastermind;
use parlour_games::memory::Memory;

/// A game of any kind.
#[derive(Clone)]
#[allow(missing_docs, reason = "each is named after its game")]
pub enum AnyGame {
    Genie(Playthrough<Genie>),
    Memory(Playthrough<Memory>),
    Mastermind(Playthrough<Mastermind>),
}

/// Runs the same code for whichever kind of game an [`AnyGame`] holds.
#[macro_export]
macro_rules! with_game {
    ($any:expr, $game:ident => $code:expr) => {
        match $any {
            $crate::any_game::AnyGame::Genie($game) => $code,
            $crate::any_game::AnyGame::Memory($game) => $code,
            $crate::any_game::AnyGame::Mastermind($game) => $code,
        }
    };
}
