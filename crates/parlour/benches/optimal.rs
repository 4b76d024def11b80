//! Times the proofs of 4x7, 4x8 and Bulls and Cows, beside mmstrat if its path is given.
//!
//! `cargo bench --bench optimal -- [MMSTRAT]`

mod common;

use common::{beside, measure, parlour, peer};
use std::process::Command;

/// Prints a table in Markdown.
fn main() -> std::io::Result<()> {
    let peer = peer()?;
    println!("| game | mmstrat | one thread | two threads |");
    for (game, ours, theirs) in [
        ("4x7", "--symbols 7", "p4c7r"),
        ("4x8", "--symbols 8", "p4c8r"),
        ("Bulls and Cows", "--rules bulls", "p4c10n"),
    ] {
        let theirs = peer.as_ref().map(|peer| {
            measure(Command::new(peer).args(["-r", theirs, "-s", "optimal", "-S"]), 1, 0).seconds
        });
        let [one, two] = [1, 2].map(|threads| {
            measure(
                &mut parlour(&format!("solve --strategy optimal {ours} --threads {threads}")),
                5,
                0,
            )
        });
        let peers = theirs.map_or("-".into(), |seconds| format!("{seconds:.0} s"));
        println!(
            "| {game} | {peers} | {} | {} |",
            beside(one.seconds, theirs),
            beside(two.seconds, theirs)
        );
    }
    Ok(())
}
