//! Tests that long searches stop when they are told to, and only then.

use crate::run::Place;
use rustix::process::{Pid, Signal, kill_process};
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;

/// A search that would take days.
const ENDLESS: &str = "parlour solve --strategy optimal --pegs 5 --symbols 8 --checkpoint in/c";

fn wait_until(condition: impl Fn() -> bool) {
    for _ in 0..3000 {
        std::thread::sleep(Duration::from_millis(20));
        if condition() {
            return;
        }
    }
    panic!("gave up waiting");
}

/// Removes the checkpoint, and waits for the search to write the next.
fn wait_for_checkpoint(place: &Place) {
    let _ = std::fs::remove_file(place.path("in/c"));
    wait_until(|| place.path("in/c").exists());
}

/// Kills a search that a failing test would leave running.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Running {
    fn start(place: &Place, script: &str) -> Self {
        std::fs::create_dir_all(place.path("in")).unwrap();
        let mut command = place.shell(script);
        let search = Self(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
        wait_for_checkpoint(place);
        search
    }

    fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    fn exit_code(&mut self) -> Option<i32> {
        self.0.wait().unwrap().code()
    }
}

#[test]
fn a_hang_up_stops_a_search_unless_it_is_ignored() {
    let place = Place::new();
    let mut search = Running::start(&place, &format!("trap '' HUP; exec {ENDLESS} --out s.json"));
    search.send(Signal::HUP);
    // The first checkpoint could be the last of a search that is stopping, but not the second.
    wait_for_checkpoint(&place);
    wait_for_checkpoint(&place);
    search.send(Signal::TERM);
    assert_eq!(search.exit_code(), Some(0));
    place.run("verify s.json", "").exits(0);

    // A terminal starts a program with no signal ignored, whatever runs these tests.
    let args = ENDLESS.replace("parlour", "");
    let mut pty = crate::pty::Pty::start(
        crate::pty::command(env!("CARGO_BIN_EXE_parlour"), &args, &place.path("")),
        80,
        24,
    );
    crate::screen::signal(pty.shows("best total"), Signal::HUP);
    assert!(pty.shows("Proven   no").finish().success());
}

#[test]
fn a_second_ctrl_c_exits_at_once() {
    // Nobody reads the pipe, so the first leaves it waiting to write.
    let place = Place::new();
    let mut search = Running::start(&place, &format!("mkfifo pipe; exec {ENDLESS} --out pipe"));
    search.send(Signal::INT);
    wait_until(|| !place.path("in/.c.lock").exists());
    std::thread::sleep(Duration::from_millis(100));
    search.send(Signal::INT);
    assert_eq!(search.exit_code(), Some(130));
}

#[test]
fn checkpoints_go_on_after_one_has_failed() {
    let place = Place::new();
    let mut search = Running::start(&place, &format!("exec {ENDLESS}"));
    std::fs::rename(place.path("in"), place.path("away")).unwrap();
    let warning = BufReader::new(search.0.stderr.take().unwrap()).lines().next();
    assert!(warning.unwrap().unwrap().contains("cannot write in/c"));
    std::fs::rename(place.path("away"), place.path("in")).unwrap();
    wait_for_checkpoint(&place);
}

#[test]
fn the_largest_search_stops_in_its_first_phase_with_a_whole_strategy() {
    let place = Place::new();
    let search = "solve --strategy optimal --pegs 6 --symbols 8 --time-limit 0 --out s.json";
    let total = place.run(&format!("{search} --format json"), "").exits(0).json()["total"].clone();
    assert_eq!(place.run("verify s.json --format json", "").exits(0).json()["total"], total);
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_an_error() {
    let place = Place::new();
    for script in [
        "ulimit -v 500000; parlour solve --pegs 8 --symbols 8 --strategy simple",
        "ulimit -v 300000; parlour solve --pegs 7 --symbols 9 --strategy simple --threads 1",
    ] {
        crate::run::Output::of(place.shell(script), "").refused("memory");
    }
}
