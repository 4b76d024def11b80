//! One function for each command.

pub mod answers;
mod assist;
mod check;
mod play;
pub mod score;
mod solve;
pub mod table;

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
        return play::menu(&cli.play, out);
    };
    ensure!(cli.play == PlayFlags::default(), "a command's flags go after its name");
    let exit = match command {
        Command::Genie(args) => play::game(args.deal()?, &args.play, args.deck.as_deref(), out),
        Command::Memory(args) => play::game(args.deal()?, &args.play, None, out),
        Command::Mastermind(args) => play::game(args.deal()?, &args.play, None, out),
        Command::Table(args) => table::run(&args, out),
        Command::Answers(args) => answers::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        Command::Solve(args) => solve::run(&args, out),
        Command::Verify(args) => solve::verify(&args, out),
        Command::Assist(args) => assist::run(&args, out),
        Command::Score(args) => score::run(&args, out),
    };
    let flushed = out.flush();
    exit.and_then(|exit| Ok(flushed.map(|()| exit)?))
}
