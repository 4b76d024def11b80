//! Tests the program on a terminal: the full screen, automatic saves and the record.

use crate::pty::{self, Pty};
use crate::run::Place;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");
const DOWN: &str = "\x1b[B";
const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";

/// Starts the program on a terminal of 80 by 24.
pub fn start(place: &Place, args: &str) -> Pty {
    Pty::start(pty::command(PARLOUR, args, &place.path("")), 80, 24)
}

/// Sends `signal` to the program in `pty`.
pub fn signal(pty: &Pty, signal: Signal) {
    let pid = Pid::from_raw(pty.child.process_id().unwrap() as i32).unwrap();
    kill_process(pid, signal).unwrap();
}

#[track_caller]
fn assert_given_back(pty: &Pty) {
    let screen = pty.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON"));
}

/// The text of each automatic save in the program's home.
pub fn saves(place: &Place) -> Vec<String> {
    let paths = std::fs::read_dir(place.path("home/saves"))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().unwrap_or_default() == "txt")
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect()
}

#[test]
fn the_genie_by_keys_and_by_mouse() {
    let place = Place::new();
    let mut pty = start(&place, "--seed tea");
    pty.shows("Your record")
        .send("\r")
        .shows("First, which suit?")
        .send("clu\r")
        .shows("not clubs");
    pty.send(&format!("{RIGHT}{RIGHT}{RIGHT}\r"))
        .shows("it is spades")
        .send("4\r")
        .shows("four of spades, in 2");
    pty.send("no quarrels\r").shows("\"No quarrels?\" Your wish is granted");
    pty.send("\r").shows("pure chance");

    let mut pty = start(&place, "genie --screen --secret 'king of diamonds'");
    pty.click("diamonds")
        .shows("it is diamonds")
        .click(" J ")
        .shows("not the jack")
        .click(" K ")
        .shows("Congratulations");
    assert!(pty.click("Esc back").finish().success());
}

#[test]
fn memory_by_keys_and_by_mouse() {
    let (place, game) = (Place::new(), "memory --screen --deal '1 2 / 2 1'");
    let mut pty = start(&place, game);
    pty.shows("first row")
        .send("\r\r")
        .shows("No match!")
        .send(&format!("{RIGHT}\r\t"))
        .shows("turn 3");
    pty.send("\r")
        .shows("Match!")
        .send("3\r")
        .shows("invalid")
        .send("1\r4\r")
        .shows("every pair in 3 turns");

    let mut pty = start(&place, game);
    pty.click(" 2 ")
        .shows("second row")
        .click(" 3 ")
        .shows("Match!")
        .click("▸1◂")
        .shows("second row");
    pty.click("▸4◂").shows("every pair in 2 turns");
}

#[test]
fn mastermind_by_keys_and_by_mouse() {
    let place = Place::new();
    let mut pty = start(&place, "mastermind --screen --code 0190");
    pty.shows("guess 1 of 12")
        .send("12\r")
        .shows("invalid")
        .send("x5\x7f34\r")
        .shows("0 right, 1 in");
    pty.send("\t")
        .shows("3048 codes")
        .send(&format!("{UP}{RIGHT}{UP}{UP}{RIGHT}{DOWN}{RIGHT}0\r"))
        .shows("Number of tries: 2");
    pty.send("n").shows("guess 1 of 12").send("!y").shows("You lost");

    let mut pty = start(&place, "mastermind --screen --pegs 2 --alphabet ΩΨ --code ΩΨ");
    pty.click("[ Guess ]").shows("the row is empty");
    pty.click("  Ω  ").shows("[  _  ]").click("  Ψ  ").click("[ Guess ]").shows("You win!");
}

#[test]
fn both_front_ends_make_the_same_save() {
    let place = Place::new();
    let mut pty = start(&place, "mastermind --code 0120 --screen --save screen.txt");
    pty.shows("guess 1").send("0012\r\t0120\r").shows("You win!").send("q").finish();
    place.run("mastermind --code 0120 --save lines.txt", "0012\nhint\n0120\n");
    let without_id =
        |name| place.read(name).lines().filter(|line| !line.starts_with("id:")).collect::<String>();
    assert_eq!(without_id("screen.txt"), without_id("lines.txt"));
    place.run("review", "").says(&["Won in 2 guesses, with 1 hint"]);
}

#[test]
fn it_says_what_size_it_needs_and_recovers() {
    let place = Place::new();
    start(&place, "")
        .shows("Genie")
        .resize(50, 10)
        .shows("78x22")
        .resize(120, 40)
        .shows("Your record");
}

#[test]
fn the_terminal_is_given_back_however_it_ends() {
    let place = Place::new();
    for (keys, sent) in [
        ("q", None),
        ("\x03", None),
        ("", Some(Signal::TERM)),
        ("", Some(Signal::INT)),
        ("", Some(Signal::HUP)),
    ] {
        let mut pty = start(&place, "");
        assert!(pty.shows("Genie").screen().alternate_screen());
        if let Some(sent) = sent {
            signal(&pty, sent);
        }
        assert_eq!(pty.send(keys).finish().signal().is_some(), sent.is_some());
        assert_given_back(&pty);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    let place = Place::new();
    let script = format!(
        "-m -c '\"{PARLOUR}\"; echo stopped here; read line; fg; echo ended here; read line'"
    );
    let mut pty = Pty::start(pty::command("bash", &script, &place.path("")), 80, 24);
    pty.shows("Genie").send("\x1a").shows("stopped here");
    assert_given_back(&pty);
    pty.send("\n").shows("Your record").send("q").shows("ended here");
    assert_given_back(&pty);
}

#[test]
fn a_killed_game_is_resumed_in_either_front_end_and_is_locked_meanwhile() {
    let place = Place::new();
    let mut pty = start(&place, "mastermind --code 0120");
    pty.shows("Guess 1").send("1111\r").shows("Guess 2");
    place.run("resume", "").refused("no unfinished game");
    signal(&pty, Signal::KILL);
    pty.finish();
    let mut pty = start(&place, "");
    pty.shows("go on with mastermind")
        .send("\r")
        .shows("guess 2 of")
        .send("2222\r")
        .shows("guess 3 of");
    let path = place.read("home/latest").lines().nth(1).unwrap().to_string();
    place.run(&format!("resume '{path}'"), "").refused("in use");
    pty.send("\x03").finish();
    start(&place, "resume").shows("Guess 3 of").send("0120\r").shows("tries: 3").shows("--screen");
}

#[test]
fn only_games_of_chance_at_a_terminal_count_and_each_only_once() {
    let place = Place::new();
    let finish =
        |args: &str, keys: &str| assert!(start(&place, args).send(keys).finish().success());
    for flags in ["--seed a", "--reveal", "--deal '1 / 1'", "", "", "", ""] {
        finish(&format!("memory --pairs 1 {flags}"), "1\r2\r");
    }
    place.run("memory --pairs 1", "1\n2\n");
    assert_eq!(saves(&place).len(), 5);
    finish("memory --pairs 1 --save a.txt", "1\rquit\r");
    for copy in ["b.txt", "c.txt"] {
        place.write(copy, place.read("a.txt"));
        finish(&format!("resume {copy}"), "2\r");
    }
    let stats = place.run("stats --format json", "").json();
    let keys = ["game", "rules", "games", "wins", "best", "mean", "par", "hints", "histogram"];
    assert_eq!(
        json!(keys.map(|key| &stats[0][key])),
        json!(["memory", "1 pair", 5, 5, 1, 1.0, 1.0, 0, {"1": 5}])
    );
}

#[test]
fn many_parlours_at_once_lose_nothing() {
    let place = Place::new();
    let mut parlours: Vec<Pty> = (0..8).map(|_| start(&place, "memory --pairs 1")).collect();
    for pty in &mut parlours {
        pty.send("1\r2\r");
    }
    assert!(parlours.iter_mut().all(|pty| pty.finish().success()));
    assert_eq!(place.run("stats --format json", "").json()[0]["games"], 8);
}

#[test]
fn a_home_that_cannot_be_written_gives_one_warning() {
    let place = Place::new();
    place.write("home", "a file, not a folder");
    let mut pty = start(&place, "memory --pairs 1");
    assert!(pty.send("1\r2\r").shows("Game Over!").finish().success());
    assert_eq!(pty.screen().contents().matches("warning").count(), 1);
}

#[test]
fn the_line_dialog_is_kept_where_it_is_asked_for_or_needed() {
    let place = Place::new();
    let mut dumb = pty::command(PARLOUR, "", &place.path(""));
    dumb.env("TERM", "dumb");
    for mut pty in [start(&place, "--lines"), start(&place, "--no-art"), Pty::start(dumb, 80, 24)] {
        assert!(!pty.shows("What shall it be?").screen().alternate_screen());
    }
    place.run("memory --screen", "").says(&["*****"]);
}

#[test]
fn no_color_is_obeyed() {
    let place = Place::new();
    let mut command = pty::command(PARLOUR, "", &place.path(""));
    command.env("NO_COLOR", "1");
    let mut pty = Pty::start(command, 80, 24);
    let screen = pty.shows("? rules").screen();
    let mut cells =
        (0..24).flat_map(|row| (0..80).map(move |column| screen.cell(row, column).unwrap()));
    assert!(
        cells.all(|cell| cell.fgcolor() == vt100::Color::Default
            && cell.bgcolor() == vt100::Color::Default)
    );
}

#[test]
fn a_paste_is_one_entry_at_most_and_option_keys_do_nothing() {
    let place = Place::new();
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    let mut pty = start(&place, "mastermind --screen --pegs 2 --symbols 12 --code 12");
    assert!(pty.shows("guess 1 of").screen().bracketed_paste());
    pty.send(&paste("oh no!y\r11\r")).shows("That paste is invalid");
    pty.send("\x1b\x1b[A\x1bb\r").shows("the row is empty");
    pty.send(&paste("1 2\r34\r56\r")).send("\r").shows("Number of tries: 1");
    pty.send("q").finish();
    assert!(!pty.screen().bracketed_paste());
}

#[test]
fn the_last_move_and_the_record_come_before_par() {
    let place = Place::new();
    let mut pty = start(&place, "mastermind --pegs 8 --symbols 4 --turns 1");
    pty.shows("Guess 1").send("00000000\r").shows("taken");
    signal(&pty, Signal::KILL);
    pty.finish();
    assert!(saves(&place)[0].contains("move: 00000000"));
    assert_eq!(place.run("stats --format json", "").json()[0]["games"], 1);
}

#[test]
fn resume_is_not_promised_once_a_save_has_failed() {
    let place = Place::new();
    let mut pty = start(&place, "mastermind --code 0120 --save s.txt");
    pty.send("1111\r").shows("Guess 2");
    std::fs::remove_file(place.path("s.txt")).unwrap();
    place.write("s.txt/in the way", "");
    pty.send("2222\rquit\r").shows("warning").finish();
    assert!(!pty.screen().contents().contains("resume"));
}

#[test]
fn a_terminal_that_closes_is_an_error() {
    let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let place = Place::new();
    let terminal =
        || std::fs::File::options().read(true).write(true).open(pair.master.tty_name().unwrap());
    // It is not the program's controlling terminal, so closing it sends no signal.
    let mut command = place.command("");
    command.env("TERM", "xterm").stdin(terminal().unwrap()).stdout(terminal().unwrap());
    let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    std::io::Read::read_exact(&mut pair.master.try_clone_reader().unwrap(), &mut [0; 100]).unwrap();
    drop(pair);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}
