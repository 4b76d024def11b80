//! Keeps track of the largest position that is being searched, whose progress is the one worth showing.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// How far the search of one position has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trying {
    /// The number of its codes.
    pub codes: usize,
    /// The guess in hand, counting from 1.
    pub guess: usize,
    /// The number of guesses that are to be tried.
    pub guesses: usize,
}

/// The largest position in hand. Those that are searched for its sake are all smaller.
#[derive(Default)]
pub struct Outermost(Mutex<Option<Trying>>);

impl Outermost {
    pub fn get(&self) -> Option<Trying> {
        *self.lock()
    }

    /// Notes that a guess is being tried, unless a larger position is in hand.
    pub fn note(&self, trying: Trying) {
        let mut outermost = self.lock();
        if outermost.is_none_or(|outermost| outermost.codes <= trying.codes) {
            *outermost = Some(trying);
        }
    }

    /// Notes that a position of so many `codes` is done.
    pub fn finish(&self, codes: usize) {
        self.lock().take_if(|outermost| outermost.codes == codes);
    }

    fn lock(&self) -> MutexGuard<'_, Option<Trying>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
