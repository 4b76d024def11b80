//! Reading standard input in a way that notices when the program at its other end pauses.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

/// A program that prints nothing for this long is probably waiting for an answer.
const SILENCE: Duration = Duration::from_millis(30);

/// The most that one read delivers.
const CHUNK: usize = 1 << 16;

/// Reads like standard input, but fails with `TimedOut`, once, whenever the input pauses.
pub struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    /// The latest chunk, and how much of it has been read.
    rest: io::Cursor<Vec<u8>>,
    has_reported_silence: bool,
}

impl Pipe {
    /// Starts reading standard input on a thread of its own.
    pub fn stdin() -> Self {
        let (sender, chunks) = sync_channel(4);
        std::thread::spawn(move || {
            let mut buffer = vec![0; CHUNK];
            loop {
                let chunk = io::stdin().read(&mut buffer).map(|length| buffer[..length].to_vec());
                if chunk.as_ref().is_ok_and(Vec::is_empty) || sender.send(chunk).is_err() {
                    break;
                }
            }
        });
        Self { chunks, rest: io::Cursor::default(), has_reported_silence: false }
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rest.position() == self.rest.get_ref().len() as u64 {
            let wait = if self.has_reported_silence { Duration::MAX } else { SILENCE };
            let chunk = self.chunks.recv_timeout(wait);
            self.has_reported_silence = chunk.is_err();
            match chunk {
                Ok(chunk) => self.rest = io::Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => return Err(io::ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.rest.read(buffer)
    }
}
