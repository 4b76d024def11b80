//! Long runs stop when they are told to, and only then.

use crate::run::Place;
use nix::sys::signal::{SIGHUP, SIGINT, SIGTERM, Signal, kill};
use nix::unistd::Pid;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::Duration;

/// A search that would take days.
const ENDLESS: &str = "parlour solve --strategy optimal --pegs 5 --symbols 8 --checkpoint in/c";

fn wait_until(is_so: impl Fn() -> bool) {
    let mut polls = (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
    assert!(polls.any(|_| is_so()), "gave up waiting");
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
        kill(Pid::from_raw(self.0.id() as i32), signal).unwrap();
    }

    fn exit_code(&mut self) -> Option<i32> {
        self.0.wait().unwrap().code()
    }
}

#[test]
fn a_hang_up_stops_a_search_unless_it_is_ignored() {
    let place = Place::new();
    let mut search = Running::start(&place, &format!("trap '' HUP; exec {ENDLESS} --out s.json"));
    search.send(SIGHUP);
    (0..2).for_each(|_| wait_for_checkpoint(&place));
    search.send(SIGTERM);
    assert_eq!(search.exit_code(), Some(0));
    place.run("verify s.json", "").exits(0);

    // A terminal starts a program with no signal ignored, whatever runs these tests.
    let args = ENDLESS.replace("parlour", "");
    let mut pty = crate::pty::Pty::start(
        crate::pty::command(env!("CARGO_BIN_EXE_parlour"), &args, &place.path("")),
        80,
        24,
    );
    kill(Pid::from_raw(pty.shows("best total").child.process_id().unwrap() as i32), SIGHUP)
        .unwrap();
    assert!(pty.shows("Proven   no").finish().success());
}

#[test]
fn a_second_ctrl_c_exits_at_once() {
    // Nobody reads the pipe, so the first leaves it waiting to write.
    let place = Place::new();
    let mut search = Running::start(&place, &format!("mkfifo pipe; exec {ENDLESS} --out pipe"));
    search.send(SIGINT);
    wait_until(|| !place.path("in/.c.lock").exists());
    std::thread::sleep(Duration::from_millis(100));
    search.send(SIGINT);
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
        crate::run::Run::of(place.shell(script), "").refused("memory");
    }
}
