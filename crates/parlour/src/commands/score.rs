//! `parlour score`.

use crate::args::ScoreArgs;
use crate::art::pairing;
use crate::exit::Exit;
use crate::printer::Printer;
use anyhow::{Context, Result};
use parlour_games::mastermind::score;
use parlour_play::study::Working;

/// Prints the two counts, and the working if it is asked for.
pub fn run(args: &ScoreArgs, out: &mut Printer) -> Result<Exit> {
    let codes = args.rules.codes()?;
    let code = codes.parse(&args.code).context("the code")?;
    let guess = codes.parse(&args.guess).context("the guess")?;
    let score = score(code, guess);
    out.say(format!("{} {}", score.right, score.wrong_spot))?;
    if args.explain {
        out.say("")?;
        out.say_all(pairing::explain(&Working::new(codes, code, guess), out.look))?;
    }
    Ok(Exit::Done)
}
