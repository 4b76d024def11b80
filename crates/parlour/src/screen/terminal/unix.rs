//! Signals, job control and hang-ups.

use super::{Happening, Report, Terminal, take_over};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SigSet, Signal, killpg, raise};
use std::io;
use std::os::fd::AsFd;
use std::sync::mpsc::SyncSender;

/// Reports signals, and the closing of the terminal. Threads that start later inherit the
/// blocking of the signals, so that only the one that waits for them gets them.
pub(super) fn listen(sender: &SyncSender<Report>) -> io::Result<()> {
    let signals = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP]);
    signals.thread_block()?;
    let (for_signals, for_closing) = (sender.clone(), sender.clone());
    std::thread::spawn(move || {
        while signals.wait().is_ok_and(|it| for_signals.send(Report::Signal(it)).is_ok()) {}
    });
    // A closed terminal need not send SIGHUP, and crossterm does not notice one.
    std::thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(stdin.as_fd(), PollFlags::empty())];
        while poll(&mut watched, PollTimeout::NONE) == Err(nix::Error::EINTR) {}
        if watched[0]
            .revents()
            .is_some_and(|events| events.intersects(PollFlags::POLLHUP | PollFlags::POLLERR))
        {
            let _ = for_closing.send(Report::Closed);
        }
    });
    Ok(())
}

/// Lets `signal` do to this process what it usually does.
pub(super) fn suffer(signal: Signal) -> nix::Result<()> {
    let just_it = SigSet::from(signal);
    just_it.thread_unblock().and_then(|()| raise(signal)).and_then(|()| just_it.thread_block())
}

impl Terminal {
    /// Does for Ctrl-Z what the terminal would, were it not in raw mode.
    pub(super) fn stop_the_job(&mut self) -> io::Result<Happening> {
        self.release();
        killpg(nix::unistd::getpgrp(), SIGTSTP)?;
        Ok(Happening::Nothing)
    }

    pub(super) fn obey(&mut self, signal: Signal) -> io::Result<Happening> {
        if signal != SIGTSTP {
            self.fatal = Some(signal);
            return Ok(Happening::End);
        }
        self.release();
        suffer(signal)?;
        self.is_taken = true;
        take_over().and_then(|()| self.repaint())
    }
}
