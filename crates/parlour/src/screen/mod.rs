//! The full-screen front end: a stack of scenes, drawn afresh after each input.

mod app;
mod assist;
mod board;
mod canvas;
mod code_entry;
mod games_list;
mod genie;
mod input;
mod main_menu;
mod mastermind;
mod memory;
mod pager;
mod picker;
mod play;
mod scene;
mod setup;
mod study;
mod table;
mod terminal;
#[cfg(test)]
mod tests;

pub use play::OnScreen;

use crate::art::Look;
use crate::context::PlayContext;
use crate::kept_game::KeptGame;
use crate::printer::warn;
use anyhow::{Context, Result};
use app::App;
use scene::Scene;
use std::io;
use std::time::Instant;
use terminal::{Happening, Terminal};

/// Opens the main menu.
pub fn main_menu(context: &PlayContext, seed: Option<String>, look: Look) -> Result<()> {
    run(Box::new(main_menu::MainMenu::new(context.clone(), seed)), look)
}

/// Goes straight to a game.
pub fn game<G: OnScreen>(game: KeptGame<G>, look: Look) -> Result<()> {
    run(play::scene(game), look)
}

/// Shows `scene` until the player leaves.
fn run(scene: Box<dyn Scene>, look: Look) -> Result<()> {
    let mut app = App::new(scene, look);
    let mut terminal = Terminal::open()?;
    let shown = show(&mut app, &mut terminal);
    let closing_lines = app.close();
    terminal.close();
    for line in closing_lines {
        warn(&line);
    }
    shown.context("the terminal failed")
}

/// Draws and waits in turn. While nothing moves, it sleeps until there is input.
fn show(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    while app.is_open() {
        let mut is_moving = false;
        terminal.draw(|buffer| is_moving = app.draw(buffer, Instant::now()).is_moving)?;
        // Saving comes after drawing, so that a slow disk never delays a frame.
        if app.keep() {
            continue;
        }
        match terminal.wait(is_moving)? {
            Happening::Input(event) => app.take(&event),
            Happening::Nothing => {}
            Happening::End => break,
        }
    }
    Ok(())
}
