//! Lets long work report its progress to the caller, and learn when it is to stop.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The caller's side of some long work. Every thread that shares the work uses the same one.
pub(crate) struct Watch<'a> {
    /// Whether the work is to stop. Once set, it stays set.
    pub stop: &'a AtomicBool,
    /// The caller's code, which may set `stop`.
    pub callback: &'a (dyn Fn() + Sync),
}

impl Watch<'_> {
    /// Does `work` under a watch that sets `stop` when `report` breaks off.
    pub fn over<T>(
        stop: &AtomicBool,
        report: impl FnMut() -> ControlFlow<()> + Send,
        work: impl FnOnce(&Watch) -> T,
    ) -> T {
        let report = Mutex::new(report);
        // While one thread reports, the others go on working.
        let callback = || {
            if report.try_lock().is_ok_and(|mut report| report().is_break()) {
                stop.store(true, Relaxed);
            }
        };
        work(&Watch { stop, callback: &callback })
    }

    /// Runs the caller's code, and says whether to stop. No lock may be held meanwhile.
    pub fn report(&self) -> bool {
        (self.callback)();
        self.is_stopped()
    }

    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }
}
