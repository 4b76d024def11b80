//! `parlour score`, which scores one guess against a code.

use crate::args::ScoreArgs;
use crate::exit::Exit;
use crate::printer::Printer;
use anyhow::{Context, Result};
use parlour_games::mastermind::score;
use parlour_play::blocks::Block;
use parlour_play::study::ScoreExplanation;

/// Prints the two counts, and their explanation if it is asked for.
pub fn run(args: &ScoreArgs, out: &mut Printer) -> Result<Exit> {
    let codes = args.rules.codes()?;
    let code = codes.parse(&args.code).context("the code")?;
    let guess = codes.parse(&args.guess).context("the guess")?;
    let score = score(code, guess);
    out.say(format!("{} {}", score.right, score.wrong_spot))?;
    if args.explain {
        out.say("")?;
        out.report(&[Block::Pairing(ScoreExplanation::new(codes, code, guess).diagram())])?;
    }
    Ok(Exit::Done)
}
