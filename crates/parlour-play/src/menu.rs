//! The main menu, and what each item leads to.

use crate::setup::UsualGame;
use parlour_games::Choice;
use parlour_games::mastermind::{Codes, Preset};

/// What an item of the menu leads to.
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
    /// See the record.
    Record,
    /// Play today's code.
    Daily,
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

const fn game(game: UsualGame, about: &'static str) -> MenuItem {
    item(Activity::Play(game), game.title(), about)
}

/// Scripts pick these by number or by the start of a name. So a new one goes last, and starts with
/// a letter that no other does.
pub const MENU: [MenuItem; 12] = [
    game(UsualGame::Genie, "guess the card and win a wish"),
    game(UsualGame::Memory, "find the pairs in two rows"),
    game(UsualGame::Mastermind(Preset::Digits), "break a code from 0000 to 9999"),
    game(UsualGame::Mastermind(Preset::Beginner), "five colours, answered spot by spot"),
    game(UsualGame::Mastermind(Preset::Classic), "the board game, with six colours"),
    game(UsualGame::Mastermind(Preset::Bulls), "digits that never repeat"),
    item(Activity::Table, "Table of Mastermind scores", "all 10,000 guesses against one code"),
    item(Activity::Answers, "Answers for Mastermind", "how often each count comes up, and why"),
    item(Activity::Score, "Score a Mastermind guess", "one guess, explained"),
    item(Activity::Assist, "I guess your code", "Mastermind, with you giving the scores"),
    item(Activity::Record, "Your record", "your games and wins, against par"),
    item(Activity::Daily, "Daily Mastermind", "today's code, the same for everyone"),
];

/// A screen that the full-screen menu and the page offer after the items of [`MENU`].
#[derive(Clone, Copy, Debug)]
pub struct ExtraItem {
    /// What it is called.
    pub name: &'static str,
    /// What it is, in a few words.
    pub about: &'static str,
}

/// The screen for setting up a game.
pub const SET_UP: ExtraItem =
    ExtraItem { name: "Pick your own rules", about: "pegs, colours, turns, hard mode, pairs" };
/// The list of saved games.
pub const GAMES: ExtraItem =
    ExtraItem { name: "Unfinished and kept games", about: "resume, discard or review one" };

/// The items as they are picked, numbered from 1.
pub fn choices() -> Vec<Choice> {
    MENU.iter().zip(1..).map(|(item, number)| Choice::new(number, item.name)).collect()
}

/// `items` with Quit after them, as every menu ends.
pub fn with_quit(items: &[Choice]) -> Vec<Choice> {
    [items, &[Choice::new(0, "Quit")]].concat()
}

/// The codes that the table, the answer key, the score and "I guess your code" use in the menu.
pub fn usual_codes() -> Codes {
    Preset::Digits.rules().codes
}
