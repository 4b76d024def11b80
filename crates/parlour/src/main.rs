//! The `parlour` command.

/// Runs the program, which lives in the library so that tests and fuzzers can reach it.
fn main() -> std::process::ExitCode {
    parlour::run()
}
