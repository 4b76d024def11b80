//! Handles signals outside the full screen: stopping long work, and passing a resource limit.

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// The exit code after a second Ctrl-C, which is the one that shells give to an interrupted program.
const INTERRUPTED: i32 = 130;

/// Makes running out of a resource an error, where it would have killed the process.
pub fn survive_limits() {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGABRT, SIGXFSZ};
        // A write past `ulimit -f` then fails as one to a full disk does.
        let _ = flag::register(SIGXFSZ, Arc::default());
        // When an allocation fails, Rust prints a message and aborts. The abort becomes an exit.
        let _ = flag::register_conditional_shutdown(
            SIGABRT,
            crate::exit::Exit::BadInput as i32,
            Arc::new(true.into()),
        );
    }
}

/// While this value lives, Ctrl-C, SIGTERM and SIGHUP only set a flag, so that the work can stop
/// in good order. A second Ctrl-C exits at once.
pub struct StopRequests {
    is_asked: Arc<AtomicBool>,
    /// Set on drop, which gives SIGTERM and SIGHUP their usual effect again.
    is_dropped: Arc<AtomicBool>,
}

impl StopRequests {
    /// Starts listening. The handlers are never removed, so a process should call this only once.
    pub fn listen() -> Result<Self> {
        let requests = Self { is_asked: Arc::default(), is_dropped: Arc::default() };
        listen_for_ctrl_c(requests.is_asked.clone())?;
        for signal in [SIGTERM].into_iter().chain(hang_up_unless_ignored()) {
            flag::register_conditional_default(signal, requests.is_dropped.clone())?;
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
        self.is_dropped.store(true, SeqCst);
    }
}

/// Sets `is_asked` at the first Ctrl-C, and exits at the second.
#[cfg(unix)]
fn listen_for_ctrl_c(is_asked: Arc<AtomicBool>) -> io::Result<()> {
    use std::time::{Duration, Instant};
    // The `timeout` command sends each signal twice, so two that come this close count as one.
    const SAME_PRESS: Duration = Duration::from_millis(50);
    let mut presses = signal_hook::iterator::Signals::new([SIGINT])?;
    std::thread::Builder::new().spawn(move || {
        let mut first_press = None;
        for _ in presses.forever() {
            is_asked.store(true, SeqCst);
            if first_press.get_or_insert_with(Instant::now).elapsed() > SAME_PRESS {
                std::process::exit(INTERRUPTED);
            }
        }
    })?;
    Ok(())
}

/// Sets `is_asked` at the first Ctrl-C or Ctrl-Break, and exits at the second. On Windows
/// signal-hook has no iterator, but its flags work through the C runtime's `signal`.
#[cfg(windows)]
fn listen_for_ctrl_c(is_asked: Arc<AtomicBool>) -> io::Result<()> {
    for signal in [SIGINT, signal_hook::consts::SIGBREAK] {
        // Actions run in the order of registration, so the first press finds the flag still clear.
        flag::register_conditional_shutdown(signal, INTERRUPTED, is_asked.clone())?;
        flag::register(signal, is_asked.clone())?;
    }
    Ok(())
}

/// SIGHUP, unless this process ignores it, as it does under `nohup`.
///
/// No safe call reads that setting. But a child inherits it, so a shell is started that sends
/// itself the signal: it dies only if the signal is not ignored.
#[cfg(unix)]
fn hang_up_unless_ignored() -> Option<i32> {
    use std::os::unix::process::ExitStatusExt;
    std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status().ok()?.signal()
}

#[cfg(windows)]
fn hang_up_unless_ignored() -> Option<i32> {
    None
}
