//! The line-by-line front end. It works the same typed at a terminal or piped from a file.

mod assist;
mod console;
mod game;
mod genie;
mod main_menu;
mod mastermind;
mod memory;
mod menu;
mod replay;

pub use assist::assist;
pub use console::{Console, finish};
pub use game::{Dialog, play};
pub use main_menu::main_menu;
pub use replay::replay;
