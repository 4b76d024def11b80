//! The full-screen front end: a stack of scenes, drawn afresh after each input.

mod app;
mod assist;
mod board;
mod canvas;
mod code_entry;
mod genie;
mod hall;
mod input;
mod mastermind;
mod memory;
mod pager;
mod picker;
mod play;
mod study;
mod terminal;
#[cfg(test)]
mod tests;

pub use play::Staged;

use crate::art::Look;
use crate::commands::Exit;
use crate::printer::aside;
use crate::sitting::{Seat, Sitting};
use anyhow::Result;
use app::{App, Scene};
use std::time::Instant;
use terminal::{Happening, Terminal};

/// Opens the parlour.
pub fn parlour(seat: &Seat, seed: Option<String>, look: Look) -> Result<Exit> {
    run(Box::new(hall::Hall::new(seat.clone(), seed)), look)
}

/// Goes straight to a game.
pub fn game<G: Staged>(sitting: Sitting<G>, look: Look) -> Result<Exit> {
    run(play::scene(sitting), look)
}

/// Shows `scene` until the player leaves. While nothing moves, it sleeps until there is input.
fn run(scene: Box<dyn Scene>, look: Look) -> Result<Exit> {
    let mut app = App::new(scene, look);
    let mut terminal = Terminal::open()?;
    while app.is_open() {
        let mut is_moving = false;
        let drawn = terminal.draw(|buffer| is_moving = app.draw(buffer, Instant::now()));
        // The disk comes after the frame, so that it never holds one up.
        if app.keep() {
            continue;
        }
        match drawn.and_then(|()| terminal.wait(is_moving)) {
            Ok(Happening::Input(event)) => app.take(&event),
            Ok(Happening::Nothing) => {}
            Ok(Happening::End) | Err(_) => break,
        }
    }
    let closing_lines = app.close();
    terminal.close();
    closing_lines.iter().for_each(|line| aside(line));
    Ok(Exit::Done)
}
