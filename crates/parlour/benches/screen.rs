//! Times the way from a key to its finished frame, and `stats` with 100,000 games on record.

mod common;
#[path = "../tests/pty/mod.rs"]
mod pty;

use common::{measure, median, parlour};
use std::fmt::Write;
use std::time::{Duration, Instant};

/// Types each of `keys`, and gives the times until the frame has changed and been sent in full.
fn frame_times(args: &str, keys: impl Iterator<Item = &'static str>) -> anyhow::Result<Vec<f64>> {
    let folder = tempfile::tempdir()?;
    let mut pty =
        pty::Pty::start(pty::command(env!("CARGO_BIN_EXE_parlour"), args, folder.path()), 120, 40);
    pty.shows("? rules");
    let time = |key: &str| {
        pty.settle(Duration::from_millis(45));
        let start = Instant::now();
        pty.send(key).frame();
        start.elapsed().as_secs_f64() * 1e3
    };
    Ok(keys.map(time).collect())
}

/// Prints the median and the worst time for each scene, then the time for `stats`.
fn main() -> anyhow::Result<()> {
    let scenes: [(&str, &[&str]); 4] = [
        ("", &["\x1b[B"; 10]),
        ("genie --screen --secret 'ace of spades'", &["\x1b[C", "\r"]),
        ("memory --screen", &["\x1b[C", "\r"]),
        ("mastermind --screen --turns 50", &["1", "2", "3", "4", "\r", "\t", "\t", "\t"]),
    ];
    for (args, keys) in scenes {
        let times = frame_times(args, keys.iter().copied().cycle().take(40))?;
        let worst = times.iter().copied().fold(0.0, f64::max);
        println!(
            "parlour {args:42} key to frame: median {:.2} ms, worst {worst:.2} ms",
            median(times)
        );
    }
    let (folder, mut record) = (tempfile::tempdir()?, String::new());
    for game in 0..100_000 {
        writeln!(
            record,
            "2\t{game:016}\tmemory\t{} pairs\twon\t{}\t0\t17.0710\t2026-01-31\t1.5000",
            5 + game % 6,
            10 + game % 23
        )?;
    }
    std::fs::write(folder.path().join("record.tsv"), record)?;
    let stats = measure(parlour("stats").env("PARLOUR_HOME", folder.path()), 21, 0);
    println!("stats with 100,000 games: {:.1} ms", stats.seconds * 1e3);
    Ok(())
}
