//! Times each kernel that this CPU has on one thread, with its ratio to AVX2 where there is that.
//!
//! `cargo bench -p parlour-solver --bench kernels`, and for WebAssembly in Node the same with
//! `--target wasm32-wasip1`.

use parlour_games::Invalid;
use parlour_games::mastermind::{Codes, Size};
use parlour_solver::{Goal, Heuristic, Kernel, Optimizer, Solver};
use std::time::Instant;

/// Each piece of work gives its total.
type Work = fn(Kernel) -> Result<Option<u64>, Invalid>;

/// The name of each piece of work, the work, and how often it is timed.
const WORKS: [(&str, Work, usize); 3] = [
    ("5x8 knuth", |kernel| play(kernel, Heuristic::Knuth, "00112"), 25),
    ("5x8 entropy", |kernel| play(kernel, Heuristic::Entropy, "00123"), 15),
    ("proof of 4x8", prove, 15),
];

/// One kernel's best time for one piece of work.
struct Timing {
    kernel: Kernel,
    least_seconds: f64,
    total: Option<u64>,
}

fn play(kernel: Kernel, heuristic: Heuristic, first: &str) -> Result<Option<u64>, Invalid> {
    let size = Size::new(5, 8, true)?;
    let first = Codes::numbered(size).parse(first)?;
    Ok(Some(Solver::new(size, kernel)?.solve(heuristic, Some(first), &|_| ())?.lengths.total()))
}

fn prove(kernel: Kernel) -> Result<Option<u64>, Invalid> {
    let solver = Solver::new(Size::new(4, 8, true)?, kernel)?;
    Ok(Optimizer::new(&solver, Goal::default(), 500_000_000)?.run().lower_bound)
}

/// Prints the least time of each. The kernels take turns, so that a busy spell hits them alike.
fn main() -> Result<(), Box<dyn std::error::Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global()?;
    for (name, work, rounds) in WORKS {
        let untimed = |kernel| Timing { kernel, least_seconds: f64::MAX, total: None };
        let mut timings: Vec<Timing> = Kernel::available().map(untimed).collect();
        for _ in 0..rounds {
            for timing in &mut timings {
                let start = Instant::now();
                timing.total = work(timing.kernel)?;
                timing.least_seconds = timing.least_seconds.min(start.elapsed().as_secs_f64());
            }
        }
        let avx2 = timings.iter().find(|timing| timing.kernel.name() == "avx2");
        let avx2 = avx2.map(|timing| timing.least_seconds);
        for Timing { kernel, least_seconds: seconds, total } in timings {
            let ratio = avx2.map(|avx2| format!(" ({:.2}x)", seconds / avx2)).unwrap_or_default();
            println!(
                "{name}, {}: {seconds:.3} s{ratio}, total {}",
                kernel.name(),
                total.unwrap_or(0)
            );
        }
    }
    Ok(())
}
