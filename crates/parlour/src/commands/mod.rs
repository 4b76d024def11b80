//! One function for each command.

pub mod answers;
mod assist;
pub mod check;
mod jobs;
mod manual;
pub mod optimal;
mod play;
mod saved;
pub mod score;
mod solve;
pub mod stats;
pub mod table;
mod verify;

use crate::cli::{Cli, Command, PlayFlags};
use crate::printer::Printer;
use anyhow::{Result, ensure};
use std::io::Write;

/// The exit codes. With several results, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Done.
    Done = 0,
    /// A check found a fault.
    Fault = 1,
    /// Bad usage, or input that cannot be read.
    BadInput = 2,
    /// A search was stopped before it had any answer.
    Undecided = 3,
}

impl Exit {
    /// The outcome of a check.
    pub fn from_check(passed: bool) -> Self {
        if passed { Self::Done } else { Self::Fault }
    }
}

/// Does what the arguments ask.
pub fn run(cli: Cli) -> Result<Exit> {
    let out = &mut Printer::stdout(cli.look.look());
    let Some(command) = cli.command else {
        return play::menu(&cli.play, cli.lines, out);
    };
    ensure!(cli.play == PlayFlags::default() && !cli.lines, "a command's flags go after its name");
    let exit = match command {
        Command::Genie(args) => play::game(args.deal()?, &args.flags, args.deck.as_deref(), out),
        Command::Memory(args) => play::game(args.deal()?, &args.flags, None, out),
        Command::Mastermind(args) => play::game(args.deal()?, &args.flags, None, out),
        Command::Resume(args) => play::resume(&args, out),
        Command::Replay(args) => saved::replay(&args, out),
        Command::Review(args) => saved::review(&args, out),
        Command::Stats(args) => stats::run(&args, out),
        Command::Table(args) => table::run(&args, out),
        Command::Answers(args) => answers::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        Command::Solve(args) => solve::run(&args, out),
        Command::Verify(args) => verify::run(&args, out),
        Command::Assist(args) => assist::run(&args, out),
        Command::Jobs(command) => jobs::run(&command, out),
        Command::Completions { shell } => manual::completions(shell, out),
        Command::Man => manual::man(out),
        Command::Score(args) => score::run(&args, out),
    };
    let flushed = out.flush();
    exit.and_then(|exit| Ok(flushed.map(|()| exit)?))
}
