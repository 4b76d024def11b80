//! The pictures on the main menu: Parlour's name, and a poster for each item.

use super::genie::{self, Mood};
use super::tiles::{self, BACK, FELT, SPENT};
use super::{Line, Look, ink, paint, pegs, spans};
use anstyle::Style;
use parlour_games::genie::Deck;
use parlour_games::mastermind::{Code, Preset, Turn, score};
use parlour_play::menu::Activity;
use parlour_play::setup::UsualGame;

/// A dark background.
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

/// The picture for an activity, or a hand of cards for anything else, and the style of its
/// background.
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
        Some(Activity::Table | Activity::Answers) => (first_rows_of_a_table(), NIGHT),
        Some(Activity::Record) | None => {
            (side_by_side(&[card(3, 12), vec!["  ".into()], card(2, 11)]), FELT)
        }
    }
}

/// A row of Memory cards. `=7` is a 7 face up, `X` is discarded, and any other label is face down.
fn memory_row(cards: &[&str], look: Look) -> Vec<Line> {
    let card = |label: &&str| match label.strip_prefix('=').and_then(|value| value.parse().ok()) {
        Some(value) => tiles::numbered(value, false, (7, 5), look),
        None if *label == "X" => tiles::labelled("X".into(), (7, 5), SPENT, look),
        None => tiles::back((*label).into(), (7, 5), BACK, look),
    };
    let spaced = |card: Vec<Line>| card.into_iter().map(|row| row.padded(7)).collect();
    side_by_side(&cards.iter().map(card).map(spaced).collect::<Vec<_>>())
}

fn code(symbols: [u8; 4]) -> Code {
    Code::from_symbols(symbols).expect("four small symbols make a code")
}

/// The board of a game that is won in four guesses.
fn short_game(preset: Preset, look: Look) -> Vec<Line> {
    let rules = preset.rules();
    let guesses @ [.., secret] = [[0, 1, 2, 3], [1, 4, 3, 0], [4, 0, 3, 2], [2, 4, 3, 1]].map(code);
    let row = |guess: Code| {
        let turn = Turn { guess, clue: rules.feedback.clue(secret, guess) };
        [spans![pegs::row(&rules.codes, guess), "  ", pegs::marks(turn, look)], Line::default()]
    };
    guesses.into_iter().flat_map(row).collect()
}

fn first_rows_of_a_table() -> Vec<Line> {
    let code = code([0, 1, 2, 0]);
    let mut lines = vec![paint(ink::GOLD, "Code  Guess  Right  Wrong  Sum")];
    for guess in Preset::Digits.rules().codes.size().codes().take(10) {
        let score = score(code, guess);
        let (right, wrong_spot, sum) = (score.right, score.wrong_spot, score.sum());
        lines.push(format!("{code:?}  {guess:?}   {right}      {wrong_spot}      {sum}").into());
    }
    lines.push("...".into());
    lines
}
