//! A pseudo-terminal for a program to run on. On a pipe, C would hold its prompts back.

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::termios::{self, LocalModes, OptionalActions, Winsize};
use rustix_openpty::{Pty, openpty};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::time::Duration;

/// Ctrl-D.
const END_OF_INPUT: &[u8] = b"\x04";
const SIZE: Winsize = Winsize { ws_row: 50, ws_col: 120, ws_xpixel: 0, ws_ypixel: 0 };
/// The most bytes that one call of [`Terminal::read_output`] takes, so that a flood is noticed.
const MOST_READ_AT_ONCE: u64 = 1 << 16;

/// Parlour's side of a terminal.
pub struct Terminal {
    controller: File,
    /// A second handle on the program's side, to see whether the program is reading. It is opened
    /// separately because it must not block, while the program's own handle must.
    probe: OwnedFd,
}

impl Terminal {
    /// Opens a terminal that does not echo. Also gives the handle for the program's side.
    pub fn open() -> io::Result<(Self, OwnedFd)> {
        let Pty { controller, user } = openpty(None, Some(&SIZE))?;
        rustix::io::ioctl_fionbio(&controller, true)?;
        let mut settings = termios::tcgetattr(&user)?;
        settings.local_modes -= LocalModes::ECHO | LocalModes::ECHONL | LocalModes::ISIG;
        termios::tcsetattr(&user, OptionalActions::Now, &settings)?;
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let probe = rustix::fs::open(termios::ttyname(&user, [])?, flags, Mode::empty())?;
        Ok((Self { controller: controller.into(), probe }, user))
    }

    pub fn type_line(&mut self, line: &str) -> io::Result<()> {
        self.controller.write_all(format!("{line}\n").as_bytes())
    }

    pub fn end_input(&mut self) -> io::Result<()> {
        self.controller.write_all(END_OF_INPUT)
    }

    /// Adds to `output` what the program prints within `timeout`, and says whether there was any.
    pub fn read_output(&mut self, output: &mut Vec<u8>, timeout: Duration) -> bool {
        let before = output.len();
        if has_input(&self.controller, timeout) {
            // The read ends with "would block" once all is read, and keeps what came before.
            let _ = (&self.controller).take(MOST_READ_AT_ONCE).read_to_end(output);
        }
        output.len() > before
    }

    /// Whether the program has read all that was typed.
    pub fn is_drained(&self) -> bool {
        !has_input(&self.probe, Duration::ZERO) && rustix::io::ioctl_fionread(&self.probe) == Ok(0)
    }

    /// Whether the program is blocked in a read. Linux lets one reader at a terminal at a time,
    /// and turns a second away even if it asks for no bytes. Elsewhere this is never true.
    pub fn is_being_read(&self) -> bool {
        cfg!(target_os = "linux")
            && rustix::io::read(&self.probe, &mut [0_u8; 0]) == Err(Errno::AGAIN)
    }
}

/// Whether `handle` has input, or gets some within `timeout`.
fn has_input(handle: &impl AsFd, timeout: Duration) -> bool {
    let mut handles = [PollFd::new(handle, PollFlags::IN)];
    poll(&mut handles, Timespec::try_from(timeout).ok().as_ref()).is_ok()
        && handles[0].revents().contains(PollFlags::IN)
}

/// `output` without its escape sequences and carriage returns.
pub fn plain_text(output: &[u8]) -> String {
    anstream::adapter::strip_str(&String::from_utf8_lossy(output)).to_string().replace('\r', "")
}
