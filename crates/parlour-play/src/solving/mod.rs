//! For puzzle solvers: the strategies by name, and what a search comes to.

pub mod figures;
mod outcome;
mod walk;

pub use outcome::Outcome;
pub use walk::{Step, TREE_KEY, walk};

use parlour_games::Invalid;
use parlour_solver::Heuristic;

/// A way to choose guesses.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    /// Its name, as it is typed.
    pub name: &'static str,
    /// What it plays.
    pub about: &'static str,
    /// The heuristic that it is, unless it is the optimal search.
    pub heuristic: Option<Heuristic>,
}

const fn by(heuristic: Heuristic, name: &'static str, about: &'static str) -> Strategy {
    Strategy { name, about, heuristic: Some(heuristic) }
}

impl Strategy {
    /// All of them.
    pub const ALL: [Self; 6] = [
        by(Heuristic::Simple, "simple", "The lowest code that is still possible"),
        by(Heuristic::Knuth, "knuth", "The guess whose largest part is smallest"),
        by(Heuristic::MostParts, "most-parts", "The guess with the most parts"),
        by(
            Heuristic::ExpectedSize,
            "expected-size",
            "The guess with the least sum of squared part sizes",
        ),
        by(Heuristic::Entropy, "entropy", "The guess with the least sum of n log n over its parts"),
        Self {
            name: "optimal",
            about: "Whatever gives the least total, with a proof",
            heuristic: None,
        },
    ];
    /// The name of the one that is played unless another is asked for.
    pub const USUAL: &str = "entropy";
}

impl std::str::FromStr for Strategy {
    type Err = Invalid;

    fn from_str(name: &str) -> Result<Self, Invalid> {
        let found = Self::ALL.into_iter().find(|it| it.name.eq_ignore_ascii_case(name));
        let names = Self::ALL.map(|it| it.name).join(", ");
        found.ok_or_else(|| Invalid::new(format!("the strategies are {names}")))
    }
}
