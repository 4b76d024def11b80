//! Checks a strategy by playing it against every code with the plain scorer. It uses nothing of
//! the searches, so that a fault in them cannot hide here.

use crate::guesses::Guesses;
use crate::tree::{Lengths, Tree};
use parlour_games::mastermind::{Clue, Code, Score, Size, Turn, score};

/// A code that a strategy does not find, or not by the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategy fails on the code {code:?}")]
pub struct Failure {
    /// The code.
    pub code: Code,
    /// The game up to the score for which the strategy has no next guess that is allowed.
    pub game: Vec<(Code, Score)>,
    /// The guess that it has there, which is not among those allowed.
    pub forbidden: Option<Code>,
}

/// Plays `tree` against every code of `size`.
///
/// # Errors
/// The lowest code that the strategy does not find.
pub fn verify(size: Size, tree: &Tree) -> Result<Lengths, Failure> {
    verify_among(Guesses::Any, size, tree)
}

/// As [`verify`], for a strategy that may play only `guesses`.
///
/// # Errors
/// The lowest code that the strategy does not find with those.
pub fn verify_among(guesses: Guesses, size: Size, tree: &Tree) -> Result<Lengths, Failure> {
    replay(guesses, size.codes(), &[], tree)
}

/// As [`verify_among`], for those of `codes` that fit the `clues` which came before the strategy.
pub(crate) fn replay(
    guesses: Guesses,
    codes: impl Iterator<Item = Code>,
    clues: &[Turn],
    tree: &Tree,
) -> Result<Lengths, Failure> {
    let mut lengths = Lengths::default();
    let (mut game, mut turns) = (Vec::new(), clues.to_vec());
    for code in codes.filter(|&code| clues.iter().all(|turn| turn.allows(code))) {
        let mut here = tree.root();
        game.clear();
        turns.truncate(clues.len());
        while here.guess() != code {
            let guess = here.guess();
            if guess.pegs() != code.pegs() {
                return Err(Failure { code, game, forbidden: None });
            }
            if guesses.forbidding(guess, &turns).is_some() {
                return Err(Failure { code, game, forbidden: Some(guess) });
            }
            let answer = score(code, guess);
            game.push((guess, answer));
            turns.push(Turn { guess, clue: Clue::Counts(answer) });
            match here.after(answer) {
                Some(next) => here = next,
                None => return Err(Failure { code, game, forbidden: None }),
            }
        }
        lengths.add(game.len() + 1, 1);
    }
    Ok(lengths)
}
