//! Tests that tables are read in the many layouts that programs print them in.

use parlour_check::{Checker, Reader, Report};
use parlour_games::mastermind::{Code, Codes, Preset, Score, Size, Table};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn digits() -> Codes {
    Preset::Digits.rules().codes
}

/// What was found in an output.
#[derive(Debug)]
struct Checked {
    reports: Vec<Report>,
    strays: Vec<usize>,
}

/// Reads and checks `text`, for the code `given` if there is one. An error is the refusal's text.
fn check(codes: Codes, text: &str, given: Option<&str>) -> Result<Checked, String> {
    let mut reader = Reader::new(codes, given.map(|code| codes.parse(code).unwrap())).unwrap();
    for line in text.lines() {
        reader.read_line(line).map_err(|why| why.to_string())?;
    }
    let remainder = reader.finish().map_err(|why| why.to_string())?;
    let checker = Checker::new(codes);
    let reports = remainder.tables.iter().map(|table| checker.check(table)).collect();
    Ok(Checked { reports, strays: remainder.strays })
}

/// The report on the one table in `text`.
fn only_report(text: &str) -> Report {
    let mut reports = check(digits(), text, None).unwrap().reports;
    assert_eq!(reports.len(), 1);
    reports.remove(0)
}

/// Prints a correct table, with a line of `template` for each row.
///
/// In the template, `{c}` and `{g}` are the code and the guess, `{r}`, `{w}` and `{s}` the counts,
/// and `{n}` the row's number. `form` writes the code or the guess, and is also given the other.
fn print(codes: Codes, code: &str, template: &str, form: impl Fn(&str, &str) -> String) -> String {
    let row = |((guess, score), number): ((Code, Score), u32)| {
        let guess = codes.spell(guess);
        let cells = [
            form(code, &guess),
            form(&guess, code),
            score.right.to_string(),
            score.wrong_spot.to_string(),
            score.sum().to_string(),
            number.to_string(),
        ];
        let keys = ["{c}", "{g}", "{r}", "{w}", "{s}", "{n}"];
        keys.iter()
            .zip(cells)
            .fold(format!("{template}\n"), |row, (key, cell)| row.replace(key, &cell))
    };
    Table::new(codes.size(), codes.parse(code).unwrap()).unwrap().rows().zip(1..).map(row).collect()
}

fn whole(text: &str, _: &str) -> String {
    text.into()
}

fn spaced(text: &str, _: &str) -> String {
    text.chars().map(|c| format!("{c} ")).collect()
}

fn listed(text: &str, _: &str) -> String {
    format!("{:?}", text.chars().collect::<Vec<_>>())
}

fn zeros_lost(text: &str, _: &str) -> String {
    text.parse::<u32>().unwrap().to_string()
}

/// A correct table for `code` in the most ordinary layout.
fn plain(code: &str) -> String {
    print(digits(), code, "{c} {g} {r} {w} {s}", whole)
}

const MENU: &str = "Enter 1 to play, 2 for the table, 3 to quit\n1. Play\n2. Try every guess\n->Digit 1: Digit 2: Digit 3: Digit 4: Code Guess #right #right in wrong spot Sum";
const TALLIES: &str = "\nCount 4 3 2 1 0\nright: 1 36 486 2916 6561\nwrong: 6561 2916 486 36 1\n3a) 4 right: 1\nThe code 0120 had 1 guess with 4 right\n";

const TEMPLATES: [&str; 14] = [
    "{c} {g} {r} {w} {s}",
    "{c}\t{g}\t{r}\t{w}",
    "{c},{g},{r},{w},{s},,",
    "\"{c}\";\"{g}\";\"{r}\";\"{w}\"",
    "| {c} | {g} | {r} | {w} | {s} |\n+----+----+",
    "│{c}│{g}│{r}│{w}│{s}│",
    "        {c}            {g}        {r}     {w}    {s}\n",
    "{n}. {c} {g} {r} {w} {s}",
    "{n} {c} {g} {r} {w}",
    "Code: {c} Guess: {g} Right={r} Wrong spot={w} Sum={s}",
    "{c} {g} {r} right, {w} in the wrong spot",
    "{g} {c} {r} {w} {s}",
    "{c} - {g} -> {r}/{w}",
    "{c} {g} {r}.0 {w}.0 {s}.0",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_right_table_is_right_in_any_layout(
        code in "[0129]{3}",
        template in proptest::sample::select(&TEMPLATES[..]),
        form in 0..4_usize,
        before in proptest::sample::select(&["", "Title\n\n", MENU, "Code: 012\n"][..]),
        after in proptest::sample::select(&["", TALLIES, MENU][..]),
    ) {
        let codes = Codes::numbered(Size::new(3, 10, true).unwrap());
        let text = print(codes, &code, template, [whole, spaced, listed, zeros_lost][form]);
        let reports = check(codes, &format!("{before}{text}{after}"), None).unwrap().reports;
        prop_assert_eq!(reports.len(), 1);
        prop_assert!(reports[0].is_ok(), "{:?}", reports[0]);
        prop_assert_eq!(codes.spell(reports[0].code), code);
    }

    #[test]
    fn no_row_is_lost_or_damaged_silently(at in 0..1000_usize, damage in "( [0-9]{1,5}| x| \\?\\?){1,3}") {
        let codes = Codes::numbered(Size::new(3, 10, true).unwrap());
        let text = print(codes, "012", "{c} {g} {r} {w} {s}", whole);
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        lines[at] = format!("{}{damage}", &lines[at][..7]);
        let report = check(codes, &lines.join("\n"), None).unwrap().reports.remove(0);
        prop_assert!(report.rows == 1000 || report.unreadable == [at + 1], "{report:?}");
    }

    #[test]
    fn any_text_is_refused_or_gives_counts_that_add_up(text in "([0-9]{1,5}|[ \n,*X.é-]){0,200}") {
        if let Ok(Checked { reports, .. }) = check(digits(), &text, None) {
            prop_assert!(reports.iter().all(|report| report.rows - report.repeated + report.missing == 10_000));
        }
    }
}

#[test]
fn the_usual_size_in_every_layout() {
    for template in TEMPLATES.into_iter().chain(["{c}{g} {r} {w} {s}", "{c}þ\x7f  {g} {r} {w} {s}"])
    {
        assert!(
            only_report(&format!("{MENU}{}{TALLIES}", print(digits(), "0120", template, whole)))
                .is_ok(),
            "{template}"
        );
    }
}

#[test]
fn other_alphabets_and_bulls_and_cows() {
    let hex = Codes::numbered(Size::new(3, 16, true).unwrap());
    for (codes, code) in [
        (Preset::Classic.rules().codes, "RGRO"),
        (Preset::Bulls.rules().codes, "1807"),
        (hex, "A0F"),
    ] {
        for template in [TEMPLATES[0], TEMPLATES[9]] {
            let text = format!("{MENU}{}", print(codes, code, template, whole));
            assert!(check(codes, &text, None).unwrap().reports[0].is_ok(), "{code} {template}");
        }
    }
}

#[test]
fn overwritten_codes_and_guesses_are_restored() {
    for mark in ["*", "X", "-", "-1"] {
        let overwritten = |text: &str, other: &str| -> String {
            text.chars()
                .map(|c| if other.contains(c) { mark.into() } else { c.to_string() })
                .collect()
        };
        for template in ["0120 {g} {r} {w} {s}", "{c} {g} {r} {w}"] {
            let report = only_report(&format!(
                "{MENU}\n{}{TALLIES}",
                print(digits(), "0120", template, overwritten)
            ));
            assert!(report.is_ok(), "{mark} {template} {report:?}");
        }
    }
}

#[test]
fn the_code_comes_from_the_rows_or_from_the_user() {
    let text = print(digits(), "0120", "{g} {r} {w} {s}", whole) + TALLIES;
    assert!(only_report(&text).is_ok());
    assert!(check(digits(), &text[..1100], None).unwrap_err().contains("do not show the code"));
    assert_eq!(check(digits(), &text[..1100], Some("0120")).unwrap().reports[0].wrong, 0);
    assert!(
        check(digits(), &plain("0120"), Some("1234"))
            .unwrap_err()
            .contains("rows are for the code 0120")
    );
    assert!(check(digits(), MENU, None).unwrap_err().contains("no table found"));
}

#[test]
fn several_tables_and_a_played_game() {
    let game = "Guess: \n0120 5678 0 0 0\nGuess: \n0120 1234 0 2 2\n";
    let text = [
        game,
        MENU,
        &plain("0120"),
        &plain("0120"),
        &plain("7777"),
        MENU,
        "\n",
        &print(digits(), "0042", "{c},{g},{r},{w}", zeros_lost),
    ]
    .concat();
    let Checked { reports, strays } = check(digits(), &text, None).unwrap();
    let found: Vec<_> =
        reports.iter().map(|report| (digits().spell(report.code), report.is_ok())).collect();
    assert_eq!(found, ["0120", "0120", "7777", "0042"].map(|code| (code.to_string(), true)));
    assert_eq!(strays, [2, 4]);
}

#[test]
fn rows_in_another_order() {
    let text = plain("0120");
    let mut lines: Vec<&str> = text.lines().rev().collect();
    assert!(only_report(&lines.join("\n")).is_ok());
    lines.sort_by_key(|line| &line[10..]);
    assert!(only_report(&lines.join("\n")).is_ok());
}

#[test]
fn missing_repeated_and_unreadable_rows() {
    let text = plain("0120");
    let mut lines: Vec<&str> =
        text.lines().skip(1).filter(|line| !line.starts_with("0120 02")).collect();
    lines.insert(5, "0120 0005 1 1 2");
    lines.insert(9, "0120 0009 1");
    lines.extend(["0120 0001 1 2 3", "0120 10000 0 0 0"]);
    let report = only_report(&lines.join("\n"));
    assert_eq!((report.rows, report.missing, report.repeated, report.wrong), (9901, 101, 2, 0));
    assert_eq!(
        format!("{:?} {:?}", report.missing_ranges, report.repeated_guesses),
        "[(0000, 0000), (0200, 0299)] [0001, 0005]"
    );
    assert_eq!((report.unreadable, report.lists_are_cut), (vec![10, 9903], [false, false]));

    let every_other: String =
        text.lines().step_by(2).map(|line| format!("{line}\n{line}\n")).collect();
    let report = only_report(&every_other);
    assert_eq!((report.missing, report.repeated, report.lists_are_cut), (5000, 5000, [true, true]));
    assert_eq!((report.missing_ranges.len(), report.repeated_guesses.len()), (12, 12));
}

#[test]
fn a_last_row_with_no_scores_is_reported() {
    let report = only_report(&format!("{}0120 0120\nSolved!", &plain("0120")[..120 * 16]));
    assert_eq!(
        (report.rows, report.missing, report.wrong, report.unreadable),
        (120, 9880, 0, vec![121])
    );
}

#[test]
fn an_endless_loop_is_refused() {
    let small = Codes::numbered(Size::new(2, 3, true).unwrap());
    for (codes, lap, reason) in [
        (digits(), "y\n".to_string(), "100000 lines without a row"),
        (digits(), "0120 0000 2 0 2\n".into(), "120000 rows in a table"),
        (digits(), "0120 0000 2 0 2\nagain\n7777 0000 0 0 0\n4444 0000 0 0 0\n".into(), "limit"),
        (small, print(small, "01", TEMPLATES[0], whole), "2500 tables"),
    ] {
        let refusal = check(codes, &lap.repeat(121_000), None).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn layouts_that_are_ambiguous_in_a_single_line() {
    for template in [
        "{c} {g} {r} {w} {s} (row {n})",
        "{c} {g} {r}A{w}B",
        "{c} {g} {r}/4 right, {w}/4 misplaced",
        "{c} {g} {r}/{w}/{s}",
        "Player 1 code: {c}, Player 2 guess: {g}, right: {r}, wrong spot: {w} ",
        "{c} {g} {s} {r} {w}",
    ] {
        let report = only_report(&print(digits(), "0120", template, whole));
        assert!(report.is_ok(), "{template}");
        assert_eq!(report.notes.len(), usize::from(template.ends_with("{w}")), "{template}");
    }
}

#[test]
fn repeated_headings_and_any_order_make_one_table() {
    let text = plain("0120");
    let mut rows: Vec<&str> = text.lines().collect();
    rows.sort_by_key(|row| row[5..9].chars().rev().collect::<String>());
    let pages =
        rows.chunks(1000).map(|page| format!("Code Guess Right Wrong Sum\n{}\n", page.join("\n")));
    assert!(only_report(&pages.collect::<String>()).is_ok());
}

#[test]
fn what_is_no_table_is_refused_with_its_reason() {
    let program = "int main() {\n    int t[] = {3210, 1234, 1, 2, 3};\n    return 0;\n}\n";
    for (text, given, reason) in [
        (program.into(), None, "source code"),
        (
            plain("0120").lines().take(30).map(|row| format!("assert f({row})\n")).collect(),
            None,
            "source code",
        ),
        (
            (0..40).map(|row| format!("2023 {} {} 1 2\n", 1000 + 37 * row, row % 4)).collect(),
            None,
            "no table",
        ),
        (
            "Code Guess Right Sum\n".to_string()
                + &print(digits(), "0120", "{c} {g} {r} {s}", whole),
            None,
            "right and Sum",
        ),
        (
            print(digits(), "7385", "You have {r} right and {w} misplaced", whole),
            Some("7385"),
            "no guess",
        ),
        (print(digits(), "5927", "{c}8014 {g} {r} {w} {s}", whole), None, "such as 5927"),
    ] {
        let why = check(digits(), &text, given).unwrap_err();
        assert!(why.contains(reason), "{why}");
    }
}

#[test]
fn right_counts_under_the_wrong_headings_are_no_scorer_fault() {
    let rows = print(digits(), "0120", "{c} {g} {s} {r} {w}", whole);
    let report = only_report(&format!("Code Guess Right Wrong Sum\n{rows}"));
    assert_eq!(report.diagnosis.names(), ["columns-out-of-order"]);
}

#[test]
fn tallies_are_judged_only_if_they_are_understood() {
    let lines = |label: &str, times: [u32; 5]| -> String {
        (0..5)
            .rev()
            .zip(times)
            .map(|(count, times)| {
                label.replace('#', &count.to_string()).replace('@', &times.to_string()) + "\n"
            })
            .collect()
    };
    let (right, miscounted) = ([1, 36, 486, 2916, 6561], [1, 40, 486, 2916, 6557]);
    let grid = "N Right Wrong Sum\n4 1 2 12\n3 40 96 380\n2 486 1191 2445\n1 2916 4162 4762\n0 6557 4549 2401\n";
    for (after, expected) in [
        (lines("# right: @", right), Some(true)),
        (lines("@ guesses had # right (1.5%)", miscounted), Some(false)),
        (grid.into(), Some(false)),
        (lines("How many times should # right come up?: @", right), Some(true)),
        (lines("Question 3: How many times should # right come up? @", miscounted), Some(false)),
        (lines("3. How many times should # right come up?\n@", right), Some(true)),
        (lines("How many times should # right come up?\nAnswer: @", miscounted), Some(false)),
        (lines("How many times should # come up?\n  Right: @", right), Some(true)),
        (lines("at least # right: @", [1, 37, 523, 3439, 10_000]), None),
        (lines("# wrong digits: @", [2401, 4762, 2445, 380, 12]), None),
        (lines("# in the wrong spot: @", [0, 0, 0, 0, 10_000]) + &plain("1111"), None),
    ] {
        let mut reader = Reader::new(digits(), None).unwrap();
        for line in (plain("0120") + &after).lines() {
            reader.read_line(line).unwrap();
        }
        let reports = Checker::new(digits()).check_together(&reader.finish().unwrap().tables);
        assert_eq!(reports[0].are_printed_tallies_right(), expected, "{after:.80}");
    }
}

#[test]
fn a_row_that_has_lost_a_cell_is_not_read_in_another_layout() {
    for (row, line) in
        [("0120 0000 2 0 2", 1), ("0120 5001 0 3 3", 5002), ("0120 9999 0 0 0", 10_000)]
    {
        for cell in ["", "NaN"] {
            let report = only_report(
                &plain("0120").replace(row, &format!("{}{cell}{}", &row[..10], &row[11..])),
            );
            assert_eq!((report.wrong, report.unreadable), (0, vec![line]), "{row} {cell}");
        }
    }
}
