//! Results that are worked out once and shared between threads.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

#[derive(Debug)]
pub(super) struct Memo<K, V>(Mutex<HashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    /// The result for `key`.
    pub fn get(&self, key: K, work_out: impl FnOnce(&K) -> V) -> V {
        let mut results = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        results.entry(key).or_insert_with_key(work_out).clone()
    }
}
