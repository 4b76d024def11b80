//! The same work gets the same grade, and what the machine does to a run decides no check.

use crate::run::{Output, Place};
use crate::{check, grade, has, program, with_result, zip};
use serde_json::Value;

/// A program whose grade shows one of Parlour's choices, the seed of a run.
const SHOWS_ITS_SEED: &str = "echo $PARLOUR_RUN_SEED; kill -SEGV $$";

/// A place with a profile that runs `game.sh`.
fn place_for_scripts() -> Place {
    let place = Place::new();
    place.write("shell.toml", "run = 'sh game.sh'");
    place
}

/// The checks of each grade for Memory with that profile and these `args`.
fn checks(place: &Place, args: &str) -> Vec<Value> {
    let grades = grade(place, &format!("memory {args} --profile shell.toml --format json")).json();
    grades.as_array().unwrap().iter().map(|grade| grade["checks"].clone()).collect()
}

#[track_caller]
fn assert_is_cut_short(grade: &Value, reason: &str) {
    assert_eq!(with_result(grade, "pass"), ["builds"], "{grade}");
    assert_eq!(with_result(grade, "fail"), [""; 0], "{grade}");
    assert!(check(grade, "deal")["why"].as_str().unwrap().contains(reason), "{grade}");
}

#[test]
fn choices_come_from_the_contents_however_they_are_handed_in() {
    let place = place_for_scripts();
    place.write("class/ann/game.sh", SHOWS_ITS_SEED);
    place.write("class/bo.zip", zip(&[("week 3/game.sh", SHOWS_ITS_SEED.as_bytes())]));
    place.write("class/cy/game.sh", format!("{SHOWS_ITS_SEED} # by Cy"));
    let class = checks(&place, "--class class");
    assert_eq!(class[0], class[1]);
    assert_ne!(class[0], class[2]);
    assert_eq!(checks(&place, "class/ann/game.sh"), class[..1]);

    let seeded = checks(&place, "--class class --seed tea");
    assert_eq!(seeded[0], seeded[2]);
    assert_ne!(seeded[0], class[0]);
    assert_ne!(seeded[0], checks(&place, "class/ann --seed coffee")[0]);
}

#[test]
fn choices_for_a_command_come_from_the_command() {
    let place = place_for_scripts();
    place.write("game.sh", SHOWS_ITS_SEED);
    let first = checks(&place, "--run 'sh game.sh'");
    place.write("notes.txt", "Another file changes nothing.");
    assert_eq!(checks(&place, "--run 'sh game.sh'"), first);
    assert_ne!(checks(&place, "--run 'sh ./game.sh'"), first);
    assert_ne!(checks(&place, "--run 'sh game.sh' --seed tea"), first);
}

#[test]
fn no_temporary_path_reaches_a_grade() {
    let place = place_for_scripts();
    place.write("one/game.sh", "echo $PWD/game.sh $HOME; kill -SEGV $$");
    place
        .run("grade memory one --profile shell.toml --no-sandbox", "")
        .says(&["/submission/game.sh /tmp"])
        .never_says("parlour-");
}

#[test]
fn a_run_that_is_killed_leaves_no_verdict_on_the_earlier_ones() {
    if !has("python3") {
        return;
    }
    let place = place_for_scripts();
    let runs = place.path("runs").display().to_string();
    place.write("one/memory.py", program("memory/memory.py"));
    place.write(
        "one/game.sh",
        format!(
            "echo >>'{runs}'; [ $(wc -l <'{runs}') -lt 3 ] || kill -KILL $$; exec python3 memory.py"
        ),
    );
    let run = place.run("grade memory one --profile shell.toml --format json --no-sandbox", "");
    assert_is_cut_short(&run.exits(1).json()[0], "something else killed the program");
    assert_eq!(place.read("runs").len(), 3, "nothing more is run");
}

#[test]
fn a_full_disk_is_not_the_programs_fault() {
    if !has("bwrap") {
        return;
    }
    let place = place_for_scripts();
    place.write("small/.keep", "");
    place.write("one/game.sh", "head -c 2000000 /dev/zero >log 2>&- || kill -SEGV $$");
    let command = place.shell(
        r#"TMPDIR="$PWD/small" bwrap --dev-bind / / --size 1000000 --tmpfs "$PWD/small" \
        parlour grade memory one --profile shell.toml --format json --no-sandbox"#,
    );
    assert_is_cut_short(&Output::of(command, "").exits(1).json()[0], "ran short of disk space");
}

#[test]
#[cfg(target_os = "linux")]
fn too_little_memory_is_not_the_programs_fault() {
    if !has("python3") {
        return;
    }
    let place = Place::new();
    place.write("modest.py", "cards = bytes(900_000_000)");
    let command =
        place.shell("ulimit -v 800000; parlour grade memory modest.py --format json --no-sandbox");
    assert_is_cut_short(&Output::of(command, "").exits(1).json()[0], "ran short of memory");
}

#[test]
fn exit_codes_126_and_127_are_the_programs_own() {
    let place = place_for_scripts();
    place.write("class/ann/game.sh", "echo Goodbye; exit 126");
    place.write("class/bo/game.sh", "cls");
    grade(&place, "memory --class class --profile shell.toml").exits(1).never_says("cannot be run");

    place.write("absent.toml", "run = './absent'");
    grade(&place, "memory class/ann --profile absent.toml")
        .refused("the command cannot be run (./absent: ");
    place.write("plain.toml", "run = './game.sh'");
    grade(&place, "memory class/ann --profile plain.toml").refused("Permission denied");
}
