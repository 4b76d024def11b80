//! Runs a program in a pseudo-terminal, and reads the screen that it draws. The tests, the
//! benchmark of the screen and the capture of pictures all use it.
#![allow(dead_code, reason = "each of them uses only some of this")]

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// A running program.
pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize { rows, cols: columns, ..PtySize::default() }
}

/// `program` with `args`, in `folder`, with its home there.
pub fn command(program: impl AsRef<OsStr>, args: &str, folder: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(shlex::split(args).expect("the arguments are quoted well"));
    command.cwd(folder);
    command.env("PARLOUR_HOME", folder.join("home"));
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");
    command
}

impl Pty {
    /// Starts `command` on a terminal of this size.
    pub fn start(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pair =
            native_pty_system().openpty(size(columns, rows)).expect("a pseudo-terminal opens");
        let child = pair.slave.spawn_command(command).expect("the program starts");
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().expect("a reader"), channel());
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        let keyboard = pair.master.take_writer().expect("a writer");
        Self {
            master: pair.master,
            child,
            keyboard,
            output,
            parser: vt100::Parser::new(rows, columns, 0),
        }
    }

    /// What is on the terminal.
    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Types `keys`.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).expect("the program is there to type at");
        self
    }

    /// Reads until the screen is as `wanted`.
    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !wanted(self.screen()) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("gave up waiting on:\n{}", self.screen().contents())
            };
            self.parser.process(&bytes);
        }
        self
    }

    /// Reads until the screen shows `text`.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    /// Reads to the end of the next frame, which is where the cursor is hidden again.
    pub fn frame(&mut self) {
        let mut bytes = Vec::new();
        while !bytes.ends_with(b"\x1b[?25l") {
            bytes.extend(self.output.recv_timeout(PATIENCE).expect("a frame comes"));
        }
        self.parser.process(&bytes);
    }

    /// Reads until nothing more comes for `quiet`.
    pub fn settle(&mut self, quiet: Duration) -> &mut Self {
        while let Ok(bytes) = self.output.recv_timeout(quiet) {
            self.parser.process(&bytes);
        }
        self
    }

    /// Clicks the middle of the last place that shows `text`.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let rows: Vec<String> = self.shows(text).screen().rows(0, u16::MAX).collect();
        let place = rows
            .iter()
            .enumerate()
            .rev()
            .find_map(|(y, row)| Some((row[..row.rfind(text)?].chars().count(), y)));
        let (x, y) = place.expect("the text is on one row");
        // A mouse report counts from 1.
        let (x, y) = (x + text.chars().count() / 2 + 1, y + 1);
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// Changes the terminal's size.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, columns);
        self.master.resize(size(columns, rows)).expect("the terminal resizes");
        self
    }

    /// Reads all that is left, and gives the program's exit status.
    pub fn finish(&mut self) -> ExitStatus {
        self.settle(PATIENCE);
        assert!(
            self.output.try_recv() == Err(TryRecvError::Disconnected),
            "it goes on:\n{}",
            self.screen().contents()
        );
        self.child.wait().expect("it can be waited for")
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|ended| ended.is_none()) {
            let _ = self.child.kill();
        }
    }
}
