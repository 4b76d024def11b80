//! A snapshot of every scene, and that no size or input upsets one.

use super::app::{App, Scene};
use super::input::Input;
use super::main_menu::MainMenu;
use super::play::{self, OnScreen};
use crate::art::Look;
use crate::kept_game::{KeptGame, PlayContext};
use parlour_games::genie::Deck;
use parlour_games::mastermind::{Codes, Preset, Rules};
use parlour_games::{Invalid, Playthrough, Rng};
use parlour_play::deal::Origin;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::time::{Duration, Instant};

const PLAIN: Look = Look { colour: false, ascii: false, art: true };

fn main_menu() -> Box<dyn Scene> {
    Box::new(MainMenu::new(PlayContext::nowhere(), Some("tea".into())))
}

/// The frame once everything has stopped moving.
fn frame(app: &mut App, width: u16, height: u16) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    app.draw(&mut buffer, Instant::now() + Duration::from_secs(9));
    let row = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_string()
    };
    buffer.content.chunks(width.max(1).into()).map(row).collect::<Vec<_>>().join("\n")
}

fn after(keys: &str, look: Look) -> App {
    let mut app = App::new(main_menu(), look);
    for key in keys.chars() {
        frame(&mut app, 80, 24);
        app.handle(
            [('\n', Input::Enter), ('\t', Input::Tab)]
                .into_iter()
                .find(|it| it.0 == key)
                .map_or(Input::Typed(key), |it| it.1),
        );
    }
    app
}

const SCENES: [(&str, &str); 14] = [
    ("main_menu", ""),
    ("genie_suits", "1\nhe\n"),
    ("genie_values", "1\nsp\nq\n"),
    ("genie_won", "1\nsp\n4\n"),
    ("memory_miss", "2\n2\n11\n1\n12\n"),
    ("mastermind_hints", "3\n0123\n4567\n52\t\t\t"),
    ("mastermind_review", "3\n0123\n0000\n5241\n\n"),
    ("beginner", "4\nrbyg\n"),
    ("rules", "5\n?"),
    ("table", "7\n0120\n"),
    ("ask_code", "8\n01"),
    ("score", "9\n0120\n0012\n"),
    ("assist", "10\n1 1\n"),
    ("record", "11\n"),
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
    insta::assert_snapshot!("too_small", frame(&mut after("", PLAIN), 40, 4));
}

#[test]
fn a_missed_pair_stays_up_until_the_next_key() {
    let mut app = after("2\n1\n12\n", PLAIN);
    let faces = |app: &mut App| frame(app, 80, 24).matches(['♥', '♠', '♦', '♣']).count();
    assert_eq!(faces(&mut app), 4);
    app.handle(Input::Right);
    assert_eq!(faces(&mut app), 0);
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
fn any_input_at_any_size_leaves_the_keys_showing() {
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
    ];
    let rng = &mut Rng::from_seed("monkey");
    let apps = SCENES.map(|(_, keys)| after(keys, Look { colour: true, ..PLAIN }));
    for mut app in
        apps.into_iter().chain(extreme_games().into_iter().map(|scene| App::new(scene, PLAIN)))
    {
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
        }
    }
}

#[test]
fn the_latest_hint_shows_beside_the_widest_board() {
    let codes = Codes::with_alphabet(8, "0123456789ABCDEF", true).unwrap();
    let mut app = App::new(mastermind(codes, 12), PLAIN);
    (0..3).for_each(|_| app.handle(Input::Tab));
    assert!(frame(&mut app, 78, 22).contains("A good guess is"));
}
