//! The command line: which commands there are, and which function does each.

use crate::args::*;
use crate::commands::*;
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use anyhow::{Result, ensure};
use clap::{CommandFactory, Parser, Subcommand};
use parlour_games::is_printable;
use std::io::Write;

/// Three guessing games: the genie's card, Memory and Mastermind. With no command, a menu.
#[derive(Debug, Parser)]
#[command(name = "parlour", version, max_term_width = 100)]
#[command(after_help = "Example:\n  parlour mastermind --rules classic")]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Show the menu line by line, not full screen
    #[arg(long)]
    lines: bool,
    #[command(flatten)]
    play: PlayFlags,
    #[command(flatten)]
    look: LookFlags,
}

/// What to do.
#[derive(Debug, Subcommand)]
enum Command {
    /// Guess the genie's card and win a wish
    #[command(after_help = "Example:\n  parlour genie --tries 5")]
    Genie(GenieArgs),
    /// Find the pairs in two rows of cards
    #[command(after_help = "Example:\n  parlour memory --pairs 6")]
    Memory(MemoryArgs),
    /// Break a hidden code
    #[command(after_help = "Example:\n  parlour mastermind --rules classic")]
    Mastermind(MastermindArgs),
    /// Break today's code, which is the same for everyone
    #[command(after_help = "Example:\n  parlour daily --screen")]
    Daily(DailyArgs),
    /// Go on with a saved game
    #[command(after_help = "Example:\n  parlour resume --screen")]
    Resume(ResumeArgs),
    /// Print a saved game as a dialog
    #[command(after_help = "Example:\n  parlour replay game.txt")]
    Replay(ReplayArgs),
    /// Say how well a game was played
    #[command(after_help = "Example:\n  parlour review")]
    Review(ReviewArgs),
    /// Show your record
    #[command(after_help = "Example:\n  parlour stats --format json")]
    Stats(StatsArgs),
    /// Score every guess against one code
    #[command(after_help = "Example:\n  parlour table --code 0120 --format csv")]
    Table(TableArgs),
    /// Say how often each count comes up in the table, and why
    #[command(after_help = "Example:\n  parlour answers --code 0120")]
    Answers(AnswersArgs),
    /// Score one guess: prints RIGHT WRONG_SPOT
    #[command(after_help = "Example:\n  parlour score 0120 0012 --explain")]
    Score(ScoreArgs),
    /// Find the bug in a scorer, from the table that it prints
    #[command(after_help = "Example:\n  ./my-program | parlour check -")]
    Check(CheckArgs),
    /// Build a program for one of the exercises, play against it, and grade it
    #[command(after_help = "Example:\n  parlour grade memory main.cpp")]
    Grade(GradeArgs),
    /// Play every code by a strategy, and report how it does
    #[command(
        after_help = "Example:\n  parlour solve --strategy knuth --symbols 6 --out knuth.json"
    )]
    Solve(SolveArgs),
    /// Replay a strategy file against every code, or check a proof
    #[command(after_help = "Example:\n  parlour verify knuth.json")]
    Verify(VerifyArgs),
    /// Print a strategy file as a card to play from, or as a graph
    #[command(after_help = "Example:\n  parlour show knuth.json --depth 2")]
    Show(ShowArgs),
    /// Find the best guesses in a position, and what any other is worth
    #[command(after_help = "Example:\n  parlour rank 0012=1,1 --symbols 6 --guess 0345")]
    Rank(RankArgs),
    /// Help with a game played elsewhere, or guess a code that you think of
    #[command(after_help = "Example:\n  parlour assist 0123=1,1 0456=0,2")]
    Assist(AssistArgs),
    /// Spread an optimal search over many machines
    #[command(
        subcommand,
        after_help = "Example:\n  parlour jobs list --symbols 8 | parallel && parlour jobs merge"
    )]
    Jobs(JobsCommand),
    /// Print a script that completes commands in your shell
    #[command(after_help = "Example:\n  source <(parlour completions bash)")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  parlour man > parlour.1")]
    Man,
}

impl Command {
    /// Whether its exit code says what it found. Such a command runs to its end even if its
    /// output is closed; any other stops there.
    fn gives_a_verdict(&self) -> bool {
        match self {
            Self::Assist(args) => !args.clues.is_empty(),
            Self::Answers(_)
            | Self::Check(_)
            | Self::Grade(_)
            | Self::Solve(_)
            | Self::Rank(_)
            | Self::Verify(_)
            | Self::Jobs(_) => true,
            _ => false,
        }
    }
}

/// The arguments of this run, or how to exit now that help or an error has been printed.
pub fn parse() -> Result<Cli, Exit> {
    // Windows shells leave wildcards to the program.
    Cli::try_parse_from(wild::args_os()).map_err(|error| {
        // An error quotes the arguments, so it keeps its colours only if they are harmless.
        if std::env::args_os().all(|arg| arg.to_string_lossy().chars().all(is_printable)) {
            let _ = error.print();
        } else {
            for line in error.to_string().lines() {
                warn(line);
            }
        }
        if error.use_stderr() { Exit::BadInput } else { Exit::Done }
    })
}

/// Does what the arguments ask.
pub fn run(cli: Cli) -> Result<Exit> {
    let out = &mut Printer::stdout(cli.look.look());
    let Some(command) = cli.command else {
        return play::menu(&cli.play, cli.lines, out);
    };
    ensure!(cli.play == PlayFlags::default() && !cli.lines, "a command's flags go after its name");
    if command.gives_a_verdict() {
        out.outlive_the_reader();
    }
    let exit = match command {
        Command::Genie(args) => play::game(args.deal()?, &args.flags, args.deck.as_deref(), out),
        Command::Memory(args) => play::game(args.deal()?, &args.flags, None, out),
        Command::Mastermind(args) => play::game(args.deal()?, &args.flags, None, out),
        Command::Daily(args) => play::daily(&args, out),
        Command::Resume(args) => play::resume(&args, out),
        Command::Replay(args) => saved::replay(&args, out),
        Command::Review(args) => saved::review(&args, out),
        Command::Stats(args) => stats::run(&args, out),
        Command::Table(args) => table::run(&args, out),
        Command::Answers(args) => answers::run(&args, out),
        Command::Score(args) => score::run(&args, out),
        Command::Check(args) => check::run(&args, out),
        #[cfg(unix)]
        Command::Grade(args) => grade::run(&args, out),
        #[cfg(not(unix))]
        Command::Grade(_) => anyhow::bail!("grade needs Linux or macOS; on Windows, run it in WSL"),
        Command::Solve(args) => solve::run(&args, out),
        Command::Verify(args) => verify::run(&args, out),
        Command::Show(args) => show::run(&args, out),
        Command::Rank(args) => rank::run(&args, out),
        Command::Assist(args) => assist::run(&args, out),
        Command::Jobs(command) => jobs::run(&command, out),
        Command::Completions { shell } => manual::completions(Cli::command(), shell, out),
        Command::Man => manual::man(Cli::command(), out),
    };
    let flushed = out.flush();
    exit.and_then(|exit| Ok(flushed.map(|()| exit)?))
}
