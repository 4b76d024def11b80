//! Each kernel that this CPU has, on one thread, as a ratio to AVX2 where there is that.
//!
//! `cargo bench -p parlour-solver --bench kernels`, and for WebAssembly in Node the same with
//! `--target wasm32-wasip1`.

use parlour_games::Invalid;
use parlour_games::mastermind::{Codes, Size};
use parlour_solver::{Goal, Heuristic, Kernel, Optimizer, Solver};
use std::time::Instant;

/// Each piece of work gives its total.
type Work = fn(Kernel) -> Result<Option<u64>, Invalid>;

const WORKS: [(&str, Work, usize); 3] = [
    ("5x8 knuth", |kernel| play(kernel, Heuristic::Knuth, "00112"), 25),
    ("5x8 entropy", |kernel| play(kernel, Heuristic::Entropy, "00123"), 15),
    ("proof of 4x8", prove, 15),
];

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
        let mut results =
            Vec::from_iter(Kernel::available().map(|kernel| (kernel, f64::MAX, None)));
        for _ in 0..rounds {
            for (kernel, least, total) in &mut results {
                let start = Instant::now();
                *total = work(*kernel)?;
                *least = least.min(start.elapsed().as_secs_f64());
            }
        }
        let avx2 = results.iter().find(|it| it.0.name() == "avx2").map(|it| it.1);
        for (kernel, seconds, total) in results {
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
