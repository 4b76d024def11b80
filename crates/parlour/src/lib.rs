//! The Parlour program. This library serves its binary, tests and fuzzers; it is no public API.

mod args;
mod art;
mod background;
mod cli;
mod commands;
mod context;
mod dialog;
mod exit;
#[doc(hidden)]
pub mod fuzzing;
mod kept_game;
mod layout;
mod printer;
mod screen;
mod signals;
mod store;
mod system;

use exit::Exit;
use std::io;
use std::process::ExitCode;

/// Reads the arguments, runs the command, and turns its outcome into an exit code.
#[doc(hidden)]
pub fn run() -> ExitCode {
    signals::survive_limits();
    let exit = match cli::parse() {
        Ok(cli) => cli::run(cli).unwrap_or_else(report),
        Err(exit) => exit,
    };
    ExitCode::from(exit as u8)
}

/// Prints `error` and gives the exit code for it. A closed standard output, as after `| head`, is
/// no error.
fn report(error: anyhow::Error) -> Exit {
    // A broken pipe with no context is standard output: any other comes with the name of its file.
    let is_closed = error
        .downcast_ref()
        .is_some_and(|cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe);
    if is_closed && error.chain().count() == 1 {
        return Exit::Done;
    }
    printer::warn(&format!("parlour: {error:#}"));
    Exit::BadInput
}
