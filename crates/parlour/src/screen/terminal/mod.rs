//! Takes over the terminal for the full screen, and gives it back however the program ends.

mod burst;
mod message;
mod modes;
#[cfg(unix)]
mod unix;

use super::input::is_control;
use crossterm::event::{self, Event};
use message::Message;
use modes::{give_back, take_over};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::Duration;

/// The time between the frames of an animation.
const FRAME: Duration = Duration::from_millis(30);

/// What ended a wait.
pub enum Happening {
    /// A key, a click, a paste or a change of size.
    Input(Event),
    /// There is no input, but it is time to draw again.
    Nothing,
    /// The program is to stop.
    End,
}

/// The terminal, in full-screen mode.
pub struct Terminal {
    /// This is never dropped, since dropping it prints, and panics if the terminal has closed.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    messages: Receiver<Message>,
    /// Whether the terminal is in the modes of the full screen.
    is_taken: bool,
    /// The signal that is ending the program.
    #[cfg(unix)]
    fatal_signal: Option<i32>,
}

impl Terminal {
    /// Takes over the terminal, and starts listening to it.
    pub fn open() -> io::Result<Self> {
        let (sender, messages) = sync_channel(64);
        #[cfg(unix)]
        unix::listen(&sender)?;
        // Whether there is colour has been settled already, by flag or by NO_COLOR.
        crossterm::style::force_color_output(true);
        // The terminal is given back first, or a panic's message would vanish with the screen.
        let print_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            print_panic(panic);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let screen = ManuallyDrop::new(ratatui::Terminal::new(backend)?);
        // The first poll starts the listening for resizes, which must come before the first frame.
        event::poll(Duration::ZERO)?;
        take_over().inspect_err(|_| give_back())?;
        std::thread::spawn(move || listen_for_input(&sender));
        Ok(Self {
            screen,
            messages,
            is_taken: true,
            #[cfg(unix)]
            fatal_signal: None,
        })
    }

    /// Sends the terminal whatever `draw` has changed.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if self.is_taken {
            self.screen.draw(|frame| draw(frame.buffer_mut()))?;
        }
        Ok(())
    }

    /// Waits for input or a signal. While something `is_moving`, it waits for one frame at most.
    pub fn wait(&mut self, is_moving: bool) -> io::Result<Happening> {
        let control = |event: &Event, letter| {
            event.as_key_press_event().is_some_and(|key| is_control(key, letter))
        };
        Ok(match self.messages.recv_timeout(if is_moving { FRAME } else { Duration::MAX }) {
            Ok(Message::Input(event)) if control(&event, 'c') || control(&event, 'd') => {
                Happening::End
            }
            Ok(Message::Input(event)) if control(&event, 'l') => self.repaint()?,
            #[cfg(unix)]
            Ok(Message::Input(event)) if control(&event, 'z') => {
                self.release();
                unix::signal_the_job_to_suspend()?;
                Happening::Nothing
            }
            #[cfg(unix)]
            Ok(Message::Signal(signal)) => self.handle_signal(signal)?,
            Ok(Message::Input(event)) => Happening::Input(event),
            Err(RecvTimeoutError::Timeout) => Happening::Nothing,
            Ok(Message::Failed(error)) => return Err(error),
            Err(RecvTimeoutError::Disconnected) => Happening::End,
        })
    }

    /// Suspends the program for SIGTSTP, and takes the terminal again afterwards. Any other signal
    /// ends the program.
    #[cfg(unix)]
    fn handle_signal(&mut self, signal: i32) -> io::Result<Happening> {
        if signal != signal_hook::consts::SIGTSTP {
            self.fatal_signal = Some(signal);
            return Ok(Happening::End);
        }
        self.release();
        unix::suspend()?;
        self.is_taken = true;
        take_over()?;
        self.repaint()
    }

    /// Makes the next frame draw every cell, and not only those that have changed.
    fn repaint(&mut self) -> io::Result<Happening> {
        let size = self.screen.size()?;
        self.screen.resize(size.into())?;
        Ok(Happening::Nothing)
    }

    /// Gives the terminal back, unless that has been done.
    fn release(&mut self) {
        if std::mem::take(&mut self.is_taken) {
            give_back();
        }
    }

    /// Gives the terminal back. If a signal ended the program, it then takes its usual course.
    pub fn close(mut self) {
        self.release();
        #[cfg(unix)]
        if let Some(signal) = self.fatal_signal {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

/// Sends a message for each event, until the terminal fails or the receiver is gone.
fn listen_for_input(sender: &SyncSender<Message>) {
    loop {
        let events = match burst::read() {
            Ok(events) => events,
            Err(error) => {
                let _ = sender.send(Message::Failed(error));
                return;
            }
        };
        for event in events {
            if sender.send(Message::Input(event)).is_err() {
                return;
            }
        }
    }
}

#[cfg(all(test, unix))]
#[path = "../../../tests/pty/mod.rs"]
mod pty;

#[cfg(all(test, unix))]
mod tests {
    use super::{Terminal, pty};

    /// This test runs itself again in a pseudo-terminal, and there it panics.
    #[test]
    fn a_panic_gives_the_terminal_back_and_can_be_read() {
        if std::env::var_os("PANIC_ON_THE_SCREEN").is_some() {
            let _terminal = Terminal::open();
            panic!("the lamp broke");
        }
        let mut command = pty::command(
            std::env::current_exe().unwrap(),
            "--nocapture a_panic_gives",
            &std::env::temp_dir(),
        );
        command.env("PANIC_ON_THE_SCREEN", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut pty = pty::Pty::start(command, 80, 60);
        pty.shows("the lamp broke").finish();
        assert!(!pty.screen().alternate_screen() && !pty.screen().hide_cursor());
        assert_eq!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
