//! Times whole commands, for the benchmarks.
#![allow(dead_code, reason = "each benchmark uses only some of this")]

use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

/// What one run took.
#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

/// The release build with these arguments.
pub fn parlour(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(args.split_whitespace());
    command
}

/// The median time and the peak memory of `runs` runs, each of which must end with `exit`.
pub fn measure(command: &mut Command, runs: usize, exit: i32) -> Cost {
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut megabytes: f64 = 0.0;
    let seconds = (0..runs).map(|_| {
        let start = Instant::now();
        let ended = command.spawn().and_then(|mut child| child.wait4()).expect("the command runs");
        assert_eq!(ended.status.code(), Some(exit), "{command:?}");
        megabytes = megabytes.max(ended.rusage.maxrss as f64 / 1e6);
        start.elapsed().as_secs_f64()
    });
    Cost { seconds: median(seconds.collect()), megabytes }
}

/// The middle value.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The peer's binary, if its path was given after `--`.
pub fn peer() -> std::io::Result<Option<std::path::PathBuf>> {
    std::env::args()
        .skip(1)
        .find(|arg| !arg.starts_with("--"))
        .map(std::fs::canonicalize)
        .transpose()
}

/// Our time, and how many times faster it is than the peer's.
pub fn beside(ours: f64, theirs: Option<f64>) -> String {
    let ratio = theirs.map(|theirs| format!(" ({:.0}x)", theirs / ours));
    format!("{ours:.3} s{}", ratio.unwrap_or_default())
}
