//! Taking over the terminal, and always giving it back.

mod burst;
#[cfg(unix)]
mod unix;

use super::input::is_control;
use crossterm::event::{self, Event};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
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
    Input(Event),
    /// Only that it is time to draw again.
    Nothing,
    /// The program is to stop.
    End,
}

/// What the listening threads report.
enum Report {
    Input(Event),
    Failed(io::Error),
    #[cfg(unix)]
    Signal(i32),
}

/// The terminal, in full-screen mode.
pub struct Terminal {
    /// Never dropped: that would print, and panic if the terminal has closed.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    reports: Receiver<Report>,
    is_taken: bool,
    /// The signal that is ending the program.
    #[cfg(unix)]
    fatal: Option<i32>,
}

fn take_over() -> io::Result<()> {
    enable_raw_mode()?;
    #[cfg(unix)]
    execute!(io::stdout(), event::EnableBracketedPaste)?;
    execute!(io::stdout(), EnterAlternateScreen, event::EnableMouseCapture, cursor::Hide)
}

fn give_back() {
    #[cfg(unix)]
    let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    let _ = execute!(io::stdout(), event::DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}

impl Terminal {
    /// Takes over the terminal, and starts listening to it.
    pub fn open() -> io::Result<Self> {
        let (sender, reports) = sync_channel(64);
        #[cfg(unix)]
        unix::listen(&sender)?;
        // Whether there is colour has been settled already, by flag or by NO_COLOR.
        crossterm::style::force_color_output(true);
        // A panic's message must not vanish with the alternate screen.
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
            reports,
            is_taken: true,
            #[cfg(unix)]
            fatal: None,
        })
    }

    /// Sends the terminal whatever `draw` has changed.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if self.is_taken {
            self.screen.draw(|frame| draw(frame.buffer_mut())).map(drop)
        } else {
            Ok(())
        }
    }

    /// Waits for something to happen; if something `is_moving`, for one frame at most.
    pub fn wait(&mut self, is_moving: bool) -> io::Result<Happening> {
        let control = |event: &Event, letter| {
            event.as_key_press_event().is_some_and(|key| is_control(key, letter))
        };
        Ok(match self.reports.recv_timeout(if is_moving { FRAME } else { Duration::MAX }) {
            Ok(Report::Input(event)) if control(&event, 'c') || control(&event, 'd') => {
                Happening::End
            }
            Ok(Report::Input(event)) if control(&event, 'l') => self.repaint()?,
            #[cfg(unix)]
            Ok(Report::Input(event)) if control(&event, 'z') => self.stop_the_job()?,
            #[cfg(unix)]
            Ok(Report::Signal(signal)) => self.obey(signal)?,
            Ok(Report::Input(event)) => Happening::Input(event),
            Err(RecvTimeoutError::Timeout) => Happening::Nothing,
            Ok(Report::Failed(error)) => return Err(error),
            Err(RecvTimeoutError::Disconnected) => Happening::End,
        })
    }

    /// Makes the next frame a whole one.
    fn repaint(&mut self) -> io::Result<Happening> {
        let size = self.screen.size()?;
        self.screen.resize(size.into()).map(|()| Happening::Nothing)
    }

    fn release(&mut self) {
        if std::mem::take(&mut self.is_taken) {
            give_back();
        }
    }

    /// Gives the terminal back. If a signal ended the program, it then takes its usual course.
    pub fn close(mut self) {
        self.release();
        #[cfg(unix)]
        if let Some(signal) = self.fatal {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

fn listen_for_input(sender: &SyncSender<Report>) {
    let send_all =
        |events: Vec<Event>| events.into_iter().try_for_each(|it| sender.send(Report::Input(it)));
    loop {
        match burst::read().map(send_all) {
            Ok(Ok(())) => {}
            Ok(Err(_)) => return,
            Err(error) => return drop(sender.send(Report::Failed(error))),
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
