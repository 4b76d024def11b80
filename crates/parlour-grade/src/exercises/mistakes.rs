//! A scorer's mistakes in a sentence, for a game and for a table alike.

use parlour_check::Mistake;

/// The hint for wrong counts, whatever the mistake.
pub const SCORING_HINT: &str =
    "No symbol of the code or the guess counts twice, and right spots are counted first.";

/// Names the `mistakes`, each with its account and hint: as a fact if that `is_certain`, and else
/// as a likeness. `None` if there are none.
pub fn describe<'a>(
    mistakes: impl IntoIterator<Item = &'a Mistake>,
    is_certain: bool,
) -> Option<String> {
    let described: Vec<String> = mistakes
        .into_iter()
        .map(|mistake| format!("{}: {} {}", mistake.name, mistake.account, mistake.hint))
        .collect();
    if described.is_empty() {
        None
    } else if is_certain {
        Some(format!("The mistake is {}", described.join(" And ")))
    } else {
        Some(format!("It behaves like a scorer with the mistake {}", described.join(" And with ")))
    }
}
