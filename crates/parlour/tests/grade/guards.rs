//! What a submission cannot do. Each test sets up the files and the server that it tries to reach.

use crate::run::{Output, Place};
use crate::{check, grade, has, with_result, zip};
use rustix::process::{Pid, Signal, kill_process};
use std::net::TcpListener;
use std::time::{Duration, Instant};

/// The report on a shell script that is handed in as a Memory program, and is given little time.
fn report_on(place: &Place, script: &str, flags: &str) -> Output {
    place.write("class/one/game.sh", script);
    place.write("shell.toml", "run = 'sh game.sh'\nseconds = 1");
    let mut command = place
        .command(&format!("grade memory --class class --profile shell.toml --format json {flags}"));
    command.env("HOME", place.path("user")).env("PRIVATE", "a private setting");
    Output::of(command, "")
}

/// Whether a process with `word` in its command line is left once the dying have had their time.
fn is_left_running(word: &str) -> bool {
    let is_running = || {
        let mut system = sysinfo::System::new();
        let details = sysinfo::ProcessRefreshKind::nothing().with_cmd(sysinfo::UpdateKind::Always);
        system.refresh_processes_specifics(sysinfo::ProcessesToUpdate::All, true, details);
        system.processes().values().any(|process| process.cmd().iter().any(|arg| arg == word))
    };
    let began = Instant::now();
    while is_running() && began.elapsed() < Duration::from_secs(10) {
        std::thread::sleep(Duration::from_millis(50));
    }
    is_running()
}

#[test]
fn the_sandbox_hides_the_home_the_class_and_the_network() {
    if !has("bwrap") || !has("bash") {
        return;
    }
    let place = Place::new();
    place.write("user/diary", "the diary\n");
    place.write("class/two/main.txt", "another's work\n");
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let (root, port) = (place.path("").display().to_string(), server.local_addr().unwrap().port());
    let script = format!(
        "exec 2>/dev/null; cat '{root}/user/diary' '{root}/class/two/main.txt'; touch '{root}/user/new-file'
        bash -c 'echo >/dev/tcp/127.0.0.1/{port}' && echo connected; echo $PRIVATE done"
    );
    let reached = ["the diary", "another's work", "connected"];
    let run = report_on(&place, &script, "").says(&["done"]);
    reached.iter().fold(run, |run, word| run.never_says(word));
    assert!(!place.path("user/new-file").exists());
    report_on(&place, &script, "--no-sandbox").says(&reached).never_says("a private setting");
}

#[test]
fn links_and_changes_stay_in_the_scratch_copy() {
    let place = Place::new();
    place.write("user/diary", "the diary\n");
    place.write("class/one/notes", "as handed in");
    std::os::unix::fs::symlink(place.path("user/diary"), place.path("class/one/link")).unwrap();
    let script = "cat link notes; echo changed >notes; printf '? '; read line";
    report_on(&place, script, "--no-sandbox")
        .says(&["as handed in"])
        .never_says("the diary")
        .never_says("changed");
    assert_eq!(place.read("class/one/notes"), "as handed in");
}

#[test]
fn a_run_is_stopped_at_each_limit() {
    let mut runaways = vec![
        ("yes", "printed without end, the same text"),
        ("seq 999999999", "past the limit of 1 MB"),
        ("while :; do :; done", "computed for 100ms"),
        ("while :; do sh -c 'seq 99999 | sort' >/dev/null; done", "computed for 100ms"),
        ("for i in $(seq 120); do sleep 71.5 & done; wait", "over 100 processes"),
        (
            "for i in 1 2 3; do dd if=/dev/null of=$i bs=1000000 seek=200 2>&-; done; sleep 71.5",
            "over 500 MB of files",
        ),
    ];
    if has("python3") {
        runaways.push((
            "python3 -c 'x = b\"x\" * 1_200_000_000; import time; time.sleep(9)'",
            "1000 MB of memory",
        ));
    }
    for (script, excess) in runaways {
        let place = Place::new();
        place.write("one/game.sh", script);
        let seconds = if excess.contains("computed") { 0.1 } else { 20.0 };
        place.write("shell.toml", format!("run = 'sh game.sh || python3'\nseconds = {seconds}"));
        let grades = grade(&place, "memory one --profile shell.toml --format json").exits(1).json();
        assert_eq!(with_result(&grades[0], "fail"), ["finishes"], "{grades}");
        assert!(
            check(&grades[0], "finishes")["why"].as_str().unwrap().contains(excess),
            "{grades}"
        );
    }
    assert!(!is_left_running("71.5"));
}

#[test]
fn a_program_that_only_sleeps_is_unknown() {
    let place = Place::new();
    place.write("one/game.sh", "printf '? '; read line; sleep 60");
    place.write("shell.toml", "run = 'sh game.sh'\nseconds = 0.1");
    let grades = grade(&place, "memory one --profile shell.toml --format json").json();
    assert_eq!(with_result(&grades[0], "fail"), [""; 0]);
    assert!(
        check(&grades[0], "finishes")["why"].as_str().unwrap().contains("did nothing for 1 s"),
        "{grades}"
    );
}

#[test]
fn a_daemon_does_not_outlive_the_grading() {
    if has("setsid") {
        for flags in
            ["--no-sandbox", ""].into_iter().filter(|flags| !flags.is_empty() || has("bwrap"))
        {
            report_on(&Place::new(), "(setsid sleep 72.5 &); sleep 0.05; echo started", flags)
                .says(&["started"]);
            assert!(!is_left_running("72.5"));
        }
    }
}

#[test]
fn an_interruption_leaves_nothing_behind() {
    let place = Place::new();
    place.write("scratch/.keep", "");
    let script = format!("touch '{}'; sleep 73.5", place.path("started").display());
    let mut command =
        place.command(&format!("grade memory --no-sandbox --out grades.csv --run \"{script}\""));
    let mut child = command
        .env("TMPDIR", place.path("scratch"))
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    while !place.path("started").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert!(!is_left_running("73.5") && !place.path("grades.csv").exists());
    assert_eq!(place.path("scratch").read_dir().unwrap().count(), 1);
}

#[test]
fn a_zip_can_neither_escape_nor_explode() {
    let place = Place::new();
    let outside = place.path("escaped").display().to_string();
    let part = zip(&[("zeros", &vec![0; 50_000_000])]);
    let names: Vec<String> = (0..5001).map(|number| number.to_string()).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    place.write("class/a.zip", zip(&[("../../escaped", b"")]));
    place.write("class/b.zip", zip(&[(r"..\..\escaped", b"")]));
    place.write("class/c.zip", zip(&[(&outside, b"")]));
    place.write(
        "class/d.zip",
        zip(&["1.zip", "2.zip", "3.zip", "4.zip", "5.zip"].map(|name| (name, &part[..]))),
    );
    place.write("class/e.zip", zip(&many));
    let mut command = place.command("grade memory --class class --no-sandbox");
    command.env("TMPDIR", place.path(""));
    let outside = "points outside the folder";
    Output::of(command, "").exits(1).says(&[
        outside,
        outside,
        outside,
        "limit of 200 MB",
        "limit of 5000 files",
    ]);
    assert!(!place.path("escaped").exists());
}
