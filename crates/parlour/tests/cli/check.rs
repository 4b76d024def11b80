//! Tests of `parlour check`.

use crate::run::{Place, parlour};
use serde_json::json;
use std::io::{Read, Write};
use std::process::Stdio;

/// The table for 0120 from a scorer that asks only whether the code holds a digit.
pub fn faulty_table() -> String {
    let row = |number| {
        let guess = format!("{number:04}");
        let right = guess.chars().zip("0120".chars()).filter(|(a, b)| a == b).count();
        let held = guess.chars().filter(|&digit| "0120".contains(digit)).count();
        format!("0120 {guess} {right} {} {held}\n", held - right)
    };
    std::iter::once("Code Guess Right Wrong Sum\n".into()).chain((0..10_000).map(row)).collect()
}

/// A class whose outputs are one right table in UTF-16, one wrong table and one crash.
fn class() -> Place {
    let (place, right) = (Place::new(), parlour("table --code 0120", "").out);
    let utf16 = format!("\u{feff}{}", right.replace('\n', "\r\n"));
    place.write(
        "class/a/out.txt",
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    place.write("class/=b.txt", faulty_table());
    place.write("class/c.txt", "Segmentation fault\n");
    place.write("class/.hidden", "");
    place
}

#[test]
fn parlours_own_formats_read_back() {
    for (size, code) in [
        ("", "0120"),
        ("--rules classic", "RGRO"),
        ("--rules bulls", "0123"),
        ("--pegs 5 --symbols 4", "00123"),
        ("--pegs 2", "07"),
        ("--pegs 2 --symbols 3", "20"),
        ("--pegs 2 --symbols 2", "11"),
        ("--pegs 1 --symbols 2", "1"),
        ("--pegs 1 --symbols 1", "0"),
        ("--pegs 8 --symbols 1", "00000000"),
    ] {
        for format in [
            "text",
            "csv",
            "json",
            "text --answers --color always",
            "csv --answers",
            "json --answers",
        ] {
            let table = parlour(&format!("table {size} --code {code} --format {format}"), "").out;
            parlour(&format!("check - {size}"), table)
                .exits(0)
                .says(&["RIGHT"])
                .never_says("Not counted");
        }
    }
    let csv = parlour("table --code 0120 --format csv", "").out;
    // The page's download has an apostrophe before each leading zero.
    parlour("check -", csv.replace("\n0120,0", "\n0120,'0").replace("\n0", "\n'0")).exits(0);
    let mirrored = csv.lines().map(|line| line.rsplit(',').collect::<Vec<_>>().join(";") + "\n");
    parlour("check -", mirrored.collect::<String>()).exits(0);
    parlour("check -", csv.replace(",2\n", ",2E+00\n")).exits(0);
    parlour("check -", csv.replace("0000,2", "0000,NaN")).says(&["line 2"]);
    let mut rows = parlour("table --code 0120 --format json", "").json();
    rows.sort_all_objects();
    for text in [format!("{rows}"), format!("{rows:#}")] {
        parlour("check -", text).exits(0);
    }
}

#[test]
fn the_full_report() {
    let run = parlour("check -", faulty_table()).exits(1);
    assert!(run.out.starts_with("WRONG"));
    run.says(&[
        "10000 of 10000",
        "1077",
        "adds up",
        "Expected",
        "You printed",
        "does not count",
        "anywhere-in-code",
        "Hint",
    ]);
    parlour("check -", parlour("table --code 7777", "").out)
        .exits(0)
        .says(&["7777 is a weak code", "To expose them all"]);
    parlour("check -", faulty_table().replace("0120 0007 1 2 3", "0120 0007 1"))
        .says(&["Missing     1 (0007)", "line 9"]);
    parlour("check -", "hello\n").refused("no table found");
}

#[test]
fn a_class_as_text_json_and_csv() {
    let place = class();
    assert_eq!(
        place
            .run("check class", "")
            .exits(2)
            .says(&["WRONG", "RIGHT", "UNREADABLE"])
            .out
            .lines()
            .count(),
        3
    );
    place.run("check class/a class/=b.txt", "").exits(1);
    let entries = place.run("check class/=b.txt class/c.txt --format json", "").json();
    let faulty = json!({"file": "class/=b.txt", "code": "0120", "rows": 10000, "missing": 0, "repeated": 0,
        "wrong": 1077, "diagnosis": ["anywhere-in-code"], "ok": false, "error": null,
        "certain": true, "alternatives": [], "weak_code": false, "tallies": null});
    assert_eq!(entries[0], faulty);
    assert!(entries[1]["error"].as_str().unwrap().starts_with("no table found"));
    place.write("=b.txt", faulty_table());
    let csv = "file,code,rows,missing,repeated,wrong,diagnosis,ok,error,certain,alternatives,weak_code,tallies\n'=b.txt,'0120,10000,0,0,1077,anywhere-in-code,false,,true,,false,\n";
    assert_eq!(place.run("check =b.txt --format csv", "").out, csv);
}

#[test]
fn reports_replace_only_earlier_reports() {
    let place = class();
    place.write("class/reports/c.report.txt", "my own notes");
    for _ in 0..2 {
        assert_eq!(place.run("check class --reports class/reports", "").out.lines().count(), 3);
    }
    assert_eq!(std::fs::read_dir(place.path("class/reports")).unwrap().count(), 4);
    assert_eq!(place.read("class/reports/c.report.txt"), "my own notes");
    assert!(place.read("class/reports/c-2.report.txt").contains("no table found"));
    assert!(place.read("class/reports/a-out.report.txt").contains("RIGHT"));
    place.run("check class --reports class", "").refused("also an input");
}

#[test]
fn a_prompt_is_passed_on_before_its_line_ends() {
    let place = Place::new();
    let mut command = place.command("check -");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut program, mut terminal) = (child.stdin.take().unwrap(), child.stderr.take().unwrap());
    program.write_all(b"\x1b[2J1. Play\nChoice: ").unwrap();
    let mut shown = [0; 16];
    terminal.read_exact(&mut shown).unwrap();
    assert_eq!(&shown, b"1. Play\nChoice: ");
    program.write_all((faulty_table() + "Bye\n").as_bytes()).unwrap();
    drop(program);
    assert_eq!(std::io::read_to_string(terminal).unwrap(), "Code Guess Right Wrong Sum\nBye\n");
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn wrong_rows_outside_a_right_table_are_a_fault() {
    let right = parlour("table --code 0120", "").out;
    let wrong = format!("{right}Again:\n1234 0000 1 0 1\n1234 0001 0 0 0\n");
    parlour("check -", wrong.clone()).exits(1).says(&["2 wrong rows outside", "line 10004"]);
    assert_eq!(parlour("check - --format json", wrong).json()[0]["ok"], false);
    parlour("check -", format!("{right}Again:\n1234 0001 0 1 1\n")).exits(0).says(&["Not counted"]);
}

#[test]
fn printed_tallies_and_a_weak_code_are_told_and_change_no_verdict() {
    let tallies = |three: u32| {
        let lines = [(4, 1), (3, three), (2, 486), (1, 2916), (0, 6561)];
        let lines =
            lines.map(|(count, guesses)| format!("Guesses with {count} right: {guesses}\n"));
        parlour("table --code 7385", "").out + &lines.concat()
    };
    for (three, verdict) in [(36, "right"), (35, "wrong")] {
        let sheet = parlour("check - --format json", tallies(three)).exits(0).json();
        assert_eq!((&sheet[0]["tallies"], &sheet[0]["weak_code"]), (&json!(verdict), &json!(true)));
    }
    parlour("check -", tallies(35)).says(&["The tallies that you printed", "it should be 36"]);
}

#[test]
fn a_code_that_has_been_checked_is_not_advised() {
    let report = parlour("check -", parlour("table --code 7385", "").out).out.replace('\n', " ");
    let (_, advice) = report.split_once("To expose them all, check ").unwrap();
    let advised = &advice[..4];
    let both =
        parlour("table --code 7385", "").out + &parlour(&format!("table --code {advised}"), "").out;
    parlour("check -", both).exits(0).never_says("To expose");
}

#[test]
fn the_sheet_goes_to_a_file_too_and_replaces_no_output() {
    let place = class();
    place.write("class/Zoë.txt", faulty_table());
    let (text, csv) =
        (place.run("check class", "").out, place.run("check class --format csv", "").out);
    for _ in 0..2 {
        assert_eq!(place.run("check class --out class/sheet.csv", "").out, text);
        assert_eq!(place.read("class/sheet.csv"), format!("\u{feff}{csv}"));
    }
    let json = place.run("check class/a --format json --out sheet", "").out;
    assert_eq!(place.read("sheet"), json);
    place.run("check class --out class/c.txt", "").refused("not a sheet");
    place.run("check class/a --out class/Zoë.txt", "").refused("not a sheet");
    assert_eq!(place.read("class/Zoë.txt"), faulty_table());
}

#[cfg(unix)]
#[test]
fn links_empty_folders_and_long_names_each_get_a_row_on_the_sheet() {
    let (place, link) = (class(), std::os::unix::fs::symlink);
    place.write("elsewhere/out.txt", faulty_table());
    place.write(&format!("class/{}.txt", "d".repeat(250)), faulty_table());
    for folder in ["class/empty", "class/a/build"] {
        std::fs::create_dir(place.path(folder)).unwrap();
    }
    for (target, name) in
        [("elsewhere", "class/linked"), ("elsewhere", "class/a/deep"), ("class", "class/loop")]
    {
        link(place.path(target), place.path(name)).unwrap();
    }
    let run = place.run("check class --format json --reports reports", "").exits(2);
    let sheet = run.json();
    let names = sheet.as_array().unwrap().iter().map(|row| row["file"].as_str().unwrap());
    let names: Vec<&str> = names.map(|name| &name["class/".len()..name.len().min(20)]).collect();
    let long = "d".repeat(14);
    assert_eq!(
        names,
        ["=b.txt", "a/deep", "a/out.txt", "c.txt", &long, "empty", "linked/out.txt", "loop"]
    );
    assert!(run.err.contains("cannot write"));
    assert!(place.read("reports/empty.report.txt").contains("holds no files"));
}

#[test]
fn the_tables_in_one_students_folder_are_diagnosed_together() {
    let place = Place::new();
    let table = |code: &str| -> String {
        let row = |guess: String| {
            let right = guess.chars().zip(code.chars()).filter(|(a, b)| a == b).count();
            let shared =
                ('0'..='9').filter(|&digit| code.contains(digit) && guess.contains(digit)).count();
            format!("{code} {guess} {right} {shared}\n")
        };
        (0..10_000).map(|number| row(format!("{number:04}"))).collect()
    };
    for (name, code) in
        [("a/1", "0120"), ("a/2", "1121"), ("b/1", "0120"), ("b/2", "0120"), ("c", "0120")]
    {
        place.write(&format!("class/{name}.txt"), table(code));
    }
    let sheet = place.run("check class --format json", "").exits(1).json();
    let rows = sheet.as_array().unwrap();
    assert!(rows.iter().all(|row| row["diagnosis"] == json!(["distinct-shared"])));
    let are_certain: Vec<bool> = rows.iter().map(|row| row["certain"] == true).collect();
    assert_eq!(are_certain, [true, true, false, false, false]);
}

#[test]
fn a_table_after_parlours_answer_key_is_read_whole() {
    let key = parlour("table --code 7385 --answers", "").out;
    for label in ["  ", "A row of mine: "] {
        let rows: String = faulty_table().lines().map(|row| format!("{label}{row}\n")).collect();
        let sheet = parlour("check - --format json", key.clone() + &rows).exits(1).json();
        assert_eq!([&sheet[1]["rows"], &sheet[1]["wrong"]], [10_000, 1077], "{label}");
    }
}

#[test]
fn a_table_under_other_rules_is_named_and_keeps_its_exit_code() {
    for (flags, code, exit, rows) in
        [("--rules classic", "RGBR", 2, 0), ("--alphabet 123456", "1231", 1, 1296)]
    {
        let table = parlour(&format!("table {flags} --code {code}"), "").out;
        parlour("check -", &table).exits(exit).says(&["OTHER RULES", "are right", flags]);
        let sheet = parlour("check - --format json", &table).exits(exit).json();
        assert_eq!((&sheet[0]["ok"], &sheet[0]["rows"]), (&json!(false), &json!(rows)));
        assert!(sheet[0]["error"].as_str().unwrap().starts_with("this is a table for 4 pegs of"));
    }
    parlour("check -", parlour("memory --seed a", "1\n11\n").out)
        .exits(2)
        .says(&["a run of Memory", "parlour grade memory"]);
}

#[test]
fn what_is_left_out_of_a_services_folder_is_named() {
    let (place, table) = (Place::new(), parlour("table --code 0120", "").out);
    place.write("class/doeann_11_101_out.txt", &table);
    place.write("class/roebob_12_102_out.txt", &table);
    place.write("class/poecy_13_103_out.txt", "Report from parlour check\n");
    let run = place.run("check class", "").exits(0);
    assert!(run.err.contains("Canvas: 2 students"));
    assert_eq!(run.err.matches("poecy_13_103_out.txt, which is a report").count(), 1);
}
