//! The Parlour program. This library serves its binary, tests and fuzzers; it is no public API.

mod args;
mod art;
mod cli;
mod commands;
mod dialog;
mod exit;
#[doc(hidden)]
pub mod fuzzing;
mod kept_game;
mod layout;
mod printer;
mod screen;
mod store;
mod system;

use exit::Exit;
use std::io;
use std::process::ExitCode;

/// Reads the arguments, runs the command, and turns its outcome into an exit code.
#[doc(hidden)]
pub fn run() -> ExitCode {
    survive_file_size_limits();
    let exit = match cli::parse() {
        Ok(cli) => cli::run(cli).unwrap_or_else(report),
        Err(exit) => exit,
    };
    ExitCode::from(exit as u8)
}

/// Says what went wrong, unless it is only that the reader of our output has had enough.
fn report(error: anyhow::Error) -> Exit {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return Exit::Done;
    }
    printer::warn(&format!("parlour: {error:#}"));
    Exit::BadInput
}

/// Makes a write past `ulimit -f` fail as one to a full disk does, rather than end the process.
fn survive_file_size_limits() {
    #[cfg(unix)]
    let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGXFSZ).thread_block();
}
