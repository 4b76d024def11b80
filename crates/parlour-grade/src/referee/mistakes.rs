//! A scorer's mistakes in a sentence, for a game and for a table alike.

use parlour_check::Mistake;

/// Names the `mistakes`, each with its account and hint: as a fact if that `is_certain`, and else
/// as a likeness. `None` if there are none.
pub fn told<'a>(
    mistakes: impl IntoIterator<Item = &'a Mistake>,
    is_certain: bool,
) -> Option<String> {
    let (start, link) = match is_certain {
        true => ("The mistake is", " And "),
        false => ("It behaves like a scorer with the mistake", " And with "),
    };
    let each = mistakes.into_iter().map(|it| format!("{}: {} {}", it.name, it.account, it.hint));
    each.reduce(|all, next| all + link + &next).map(|all| format!("{start} {all}"))
}
