//! Defines the program's exit codes.

/// The exit codes. With several results, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// The command did what was asked.
    Done = 0,
    /// A check found a fault.
    Fault = 1,
    /// Bad usage, or input that cannot be read.
    BadInput = 2,
    /// A search was stopped before it had any answer.
    Undecided = 3,
}

impl Exit {
    /// The exit code for a check that has `passed` or failed.
    pub fn from_check(passed: bool) -> Self {
        if passed { Self::Done } else { Self::Fault }
    }
}
