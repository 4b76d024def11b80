//! The stack of scenes, and the frame around the one on top.

use super::canvas::{Canvas, Drawn, Targets};
use super::input::{Input, Key};
use super::pager::Pager;
use crate::art::{Look, ink, paint, paragraph, spans};
use anyhow::Result;
use crossterm::event::{Event, MouseButton, MouseEventKind};
use parlour_games::Invalid;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use std::time::Instant;

/// The smallest terminal, and the most of a large one that is used.
const SMALLEST: (usize, usize) = (78, 22);
const LARGEST: (usize, usize) = (160, 46);
/// The width that the text of a page is wrapped to.
pub const PAGE_WIDTH: usize = SMALLEST.0 - 4;

const BAR: anstyle::Style = ink::on(230, 53);
const BAR_ACCENT: anstyle::Style = ink::on(220, 53).bold();

/// Where to go after an input.
pub enum Step {
    Stay,
    Back,
    Open(Box<dyn Scene>),
    Replace(Box<dyn Scene>),
}

/// Something that fills the screen.
pub trait Scene {
    /// Its name, and how things stand, for the top bar.
    fn title(&self) -> (String, String);
    /// The keys in use.
    fn keys(&self) -> Vec<Key>;
    /// What `?` shows; a paragraph a line.
    fn rules(&self) -> String;
    /// Draws it between the bars.
    fn draw(&mut self, canvas: &mut Canvas);
    /// Acts on an input.
    fn handle(&mut self, input: Input, look: Look) -> Result<Step>;

    /// Puts in a pasted line where something is being typed. It is never taken for keys.
    fn paste(&mut self, _line: &str) -> Result<(), Invalid> {
        Ok(())
    }

    /// Brings the disk up to date, and perhaps gives a warning.
    fn keep(&mut self) -> Option<String> {
        None
    }

    /// Called when it is on top again.
    fn resurface(&mut self) {}

    /// What to leave on the terminal afterwards.
    fn closing_lines(&self, _look: Look) -> Vec<String> {
        Vec::new()
    }
}

/// The whole full-screen program, apart from the terminal.
pub struct App {
    scenes: Vec<Box<dyn Scene>>,
    look: Look,
    targets: Targets,
    is_too_small: bool,
    /// Trouble to show until the next input.
    notice: Option<String>,
    closing_lines: Vec<String>,
}

impl App {
    /// An app that starts with `scene`, and ends when it is left.
    pub fn new(scene: Box<dyn Scene>, look: Look) -> Self {
        Self {
            scenes: vec![scene],
            look,
            targets: Targets::default(),
            is_too_small: false,
            notice: None,
            closing_lines: Vec::new(),
        }
    }

    /// Whether there is still a scene.
    pub fn is_open(&self) -> bool {
        !self.scenes.is_empty()
    }

    /// Acts on a key or the mouse.
    pub fn take(&mut self, event: &Event) {
        let input = match event {
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(self.targets.at(mouse.column, mouse.row))
                }
                MouseEventKind::ScrollUp => Some(Input::Wheel(-3)),
                MouseEventKind::ScrollDown => Some(Input::Wheel(3)),
                _ => None,
            },
            Event::Paste(text) => return self.paste(text),
            // Windows also reports releases.
            Event::Key(key) if !key.is_release() => Input::of_key(*key),
            _ => None,
        };
        // No move is made unseen.
        if let Some(input) = input.filter(|&input| !self.is_too_small || input == Input::Escape) {
            self.handle(input);
        }
    }

    /// Gives the top scene the first line of `text` that holds anything.
    fn paste(&mut self, text: &str) {
        let line = text.split(['\r', '\n']).map(str::trim).find(|line| !line.is_empty());
        if let Some((scene, line)) = self.scenes.last_mut().zip(line).filter(|_| !self.is_too_small)
        {
            self.notice =
                scene.paste(line).err().map(|why| format!("That paste is invalid: {why}."));
        }
    }

    /// Passes `input` to the top scene, and goes where that leads.
    pub fn handle(&mut self, input: Input) {
        let Some(scene) = self.scenes.last_mut() else { return };
        self.notice = None;
        let step = match input {
            Input::Typed('?') if !scene.rules().is_empty() => {
                Ok(Step::Open(Box::new(Pager::of_rules(&scene.title().0, &scene.rules()))))
            }
            _ => scene.handle(input, self.look),
        };
        match step {
            Ok(Step::Stay) => {}
            Ok(Step::Open(next)) => self.scenes.push(next),
            Ok(Step::Replace(next)) => {
                self.pop();
                self.scenes.push(next);
            }
            Ok(Step::Back) => {
                self.pop();
                self.scenes.last_mut().into_iter().for_each(|scene| scene.resurface());
            }
            Err(error) if error.is::<Invalid>() => {
                self.notice = Some(format!("That is invalid: {error}."))
            }
            Err(error) => self.notice = Some(format!("{error:#}")),
        }
    }

    fn pop(&mut self) {
        self.keep();
        self.closing_lines
            .extend(self.scenes.pop().iter().flat_map(|it| it.closing_lines(self.look)));
    }

    /// Saves what has changed. True if that gave a warning to show.
    pub fn keep(&mut self) -> bool {
        let Some(warning) = self.scenes.last_mut().and_then(|scene| scene.keep()) else {
            return false;
        };
        self.notice = Some(warning);
        true
    }

    /// Leaves every scene, and gives the lines to print afterwards.
    pub fn close(mut self) -> Vec<String> {
        while self.is_open() {
            self.pop();
        }
        self.closing_lines
    }

    /// Draws a frame.
    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) -> Drawn {
        let mut canvas = Canvas::new(buffer, self.look, now);
        let (width, height) = canvas.size();
        self.is_too_small = width < SMALLEST.0 || height < SMALLEST.1;
        if self.is_too_small {
            let plea = format!(
                "Parlour needs a terminal of {}x{}; this one is {width}x{height}. Enlarge it, or press Esc.",
                SMALLEST.0, SMALLEST.1
            );
            canvas.put_all((0, 0), &paragraph(&plea, width.max(1)));
        } else if let Some(scene) = self.scenes.last_mut() {
            let [top, body, bottom] =
                Layout::vertical([Length(1), Fill(1), Length(1)]).areas(canvas.area());
            canvas.within_area(body, |body| body.within_centre(LARGEST, |it| scene.draw(it)));
            canvas.within_area(top, |bar| draw_title(bar, scene.title()));
            canvas.within_area(bottom, |bar| draw_keys(bar, scene.as_ref()));
            let notice = self.notice.iter().flat_map(|notice| paragraph(notice, width - 2));
            canvas.put_all(
                (0, 0),
                &notice
                    .map(|line| spans![" ", line].padded(width).over(ink::on(ink::WHITE, 124)))
                    .collect::<Vec<_>>(),
            );
        }
        self.targets = canvas.targets;
        canvas.drawn
    }
}

fn draw_title(bar: &mut Canvas, (name, state): (String, String)) {
    bar.fill(BAR);
    let divider = if name.is_empty() { "" } else { bar.look.pick(" · ", " - ") };
    let name = spans![paint(BAR_ACCENT, "Parlour"), divider, paint(ink::STRONG, name)];
    let room = bar.size().0 - 2;
    bar.put((1, 0), &name);
    bar.put(
        (1 + name.width(), 0),
        &spans![" ", state].right_aligned(room.saturating_sub(name.width())),
    );
}

fn draw_keys(bar: &mut Canvas, scene: &dyn Scene) {
    bar.fill(BAR);
    let mut keys = scene.keys();
    if !scene.rules().is_empty() {
        keys.push(Key::new("?", "rules", Input::Typed('?')));
    }
    let mut x = 1;
    for key in keys {
        let entry = spans![paint(BAR_ACCENT, key.name), " ", key.meaning];
        bar.put_button((x, 0), std::slice::from_ref(&entry), key.click);
        x += entry.width() + 2;
    }
}
