//! Times the solver and its certificates on two threads, beside an earlier build of Parlour.
//!
//! `cargo bench --bench earlier -- PARLOUR`

mod common;

use anyhow::{Context, Result, ensure};
use common::{measure, parlour, peer};
use serde_json::Value;
use std::process::Command;
use std::time::Instant;

const PROOF_OF_4X10: &str = "--strategy optimal";
const WORK: [(&str, &str); 3] = [
    ("proof of 4x10", PROOF_OF_4X10),
    ("proof of 5x6", "--strategy optimal --pegs 5 --symbols 6"),
    ("6x10 knuth", "--strategy knuth --pegs 6 --first 001234"),
];

/// The seconds that `program` takes to solve a game with these `flags`, and the total that it finds.
fn solve(mut program: Command, flags: &str) -> Result<(f64, u64)> {
    program.args(format!("solve {flags} --threads 2 --format json").split(' '));
    let start = Instant::now();
    let report: Value = serde_json::from_slice(&program.output()?.stdout)?;
    Ok((start.elapsed().as_secs_f64(), report["total"].as_u64().context("no total")?))
}

/// Prints a table in Markdown.
fn main() -> Result<()> {
    let earlier = peer()?.context("name the earlier build")?;
    let mut earlier_proof = 0.0;
    println!("| work | earlier | now | times as fast |");
    for (name, flags) in WORK {
        let (before, expected) = solve(Command::new(&earlier), flags)?;
        let (now, total) = solve(parlour(""), flags)?;
        ensure!(total == expected, "{name}: the total was {expected}, and is now {total}");
        println!("| {name} | {before:.1} s | {now:.1} s | {:.1} |", before / now);
        if flags == PROOF_OF_4X10 {
            earlier_proof = before;
        }
    }
    let folder = tempfile::tempdir()?;
    for (name, command) in
        [("proof and certificate", "solve --strategy optimal"), ("check", "verify")]
    {
        let mut command = parlour(&format!("{command} --threads 2 --certificate proof.gz"));
        let cost = measure(command.current_dir(&folder), 1, 0);
        let (seconds, ratio) = (cost.seconds, cost.seconds / earlier_proof);
        println!(
            "{name} of 4x10: {seconds:.1} s, {ratio:.1} times the earlier proof, {:.0} MB",
            cost.megabytes
        );
    }
    println!("the certificate: {} bytes", folder.path().join("proof.gz").metadata()?.len());
    Ok(())
}
