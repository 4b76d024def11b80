//! How a user tells the checker the code and the rules, so that no advice names a way that they lack.

/// What the user of a front end has for giving the code and the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// The flags of a command.
    Flags,
    /// The fields of a form.
    Fields,
    /// Nothing, as when the output is read on the way to a grade.
    Absent,
}

impl Controls {
    /// The end of some advice on printing the code, which offers to take it from the user instead.
    pub(crate) fn or_give_the_code(self) -> &'static str {
        match self {
            Self::Flags => ", or give it with --code",
            Self::Fields => ", or type it in the field Code",
            Self::Absent => "",
        }
    }
}
