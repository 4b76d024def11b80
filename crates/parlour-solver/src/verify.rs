//! Checking a strategy with the plain scorer alone. Nothing of the search is used here.

use crate::tree::{Lengths, Tree};
use parlour_games::mastermind::{Code, Score, Size, score};

/// A code that a strategy does not find.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategy fails on the code {code:?}")]
#[non_exhaustive]
pub struct Failure {
    /// The code.
    pub code: Code,
    /// The game up to the score for which the strategy has no next guess.
    pub game: Vec<(Code, Score)>,
}

/// Plays `tree` against every code of `size`.
///
/// # Errors
/// The lowest code that the strategy does not find.
pub fn verify(size: Size, tree: &Tree) -> Result<Lengths, Failure> {
    replay(size.codes(), tree)
}

/// As [`verify`], for some codes only.
pub(crate) fn replay(codes: impl Iterator<Item = Code>, tree: &Tree) -> Result<Lengths, Failure> {
    let mut lengths = Lengths::default();
    let mut game = Vec::new();
    for code in codes {
        let mut here = tree.root();
        game.clear();
        while here.guess() != code {
            let fits = here.guess().pegs() == code.pegs();
            let answer = fits.then(|| score(code, here.guess()));
            game.extend(answer.map(|answer| (here.guess(), answer)));
            match answer.and_then(|answer| here.after(answer)) {
                Some(next) => here = next,
                None => return Err(Failure { code, game }),
            }
        }
        lengths.add(game.len() + 1, 1);
    }
    Ok(lengths)
}
