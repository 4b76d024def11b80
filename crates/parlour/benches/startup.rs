//! Times the first prompt, and printing the table, beside an empty Rust program.

mod common;

use common::{measure, parlour};
use std::process::Command;

/// Builds the empty program, then times it and each command in one run.
fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let (source, program) = (folder.path().join("empty.rs"), folder.path().join("empty"));
    std::fs::write(&source, "fn main() {}")?;
    Command::new("rustc").arg("-O").arg(&source).arg("-o").arg(&program).status()?;
    let empty = measure(&mut Command::new(program), 300, 0);
    println!("{:24} {:6.2} ms {:17.1} MB", "empty program", empty.seconds * 1e3, empty.megabytes);
    // With no input, a game ends at its first prompt.
    for args in ["", "genie", "memory", "mastermind", "table", "table --answers"] {
        let cost = measure(&mut parlour(args), 300, 0);
        let (whole, extra) = (cost.seconds * 1e3, (cost.seconds - empty.seconds) * 1e3);
        println!("parlour {args:16} {whole:6.2} ms ({extra:+5.2} ms) {:6.1} MB", cost.megabytes);
    }
    Ok(())
}
