//! Describes what the wrong rows have in common, for when their cause is not certain.

use crate::read::{PrintedRow, PrintedTable};
use parlour_games::mastermind::{Code, Codes, Column, score};

/// The most conditions that are reported.
const MOST_CONDITIONS: usize = 3;
/// A condition is reported only if the chance that every wrong row meets it by luck is below this.
const MOST_CHANCE: f64 = 0.001;
/// A condition says too little to be reported if this share of all the rows meet it.
const TOO_COMMON: f64 = 0.9;
/// The range of the wrong guesses is considered only if there are more of them than this.
const TOO_FEW_FOR_A_RANGE: usize = 10;

/// Something that may be true of a guess.
struct Condition {
    /// A clause that completes "Rows go wrong only when".
    text: String,
    holds: Box<dyn Fn(Code) -> bool>,
}

impl Condition {
    fn new(text: impl Into<String>, holds: impl Fn(Code) -> bool + 'static) -> Self {
        Self { text: text.into(), holds: Box::new(holds) }
    }
}

/// Sentences that are true of every row of `table` that has a wrong count.
pub(super) fn describe(codes: &Codes, table: &PrintedTable) -> Vec<String> {
    let code = table.code;
    let wrong: Vec<&PrintedRow> =
        table.rows.iter().filter(|row| row.has_wrong_count(code)).collect();
    let mut sentences = vec![
        format!("The number right is {}.", describe_errors(code, &wrong, Column::Right)),
        format!(
            "The number in the wrong spot is {}.",
            describe_errors(code, &wrong, Column::WrongSpot)
        ),
    ];
    let mut common_to_all = Vec::new();
    for Condition { text, holds } in conditions(codes, code, &wrong) {
        if !wrong.iter().all(|row| holds(row.guess)) {
            continue;
        }
        let rows = table.rows.iter().filter(|row| holds(row.guess)).count();
        let share = rows as f64 / table.rows.len() as f64;
        if share < TOO_COMMON && share.powf(wrong.len() as f64) < MOST_CHANCE {
            common_to_all.push((rows, text));
        }
    }
    // The fewer rows meet a condition, the more it says.
    common_to_all.sort_by_key(|&(rows, _)| rows);
    for (rows, text) in common_to_all.into_iter().take(MOST_CONDITIONS) {
        let wrong = wrong.len();
        sentences.push(format!("Rows go wrong only when {text} ({wrong} of {rows} such rows)."));
    }
    sentences
}

/// Which way `column` is out in the `wrong` rows, such as "always too low when it is wrong".
fn describe_errors(code: Code, wrong: &[&PrintedRow], column: Column) -> String {
    let error = |row: &&PrintedRow| {
        Some(i64::from(row.printed(column)?) - i64::from(column.of(score(code, row.guess))))
    };
    let errors = wrong.iter().filter_map(error).filter(|&error| error != 0);
    let (Some(least), Some(most)) = (errors.clone().min(), errors.max()) else {
        return "never wrong".into();
    };
    let amount = if least == most { format!(", by {},", least.abs()) } else { String::new() };
    if least > 0 {
        format!("always too high{amount} when it is wrong")
    } else if most < 0 {
        format!("always too low{amount} when it is wrong")
    } else {
        "sometimes too high and sometimes too low".into()
    }
}

fn contains(code: Code, symbol: u8) -> bool {
    code.symbols().any(|other| other == symbol)
}

/// Every condition that is worth testing on the `wrong` rows of the table for `code`.
fn conditions(codes: &Codes, code: Code, wrong: &[&PrintedRow]) -> Vec<Condition> {
    let mut all = vec![
        Condition::new("the guess repeats a symbol", |guess| guess.repeated_symbol().is_some()),
        Condition::new("some spot is right", move |guess| score(code, guess).right > 0),
        Condition::new("no spot is right", move |guess| score(code, guess).right == 0),
    ];
    for least in 1..=2 {
        let text = format!("the true number in the wrong spot is {least} or more");
        all.push(Condition::new(text, move |guess| score(code, guess).wrong_spot >= least));
    }
    let highest = codes.size().symbols() as u8 - 1;
    let text = format!("the guess holds a {} or a {}", codes.letter(0), codes.letter(highest));
    all.push(Condition::new(text, move |guess| contains(guess, 0) || contains(guess, highest)));
    for symbol in 0..=highest {
        let text = format!("the guess holds a {}", codes.letter(symbol));
        all.push(Condition::new(text, move |guess| contains(guess, symbol)));
    }
    for spot in 0..code.pegs() {
        all.extend(conditions_on_spot(codes, code, spot));
    }
    let guesses = wrong.iter().map(|row| row.guess);
    if wrong.len() > TOO_FEW_FOR_A_RANGE
        && let (Some(low), Some(high)) = (guesses.clone().min(), guesses.max())
    {
        let text = format!("the guess is from {} to {}", codes.spell(low), codes.spell(high));
        all.push(Condition::new(text, move |guess| (low..=high).contains(&guess)));
    }
    all
}

/// The conditions on what a guess has in one `spot`.
fn conditions_on_spot(codes: &Codes, code: Code, spot: usize) -> Vec<Condition> {
    let is_last = spot + 1 == code.pegs();
    let place = if is_last { "the last spot".into() } else { format!("spot {}", spot + 1) };
    let is_right = move |guess: Code| guess.symbol(spot) == code.symbol(spot);
    let mut all = vec![
        Condition::new(format!("{place} is right"), is_right),
        Condition::new(
            format!("{place} of the guess holds a symbol from elsewhere in the code"),
            move |guess| !is_right(guess) && contains(code, guess.symbol(spot)),
        ),
    ];
    for symbol in (0..codes.size().symbols() as u8).filter(|&symbol| symbol != code.symbol(spot)) {
        let text = format!("{place} of the guess is {}", codes.letter(symbol));
        all.push(Condition::new(text, move |guess| guess.symbol(spot) == symbol));
    }
    all
}
