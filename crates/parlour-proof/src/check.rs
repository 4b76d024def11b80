//! Rebuilds the set of each lemma, and checks that no guess on it costs less than the lemma says.
//!
//! A lemma is checked on the assumption that those for smaller sets are true. So if all of them
//! pass, all are true, by induction on the size of the set.

use crate::certificate::{Certificate, Lemma};
use crate::game::{Game, Packed, unpack};
use crate::position::{OpenGuess, Position};
use crate::relabel::relabel;
use parlour_games::mastermind::{Size, score};
use parlour_games::{Invalid, require};
use rayon::prelude::*;
use std::collections::HashMap;
use std::sync::Arc;

/// Why a certificate proves nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("lemma {lemma}: {reason}")]
pub struct Flaw {
    /// The number of the lemma that is at fault, counting from 1.
    pub lemma: usize,
    /// What is wrong with it.
    pub reason: Invalid,
}

/// The lemmas with their sets.
#[derive(Default)]
struct Claims {
    /// Each lemma's set, in the order of the lemmas.
    sets: Vec<Arc<[Packed]>>,
    /// The bound that is claimed for each set. A hash only finds an entry; whole sets are compared.
    bounds: HashMap<Arc<[Packed]>, u64>,
    codes_in_sets: usize,
}

/// Gives the bound that `certificate` proves: no strategy has a lower total. The work is spread
/// over the current [rayon] pool, and `on_lemma` is called as each lemma is done.
///
/// # Errors
/// The first lemma that has no proper set, or else the first that does not follow.
pub fn check(certificate: &Certificate, on_lemma: &(dyn Fn() + Sync)) -> Result<u64, Flaw> {
    let size = certificate.size;
    let game = Game::new(size).map_err(|reason| Flaw { lemma: 1, reason })?;
    let mut claims = Claims::default();
    claims.add(game.codes(), certificate.bound).map_err(|reason| Flaw { lemma: 1, reason })?;
    for (number, lemma) in (2..).zip(&certificate.lemmas) {
        let added = claims.set_of(lemma, size).and_then(|set| claims.add(set, lemma.bound));
        added.map_err(|reason| Flaw { lemma: number, reason })?;
    }
    // The early lemmas are the slow ones, so the threads take them in short runs.
    let lemmas = claims.sets.par_iter().enumerate().with_max_len(16).by_exponential_blocks();
    let flaw = lemmas.find_map_first(|(index, set)| {
        let reason = claims.objection(&game, set);
        on_lemma();
        reason.map(|reason| Flaw { lemma: index + 1, reason })
    });
    flaw.map_or(Ok(certificate.bound.into()), Err)
}

impl Claims {
    /// The set that `lemma` is about: a part of its parent's set, relabelled.
    fn set_of(&self, lemma: &Lemma, size: Size) -> Result<Box<[Packed]>, Invalid> {
        let parent = lemma.parent as usize;
        require!((1..=self.sets.len()).contains(&parent), "its parent is no earlier lemma");
        require!(size.contains(lemma.guess), "its guess is no code of {size}");
        let fits = |&code: &Packed| score(unpack(code, size), lemma.guess) == lemma.score;
        let part: Vec<Packed> = self.sets[parent - 1].iter().copied().filter(fits).collect();
        require!(!part.is_empty(), "no code of its parent gives its guess that score");
        Ok(relabel(&part, size))
    }

    fn add(&mut self, set: Box<[Packed]>, bound: u32) -> Result<(), Invalid> {
        let (set, most) = (Arc::<[Packed]>::from(set), Certificate::MOST_CODES_IN_SETS);
        self.codes_in_sets += set.len();
        require!(self.codes_in_sets <= most, "the sets are past the limit of {most} codes in all");
        let earlier = self.bounds.insert(set.clone(), bound.into());
        require!(earlier.is_none(), "an earlier lemma has the same set");
        self.sets.push(set);
        Ok(())
    }

    /// Why the bound for `set` does not follow from those for smaller sets, if it does not.
    fn objection(&self, game: &Game, set: &[Packed]) -> Option<Invalid> {
        let bound = self.bounds[set];
        Position::new(game, set).find_in_open_guesses(bound, |OpenGuess { guess, floor, parts }| {
            let mut total = floor;
            for part in parts {
                if let Some(claimed) = self.bounds.get(&*relabel(part.codes, game.size)) {
                    total += claimed.saturating_sub(part.floor);
                    if total >= bound {
                        return None;
                    }
                }
            }
            Some(Invalid::new(format!(
                "it claims {bound} for a set of {}, but the lemmas show only {total} for the guess {:?}",
                set.len(),
                unpack(guess, game.size)
            )))
        })
    }
}
