//! The parlour's name, and a picture for each item of the menu.

use super::genie::{self, Mood};
use super::tiles::{self, BACK, FELT, SPENT};
use super::{Line, Look, ink, paint, pegs, spans};
use anstyle::Style;
use parlour_games::genie::Deck;
use parlour_games::mastermind::{Code, Preset, Turn, score};
use parlour_play::menu::Activity;
use parlour_play::setup::UsualGame;

const NIGHT: Style = ink::on(252, 235);

/// The name, two rows high.
pub fn name(look: Look) -> Vec<Line> {
    let rows = look.pick(
        ["█▀█ ▄▀█ █▀█ █   █▀█ █ █ █▀█", "█▀▀ █▀█ █▀▄ █▄▄ █▄█ █▄█ █▀▄"],
        ["      P A R L O U R", "      ============="],
    );
    rows.map(|row| paint(ink::GOLD, row)).into()
}

/// Pictures side by side, each centred on the tallest.
fn side_by_side(pictures: &[Vec<Line>]) -> Vec<Line> {
    let height = pictures.iter().map(Vec::len).max().unwrap_or(0);
    let slice = |picture: &Vec<Line>, row: usize| {
        let line = row.checked_sub((height - picture.len()) / 2).and_then(|row| picture.get(row));
        line.cloned().unwrap_or_default().padded(picture[0].width())
    };
    (0..height).map(|row| pictures.iter().map(|picture| slice(picture, row)).collect()).collect()
}

/// The picture for an activity, or a hand of cards for anything else, and what it lies on.
pub fn poster(activity: Option<Activity>, look: Look) -> (Vec<Line>, Style) {
    let card = |suit, value| tiles::playing_card(&Deck::standard(), suit, Some(value), look);
    match activity {
        Some(Activity::Play(UsualGame::Genie)) => (
            side_by_side(&[genie::picture(Mood::Sly, look), vec!["  ".into()], card(0, 10)]),
            NIGHT,
        ),
        Some(Activity::Play(UsualGame::Memory)) => {
            let rows = [["1", "X", "=7", "4", "5"], ["6", "7", "8", "=7", "X"]];
            (rows.map(|row| memory_row(&row, look)).join(&Line::default()), FELT)
        }
        Some(Activity::Play(UsualGame::Mastermind(preset))) => (short_game(preset, look), NIGHT),
        Some(Activity::Assist | Activity::Score | Activity::Daily) => {
            (short_game(Preset::Digits, look), NIGHT)
        }
        Some(Activity::Table | Activity::Answers) => (table_top(), NIGHT),
        Some(Activity::Record) | None => {
            (side_by_side(&[card(3, 12), vec!["  ".into()], card(2, 11)]), FELT)
        }
    }
}

fn memory_row(cards: &[&str], look: Look) -> Vec<Line> {
    let card = |label: &&str| match label.strip_prefix('=').and_then(|value| value.parse().ok()) {
        Some(value) => tiles::numbered(value, false, (7, 5), look),
        None if *label == "X" => tiles::labelled("X".into(), (7, 5), SPENT, look),
        None => tiles::back((*label).into(), (7, 5), BACK, look),
    };
    let spaced = |card: Vec<Line>| card.into_iter().map(|row| row.padded(7)).collect();
    side_by_side(&Vec::from_iter(cards.iter().map(card).map(spaced)))
}

fn short_game(preset: Preset, look: Look) -> Vec<Line> {
    let rules = preset.rules();
    let guesses = [[0, 1, 2, 3], [1, 4, 3, 0], [4, 0, 3, 2], [2, 4, 3, 1]].map(Code::from_symbols);
    let row = |guess: Code| {
        let turn = Turn { guess, clue: rules.feedback.clue(guesses[3].unwrap_or(guess), guess) };
        [spans![pegs::row(&rules.codes, guess), "  ", pegs::marks(turn, look)], Line::default()]
    };
    guesses.into_iter().flatten().flat_map(row).collect()
}

fn table_top() -> Vec<Line> {
    let (size, code) = (Preset::Digits.rules().codes.size(), Code::from_symbols([0, 1, 2, 0]));
    let rows = code
        .into_iter()
        .flat_map(|code| size.codes().take(10).map(move |guess| (code, guess, score(code, guess))));
    let rows = rows.map(|(code, guess, it)| {
        format!("{code:?}  {guess:?}   {}      {}      {}", it.right, it.wrong_spot, it.sum())
            .into()
    });
    [paint(ink::GOLD, "Code  Guess  Right  Wrong  Sum")]
        .into_iter()
        .chain(rows)
        .chain(["...".into()])
        .collect()
}
