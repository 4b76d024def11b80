//! Tests the scorer and the answer key against published figures and a second definition.

use parlour_games::Rng;
use parlour_games::mastermind::answers::AnswerKey;
use parlour_games::mastermind::*;

fn digits(text: &str) -> Code {
    Preset::Digits.rules().codes.parse(text).unwrap()
}

/// Knuth's definition: the hits of the guess in its best order, less its hits as it stands.
fn by_definition(code: Code, guess: Code) -> Score {
    let code: Vec<u8> = code.symbols().collect();
    let mut unpaired: Vec<u8> = guess.symbols().collect();
    let right = code.iter().zip(&unpaired).filter(|(a, b)| a == b).count();
    for symbol in &code {
        if let Some(at) = unpaired.iter().position(|other| other == symbol) {
            unpaired.remove(at);
        }
    }
    Score { right: right as u8, wrong_spot: (code.len() - unpaired.len() - right) as u8 }
}

fn assert_agrees(code: Code, guess: Code) {
    let expected = by_definition(code, guess);
    assert_eq!(score(code, guess), expected, "{code:?} {guess:?}");
    let pairs = pair_up(code, guess);
    let right = pairs.iter().filter(|pair| **pair == Pairing::Right).count();
    let moved = pairs.iter().filter(|pair| matches!(pair, Pairing::WrongSpot(_))).count();
    assert_eq!(Score { right: right as u8, wrong_spot: moved as u8 }, expected);
}

#[test]
fn published_scores() {
    let published = [
        // The assignment's sample rows.
        ("0120", "0000", 2, 0),
        ("0120", "0001", 1, 2),
        ("0120", "0002", 1, 2),
        ("0120", "0003", 1, 1),
        ("0120", "0012", 1, 3),
        ("0120", "0120", 4, 0),
        ("0120", "2100", 2, 2),
        ("0120", "9999", 0, 0),
        // Knuth, The Computer as Master Mind.
        ("2532", "3523", 1, 2),
        ("3632", "1122", 1, 0),
        ("3632", "1344", 0, 1),
        ("3632", "3526", 1, 2),
        ("3632", "1462", 1, 1),
        // LeetCode 299.
        ("1807", "7810", 1, 3),
        ("1123", "0111", 1, 1),
        // kevinjqiu/mastermind issue 1, and FreeBoardGames.org issue 737.
        ("1234", "1122", 1, 1),
        ("1234", "1111", 1, 0),
    ];
    for (code, guess, right, wrong_spot) in published {
        assert_eq!(score(digits(code), digits(guess)), Score { right, wrong_spot });
    }
}

#[test]
fn every_pair_of_4x6_codes() {
    let size = Size::new(4, 6, true).unwrap();
    for code in size.codes() {
        for guess in size.codes() {
            assert_agrees(code, guess);
        }
    }
}

#[test]
fn random_pairs_at_every_size() {
    let mut rng = Rng::from_seed("pairs");
    for (pegs, symbols) in (1..=8).flat_map(|pegs| (1..=16).map(move |symbols| (pegs, symbols))) {
        let size = Size::new(pegs, symbols, true).unwrap();
        for _ in 0..300 {
            assert_agrees(size.draw(&mut rng), size.draw(&mut rng));
        }
    }
}

#[test]
fn a_symbol_that_does_not_count_is_used_up_or_absent() {
    use Pairing::*;
    assert_eq!(pair_up(digits("0000"), digits("0001")), [Right, Right, Right, Absent]);
    assert_eq!(pair_up(digits("0120"), digits("1103")), [UsedUp, Right, WrongSpot(0), Absent]);
}

#[test]
fn the_presets_have_the_names_that_the_rules_flag_takes() {
    assert_eq!(Preset::ALL.map(Preset::name), ["digits", "beginner", "classic", "bulls"]);
}

#[test]
fn a_typed_score_is_refused_exactly_when_no_pair_gets_it() {
    let size = Size::new(4, 5, true).unwrap();
    for (right, wrong_spot) in (0..6).flat_map(|right| (0..6).map(move |other| (right, other))) {
        let typed = Score { right, wrong_spot };
        let occurs = size
            .codes()
            .any(|code| ["0000", "0123"].iter().any(|guess| score(code, digits(guess)) == typed));
        assert_eq!(
            Score::parse(&format!("{right},{wrong_spot}"), size).ok(),
            occurs.then_some(typed)
        );
    }
    for text in ["", "1", "1 2 3", "a b", "255 255", "-1 2"] {
        assert!(Score::parse(text, size).is_err(), "{text}");
    }
}

#[test]
fn the_assignments_answers() {
    for (code, wrong_spot, sum) in [
        ("0000", [10000, 0, 0, 0, 0], [6561, 2916, 486, 36, 1]),
        ("0001", [6833, 2896, 271, 0, 0], [4096, 4513, 1252, 135, 4]),
        ("0011", [6599, 2912, 456, 32, 1], [4096, 4096, 1602, 200, 6]),
        ("0120", [4549, 4162, 1191, 96, 2], [2401, 4762, 2445, 380, 12]),
        ("0123", [3089, 4404, 2178, 320, 9], [1296, 4420, 3540, 720, 24]),
    ] {
        let table = Table::new(Size::new(4, 10, true).unwrap(), digits(code)).unwrap();
        let expected = AnswerKey::new(table).expected();
        assert_eq!(expected.column(Column::Right), [6561, 2916, 486, 36, 1]);
        assert_eq!(expected.column(Column::WrongSpot), wrong_spot);
        assert_eq!(expected.column(Column::Sum), sum);
    }
}

#[test]
fn the_key_agrees_with_the_table_for_every_pattern_of_repeats() {
    let with_repeats = [(1, 1), (1, 5), (2, 16), (3, 2), (4, 10), (5, 6), (6, 6), (8, 3)];
    let without = [(1, 3), (4, 4), (4, 10), (5, 8), (6, 7)];
    let sizes = (with_repeats.map(|size| (size, true)).into_iter())
        .chain(without.map(|size| (size, false)));
    for ((pegs, symbols), repeats) in sizes {
        let size = Size::new(pegs, symbols, repeats).unwrap();
        let mut patterns = std::collections::HashMap::new();
        for code in size.codes() {
            let mut pattern = code.counts();
            pattern.sort();
            patterns.insert(pattern, code);
        }
        for code in patterns.into_values() {
            let table = Table::new(size, code).unwrap();
            assert!(AnswerKey::new(table).sum.iter().all(|case| case.guesses() > 0));
            assert_eq!(AnswerKey::new(table).expected(), table.tally(), "{size} {code:?}");
        }
    }
}

#[test]
fn a_table_stops_at_100_million_rows() {
    let code = Code::from_symbols([0; 8]).unwrap();
    assert!(Table::new(Size::new(8, 10, true).unwrap(), code).is_ok());
    assert!(Table::new(Size::new(8, 11, true).unwrap(), code).is_err());
    assert!(Table::new(Size::new(4, 10, true).unwrap(), code).is_err());
}
