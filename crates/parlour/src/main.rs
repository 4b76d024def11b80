//! Starts the `parlour` command.

/// musl's own allocator is slow, above all under threads: with it the solver takes up to three
/// times as long.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs the program, which lives in the library so that tests and fuzzers can reach it.
fn main() -> std::process::ExitCode {
    parlour::run()
}
