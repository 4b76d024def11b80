//! The prompt loop of every dialog: it shows a question, and asks again until the answer is valid.

use crate::art::{Line, ink, paint, spans};
use crate::printer::Printer;
use anyhow::{Context, anyhow};
use parlour_games::{Choice, Invalid, fold_case};
use parlour_play::text::{Lines, printable};
use parlour_play::words::FAREWELL;
use std::io::{self, BufRead, IsTerminal, Write};

/// The longest answer, in bytes; it leaves room for a file's path.
const LONGEST_ANSWER: usize = 4096;
/// A pipe that sends this many invalid answers in a row is not going to send a valid one.
const MOST_INVALID: u32 = 100;

/// Why a dialog ended early.
#[derive(Debug)]
pub enum Stop {
    /// The player typed `quit`.
    Quit,
    /// There are no more answers.
    EndOfInput,
    /// Something went wrong.
    Failed(anyhow::Error),
}

impl Stop {
    /// Passes on any stop but quitting, which ends only the current game or menu item.
    pub fn unless_quit(self) -> Result<(), Stop> {
        if matches!(self, Stop::Quit) { Ok(()) } else { Err(self) }
    }
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// Something to ask.
pub struct Question<'a> {
    /// What is shown before each asking, such as a menu.
    pub above: Vec<Line>,
    /// The question itself; the answer follows it after a space.
    pub prompt: &'a str,
    /// What `help` prints.
    pub help: &'a str,
}

impl<'a> Question<'a> {
    /// A question with nothing above it.
    pub fn new(prompt: &'a str, help: &'a str) -> Self {
        Self { above: Vec::new(), prompt, help }
    }
}

/// Both sides of a dialog.
pub struct Console<'a> {
    answers: Lines<Box<dyn BufRead>>,
    /// Whether a person is typing the answers.
    typed: bool,
    /// Whether to print each answer, because no terminal shows it as it is typed.
    echo: bool,
    /// Where questions and everything else are printed.
    pub out: &'a mut Printer,
}

impl<'a> Console<'a> {
    /// A dialog with whoever or whatever is on standard input.
    pub fn stdin(out: &'a mut Printer) -> Self {
        let typed = io::stdin().is_terminal();
        let answers = Lines::new(Box::new(io::stdin().lock()) as _, LONGEST_ANSWER);
        Self { answers, typed, echo: !(typed && io::stdout().is_terminal()), out }
    }

    /// A dialog whose answers are settled beforehand.
    pub fn scripted(answers: Vec<u8>, out: &'a mut Printer) -> Self {
        let script = io::Cursor::new(answers);
        Self {
            answers: Lines::new(Box::new(script) as _, LONGEST_ANSWER),
            typed: false,
            echo: true,
            out,
        }
    }

    /// Thanks a player who has left early, and passes the `ending` on.
    pub fn bid_farewell(&mut self, ending: Result<(), Stop>) -> Result<(), Stop> {
        if let Err(Stop::Quit | Stop::EndOfInput) = ending {
            self.out.say(FAREWELL)?;
        }
        ending
    }

    /// Asks until `read` accepts the answer. `help` and `quit` never reach it.
    pub fn ask<T>(
        &mut self,
        question: &Question,
        mut read: impl FnMut(&str) -> Result<T, Invalid>,
    ) -> Result<T, Stop> {
        let mut invalid = 0;
        while self.typed || invalid < MOST_INVALID {
            self.out.say_all(question.above.clone())?;
            let answer = self.answer_to(question.prompt)?;
            match answer.as_deref().map(fold_case).as_deref() {
                Ok("quit") => return Err(Stop::Quit),
                Ok("help") => {
                    self.out.tell(question.help)?;
                    self.out.say("Type quit to leave.")?;
                    invalid = 0;
                }
                _ => match answer.and_then(|answer| read(&answer)) {
                    Ok(value) => return Ok(value),
                    Err(why) => {
                        self.out
                            .say(spans![paint(ink::BAD, "That is invalid"), format!(": {why}.")])?;
                        invalid += 1;
                    }
                },
            }
        }
        Err(anyhow!("stopped after {MOST_INVALID} invalid answers in a row").into())
    }

    /// Shows the prompt and reads one line, which is invalid if it is too long.
    fn answer_to(&mut self, prompt: &str) -> Result<Result<String, Invalid>, Stop> {
        self.out.begin(&spans![paint(ink::STRONG, prompt), " "])?;
        self.out.flush()?;
        let Some(line) = self.answers.next_line().context("cannot read the answers")? else {
            self.out.say("")?;
            return Err(Stop::EndOfInput);
        };
        let answer = line.text.trim();
        let shown = if line.too_long {
            answer.chars().take(40).chain("...".chars()).collect()
        } else {
            answer.to_string()
        };
        let shown = format!("{}\n", printable(&shown));
        if self.echo {
            self.out.write_all(shown.as_bytes())?;
        } else {
            self.out.transcribe(shown.as_bytes());
        }
        if line.too_long {
            return Ok(Err(Invalid::new(format!("an answer's limit is {LONGEST_ANSWER} bytes"))));
        }
        Ok(Ok(answer.into()))
    }
}

/// Turns the end of a dialog into the result of a command. Leaving early is not a failure.
pub fn finish(ending: Result<(), Stop>) -> anyhow::Result<()> {
    match ending {
        Err(Stop::Failed(error)) => Err(error),
        _ => Ok(()),
    }
}

/// The first line of a dialog.
pub fn title(text: &str) -> Line {
    paint(ink::ACCENT, text)
}

/// Reads yes or no.
pub fn is_yes(answer: &str) -> Result<bool, Invalid> {
    let menu = [Choice::new("y", "yes"), Choice::new("n", "no")];
    Ok(Choice::pick(&menu, answer).map_err(|_| Invalid::new("answer y or n"))? == 0)
}
