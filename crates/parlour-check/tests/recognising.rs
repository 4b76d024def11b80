//! Tests that an output which is not the table asked for is named as what it is, and never passes.

use parlour_check::Controls;
use parlour_check::output::{
    CardGame, Findings, OutputChecker, OutputListener, Recognised, full_report, sheet,
};
use parlour_games::mastermind::{Codes, Preset, Table};

fn codes(pegs: usize, alphabet: &str) -> Codes {
    Codes::with_alphabet(pegs, alphabet, true).unwrap()
}

fn digits() -> Codes {
    Preset::Digits.rules().codes
}

/// The right table for `code`, with its codes written by `form`.
fn table_in(codes: Codes, code: &str, form: fn(String) -> String) -> String {
    let rows = Table::new(codes.size(), codes.parse(code).unwrap()).unwrap().rows();
    let rows = rows.map(|(guess, score)| {
        let (code, guess) = (form(code.into()), form(codes.spell(guess)));
        format!("{code} {guess} {} {} {}\n", score.right, score.wrong_spot, score.sum())
    });
    "Code Guess Right Wrong Sum\n".to_string() + &rows.collect::<String>()
}

fn table(codes: Codes, code: &str) -> String {
    table_in(codes, code, |code| code)
}

/// What is found in `output` under the rules `asked`, and its verdicts in words.
fn check(asked: Codes, output: impl AsRef<[u8]>) -> (Findings, Vec<String>) {
    let checker = OutputChecker::new(asked, None).unwrap();
    let findings = checker.check("out", output.as_ref(), &mut ());
    let verdicts = sheet::verdicts(&checker, &findings).iter().map(ToString::to_string).collect();
    (findings, verdicts)
}

#[test]
fn a_right_table_under_other_rules_is_named_and_does_not_pass() {
    let (classic, bulls) = (Preset::Classic.rules().codes, Preset::Bulls.rules().codes);
    for (asked, printed, code) in [
        (digits(), codes(5, "0123456789"), "01230"),
        (digits(), codes(3, "0123456789"), "012"),
        (digits(), codes(4, "123456"), "1231"),
        (digits(), codes(4, "012345678"), "0120"),
        (digits(), codes(3, "🔴🟢🔵"), "🔴🟢🔴"),
        (digits(), classic, "RGBR"),
        (digits(), bulls, "0123"),
        (classic, digits(), "0120"),
        (bulls, digits(), "0123"),
        (codes(4, "012345"), codes(4, "123456"), "1231"),
        (codes(4, "012345"), codes(4, "01234567"), "0120"),
    ] {
        let (findings, verdicts) = check(asked, table(printed, code));
        let Some(Recognised::OtherRules(other)) = &findings.recognised else {
            panic!("{verdicts:?}")
        };
        assert_eq!(other.codes, printed);
        assert!(!findings.is_ok());
        let right = format!("all {} rows for {code} are right", printed.size().count());
        assert!(
            matches!(&verdicts[..], [only] if only.starts_with("OTHER RULES") && only.ends_with(&right)),
            "{verdicts:?}"
        );
    }
}

#[test]
fn other_rules_are_seen_through_spaces_and_row_numbers() {
    let printed = codes(4, "RGBY");
    let spaced =
        table_in(printed, "RGBR", |code| code.chars().flat_map(|symbol| [symbol, ' ']).collect());
    let plain = table(printed, "RGBR");
    let numbered = plain.lines().zip(0..).map(|(row, number)| format!("{number:04}. {row}\n"));
    for output in [spaced, numbered.collect(), plain.to_lowercase()] {
        assert!(check(digits(), output).1[0].ends_with("all 256 rows for RGBR are right"));
    }
}

#[test]
fn faults_under_other_rules_are_counted_and_still_diagnosed() {
    let output = table(codes(4, "123456"), "1231");
    let output = output.replace("1231 6666 0 0 0\n", "").replace("5555 0 0 0", "5555 0 1 1");
    let verdicts = check(digits(), output).1;
    assert!(
        verdicts[0].ends_with("1295 rows for 1231, with 1 wrong and 1 missing"),
        "{verdicts:?}"
    );
    assert!(verdicts[1].starts_with("WRONG: 1295 rows for 1231, 1 wrong, 8705 missing"));
}

#[test]
fn a_table_that_stops_early_is_only_incomplete() {
    let whole = table(digits(), "0120");
    let without_zeros = table_in(digits(), "0120", |code| code.parse::<u32>().unwrap().to_string());
    for (output, rows) in [(&whole, 30), (&whole, 100), (&whole, 9999), (&without_zeros, 1000)] {
        let start: String = output.split_inclusive('\n').take(1 + rows).collect();
        let verdicts = check(digits(), start).1;
        assert!(verdicts[0].starts_with(&format!("INCOMPLETE: {rows} rows")), "{verdicts:?}");
    }
}

#[test]
fn a_listener_hears_each_line_once() {
    struct Count(usize);
    impl OutputListener for Count {
        fn line(&mut self, _: &str, _: bool) {
            self.0 += 1;
        }
    }
    let (checker, mut lines) = (OutputChecker::new(digits(), None).unwrap(), Count(0));
    let findings = checker.check("-", table(codes(4, "RGB"), "RGBR").as_bytes(), &mut lines);
    assert!(findings.recognised.is_some());
    assert_eq!(lines.0, 1 + 81);
}

#[test]
fn a_card_game_and_a_program_are_named() {
    let memory =
        "1 2 3\n4 5 6\nWhich card in the first row? 1\nWhich in the second? 4\nNo match!\n";
    let genie = "I am a genie.\nPick a suit:\n1. Hearts\n2. Spades\n";
    for (run, game) in [(memory, CardGame::Memory), (genie, CardGame::Genie)] {
        assert!(
            matches!(check(digits(), run).0.recognised, Some(Recognised::Run(found)) if found == game)
        );
    }
    let program = "\u{feff}#include <stdio.h>\nint main() {}\n";
    let utf16: Vec<u8> = program.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(matches!(check(digits(), utf16).0.recognised, Some(Recognised::Program)));
    assert!(check(digits(), "Segmentation fault\n").0.recognised.is_none());
}

#[test]
fn advice_names_flags_only_to_those_who_have_them() {
    let without_code: String =
        table(digits(), "0120").lines().take(100).map(|row| format!("{}\n", &row[5..])).collect();
    let long_code = table(digits(), "0120").replace("\n0120 ", "\n01207 ");
    for (output, flag, field) in [
        (without_code, "--code", "field Code"),
        (long_code, "--code", "field Code"),
        (table(codes(3, "0123"), "012"), "--pegs 3 --symbols 4", "#/check?pegs=3&symbols=4"),
    ] {
        let report = |controls| {
            let checker = OutputChecker::new(digits(), None).unwrap().for_user_with(controls);
            format!("{:?}", full_report(&checker, &checker.check("-", output.as_bytes(), &mut ())))
        };
        assert!(report(Controls::Flags).contains(flag), "{flag}");
        assert!(report(Controls::Fields).contains(field), "{field}");
        assert!(
            !report(Controls::Fields).contains("--") && !report(Controls::Absent).contains("--")
        );
    }
}
