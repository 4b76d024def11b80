//! Writing styled lines to standard output or to a file, and copying them to a transcript.

use crate::art::{Line, Look, paragraph};
use crate::layout;
use parlour_play::blocks::Block;
use parlour_play::text::printable;
use std::fs::File;
use std::io::{self, BufWriter, Write};

use crate::layout::PROSE_WIDTH;

/// Writes styled lines, and a plain copy of them to the transcript if there is one.
pub struct Printer {
    out: BufWriter<Box<dyn Write>>,
    transcript: Option<BufWriter<File>>,
    /// What pictures may be drawn with.
    pub look: Look,
}

impl Printer {
    /// Prints to standard output.
    pub fn stdout(look: Look) -> Self {
        if look.colour {
            // This also switches on escape sequences in a Windows console.
            Self::new(anstream::AutoStream::always(io::stdout()), look)
        } else {
            Self::new(io::stdout(), look)
        }
    }

    /// Prints to `out`.
    pub fn new(out: impl Write + 'static, look: Look) -> Self {
        Self { out: BufWriter::with_capacity(1 << 16, Box::new(out)), transcript: None, look }
    }

    /// From now on, discards the output if its pipe is closed, rather than failing. This is for a
    /// command whose exit code is a verdict, and which must therefore run to its end.
    pub fn outlive_the_reader(&mut self) {
        let out = std::mem::replace(self.out.get_mut(), Box::new(io::sink()));
        *self.out.get_mut() = Box::new(UntilClosed(out));
    }

    /// Copies all that follows to `file`.
    pub fn keep_transcript(&mut self, file: File) {
        self.transcript = Some(BufWriter::new(file));
    }

    /// Prints a line.
    pub fn say(&mut self, line: impl Into<Line>) -> io::Result<()> {
        self.begin(&line.into().trimmed())?;
        self.write_all(b"\n")
    }

    /// Prints several lines.
    pub fn say_all(&mut self, lines: impl IntoIterator<Item = Line>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Prints a picture, unless pictures are not wanted.
    pub fn draw(&mut self, picture: impl IntoIterator<Item = Line>) -> io::Result<()> {
        if self.look.art { self.say_all(picture) } else { Ok(()) }
    }

    /// Prints prose, wrapped.
    pub fn tell(&mut self, prose: &str) -> io::Result<()> {
        self.say_all(paragraph(prose, PROSE_WIDTH))
    }

    /// Prints a report.
    pub fn report(&mut self, blocks: &[Block]) -> io::Result<()> {
        self.say_all(layout::render(blocks, PROSE_WIDTH, self.look))
    }

    /// Prints a value as one line of JSON.
    pub fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        // JSON escapes only some of the characters that a terminal obeys.
        writeln!(self, "{}", printable(&serde_json::to_string(value)?))
    }

    /// Prints the start of a line.
    pub fn begin(&mut self, line: &Line) -> io::Result<()> {
        for (style, text) in line.pieces() {
            if self.look.colour {
                write!(self.out, "{style}{text}{style:#}")?;
            } else {
                self.out.write_all(text.as_bytes())?;
            }
            self.transcribe(text.as_bytes());
        }
        Ok(())
    }

    /// Adds `bytes` to the transcript alone. This is for what was typed, which the terminal has
    /// already shown.
    pub fn transcribe(&mut self, bytes: &[u8]) {
        self.with_transcript(|transcript| transcript.write_all(bytes));
    }

    /// A transcript that fails is given up with one warning, and the game goes on.
    fn with_transcript(&mut self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) {
        if let Some(Err(error)) = self.transcript.as_mut().map(write) {
            warn(&format!("parlour: the transcript stops here: {error}"));
            self.transcript = None;
        }
    }
}

/// Bytes are written as they are, so this is only for text that is known to be printable, such as
/// the rows of a table.
impl Write for Printer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write_all(bytes)?;
        self.transcribe(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with_transcript(Write::flush);
        self.out.flush()
    }
}

/// Output to which a closed pipe is no error.
struct UntilClosed(Box<dyn Write>);

fn unless_closed<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(instead),
        result => result,
    }
}

impl Write for UntilClosed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

/// Writes a line to standard error. If that is closed there is nobody left to tell.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
