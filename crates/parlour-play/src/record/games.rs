//! The record as a set of games, which is the same in whatever order its lines arrive.

use super::cells::{self, DateOrder};
use super::line::{FinishedGame, ParsedLine};
use crate::day::Day;
use crate::text::printable;
use crate::words::counted;
use std::cell::LazyCell;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;

/// A warning names at most this many lines.
const MOST_NAMED: usize = 3;

/// The games of a record. It is written out as it was read, but for the games that have changed,
/// so a line that cannot be read is never lost.
#[derive(Default)]
pub struct Record<'a> {
    lines: Vec<Line<'a>>,
    /// The place in `lines` of each game, by its id.
    places: HashMap<&'a str, usize>,
    /// What is wrong with the first few lines that could not be read in full.
    named_faults: Vec<String>,
    faults: usize,
}

enum Line<'a> {
    /// A game, and the text that it was read from unless it has changed since.
    Game(FinishedGame<'a>, Option<&'a str>),
    Unreadable(&'a str),
}

/// What a game has done to a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It was not there.
    Added,
    /// It was there, with less known of it or with a worse ending.
    Mended,
    /// It was there already.
    None,
}

impl<'a> Record<'a> {
    /// Reads the `text` of a record. Lines about the same game become one.
    pub fn read(text: &'a str) -> Self {
        let mut record = Self::default();
        let date_order =
            LazyCell::new(|| DateOrder::shown_by(text.lines().filter_map(ParsedLine::date_of)));
        let mut games_by_day: HashMap<Option<Day>, u64> = HashMap::new();
        for (line, number) in text.lines().zip(1..) {
            if cells::split(line).all(str::is_empty) {
                continue;
            }
            let Some(ParsedLine { mut game, has_a_time_cell, bad_cell }) =
                ParsedLine::parse(line, || *date_order)
            else {
                record.note_fault(number, "it is damaged, or from a newer Parlour");
                record.lines.push(Line::Unreadable(line));
                continue;
            };
            if let Some(why) = bad_cell {
                record.note_fault(number, &why);
            }
            // Before version 3, only their order in the file said which of a day's games came first.
            let earlier = games_by_day.entry(game.day).or_default();
            if !has_a_time_cell {
                game.time = Some(game.time_or_day() + *earlier);
            }
            *earlier += u64::from(record.take_in(game, Some(line)) == Change::Added);
        }
        record
    }

    fn note_fault(&mut self, number: usize, why: &str) {
        self.faults += 1;
        if self.named_faults.len() < MOST_NAMED {
            self.named_faults.push(format!("line {number}: {}", printable(why)));
        }
    }

    /// Puts `game` on the record, where it counts once.
    pub fn add(&mut self, game: FinishedGame<'a>) -> Change {
        self.take_in(game, None)
    }

    /// Puts the games of these `lines` on the record, and says whether that has changed it.
    pub fn add_lines(&mut self, lines: &'a str) -> bool {
        let changes: Vec<Change> =
            Record::read(lines).games().map(|game| self.add(*game)).collect();
        changes.iter().any(|&change| change != Change::None)
    }

    fn take_in(&mut self, game: FinishedGame<'a>, text: Option<&'a str>) -> Change {
        let place = match self.places.entry(game.id) {
            Entry::Occupied(place) => *place.get(),
            Entry::Vacant(place) => {
                place.insert(self.lines.len());
                self.lines.push(Line::Game(game, text));
                return Change::Added;
            }
        };
        match self.lines[place] {
            Line::Game(known, _) if known.merged(game) != known => {
                self.lines[place] = Line::Game(known.merged(game), None);
                Change::Mended
            }
            _ => Change::None,
        }
    }

    /// The game with this `id`.
    pub fn game(&self, id: &str) -> Option<&FinishedGame<'a>> {
        self.lines[*self.places.get(id)?].game()
    }

    /// Whether judging `game` would add anything: it is not there with its figures, and neither is a
    /// better ending of it.
    pub fn lacks_the_judgement_of(&self, game: FinishedGame<'a>) -> bool {
        self.game(game.id).is_none_or(|known| match game.compare_endings(known) {
            Ordering::Less => true,
            Ordering::Equal => known.lost.is_none(),
            Ordering::Greater => false,
        })
    }

    /// Every game, in no order that means anything.
    pub fn games(&self) -> impl Iterator<Item = &FinishedGame<'a>> {
        self.lines.iter().filter_map(Line::game)
    }

    /// A time for a game that ends `now`, which puts it after every game so far even if the clock
    /// has gone back.
    pub fn next_time(&self, now: u64) -> u64 {
        self.games().map(|game| game.time_or_day().saturating_add(1)).fold(now, u64::max)
    }

    /// Names the lines that could not be read in full, if there are any.
    pub fn warning(&self) -> Option<String> {
        let more = if self.faults > MOST_NAMED { "; and more" } else { "" };
        let (lines, named) = (counted(self.faults, "line"), self.named_faults.join("; "));
        (self.faults > 0).then(|| format!("{lines} could not be read in full ({named}{more})"))
    }
}

impl<'a> Line<'a> {
    fn game(&self) -> Option<&FinishedGame<'a>> {
        match self {
            Self::Game(game, _) => Some(game),
            Self::Unreadable(_) => None,
        }
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| match line {
            Line::Game(_, Some(text)) | Line::Unreadable(text) => writeln!(f, "{text}"),
            Line::Game(game, None) => writeln!(f, "{game}"),
        })
    }
}
