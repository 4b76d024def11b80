//! What there is for students and solvers, behind one entry.

use super::screen::Screen;
use super::tiles::{menu_tiles, tile};
use super::{check, grade, solve};
use crate::page::app::App;
use crate::page::widgets::{icon, title};
use leptos::prelude::*;
use parlour_play::link::Link;
use parlour_play::menu::Activity;

/// Its name, and what it is in a few words.
pub const NAME: [&str; 2] = ["For students and solvers", "grade a program, or solve Mastermind"];

/// Draws a tile for each tool.
pub fn screen(_: App, link: &Link) -> Screen {
    link.takes_only(&[])?;
    let mut tiles = vec![
        tile(Link::to("grade"), icon("upload"), grade::NAME),
        tile(Link::to("check"), icon("tick"), check::NAME),
    ];
    tiles.extend(menu_tiles(|activity| {
        matches!(activity, Activity::Table | Activity::Answers | Activity::Score)
    }));
    tiles.push(tile(Link::to("solve"), icon("tree"), solve::NAME));
    Ok(view! { {title(NAME[0])} <div class="tiles">{tiles}</div> }.into_any())
}
