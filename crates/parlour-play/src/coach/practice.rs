//! Trying a game again from one of its moves.

use crate::notes::Notes;
use crate::save::{Label, Save};
use crate::with_game;
use parlour_games::{Event, Game, Playthrough};

/// A new game called `id`, with the secret of a save and so many of its first `moves`. The player
/// may know that secret, so it never counts and is no day's game.
pub fn practice(Save { label, mut game }: Save, moves: usize, id: String) -> Save {
    with_game!(&mut game, game => *game = first_moves(game, moves));
    let (again, notes) = (label.again, Notes::default());
    let label = Label { id, counts: false, again, daily: None, notes, played: None, to_beat: None };
    Save { label, game }
}

/// The game after so many of its `moves`, without its hints.
fn first_moves<G: Game>(game: &Playthrough<G>, moves: usize) -> Playthrough<G> {
    let mut earlier = Playthrough::new(game.dealt().clone());
    for &event in game.events().iter().filter(|event| matches!(event, Event::Move(_))).take(moves) {
        earlier.record(event).expect("the move was made once before");
    }
    earlier
}
