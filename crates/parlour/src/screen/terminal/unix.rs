//! Signals, job control and hang-ups.

use super::{Happening, Report, Terminal, take_over};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::{getpgrp, getsid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::sync::mpsc::SyncSender;
use std::time::Duration;

/// Reports signals, and the closing of the terminal.
pub(super) fn listen(sender: &SyncSender<Report>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    let (for_signals, for_closing) = (sender.clone(), sender.clone());
    std::thread::spawn(move || {
        signals.forever().try_for_each(|it| for_signals.send(Report::Signal(it)))
    });
    // A closed terminal need not send SIGHUP, and crossterm does not notice one.
    std::thread::spawn(move || {
        wait_for_hang_up();
        for_closing.send(Report::Failed(io::Error::other("it was closed")))
    });
    Ok(())
}

/// Linux wakes a poll for a hang-up. macOS needs to be asked for that event, and cannot poll
/// every terminal, so there it is also looked for now and then.
fn wait_for_hang_up() {
    let stdin = io::stdin();
    let patience = if cfg!(target_os = "linux") { PollTimeout::NONE } else { 1000_u16.into() };
    while stdin.is_terminal() {
        let mut watched = [PollFd::new(stdin.as_fd(), PollFlags::POLLHUP)];
        let _ = poll(&mut watched, patience);
        if watched[0]
            .revents()
            .is_some_and(|it| it.intersects(PollFlags::POLLHUP | PollFlags::POLLERR))
        {
            return;
        }
        std::thread::sleep(Duration::from_millis(200));
    }
}

impl Terminal {
    /// Does for Ctrl-Z what the terminal would, were it not in raw mode.
    pub(super) fn stop_the_job(&mut self) -> io::Result<Happening> {
        self.release();
        killpg(getpgrp(), Signal::SIGTSTP)?;
        Ok(Happening::Nothing)
    }

    pub(super) fn obey(&mut self, signal: i32) -> io::Result<Happening> {
        if signal != SIGTSTP {
            self.fatal = Some(signal);
            return Ok(Happening::End);
        }
        self.release();
        // A job that leads its session has no shell above it to start it again.
        if getsid(None)? != getpgrp() {
            emulate_default_handler(signal)?;
        }
        self.is_taken = true;
        take_over().and_then(|()| self.repaint())
    }
}
