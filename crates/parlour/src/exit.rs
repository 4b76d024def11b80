//! How the program ends.

/// The exit codes. With several results, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Done.
    Done = 0,
    /// A check found a fault.
    Fault = 1,
    /// Bad usage, or input that cannot be read.
    BadInput = 2,
    /// A search was stopped before it had any answer.
    Undecided = 3,
}

impl Exit {
    /// The outcome of a check.
    pub fn from_check(passed: bool) -> Self {
        if passed { Self::Done } else { Self::Fault }
    }
}
