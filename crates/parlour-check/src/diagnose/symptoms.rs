//! What the wrong rows have in common, for when their cause is not certain.

use crate::{PrintedRow, PrintedTable};
use parlour_games::mastermind::{Code, Codes, Column, score};

/// The most conditions named.
const MOST_CONDITIONS: usize = 3;
/// A condition is named only if chance would so rarely make every wrong row meet it.
const CHANCE: f64 = 0.001;

type Condition<'a> = (String, Box<dyn Fn(Code) -> bool + 'a>);

/// Sentences that are true of every row of `table` that has a wrong count.
pub(super) fn describe(codes: &Codes, table: &PrintedTable) -> Vec<String> {
    let wrong: Vec<&PrintedRow> =
        table.rows.iter().filter(|row| row.miscounts(table.code)).collect();
    let columns =
        [(Column::Right, "The number right"), (Column::WrongSpot, "The number in the wrong spot")];
    let mut sentences: Vec<String> = columns
        .iter()
        .map(|&(column, name)| format!("{name} is {}.", direction(table.code, &wrong, column)))
        .collect();
    let mut telling: Vec<(usize, String)> = conditions(codes, table.code, &wrong)
        .into_iter()
        .filter(|(_, holds)| wrong.iter().all(|row| holds(row.guess)))
        .map(|(text, holds)| (table.rows.iter().filter(|row| holds(row.guess)).count(), text))
        .filter(|&(rows, _)| {
            let share = rows as f64 / table.rows.len() as f64;
            share < 0.9 && share.powf(wrong.len() as f64) < CHANCE
        })
        .collect();
    telling.sort_by_key(|&(rows, _)| rows);
    let sentence = |(rows, text)| {
        format!("Rows go wrong only when {text} ({} of {rows} such rows).", wrong.len())
    };
    sentences.extend(telling.into_iter().take(MOST_CONDITIONS).map(sentence));
    sentences
}

/// How a column errs: `always right`, `always too high when it is wrong, by 1`.
fn direction(code: Code, wrong: &[&PrintedRow], column: Column) -> String {
    let error = |row: &&PrintedRow| {
        Some(i64::from(row.printed(column)?) - i64::from(column.of(score(code, row.guess))))
    };
    let errors = wrong.iter().filter_map(error).filter(|&error| error != 0);
    let (Some(least), Some(most)) = (errors.clone().min(), errors.max()) else {
        return "never wrong".into();
    };
    let by = if least == most { format!(", by {},", least.abs()) } else { String::new() };
    match (least > 0, most > 0) {
        (true, _) => format!("always too high{by} when it is wrong"),
        (_, false) => format!("always too low{by} when it is wrong"),
        _ => "sometimes too high and sometimes too low".into(),
    }
}

/// The things that might be true of every wrong guess.
fn conditions<'a>(codes: &Codes, code: Code, wrong: &[&PrintedRow]) -> Vec<Condition<'a>> {
    let mut all: Vec<Condition> = Vec::new();
    let mut add = |text: String, holds: Box<dyn Fn(Code) -> bool>| all.push((text, holds));
    let has = |code: Code, symbol: u8| code.symbols().any(|it| it == symbol);
    let highest = codes.size().symbols() as u8 - 1;
    add("the guess repeats a symbol".into(), Box::new(|guess| guess.repeated_symbol().is_some()));
    add("some spot is right".into(), Box::new(move |guess| score(code, guess).right > 0));
    add("no spot is right".into(), Box::new(move |guess| score(code, guess).right == 0));
    for least in 1..=2 {
        let text = format!("the true number in the wrong spot is {least} or more");
        add(text, Box::new(move |guess| score(code, guess).wrong_spot >= least));
    }
    let ends = format!("the guess holds a {} or a {}", codes.letter(0), codes.letter(highest));
    add(ends, Box::new(move |guess| has(guess, 0) || has(guess, highest)));
    for symbol in 0..=highest {
        add(
            format!("the guess holds a {}", codes.letter(symbol)),
            Box::new(move |guess| has(guess, symbol)),
        );
    }
    for spot in 0..code.pegs() {
        let place = if spot + 1 == code.pegs() {
            "the last spot".into()
        } else {
            format!("spot {}", spot + 1)
        };
        let is_right = move |guess: Code| guess.symbol(spot) == code.symbol(spot);
        add(format!("{place} is right"), Box::new(is_right));
        let text = format!("{place} of the guess holds a symbol from elsewhere in the code");
        add(text, Box::new(move |guess| !is_right(guess) && has(code, guess.symbol(spot))));
        for symbol in (0..=highest).filter(|&symbol| symbol != code.symbol(spot)) {
            let text = format!("{place} of the guess is {}", codes.letter(symbol));
            add(text, Box::new(move |guess| guess.symbol(spot) == symbol));
        }
    }
    let guesses = wrong.iter().map(|row| row.guess);
    if let (Some(low), Some(high), true) = (guesses.clone().min(), guesses.max(), wrong.len() > 10)
    {
        let text = format!("the guess is from {} to {}", codes.spell(low), codes.spell(high));
        add(text, Box::new(move |guess| (low..=high).contains(&guess)));
    }
    all
}
