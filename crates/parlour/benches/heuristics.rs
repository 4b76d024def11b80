//! Times the heuristics on 5x8, beside a peer if one is given, and then a suggestion.
//!
//! `cargo bench --bench heuristics -- [PEER]`
//!
//! PEER is a build of mikemag/Mastermind's CPU solver that takes `SYMBOLS STRATEGY FIRST`, with
//! symbols counted from 1, and plays 5 pegs. It is run in its own folder. Its time is the one
//! that it prints, which leaves out its start-up; Parlour's is that of the whole process.

mod common;

use anyhow::{Context, Result};
use common::{measure, parlour, peer};
use std::path::Path;
use std::process::Command;

/// The symbols, the strategy and the opening of each game.
const GAMES: [(u8, &str, &str); 4] = [
    (8, "knuth", "00112"),
    (8, "most-parts", "00112"),
    (8, "expected-size", "00112"),
    (8, "entropy", "00123"),
];

fn peer_seconds(peer: &Path, symbols: u8, strategy: &str, first: &str) -> Result<f64> {
    let from_one: String = first.bytes().map(|digit| char::from(digit + 1)).collect();
    let mut command = Command::new(peer);
    command
        .args([&symbols.to_string(), strategy, &from_one])
        .current_dir(peer.parent().context("no folder")?);
    let output = String::from_utf8(command.output()?.stdout)?;
    let time =
        output.lines().find_map(|line| line.strip_prefix("Elapsed time ")?.strip_suffix('s'));
    Ok(time.context("the peer printed no time")?.parse()?)
}

/// Prints a table in Markdown.
fn main() -> Result<()> {
    let peer = peer()?;
    let has_avx2 = parlour_solver::Kernel::named("avx2").is_ok();
    println!("| game | strategy | first | peer | one thread | two threads | AVX2, two threads |");
    for (symbols, strategy, first) in GAMES {
        let theirs =
            peer.as_deref().map(|peer| peer_seconds(peer, symbols, strategy, first)).transpose()?;
        let ours = |threads: u8, kernel: &str| {
            let args = format!(
                "solve --pegs 5 --symbols {symbols} --strategy {strategy} --first {first} --threads {threads}"
            );
            common::beside(
                measure(parlour(&args).env("PARLOUR_KERNEL", kernel), 7, 0).seconds,
                theirs,
            )
        };
        let (one, two, avx2) =
            (ours(1, ""), ours(2, ""), if has_avx2 { ours(2, "avx2") } else { "-".into() });
        let theirs = theirs.map_or("-".into(), |seconds| format!("{seconds:.1} s"));
        println!("| 5x{symbols} | {strategy} | {first} | {theirs} | {one} | {two} | {avx2} |");
    }
    let scores = ["0,0", "0,1", "0,2", "1,0", "1,1"];
    let positions = ["0000", "0012", "0123"]
        .iter()
        .flat_map(|guess| scores.map(|score| format!("assist {guess}={score}")));
    let possible =
        positions.filter(|args| parlour(args).output().is_ok_and(|output| output.status.success()));
    let slowest =
        possible.map(|args| measure(&mut parlour(&args), 15, 0).seconds).fold(0.0, f64::max);
    println!("slowest suggestion for 0000 to 9999, whole process: {:.1} ms", slowest * 1e3);
    Ok(())
}
