//! Remembers what is known of the positions met so far: a transposition table, shared between
//! threads, in bounded memory.

use super::bounds::{Cost, NEVER};
use crate::features::Id;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Each shard has its own lock, and grows on its own.
const SHARDS: usize = 1 << 10;
/// An entry lies within this many slots of where its key points.
const WINDOW: usize = 16;
/// The low bits of a slot hold the entry, and the rest that much of its key.
const ENTRY_BITS: u32 = 46;

/// What is known of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KnownCost {
    /// It costs this much, or if not `is_exact` at least this much. Never 0.
    pub cost: Cost,
    pub is_exact: bool,
    /// The best guess if `is_exact`, and else a promising one. A position that cannot be solved
    /// has its number of codes less one here, to show how much the entry is worth.
    pub guess: Id,
    /// No guess has more merit.
    pub merit: u8,
}

impl KnownCost {
    #[inline]
    fn packed(self) -> u128 {
        (u64::from(self.cost)
            | u64::from(self.is_exact) << 21
            | u64::from(self.guess) << 22
            | u64::from(self.merit) << 40)
            .into()
    }

    /// About how much work it would take to find again.
    fn worth(self) -> Cost {
        if self.cost == NEVER { 3 * self.guess } else { self.cost }
    }

    #[inline]
    pub fn unpacked(slot: u128) -> Self {
        let bits = slot as u64;
        Self {
            cost: bits as Cost & NEVER,
            is_exact: bits >> 21 & 1 == 1,
            guess: (bits >> 22) as Id % (1 << 18),
            merit: (bits >> 40) as u8 % 64,
        }
    }
}

/// One part of the table. Its alignment keeps two shards' locks out of one cache line.
#[derive(Default)]
#[repr(align(128))]
struct Shard {
    /// Zero is an empty slot.
    slots: Vec<u128>,
    filled: usize,
}

impl Shard {
    #[inline]
    fn window(&self, key: u128) -> std::ops::Range<usize> {
        let start = (((key >> 96) as u64 * (self.slots.len() - WINDOW) as u64) >> 32) as usize;
        start..start + WINDOW
    }

    /// Stores a slot. In a full window it takes the place of the cheapest, the quickest to redo.
    fn insert(&mut self, slot: u128) {
        let window = self.window(slot);
        let window = &mut self.slots[window];
        let known =
            |slot: u128| (KnownCost::unpacked(slot).is_exact, KnownCost::unpacked(slot).cost);
        if let Some(old) =
            window.iter_mut().find(|old| **old == 0 || (**old ^ slot) >> ENTRY_BITS == 0)
        {
            self.filled += usize::from(*old == 0);
            if known(slot) >= known(*old) {
                *old = slot;
            }
        } else if let Some(cheapest) =
            window.iter_mut().min_by_key(|old| KnownCost::unpacked(**old).worth())
        {
            *cheapest = slot;
        }
    }

    /// Moves to `length` slots, unless the system has no room for them.
    fn grow(&mut self, length: usize) -> bool {
        let mut slots = Vec::new();
        if slots.try_reserve_exact(length).is_err() {
            return false;
        }
        slots.resize(length, 0);
        let old = std::mem::replace(self, Self { slots, filled: 0 });
        for slot in old.slots.into_iter().filter(|&slot| slot != 0) {
            self.insert(slot);
        }
        true
    }
}

/// A table that forgets when it is full. Of a key, 82 bits are stored and 10 choose the shard.
pub(super) struct Table {
    shards: Vec<Mutex<Shard>>,
    most_slots: usize,
}

impl Table {
    /// A table that starts small and grows to `bytes`.
    pub fn new(bytes: usize) -> Self {
        let shard = |_| Mutex::new(Shard { slots: vec![0; 2 * WINDOW], filled: 0 });
        Self {
            shards: (0..SHARDS).map(shard).collect(),
            most_slots: bytes / SHARDS / size_of::<u128>(),
        }
    }

    #[inline]
    fn shard(&self, key: u128) -> MutexGuard<'_, Shard> {
        self.shards[key as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn get(&self, key: u128) -> Option<KnownCost> {
        let shard = self.shard(key);
        let mut filled = shard.slots[shard.window(key)].iter().take_while(|&&slot| slot != 0);
        filled.find(|&&slot| (slot ^ key) >> ENTRY_BITS == 0).map(|&slot| KnownCost::unpacked(slot))
    }

    /// Stores `entry`, unless more is known already.
    #[inline]
    pub fn put(&self, key: u128, entry: KnownCost) {
        self.put_slot(key as u16, key >> ENTRY_BITS << ENTRY_BITS | entry.packed());
    }

    /// Stores an entry that is already packed with its key, as those of a checkpoint are.
    pub fn put_slot(&self, shard: u16, slot: u128) {
        let mut shard = self.shard(shard.into());
        let length = shard.slots.len();
        if 3 * shard.filled > 2 * length
            && length < self.most_slots
            && !shard.grow((2 * length).min(self.most_slots))
        {
            // There was no memory to grow, so the next attempt is put off.
            shard.filled = 0;
        }
        shard.insert(slot);
    }

    /// Shows `visit` the costliest slots of each shard, up to `most` in all.
    pub fn costliest(&self, most: usize, mut visit: impl FnMut(u16, u128)) {
        for shard in 0..SHARDS as u16 {
            let mut slots: Vec<u128> =
                self.shard(shard.into()).slots.iter().copied().filter(|&slot| slot != 0).collect();
            if slots.len() > most / SHARDS {
                slots.select_nth_unstable_by_key(most / SHARDS, |&slot| {
                    std::cmp::Reverse(KnownCost::unpacked(slot).worth())
                });
            }
            for slot in slots.into_iter().take(most / SHARDS) {
                visit(shard, slot);
            }
        }
    }
}
