//! Handles what only Unix has for the full screen: signals, job control and hang-ups.

use super::message::Message;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::io::{self, IsTerminal};
use std::sync::mpsc::SyncSender;
use std::time::Duration;

/// Starts threads that send a message for each signal, and one if the terminal closes.
pub fn listen(sender: &SyncSender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let (for_signals, for_closing) = (sender.clone(), sender.clone());
    std::thread::spawn(move || {
        signals.forever().try_for_each(|signal| for_signals.send(Message::Signal(signal)))
    });
    // A closed terminal need not send SIGHUP, and crossterm does not notice one.
    std::thread::spawn(move || {
        wait_for_hang_up();
        for_closing.send(Message::Failed(io::Error::other("it was closed")))
    });
    Ok(())
}

/// Returns once the terminal has closed.
///
/// Linux wakes a poll for a hang-up. macOS does so only if it is asked for that event, and cannot
/// poll every terminal, so there the terminal is also checked about once a second.
fn wait_for_hang_up() {
    let stdin = io::stdin();
    let one_second = Timespec { tv_sec: 1, tv_nsec: 0 };
    let timeout = if cfg!(target_os = "linux") { None } else { Some(&one_second) };
    while stdin.is_terminal() {
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        let _ = poll(&mut watched, timeout);
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            return;
        }
        std::thread::sleep(Duration::from_millis(200));
    }
}

/// Sends SIGTSTP to the whole job, as the terminal would for Ctrl-Z were it not in raw mode.
pub fn signal_the_job_to_suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Suspends this process until the shell continues it. A job that leads its session has no shell
/// above it to do that, so it is not suspended.
pub fn suspend() -> io::Result<()> {
    if getsid(None)? != getpgrp() {
        emulate_default_handler(SIGTSTP)?;
    }
    Ok(())
}
