//! Proofs of 4x10 and 5x6 on two threads, beside an earlier build of Parlour if its path is given.
//!
//! `cargo bench --bench release -- [PARLOUR]`

mod common;

use anyhow::{Result, ensure};
use common::{measure, median, parlour, peer};
use serde_json::Value;
use std::process::Command;
use std::time::Instant;

/// The builds take turns, so that a busy spell hits them alike.
const ROUNDS: usize = 3;

/// The seconds that a proof takes, and its total.
fn prove(command: &mut Command) -> Result<(f64, Value)> {
    let start = Instant::now();
    let report: Value = serde_json::from_slice(&command.output()?.stdout)?;
    ensure!(report["proven"] == true, "{command:?} proved nothing");
    Ok((start.elapsed().as_secs_f64(), report["total"].clone()))
}

/// Prints the median times.
fn main() -> Result<()> {
    let earlier = peer()?;
    for (pegs, symbols) in [(4, 10), (5, 6)] {
        let args = format!(
            "solve --strategy optimal --pegs {pegs} --symbols {symbols} --threads 2 --format json"
        );
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            let (seconds, total) = prove(&mut parlour(&args))?;
            ours.push(seconds);
            if let Some(earlier) = &earlier {
                let (seconds, their_total) = prove(Command::new(earlier).args(args.split(' ')))?;
                ensure!(total == their_total, "the totals differ: {total} and {their_total}");
                theirs.push(seconds);
            }
        }
        let (ours, megabytes) = (median(ours), measure(&mut parlour(&args), 1, 0).megabytes);
        println!("{pegs}x{symbols}: {ours:.1} s, {megabytes:.0} MB");
        if earlier.is_some() {
            let theirs = median(theirs);
            println!("  the earlier build: {theirs:.1} s ({:.1}x)", theirs / ours);
        }
    }
    Ok(())
}
