//! Work that is done on another thread, so that the screen keeps answering keys.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

/// A result that another thread is working out.
pub struct Pending<T>(Arc<OnceLock<T>>);

impl<T: Send + Sync + 'static> Pending<T> {
    /// Starts `work`. If the program ends first the work is abandoned, unless it is given a `guard`.
    pub fn start(work: impl FnOnce() -> T + Send + 'static, guard: Option<&JoinGuard>) -> Self {
        let result = Arc::new(OnceLock::new());
        let slot = Arc::clone(&result);
        let thread = thread::spawn(move || {
            let _ = slot.set(work());
        });
        if let Some(guard) = guard {
            guard.0.borrow_mut().push(thread);
        }
        Self(result)
    }

    /// The result, if it is ready.
    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }

    /// Blocks until the result is ready.
    pub fn wait(&self) -> &T {
        self.0.wait()
    }
}

/// Threads that must finish before the program ends. Dropping the guard waits for them.
#[derive(Default)]
pub struct JoinGuard(RefCell<Vec<JoinHandle<()>>>);

impl Drop for JoinGuard {
    fn drop(&mut self) {
        for thread in self.0.take() {
            let _ = thread.join();
        }
    }
}
