//! What signals do outside the full screen.

use anyhow::Result;
use signal_hook::consts::SIGTERM;
use signal_hook::flag;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

/// `timeout` sends each signal twice, which is not a person insisting.
const SAME_PRESS: Duration = Duration::from_millis(50);

/// Makes running out of a resource an error, where it would have killed the process.
pub fn survive_limits() {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGABRT, SIGXFSZ};
        // A write past `ulimit -f` then fails as one to a full disk does.
        let _ = flag::register(SIGXFSZ, Arc::default());
        // When an allocation fails, Rust says so and aborts.
        let _ = flag::register_conditional_shutdown(
            SIGABRT,
            crate::exit::Exit::BadInput as i32,
            Arc::new(true.into()),
        );
    }
}

/// While it lives, Ctrl-C and the signals to end only ask for a stop. A second Ctrl-C exits.
pub struct StopRequests {
    is_asked: Arc<AtomicBool>,
    is_over: Arc<AtomicBool>,
}

impl StopRequests {
    /// Starts listening. It can be done once in a process.
    pub fn listen() -> Result<Self> {
        let requests = Self { is_asked: Arc::default(), is_over: Arc::default() };
        let is_asked = requests.is_asked.clone();
        let mut first_press = None;
        ctrlc::set_handler(move || {
            is_asked.store(true, SeqCst);
            if first_press.get_or_insert_with(Instant::now).elapsed() > SAME_PRESS {
                std::process::exit(130);
            }
        })?;
        for signal in [SIGTERM].into_iter().chain(heeded_hang_up()) {
            flag::register_conditional_default(signal, requests.is_over.clone())?;
            flag::register(signal, requests.is_asked.clone())?;
        }
        Ok(requests)
    }

    /// Whether a stop has been asked for.
    pub fn is_asked(&self) -> bool {
        self.is_asked.load(SeqCst)
    }
}

impl Drop for StopRequests {
    fn drop(&mut self) {
        self.is_over.store(true, SeqCst);
    }
}

/// SIGHUP, unless it is ignored, as under `nohup`. No safe call tells, but a child inherits the
/// setting, and dies of the signal unless it is.
#[cfg(unix)]
fn heeded_hang_up() -> Option<i32> {
    use std::os::unix::process::ExitStatusExt;
    std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status().ok()?.signal()
}

#[cfg(not(unix))]
fn heeded_hang_up() -> Option<i32> {
    None
}
