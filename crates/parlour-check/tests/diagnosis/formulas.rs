//! Scorers that are formulas over `index`, `in` and `count`, on the scattered answers of games.

use parlour_check::{Checker, PrintedRow, PrintedTable};
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Codes, Size, score};

/// Gives the number in the wrong spot for a code and a guess.
type Formula = fn(&[u8], &[u8]) -> usize;

fn index(row: &[u8], symbol: u8) -> Option<usize> {
    row.iter().position(|&other| other == symbol)
}

fn count(row: &[u8], symbol: u8) -> usize {
    row.iter().filter(|&&other| other == symbol).count()
}

/// The spots that are not right.
fn misses(code: &[u8], guess: &[u8]) -> impl Iterator<Item = usize> {
    (0..code.len()).filter(|&spot| code[spot] != guess[spot])
}

/// The names of the mistakes that fit ten answers of `formula` under each of forty secrets.
fn names(checker: &Checker, size: Size, formula: Formula) -> String {
    let rng = &mut Rng::from_seed("games");
    let symbols = |row: Code| row.symbols().collect::<Vec<u8>>();
    let mut tables = Vec::new();
    for _ in 0..40 {
        let code = size.draw(rng);
        let rows = (1..=10).map(|line| {
            let guess = size.draw(rng);
            let wrong_spot = formula(&symbols(code), &symbols(guess)) as i32;
            PrintedRow {
                line,
                guess,
                counts: [score(code, guess).right.into(), wrong_spot],
                sum: None,
            }
        });
        tables.push(PrintedTable::from_rows(code, rows.collect()));
    }
    let names: Vec<String> =
        checker.mistakes_that_fit(&tables).into_iter().map(|mistake| mistake.name).collect();
    names.join(" ")
}

#[test]
fn each_formula_is_named_as_one_mistake() {
    let formulas: [(&str, Formula); 12] = [
        ("anywhere-in-code", |code, guess| {
            misses(code, guess).filter(|&spot| code.contains(&guess[spot])).count()
        }),
        ("anywhere-in-guess", |code, guess| {
            misses(code, guess).filter(|&spot| guess.contains(&code[spot])).count()
        }),
        ("contained-in-guess", |code, guess| {
            code.iter().filter(|symbol| guess.contains(symbol)).count()
        }),
        ("every-pair-of-guess-misses", |code, guess| {
            misses(code, guess).map(|spot| count(code, guess[spot])).sum()
        }),
        ("every-pair-of-code-misses", |code, guess| {
            misses(code, guess).map(|spot| count(guess, code[spot])).sum()
        }),
        ("first-in-code-differs", |code, guess| {
            (0..4)
                .filter(|&spot| index(code, guess[spot]).is_some_and(|found| found != spot))
                .count()
        }),
        ("first-copies-differ-by-guess", |code, guess| {
            let is_misplaced = |&&symbol: &&u8| {
                code.contains(&symbol) && index(code, symbol) != index(guess, symbol)
            };
            guess.iter().filter(is_misplaced).count()
        }),
        ("first-in-code-not-right-of-guess-misses", |code, guess| {
            let found = misses(code, guess).filter_map(|spot| index(code, guess[spot]));
            found.filter(|&found| code[found] != guess[found]).count()
        }),
        ("one-pass", |code, guess| {
            misses(code, guess)
                .filter(|&spot| count(&guess[..=spot], guess[spot]) <= count(code, guess[spot]))
                .count()
        }),
        ("miss-only-if-single-in-guess", |code, guess| {
            misses(code, guess)
                .filter(|&spot| code.contains(&guess[spot]) && count(guess, guess[spot]) == 1)
                .count()
        }),
        ("only-if-enough-in-code-among-misses", |code, guess| {
            misses(code, guess)
                .filter(|&spot| count(guess, guess[spot]) <= count(code, guess[spot]))
                .count()
        }),
        ("first-copy-in-guess-only", |code, guess| {
            misses(code, guess)
                .filter(|&spot| {
                    index(guess, guess[spot]) == Some(spot) && code.contains(&guess[spot])
                })
                .count()
        }),
    ];
    let size = Size::new(4, 6, true).unwrap();
    let checker = Checker::new(Codes::numbered(size));
    let named = formulas.map(|(_, formula)| names(&checker, size, formula));
    assert_eq!(named, formulas.map(|(name, _)| name));
}
