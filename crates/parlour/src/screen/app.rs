//! The stack of scenes, and the frame around the one on top.

use super::canvas::{Canvas, Drawn, Targets};
use super::input::{Input, Key};
use super::pager::Pager;
use super::scene::{SMALLEST_HEIGHT, SMALLEST_WIDTH, Scene, Step, Title};
use crate::art::{Line, Look, ink, paint, paragraph, spans};
use crossterm::event::{Event, MouseButton, MouseEventKind};
use parlour_games::Invalid;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use std::time::Instant;

/// The most columns and rows that a scene gets in a large terminal.
const LARGEST: (usize, usize) = (160, 46);

const BAR: anstyle::Style = ink::on(230, 53);
const BAR_ACCENT: anstyle::Style = ink::on(220, 53).bold();

/// The whole full-screen program, apart from the terminal.
pub struct App {
    scenes: Vec<Box<dyn Scene>>,
    look: Look,
    targets: Targets,
    is_too_small: bool,
    /// A warning or an error to show until the next input.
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
        // While the scene is hidden only Esc works, so that the player makes no move blind.
        if let Some(input) = input.filter(|&input| !self.is_too_small || input == Input::Escape) {
            self.handle(input);
        }
    }

    /// Gives the top scene the first line of `text` that holds anything.
    fn paste(&mut self, text: &str) {
        let line = text.split(['\r', '\n']).map(str::trim).find(|line| !line.is_empty());
        if !self.is_too_small
            && let Some(scene) = self.scenes.last_mut()
            && let Some(line) = line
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
                Ok(Step::Open(Box::new(Pager::of_rules(&scene.title().name, &scene.rules()))))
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
                if let Some(scene) = self.scenes.last_mut() {
                    scene.refresh();
                }
            }
            Err(error) if error.is::<Invalid>() => {
                self.notice = Some(format!("That is invalid: {error}."))
            }
            Err(error) => self.notice = Some(format!("{error:#}")),
        }
    }

    fn pop(&mut self) {
        self.keep();
        if let Some(scene) = self.scenes.pop() {
            self.closing_lines.extend(scene.closing_lines(self.look));
        }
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
        self.is_too_small = width < SMALLEST_WIDTH || height < SMALLEST_HEIGHT;
        if self.is_too_small {
            let message = format!(
                "Parlour needs a terminal of {SMALLEST_WIDTH}x{SMALLEST_HEIGHT}; this one is \
                 {width}x{height}. Enlarge it, or press Esc."
            );
            canvas.put_all((0, 0), &paragraph(&message, width.max(1)));
        } else if let Some(scene) = self.scenes.last_mut() {
            let [top, body, bottom] =
                Layout::vertical([Length(1), Fill(1), Length(1)]).areas(canvas.area());
            canvas
                .within_area(body, |body| body.within_centre(LARGEST, |centre| scene.draw(centre)));
            canvas.within_area(top, |bar| draw_title(bar, scene.title()));
            canvas.within_area(bottom, |bar| draw_keys(bar, scene.as_ref()));
            if let Some(notice) = &self.notice {
                let banner = |line| spans![" ", line].padded(width).over(ink::on(ink::WHITE, 124));
                let rows: Vec<Line> =
                    paragraph(notice, width - 2).into_iter().map(banner).collect();
                canvas.put_all((0, 0), &rows);
            }
        }
        self.targets = canvas.targets;
        canvas.drawn
    }
}

fn draw_title(bar: &mut Canvas, Title { name, status }: Title) {
    bar.fill(BAR);
    let divider = if name.is_empty() { "" } else { bar.look.pick(" · ", " - ") };
    let name = spans![paint(BAR_ACCENT, "Parlour"), divider, paint(ink::STRONG, name)];
    let room = bar.width() - 2;
    bar.put((1, 0), &name);
    bar.put(
        (1 + name.width(), 0),
        &spans![" ", status].right_aligned(room.saturating_sub(name.width())),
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
