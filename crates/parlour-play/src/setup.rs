//! The form behind the set-up screens, which edits a game's [`Settings`] one field at a time.

use crate::any_game::AnyGame;
use crate::deal::Origin;
use crate::settings::{MastermindSettings, Settings, numerals};
use crate::words::{self, preset_title};
use parlour_games::genie::Deck;
use parlour_games::mastermind::{Preset, Rules, Size};
use parlour_games::memory::Deal;
use parlour_games::{Game, Invalid};
use std::ops::RangeInclusive;

/// The letters that stand for colours.
const COLOURS: &str = "RGBYOPWK";
const MOST_TRIES: u32 = 99;

/// A game with its usual settings, as the menu offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UsualGame {
    /// With the standard deck.
    Genie,
    /// With ten pairs.
    Memory,
    /// Under one of the rule sets.
    Mastermind(Preset),
}

impl UsualGame {
    /// The position of each is its number in a link to the set-up screen, so the order is fixed.
    const ALL: [Self; 6] = [
        Self::Mastermind(Preset::Digits),
        Self::Mastermind(Preset::Beginner),
        Self::Mastermind(Preset::Classic),
        Self::Mastermind(Preset::Bulls),
        Self::Memory,
        Self::Genie,
    ];

    /// What it is called.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Genie => "Genie",
            Self::Memory => "Memory",
            Self::Mastermind(preset) => preset_title(preset),
        }
    }

    /// Its settings.
    pub fn settings(self) -> Settings {
        match self {
            Self::Genie => Settings::Genie { deck: Deck::standard(), tries: None },
            Self::Memory => Settings::Memory { pairs: Deal::USUAL_PAIRS },
            Self::Mastermind(preset) => {
                Settings::Mastermind(MastermindSettings::new(preset.rules(), false))
            }
        }
    }
}

/// A row of the form. Every value is a number, where 0 stands for "no" and for "no limit".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "`Setup::name_of` says what each is")]
pub enum Field {
    Game,
    Pegs,
    Symbols,
    Repeats,
    Turns,
    Hard,
    Pairs,
    Tries,
}

impl Field {
    /// All of them, for any game.
    pub const ALL: [Self; 8] = {
        use Field::*;
        [Game, Pegs, Symbols, Repeats, Turns, Hard, Pairs, Tries]
    };

    /// Its key in a link to the set-up screen, which must not change with its name.
    pub fn key(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Pegs => "pegs",
            Self::Symbols => "symbols",
            Self::Repeats => "repeats",
            Self::Turns => "turns",
            Self::Hard => "hard-mode",
            Self::Pairs => "pairs",
            Self::Tries => "tries",
        }
    }

    /// The values that it can have.
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Game => 0..=UsualGame::ALL.len() as u32 - 1,
            Self::Pegs => 1..=Size::MOST_PEGS.into(),
            Self::Symbols => 1..=Size::MOST_SYMBOLS.into(),
            Self::Repeats | Self::Hard => 0..=1,
            Self::Turns => 1..=Rules::MOST_TURNS,
            Self::Pairs => 1..=Deal::MOST_PAIRS.into(),
            Self::Tries => 0..=MOST_TRIES,
        }
    }

    /// Whether its value is a count, which can be typed.
    pub fn is_count(self) -> bool {
        !matches!(self, Self::Game | Self::Repeats | Self::Hard)
    }

    /// One of its values in words.
    pub fn words(self, value: u32) -> String {
        match (self, value) {
            (Self::Game, _) => UsualGame::ALL[value as usize].title().into(),
            (Self::Repeats | Self::Hard, 0) => "no".into(),
            (Self::Repeats | Self::Hard, _) => "yes".into(),
            (Self::Tries, 0) => "no limit".into(),
            _ => value.to_string(),
        }
    }
}

/// Settings that are being edited, and the usual game that they started from.
#[derive(Clone, Debug)]
pub struct Setup {
    game: UsualGame,
    settings: Settings,
}

/// The form starts with the usual Mastermind.
impl Default for Setup {
    fn default() -> Self {
        Self::new(UsualGame::Mastermind(Preset::Digits))
    }
}

impl Setup {
    fn new(game: UsualGame) -> Self {
        Self { game, settings: game.settings() }
    }

    /// The settings as they stand. They may contradict each other.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The fields that its game has.
    pub fn fields(&self) -> &'static [Field] {
        use Field::*;
        match self.game {
            UsualGame::Genie => &[Game, Tries],
            UsualGame::Memory => &[Game, Pairs],
            UsualGame::Mastermind(Preset::Beginner) => &[Game, Pegs, Symbols, Turns, Hard],
            UsualGame::Mastermind(_) => &[Game, Pegs, Symbols, Repeats, Turns, Hard],
        }
    }

    /// What a field is called.
    pub fn name_of(&self, field: Field) -> &'static str {
        let is_in_colours = |preset: Preset| preset.rules().codes.colours().is_some();
        match (field, self.game) {
            (Field::Game, _) => "Game",
            (Field::Pegs, _) => "Pegs",
            (Field::Symbols, UsualGame::Mastermind(preset)) if is_in_colours(preset) => "Colours",
            (Field::Symbols, _) => "Digits",
            (Field::Repeats, _) => "Repeats",
            (Field::Turns, _) => "Turns",
            (Field::Hard, _) => "Hard mode",
            (Field::Pairs, _) => "Pairs",
            (Field::Tries, _) => "Tries",
        }
    }

    /// The value of a field, or 0 for a field of another game.
    pub fn get(&self, field: Field) -> u32 {
        match (&self.settings, field) {
            (_, Field::Game) => {
                UsualGame::ALL.iter().position(|&game| game == self.game).unwrap_or(0) as u32
            }
            (Settings::Genie { tries, .. }, Field::Tries) => tries.unwrap_or(0),
            (Settings::Memory { pairs }, Field::Pairs) => (*pairs).into(),
            (Settings::Mastermind(settings), Field::Pegs) => settings.pegs as u32,
            (Settings::Mastermind(settings), Field::Symbols) => settings.alphabet.len() as u32,
            (Settings::Mastermind(settings), Field::Repeats) => settings.repeats.into(),
            (Settings::Mastermind(settings), Field::Turns) => settings.turns,
            (Settings::Mastermind(settings), Field::Hard) => settings.is_hard.into(),
            _ => 0,
        }
    }

    /// Gives a field the value in its range that is nearest to `value`. Choosing a game resets the
    /// other fields, and a field that the game does not have is ignored.
    pub fn set(&mut self, field: Field, value: u32) {
        if !self.fields().contains(&field) {
            return;
        }
        let value = value.clamp(*field.range().start(), *field.range().end());
        match (&mut self.settings, field) {
            (_, Field::Game) => *self = Self::new(UsualGame::ALL[value as usize]),
            (Settings::Genie { tries, .. }, Field::Tries) => *tries = (value > 0).then_some(value),
            (Settings::Memory { pairs }, Field::Pairs) => *pairs = value as u8,
            (Settings::Mastermind(settings), Field::Pegs) => settings.pegs = value as usize,
            (Settings::Mastermind(settings), Field::Symbols) => {
                settings.alphabet = alphabet_for(self.game, value as usize);
            }
            (Settings::Mastermind(settings), Field::Repeats) => settings.repeats = value == 1,
            (Settings::Mastermind(settings), Field::Turns) => settings.turns = value,
            (Settings::Mastermind(settings), Field::Hard) => settings.is_hard = value == 1,
            _ => {}
        }
    }

    /// The rules of its game in words, unless the settings contradict each other.
    pub fn rules_in_words(&self) -> Result<String, Invalid> {
        // The rules do not depend on the secret, so any seed will do.
        Ok(match self.settings.deal(&Origin::Seed(String::new()))? {
            AnyGame::Genie(game) => words::genie_rules(game.now().view()),
            AnyGame::Memory(game) => words::memory_rules(game.now().view()),
            AnyGame::Mastermind(game) => words::mastermind_rules(game.now()),
        })
    }
}

/// An alphabet of `count` symbols for `game`. A game of colours keeps its own and gains others, for
/// as long as there are enough colours. Otherwise the symbols are numerals.
fn alphabet_for(game: UsualGame, count: usize) -> Vec<char> {
    let UsualGame::Mastermind(preset) = game else { return numerals(count) };
    let codes = preset.rules().codes;
    if codes.colours().is_none() || count > COLOURS.len() {
        return numerals(count);
    }
    let others = COLOURS.chars().filter(|colour| !codes.alphabet().contains(colour));
    codes.alphabet().iter().copied().chain(others).take(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_field_of_every_game_keeps_the_value_that_it_is_given() {
        for game in UsualGame::ALL {
            for &field in Setup::new(game).fields() {
                assert!(Field::ALL.contains(&field), "{field:?}");
                for value in [*field.range().start(), *field.range().end()] {
                    let mut setup = Setup::new(game);
                    setup.set(field, value);
                    assert_eq!(setup.get(field), value, "{game:?}, {field:?}");
                }
            }
        }
    }

    #[test]
    fn each_game_starts_from_its_usual_rules() {
        let keys = UsualGame::ALL.map(|game| game.settings().record_key());
        assert_eq!(keys, ["digits", "beginner", "classic", "bulls", "10 pairs", "standard deck"]);
    }

    #[test]
    fn fields_keep_to_their_ranges_and_may_contradict_each_other() {
        let mut setup = Setup::new(UsualGame::Mastermind(Preset::Classic));
        setup.set(Field::Pegs, 99);
        setup.set(Field::Hard, 1);
        assert_eq!(setup.settings().record_key(), "8x6, 10 turns, hard");
        setup.set(Field::Repeats, 0);
        assert!(setup.rules_in_words().is_err());
        setup.set(Field::Symbols, 8);
        assert!(setup.rules_in_words().unwrap().contains("R G B Y O P W K"));
    }
}
