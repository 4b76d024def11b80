//! The record's file: importing into it, backing it up, and adding to it from many processes.

use crate::run::Place;
use serde_json::json;

fn games(place: &Place) -> u64 {
    let standings = place.run("stats --format json", "").json();
    standings.as_array().unwrap().iter().map(|standing| standing["games"].as_u64().unwrap()).sum()
}

#[test]
fn a_backup_restores_the_record_and_the_saves() {
    let (one, other) = (Place::new(), Place::new());
    one.write("backup.txt", include_str!("../data/backup-1.txt"));
    let run = one.run("stats --import backup.txt --backup again.txt", "").exits(0);
    assert!(run.err.contains("won in 2 turns is among your games; added 2 games"), "{}", run.err);
    one.run("stats --backup again.txt", "").refused("exists");

    other.write("again.txt", one.read("again.txt"));
    for _ in 0..2 {
        other.run("stats --import again.txt", "").exits(0);
    }
    assert_eq!(other.read("home/record.tsv"), one.read("home/record.tsv"));
    let save = other.read("home/saves/mastermind-daily20261225.txt");
    assert_eq!(save, include_str!("../data/save-3-mastermind.txt"));
    assert_eq!(other.run("review --format json", "").json()["turns"], json!(2));
}

#[test]
fn games_are_added_to_a_record_in_utf_16() {
    let place = Place::new();
    let record = format!("\u{feff}{}", include_str!("../data/record-1.tsv"));
    place.write(
        "home/record.tsv",
        record.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    place.write("more.tsv", include_str!("../data/record-3.tsv"));
    place.run("stats --import more.tsv", "").exits(0);
    assert_eq!(games(&place), 5);
}

#[test]
fn no_game_is_lost_when_many_parlours_add_at_once() {
    let place = Place::new();
    let import = |number| {
        let line = include_str!("../data/record-3.tsv").replace("q7", &format!("game{number}"));
        place.write(&format!("{number}.tsv"), line);
        let mut command = place.command(&format!("stats --import {number}.tsv"));
        command
            .stdout(std::process::Stdio::null())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut parlour in (0..12).map(import).collect::<Vec<_>>() {
        assert!(parlour.wait().unwrap().success());
    }
    assert_eq!(games(&place), 12);
}
