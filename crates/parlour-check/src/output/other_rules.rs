//! Works out the rules of a table from the guesses that it shows.
//!
//! The result is only a lead. It is believed once the reader has found a table under those rules.

use parlour_games::mastermind::{Codes, Preset, Size};
use parlour_play::settings::numerals;
use std::collections::{BTreeMap, HashSet};

/// Fewer guesses than this say too little about the rules.
const FEWEST_GUESSES: usize = 20;
/// A character is a symbol if one guess in so many has it. Rarer ones are from headings or damaged rows.
const RAREST_SYMBOL: usize = 50;
/// No row has more cells than this.
const MOST_CELLS: usize = 40;

/// The codes whose table the `lines` seem to be.
pub(super) fn likeliest_codes(lines: &[String]) -> Option<Codes> {
    let rows = commonest_rows(lines);
    let width = rows.first()?.len();
    let column = |column: usize| rows.iter().map(|row| row[column].to_string()).collect();
    let mut columns: Vec<Vec<String>> = (0..width).map(column).collect();
    // With spaces between the symbols, a row is two codes and then two or three counts.
    let pegs = width.saturating_sub(2) / 2;
    let spaced = rows.iter().map(|row| row[pegs..2 * pegs].concat());
    columns.push(spaced.filter(|guess| guess.chars().count() == pegs).collect());

    let candidate = |cells: &Vec<String>| {
        let guesses = distinct_guesses(cells);
        Some((guesses.len(), codes_of(&guesses)?))
    };
    let mut candidates: Vec<(usize, Codes)> = columns.iter().filter_map(candidate).collect();
    // The numbers of the rows may be about as many as the guesses, but then they use more symbols.
    let most = candidates.iter().map(|&(guesses, _)| guesses).max()?;
    candidates.retain(|&(guesses, _)| 100 * guesses >= 95 * most);
    candidates.into_iter().map(|(_, codes)| codes).min_by_key(|codes| codes.size().count())
}

/// The cells of those `lines` that have the commonest number of cells.
fn commonest_rows(lines: &[String]) -> Vec<Vec<&str>> {
    let is_between_cells = |character: char| {
        let box_drawing = '\u{2500}'..='\u{257f}';
        character.is_whitespace()
            || character.is_ascii_punctuation()
            || box_drawing.contains(&character)
    };
    let rows = lines.iter().map(|line| {
        let cells = line.split(is_between_cells).filter(|cell| !cell.is_empty());
        cells.take(MOST_CELLS).collect::<Vec<_>>()
    });
    largest_group(rows.filter(|cells| cells.len() >= 2), Vec::len)
}

/// Those `cells` that have the commonest length, once each and in order.
fn distinct_guesses(cells: &[String]) -> Vec<&str> {
    let mut seen = HashSet::new();
    let distinct = cells.iter().map(String::as_str).filter(|&cell| seen.insert(cell));
    largest_group(distinct, |cell| cell.chars().count())
}

/// The most `items` that have one `size`.
fn largest_group<T>(items: impl Iterator<Item = T>, size: impl Fn(&T) -> usize) -> Vec<T> {
    let mut groups: BTreeMap<usize, Vec<T>> = BTreeMap::new();
    for item in items {
        groups.entry(size(&item)).or_default().push(item);
    }
    groups.into_values().max_by_key(Vec::len).unwrap_or_default()
}

/// The smallest game that has the `guesses`, which are all of one length.
fn codes_of(guesses: &[&str]) -> Option<Codes> {
    let pegs = guesses.first()?.chars().count();
    if guesses.len() < FEWEST_GUESSES || pegs > Size::MOST_PEGS.into() {
        return None;
    }
    let alphabet: String = alphabet_of(guesses).into_iter().collect();
    let codes = Codes::with_alphabet(pegs, &alphabet, true).ok()?;
    let mut readable = guesses.iter().filter_map(|guess| codes.parse(guess).ok());
    let repeats = readable.any(|guess| guess.repeated_symbol().is_some());
    Codes::with_alphabet(pegs, &alphabet, repeats).ok()
}

/// The symbols of the `guesses`, in their usual order if they have one, or else as they first appear.
fn alphabet_of(guesses: &[&str]) -> Vec<char> {
    let mut uses: BTreeMap<char, usize> = BTreeMap::new();
    let mut alphabet = Vec::new();
    for symbol in guesses.iter().flat_map(|guess| guess.chars()) {
        let count = uses.entry(symbol).or_default();
        if *count == 0 {
            alphabet.push(symbol);
        }
        *count += 1;
    }
    alphabet.retain(|symbol| uses[symbol] > 2 && uses[symbol] * RAREST_SYMBOL >= guesses.len());

    let classic = Preset::Classic.rules().codes.alphabet().to_vec();
    for usual in [numerals(Size::MOST_SYMBOLS.into()), classic] {
        let place =
            |symbol: &char| usual.iter().position(|letter| letter.eq_ignore_ascii_case(symbol));
        if alphabet.iter().all(|symbol| place(symbol).is_some()) {
            alphabet.sort_by_key(place);
            alphabet.iter_mut().for_each(char::make_ascii_uppercase);
            break;
        }
    }
    alphabet
}
