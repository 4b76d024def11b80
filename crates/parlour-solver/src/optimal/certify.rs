//! Writes the certificate of a lower bound, by asking the search which lemmas the checker needs.
//!
//! A lemma makes *demands* on the parts of its guesses: that each costs at least so much. A part is
//! smaller than its set. So the sets are taken from the largest down, and by the time that a set
//! is reached, the highest demand on it is known. That demand becomes its lemma.

use super::Optimizer;
use super::bounds::{Cost, NEVER, Turns, share_weight};
use super::search::{Search, SharedState, Stopped};
use super::verdict::Goal;
use crate::features::Id;
use crate::guesses::Guesses;
use crate::measure::Measure;
use crate::watch::Watch;
use parlour_games::mastermind::{Size, score};
use parlour_games::{Invalid, require};
use parlour_proof::{Certificate, Game, Lemma, OpenGuess, Packed, Position, relabel, unpack};
use rayon::prelude::*;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// How far the writing of a certificate has got.
#[derive(Clone, Copy, Debug)]
pub struct Certifying {
    /// The number of lemmas that are done.
    pub lemmas: usize,
    /// The size of the sets in hand. It falls from the number of codes to 3.
    pub set_size: usize,
}

/// Why no certificate was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoCertificate {
    /// The work was told to stop.
    #[error("the search was stopped")]
    Stopped,
    /// The goal is not covered, the bound is false, or the certificate would be past a limit.
    #[error(transparent)]
    Refused(#[from] Invalid),
}

impl From<Stopped> for NoCertificate {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl Optimizer<'_> {
    /// A certificate that no strategy has a total below `bound`. It is quickest after
    /// [`Optimizer::run`], while the table is full. `on_progress` is called many times a second.
    ///
    /// ```
    /// use parlour_games::mastermind::Size;
    /// use parlour_solver::{Goal, Kernel, Optimizer, Solver};
    ///
    /// let solver = Solver::new(Size::new(4, 6, true)?, Kernel::best())?;
    /// let optimizer = Optimizer::new(&solver, Goal::default(), 100_000_000)?;
    /// let certificate = optimizer.certify(5625, |_| std::ops::ControlFlow::Continue(()))?;
    /// assert_eq!(parlour_proof::check(&certificate, &|| ()), Ok(5625));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is stopped, the bound is false or a limit is passed, or if the goal is anything but the
    /// least total of the whole game with no conditions.
    pub fn certify(
        &self,
        bound: u64,
        mut on_progress: impl FnMut(Certifying) -> ControlFlow<()> + Send,
    ) -> Result<Certificate, NoCertificate> {
        if self.goal != (Goal { bound: self.goal.bound, ..Goal::default() }) {
            let why = "a certificate covers only the least total of a game with no conditions";
            return Err(Invalid::new(why).into());
        }
        let bound = Cost::try_from(bound).map_err(|_| false_bound())?;
        let solver = self.shared.solver;
        let counters = &Counters::default();
        let report = || {
            let (lemmas, set_size) =
                (counters.lemmas.load(Relaxed), counters.set_size.load(Relaxed));
            on_progress(Certifying { lemmas, set_size })
        };
        let unsearched = &SharedState::new(solver, Guesses::Any, Measure::Total, self.memory / 4);
        Watch::over(&self.stop, report, |watch| {
            let writer = Writer {
                size: solver.size,
                game: Game::new(solver.size)?,
                search: Search { shared: &self.shared, width: None, watch },
                glance: Search { shared: unsearched, width: None, watch },
                demands: (0..solver.size.count()).map(|_| Mutex::default()).collect(),
                counters,
            };
            Ok(Certificate {
                size: solver.size,
                bound,
                lemmas: in_file_order(writer.lemmas(bound)?),
            })
        })
    }
}

fn false_bound() -> Invalid {
    Invalid::new("the bound is false: a strategy has a lower total")
}

/// The figures of [`Certifying`], as the threads share them.
#[derive(Default)]
struct Counters {
    lemmas: AtomicUsize,
    set_size: AtomicUsize,
}

/// The highest demand so far on each set of one size.
type Demands = HashMap<Box<[Packed]>, Lemma>;

struct Writer<'a> {
    size: Size,
    game: Game,
    search: Search<'a>,
    /// Its table never learns more than one look ahead shows. A lemma with such a bound is cheap,
    /// as it makes no demands of its own.
    glance: Search<'a>,
    /// The demands for each size of set.
    demands: Vec<Mutex<Demands>>,
    counters: &'a Counters,
}

/// A part of the guess in hand.
struct Part<'a> {
    codes: &'a [Packed],
    /// Its relabelled copy, which is what a lemma is about.
    set: Box<[Packed]>,
    ids: Vec<Id>,
    /// The bound that the checker has for it already.
    granted: u64,
    /// The bound that the guess is to rely on.
    wanted: u64,
}

impl Writer<'_> {
    /// Lemmas 2, 3 and so on, for a first lemma with this `bound`.
    fn lemmas(&self, bound: Cost) -> Result<Vec<Lemma>, NoCertificate> {
        let mut codes_in_sets = self.demands.len();
        self.counters.set_size.store(codes_in_sets, Relaxed);
        self.support(1, &self.game.codes(), bound)?;
        let mut lemmas = Vec::new();
        for set_size in (0..self.demands.len()).rev() {
            let batch: Vec<_> =
                std::mem::take(&mut *self.demands_on(set_size)).into_iter().collect();
            let first_number = lemmas.len() + 2;
            lemmas.extend(batch.iter().map(|(_, lemma)| *lemma));
            codes_in_sets += set_size * batch.len();
            check_limits(1 + lemmas.len(), codes_in_sets)?;
            self.counters.set_size.store(set_size, Relaxed);
            batch.into_par_iter().enumerate().try_for_each(|(index, (set, lemma))| {
                self.support((first_number + index) as u32, &set, lemma.bound)
            })?;
        }
        Ok(lemmas)
    }

    fn demands_on(&self, set_size: usize) -> MutexGuard<'_, Demands> {
        self.demands[set_size].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes the demands from which it follows that `set`, of lemma `number`, costs at least `bound`.
    fn support(&self, number: u32, set: &[Packed], bound: Cost) -> Result<(), NoCertificate> {
        self.search.pause(true)?;
        let rule_out = |guess: OpenGuess| self.rule_out(number, guess, bound.into()).err();
        let failure = Position::new(&self.game, set).find_in_open_guesses(bound.into(), rule_out);
        self.counters.lemmas.fetch_add(1, Relaxed);
        failure.map_or(Ok(()), Err)
    }

    /// Makes as few and as low demands as will show that `open` costs at least `bound`.
    fn rule_out(&self, parent: u32, open: OpenGuess, bound: u64) -> Result<(), NoCertificate> {
        self.search.pause(false)?;
        let mut shortfall = bound - open.floor;
        let mut parts = Vec::new();
        for part in &open.parts {
            let set = relabel(part.codes, self.size);
            let demanded = self.demands_on(set.len()).get(&set).map_or(0, |lemma| lemma.bound);
            let granted = part.floor.max(demanded.into());
            shortfall = shortfall.saturating_sub(granted - part.floor);
            if shortfall == 0 {
                return Ok(());
            }
            parts.push(Part { codes: part.codes, set, ids: Vec::new(), granted, wanted: granted });
        }
        self.search.pause(true)?;
        for part in &mut parts {
            part.ids = part.codes.iter().map(|&code| self.game.index_of(code) as Id).collect();
        }
        shortfall = self.raise_at_a_glance(&mut parts, shortfall);
        if self.raise_by_searching(&mut parts, shortfall)? > 0 {
            return Err(false_bound().into());
        }
        let guess = unpack(open.guess, self.size);
        for part in parts.into_iter().filter(|part| part.wanted > part.granted) {
            let score = score(unpack(part.codes[0], self.size), guess);
            let lemma = Lemma { parent, guess, score, bound: part.wanted as Cost };
            let mut demands = self.demands_on(part.set.len());
            let highest = demands.entry(part.set).or_insert(lemma);
            highest.bound = highest.bound.max(lemma.bound);
        }
        Ok(())
    }

    /// Raises parts to what one look ahead shows, those that gain most first, until the `shortfall`
    /// is made up. It gives what is left of that.
    fn raise_at_a_glance(&self, parts: &mut [Part], mut shortfall: u64) -> u64 {
        let gain = |part: &Part| {
            let floor = self.glance.known_floor(&part.ids, Turns::new(None));
            u64::from(floor).saturating_sub(part.wanted)
        };
        let mut gains: Vec<_> = parts.iter_mut().map(|part| (gain(part), part)).collect();
        gains.sort_by_key(|(gain, part)| (Reverse(*gain), part.codes.len()));
        for (gain, part) in gains {
            if shortfall > 0 {
                part.wanted += gain;
                shortfall = shortfall.saturating_sub(gain);
            }
        }
        shortfall
    }

    /// Asks each part for a share of the `shortfall`, as the search does, and then for all that is
    /// left of it. It gives what is left after that.
    fn raise_by_searching(&self, parts: &mut [Part], mut shortfall: u64) -> Result<u64, Stopped> {
        let weight = |part: &Part| share_weight(part.codes.len());
        let mut weights_left: u64 = parts.iter().map(weight).sum();
        for part in parts.iter_mut().rev() {
            let share = (shortfall * weight(part)).div_ceil(weights_left);
            weights_left -= weight(part);
            shortfall -= self.raise(part, share)?;
        }
        for part in parts.iter_mut().rev() {
            shortfall -= self.raise(part, shortfall)?;
        }
        Ok(shortfall)
    }

    /// Raises `part` by as much of `rise` as is true, and gives that amount.
    fn raise(&self, part: &mut Part, rise: u64) -> Result<u64, Stopped> {
        if rise == 0 {
            return Ok(0);
        }
        let budget = (part.wanted + rise).min(NEVER.into()) as Cost;
        let cost = self.search.best(&part.ids, Turns::new(None), budget)?.cost;
        let risen = u64::from(cost.min(budget)).saturating_sub(part.wanted);
        part.wanted += risen;
        Ok(risen)
    }
}

fn check_limits(lemmas: usize, codes_in_sets: usize) -> Result<(), Invalid> {
    let (most_lemmas, most_codes) = (Certificate::MOST_LEMMAS, Certificate::MOST_CODES_IN_SETS);
    require!(
        lemmas <= most_lemmas && codes_in_sets <= most_codes,
        "it would be past the limit of {most_lemmas} lemmas, with {most_codes} codes in their sets"
    );
    Ok(())
}

/// Renumbers `lemmas` so that they are sorted, as a file must have them.
fn in_file_order(lemmas: Vec<Lemma>) -> Vec<Lemma> {
    let mut by_parent: Vec<(Lemma, u32)> = lemmas.into_iter().zip(2..).collect();
    by_parent.sort_unstable();
    // For each lemma that has its new number, this has the old one.
    let mut old_numbers = vec![1];
    let mut sorted = Vec::with_capacity(by_parent.len());
    for parent in 1..=by_parent.len() {
        let old_parent = old_numbers[parent - 1];
        let start = by_parent.partition_point(|(lemma, _)| lemma.parent < old_parent);
        let children =
            by_parent[start..].iter().take_while(|(lemma, _)| lemma.parent == old_parent);
        for &(lemma, old_number) in children {
            sorted.push(Lemma { parent: parent as u32, ..lemma });
            old_numbers.push(old_number);
        }
    }
    sorted
}
