//! Work that is done on another thread, so that no key waits for it.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

/// A result that is on its way.
pub struct Pending<T>(Arc<OnceLock<T>>);

impl<T: Send + Sync + 'static> Pending<T> {
    /// Starts `work`. It is cut short if the program ends, unless it is one of some `chores`.
    pub fn start(work: impl FnOnce() -> T + Send + 'static, chores: Option<&Chores>) -> Self {
        let result = Arc::new(OnceLock::new());
        let slot = Arc::clone(&result);
        let worker = thread::spawn(move || drop(slot.set(work())));
        if let Some(chores) = chores {
            chores.0.borrow_mut().push(worker);
        }
        Self(result)
    }

    /// The result, if it has come.
    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }

    /// The result, when it comes.
    pub fn wait(&self) -> &T {
        self.0.wait()
    }
}

/// Work that is waited for before the program ends.
#[derive(Default)]
pub struct Chores(RefCell<Vec<JoinHandle<()>>>);

impl Drop for Chores {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(|worker| drop(worker.join()));
    }
}
