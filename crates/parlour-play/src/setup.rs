//! Choosing a game and its rules, one setting at a time.

use crate::deal::Origin;
use crate::save::AnyGame;
use crate::words::{self, preset_title};
use parlour_games::genie::Deck;
use parlour_games::mastermind::{Codes, Preset, Rules, Size};
use parlour_games::memory::Deal;
use parlour_games::{Game, Invalid, Playthrough};
use std::ops::RangeInclusive;

/// The letters that stand for colours.
const COLOURS: &str = "RGBYOPWK";
const MOST_TRIES: u32 = 99;

/// A game under rules that have a name.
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
}

/// Something to choose. Each has a number for its value: 0 is no, or no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Setting::name` says what each is")]
pub enum Setting {
    Game,
    Pegs,
    Symbols,
    Repeats,
    Turns,
    Hard,
    Pairs,
    Tries,
}

impl Setting {
    /// All of them, for any game.
    pub const ALL: [Self; 8] = {
        use Setting::*;
        [Game, Pegs, Symbols, Repeats, Turns, Hard, Pairs, Tries]
    };

    /// What it is called.
    pub fn name(self) -> &'static str {
        ["Game", "Pegs", "Symbols", "Repeats", "Turns", "Hard mode", "Pairs", "Tries"]
            [self as usize]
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
            (Self::Repeats | Self::Hard, _) => ["no", "yes"][value as usize].into(),
            (Self::Tries, 0) => "no limit".into(),
            _ => value.to_string(),
        }
    }
}

/// A value for each setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup([u32; 8]);

/// The game as it usually is.
impl From<UsualGame> for Setup {
    fn from(game: UsualGame) -> Self {
        let preset = if let UsualGame::Mastermind(preset) = game { preset } else { Preset::Digits };
        let Rules { codes, turns, .. } = preset.rules();
        let game = UsualGame::ALL.iter().take_while(|&&other| other != game).count();
        let [game, pegs, symbols] =
            [game, codes.size().pegs(), codes.size().symbols()].map(|count| count as u32);
        let (repeats, hard, tries) = (codes.size().repeats().into(), 0, 0);
        Self([game, pegs, symbols, repeats, turns, hard, Deal::USUAL_PAIRS.into(), tries])
    }
}

impl Setup {
    /// The game that it starts from.
    pub fn game(&self) -> UsualGame {
        UsualGame::ALL[self.get(Setting::Game) as usize]
    }

    /// The settings that its game has.
    pub fn settings(&self) -> &'static [Setting] {
        use Setting::*;
        match self.game() {
            UsualGame::Genie => &[Game, Tries],
            UsualGame::Memory => &[Game, Pairs],
            UsualGame::Mastermind(Preset::Beginner) => &[Game, Pegs, Symbols, Turns, Hard],
            UsualGame::Mastermind(_) => &[Game, Pegs, Symbols, Repeats, Turns, Hard],
        }
    }

    /// The value of a setting.
    pub fn get(&self, setting: Setting) -> u32 {
        self.0[setting as usize]
    }

    /// Gives a setting the nearest `value` that it can have. A new game brings its usual rules.
    pub fn set(&mut self, setting: Setting, value: u32) {
        self.0[setting as usize] = value.clamp(*setting.range().start(), *setting.range().end());
        if setting == Setting::Game {
            *self = self.game().into();
        }
    }

    /// The rules for Mastermind. Colours stay colours for as long as there are enough.
    fn rules(&self, preset: Preset) -> Result<Rules, Invalid> {
        let [pegs, symbols] = [Setting::Pegs, Setting::Symbols].map(|it| self.get(it) as usize);
        let (usual, repeats) = (preset.rules(), self.get(Setting::Repeats) == 1);
        let codes = if usual.codes.colours().is_some() && symbols <= COLOURS.len() {
            let own = usual.codes.alphabet();
            let colours = own.iter().copied().chain(COLOURS.chars().filter(|it| !own.contains(it)));
            Codes::with_alphabet(pegs, &String::from_iter(colours.take(symbols)), repeats)?
        } else {
            Codes::numbered(Size::new(pegs, symbols, repeats)?)
        };
        Ok(Rules { codes, turns: self.get(Setting::Turns), ..usual })
    }

    /// The rules of the game that it asks for, unless the settings contradict each other.
    pub fn rules_in_words(&self) -> Result<String, Invalid> {
        Ok(match self.deal(&Origin::Seed(String::new()))? {
            AnyGame::Genie(game) => words::genie_rules(game.now().view()),
            AnyGame::Memory(game) => words::memory_rules(game.now().view()),
            AnyGame::Mastermind(game) => words::mastermind_rules(game.now()),
        })
    }

    /// The game with the secret that `origin` gives, unless the settings contradict each other.
    pub fn deal(&self, origin: &Origin) -> Result<AnyGame, Invalid> {
        Ok(match self.game() {
            UsualGame::Genie => {
                let tries = Some(self.get(Setting::Tries)).filter(|&tries| tries > 0);
                AnyGame::Genie(Playthrough::new(origin.genie(Deck::standard(), tries)?))
            }
            UsualGame::Memory => {
                AnyGame::Memory(Playthrough::new(origin.memory(self.get(Setting::Pairs) as u8)?))
            }
            UsualGame::Mastermind(preset) => {
                let game = origin.mastermind(self.rules(preset)?)?;
                AnyGame::Mastermind(Playthrough::new(game.hard(self.get(Setting::Hard) == 1)))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::Saved;
    use crate::with_game;

    fn rules_key(setup: Setup) -> Result<String, Invalid> {
        Ok(with_game!(setup.deal(&Origin::Seed("tea".into()))?, game => game.dealt().rules_key()))
    }

    #[test]
    fn each_game_starts_from_its_usual_rules() {
        let keys = UsualGame::ALL.map(|game| rules_key(game.into()).unwrap());
        assert_eq!(keys, ["digits", "beginner", "classic", "bulls", "10 pairs", "standard deck"]);
    }

    #[test]
    fn settings_keep_to_their_ranges_and_may_contradict_each_other() {
        let mut setup = Setup::from(UsualGame::Mastermind(Preset::Classic));
        setup.set(Setting::Pegs, 99);
        setup.set(Setting::Hard, 1);
        assert_eq!(rules_key(setup).unwrap(), "8x6, 10 turns, hard");
        setup.set(Setting::Repeats, 0);
        assert!(rules_key(setup).is_err());
        setup.set(Setting::Symbols, 8);
        assert!(setup.rules_in_words().unwrap().contains("R G B Y O P W K"));
    }
}
