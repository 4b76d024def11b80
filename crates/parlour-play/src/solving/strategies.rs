//! The ways to choose guesses, under the names that users type.

use parlour_games::Invalid;
use parlour_solver::Heuristic;

/// A way to choose guesses.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    /// Its name, as it is typed.
    pub name: &'static str,
    /// Which guess it plays, in a few words.
    pub about: &'static str,
    /// The heuristic that it is, unless it is the optimal search.
    pub heuristic: Option<Heuristic>,
}

const fn heuristic(heuristic: Heuristic, name: &'static str, about: &'static str) -> Strategy {
    Strategy { name, about, heuristic: Some(heuristic) }
}

impl Strategy {
    /// Every strategy, in the order that they are listed in.
    pub const ALL: [Self; 6] = [
        heuristic(Heuristic::Simple, "simple", "The lowest code that is still possible"),
        heuristic(Heuristic::Knuth, "knuth", "The guess whose largest part is smallest"),
        heuristic(Heuristic::MostParts, "most-parts", "The guess with the most parts"),
        heuristic(
            Heuristic::ExpectedSize,
            "expected-size",
            "The guess with the least sum of squared part sizes",
        ),
        heuristic(
            Heuristic::Entropy,
            "entropy",
            "The guess with the least sum of n log n over its parts",
        ),
        Self {
            name: "optimal",
            about: "Whatever gives the least total, with a proof",
            heuristic: None,
        },
    ];
    /// The name of the strategy that is played unless another is asked for.
    pub const USUAL: &str = "entropy";
}

impl std::str::FromStr for Strategy {
    type Err = Invalid;

    fn from_str(name: &str) -> Result<Self, Invalid> {
        let found = Self::ALL.into_iter().find(|strategy| strategy.name.eq_ignore_ascii_case(name));
        let names = Self::ALL.map(|strategy| strategy.name).join(", ");
        found.ok_or_else(|| Invalid::new(format!("the strategies are {names}")))
    }
}
