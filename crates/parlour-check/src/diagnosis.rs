//! What a report says about the cause of a wrong table.

use parlour_games::mastermind::Code;

/// One mistake in a scorer, described for the student who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// A short name, such as `never-used-up`.
    pub name: String,
    /// A description of what the scorer does wrong.
    pub account: String,
    /// Advice on where to look in the program.
    pub hint: String,
}

impl Mistake {
    /// The name of the mistake of printing correct counts with the columns in another order.
    pub const OUT_OF_ORDER: &str = "columns-out-of-order";

    pub(crate) fn new(name: &str, account: &str, hint: &str) -> Self {
        Self { name: name.into(), account: account.into(), hint: hint.into() }
    }
}

/// What is wrong with a scorer. It is empty for a table with no wrong row.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// Each set of mistakes that would print both counts of every row, the simplest first.
    pub explanations: Vec<Vec<Mistake>>,
    /// Whether the tables are enough to settle on the mistakes of [`Diagnosis::names`].
    pub is_certain: bool,
    /// Whether those mistakes give every table that was checked with this one, the right ones too.
    pub fits_every_table: bool,
    /// For an uncertain diagnosis, the unchecked code whose table would help most.
    pub deciding_code: Option<Code>,
    /// For an uncertain diagnosis, sentences that say what the wrong rows have in common.
    pub symptoms: Vec<String>,
    /// The mistake in the Sum column, if it is not the row's two counts added up.
    pub sum: Option<Mistake>,
}

impl Diagnosis {
    /// The short names of the mistakes in the first explanation, and of any mistake in Sum.
    pub fn names(&self) -> Vec<&str> {
        let mistakes = self.explanations.first().into_iter().flatten().chain(&self.sum);
        mistakes.map(|mistake| mistake.name.as_str()).collect()
    }
}
