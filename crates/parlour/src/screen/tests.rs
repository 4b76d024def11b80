//! Snapshots of every scene, and checks that no size or input makes one panic or overflow.

use super::app::App;
use super::input::Input;
use super::main_menu::MainMenu;
use super::play::{self, OnScreen};
use super::scene::Scene;
use crate::art::Look;
use crate::context::PlayContext;
use crate::kept_game::KeptGame;
use parlour_games::genie::Deck;
use parlour_games::mastermind::{Codes, Preset, Rules};
use parlour_games::{Invalid, Playthrough, Rng};
use parlour_play::deal::Origin;
use parlour_play::words::genie::LONGEST_WISH;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::time::{Duration, Instant};

const PLAIN: Look = Look { colour: false, ascii: false, art: true };
const COLOURED: Look = Look { colour: true, ..PLAIN };

fn main_menu() -> Box<dyn Scene> {
    Box::new(MainMenu::new(PlayContext::nowhere(), Some("tea".into())))
}

/// The frame once everything has stopped moving. Nothing in it may be cut off.
fn frame(app: &mut App, width: u16, height: u16) -> String {
    app.keep();
    let (buffer, drawn) = loop {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let drawn = app.draw(&mut buffer, Instant::now() + Duration::from_secs(9));
        if !drawn.is_moving {
            break (buffer, drawn);
        }
        std::thread::sleep(Duration::from_millis(1));
    };
    let row = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_string()
    };
    let rows = buffer.content.chunks(width.max(1).into()).map(row).collect::<Vec<_>>().join("\n");
    assert!(width < 78 || drawn.cut_off.is_empty(), "cut off: {:#?}\n{rows}", drawn.cut_off);
    rows
}

/// Presses `keys`, with a frame of the smallest size before each.
fn press(app: &mut App, keys: &str) {
    for key in keys.chars() {
        frame(app, 78, 22);
        app.handle(match key {
            '\n' => Input::Enter,
            '\t' => Input::Tab,
            '↓' => Input::Down,
            '→' => Input::Right,
            _ => Input::Typed(key),
        });
    }
}

fn after(keys: &str, look: Look) -> App {
    let mut app = App::new(main_menu(), look);
    press(&mut app, keys);
    app
}

const MASTERMIND_HINTS: &str = "3\n0123\n4567\n52\t\t\t";
/// The name of each snapshot, and the keys that lead to it from the main menu.
const SCENES: [(&str, &str); 22] = [
    ("main_menu", ""),
    ("genie_suits", "1\nhe\n"),
    ("genie_values", "1\nsp\nq\n\t"),
    ("genie_won", "1\nsp\n4\na new"),
    ("genie_wish", "1\nsp\n4\na new quill?\n"),
    ("memory_miss", "2\n2\n11\n1\n12\n"),
    ("mastermind_hints", MASTERMIND_HINTS),
    ("mastermind_notes", "3\n0123\n9999\n-95 2"),
    ("mastermind_won", "3\n0123\n5241\n"),
    ("mastermind_review", "3\n0123\n0000\n5241\n\n"),
    ("beginner", "4\nrbyg\n"),
    ("rules", "5\n?"),
    ("table", "7\n0120\n4711"),
    ("ask_code", "8\n01"),
    ("answers", "8\n0120\n"),
    ("score", "9\n0120\n0012\n"),
    ("assist", "10\n1 1\n"),
    ("assist_corrections", "10\n\t0123\n1 1\n\t4567\n1 1\n\t8899\n1 1\n"),
    ("record", "11\n"),
    ("set_up", "13\n→→↓5↓↓↓↓→"),
    ("hard_refusal", "13\n↓↓↓↓↓→\n0123\n0123\n"),
    ("no_games", "14\n"),
];

#[test]
fn every_scene() {
    for (name, keys) in SCENES {
        insta::assert_snapshot!(name, frame(&mut after(keys, PLAIN), 80, 24));
        assert!(
            frame(&mut after(keys, Look { colour: true, ..Look::PLAIN }), 80, 24).is_ascii(),
            "{name}"
        );
    }
    insta::assert_snapshot!("large_board", frame(&mut after(MASTERMIND_HINTS, PLAIN), 160, 48));
    insta::assert_snapshot!("too_small", frame(&mut after("", PLAIN), 40, 4));
}

#[test]
fn no_page_is_cut_off_further_down_and_nor_are_its_rules() {
    for (_, keys) in SCENES.into_iter().chain([("daily", "12\n0123\n!y")]) {
        for more in [Input::End, Input::Typed('?')] {
            let mut app = after(keys, COLOURED);
            for input in [more, Input::PageUp, Input::PageDown] {
                frame(&mut app, 78, 22);
                app.handle(input);
            }
        }
    }
}

#[test]
fn a_missed_pair_stays_up_until_the_next_key() {
    let mut app = after("2\n1\n12\n", PLAIN);
    let shows_faces = |app: &mut App| frame(app, 80, 24).contains(['┃', '━']);
    assert!(shows_faces(&mut app));
    app.handle(Input::Right);
    assert!(!shows_faces(&mut app));
}

#[test]
fn the_longest_wish_fits_and_a_longer_one_is_refused() {
    let mut app = after(&format!("1\nsp\n4\n{}", "龍".repeat(LONGEST_WISH + 1)), PLAIN);
    assert!(frame(&mut app, 78, 22).contains("limit is 60 characters"));
    app.handle(Input::Enter);
    assert_eq!(frame(&mut app, 78, 22).matches('龍').count(), LONGEST_WISH);
}

fn tea() -> Origin {
    Origin::Seed("tea".into())
}

fn scene<G: OnScreen>(dealt: Result<G, Invalid>) -> Box<dyn Scene> {
    let game = Playthrough::new(dealt.unwrap());
    play::scene(KeptGame::new(&PlayContext::nowhere(), game, &tea()).unwrap())
}

fn mastermind(codes: Codes, turns: u32) -> Box<dyn Scene> {
    scene(tea().mastermind(Rules { codes, turns, ..Preset::Digits.rules() }))
}

fn extreme_games() -> Vec<Box<dyn Scene>> {
    let long: Vec<String> =
        (0..300).map(|number| format!("{number}{} (王王王王{number})", "龍".repeat(50))).collect();
    let deck = Deck::parse(&format!("suits: {0}\nvalues: {0}", long.join(","))).unwrap();
    let wide = Codes::with_alphabet(8, "一二三四五六七八九十百千万亿兆京", true).unwrap();
    vec![
        scene(tea().genie(deck, None)),
        scene(tea().genie(Deck::parse("suits: a\nvalues: b").unwrap(), Some(1))),
        scene(tea().memory(1)),
        scene(tea().memory(50)),
        mastermind(wide, 1000),
        mastermind(Codes::with_alphabet(1, "A", true).unwrap(), 1),
    ]
}

#[test]
fn any_input_at_any_size_cuts_nothing_off() {
    use Input::*;
    let keys = [
        Up,
        Down,
        Left,
        Right,
        PageUp,
        End,
        Enter,
        Enter,
        Backspace,
        Wheel(3),
        Typed('1'),
        Typed('n'),
        Typed('é'),
        Typed('='),
        Typed('-'),
        Tab,
    ];
    let rng = &mut Rng::from_seed("monkey");
    let apps = SCENES.map(|(_, keys)| after(keys, COLOURED));
    let extremes = [PLAIN, COLOURED]
        .map(|look| extreme_games().into_iter().map(move |scene| App::new(scene, look)));
    for mut app in apps.into_iter().chain(extremes.into_iter().flatten()) {
        for _ in 0..150 {
            let (width, height) =
                [(78, 22), (80, 24), (101, 31), (200, 60), (1, 1), (0, 0)][rng.below(6)];
            let last_row =
                frame(&mut app, width, height).lines().last().unwrap_or_default().to_string();
            assert!(
                width < 78 || last_row.ends_with("? rules") || last_row.ends_with("Esc back"),
                "{last_row}"
            );
            app.handle(keys[rng.below(keys.len())]);
            if !app.is_open() {
                break;
            }
        }
    }
}

#[test]
fn the_latest_hint_shows_beside_the_widest_board() {
    let codes = Codes::with_alphabet(8, "0123456789ABCDEF", true).unwrap();
    let mut app = App::new(mastermind(codes, 12), PLAIN);
    for _ in 0..3 {
        app.handle(Input::Tab);
    }
    assert!(frame(&mut app, 78, 22).contains("A good guess is"));
}
