//! Names the stages that an optimal search goes through.

/// What a search is busy with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// It builds a first strategy by a heuristic.
    #[default]
    FirstStrategy,
    /// It looks for better strategies among the most promising guesses.
    NarrowSearch,
    /// It tries every guess that is not ruled out.
    Proof,
    /// The least total is proven, and it looks for that total with a shorter longest game.
    Shortening,
}

impl Stage {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::FirstStrategy => "first-strategy",
            Self::NarrowSearch => "narrow-search",
            Self::Proof => "proof",
            Self::Shortening => "shortening",
        }
    }
}
