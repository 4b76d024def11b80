//! The main menu, and what each item leads to.

use crate::deal::Origin;
use crate::save::AnyGame;
use parlour_games::genie::Deck;
use parlour_games::mastermind::{Codes, Preset};
use parlour_games::memory::Deal;
use parlour_games::{Choice, Invalid, Playthrough};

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
    /// The game with the secret that `origin` gives.
    pub fn deal(self, origin: &Origin) -> Result<AnyGame, Invalid> {
        Ok(match self {
            Self::Genie => AnyGame::Genie(Playthrough::new(origin.genie(Deck::standard(), None)?)),
            Self::Memory => AnyGame::Memory(Playthrough::new(origin.memory(Deal::USUAL_PAIRS)?)),
            Self::Mastermind(preset) => {
                AnyGame::Mastermind(Playthrough::new(origin.mastermind(preset.rules())?))
            }
        })
    }
}

/// Something to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Play a game.
    Play(UsualGame),
    /// See the table for a code.
    Table,
    /// See the answer key for a code.
    Answers,
    /// See the working behind one score.
    Score,
    /// Have Parlour do the guessing.
    Assist,
}

/// An item of the main menu.
#[derive(Clone, Copy, Debug)]
pub struct MenuItem {
    /// What it leads to.
    pub activity: Activity,
    /// What it is called.
    pub name: &'static str,
    /// What it is, in a few words.
    pub about: &'static str,
}

const fn item(activity: Activity, name: &'static str, about: &'static str) -> MenuItem {
    MenuItem { activity, name, about }
}

const fn mastermind(preset: Preset) -> Activity {
    Activity::Play(UsualGame::Mastermind(preset))
}

/// Scripts pick these by number, so a new one goes last.
pub const MENU: [MenuItem; 10] = [
    item(Activity::Play(UsualGame::Genie), "Genie", "guess the card and win a wish"),
    item(Activity::Play(UsualGame::Memory), "Memory", "find the pairs in two rows"),
    item(mastermind(Preset::Digits), "Mastermind", "break a code from 0000 to 9999"),
    item(mastermind(Preset::Beginner), "Beginner", "five colours, answered spot by spot"),
    item(mastermind(Preset::Classic), "Classic", "the board game, with six colours"),
    item(mastermind(Preset::Bulls), "Bulls and Cows", "digits that never repeat"),
    item(Activity::Table, "Table", "all 10,000 guesses against one code"),
    item(Activity::Answers, "Answers", "how often each count comes up, and why"),
    item(Activity::Score, "Score", "one guess, explained"),
    item(Activity::Assist, "I guess your code", "think of one, and give me the scores"),
];

/// The items as they are picked, numbered from 1.
pub fn choices() -> Vec<Choice> {
    MENU.iter().zip(1..).map(|(item, number)| Choice::new(number, item.name)).collect()
}

/// The codes of the items that are not games.
pub fn usual_codes() -> Codes {
    Preset::Digits.rules().codes
}
