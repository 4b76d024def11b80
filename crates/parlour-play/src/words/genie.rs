//! What the genie says on a screen.

use super::games::FAREWELL;
use super::phrase::{capitalised, counted};
use parlour_games::genie::{Genie, Guess};
use parlour_games::{Choice, Event, Game, Playthrough, Status};

const GRANTED: &str = "Your wish is granted.";
const TAUNTS: [&str; 4] =
    ["Ha!", "Ho ho!", "Not even warm.", "I have waited a thousand years; I can wait."];

/// The most characters in a wish.
pub const LONGEST_WISH: usize = 60;

/// Where the winner's wish stands. It is never stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wish {
    /// He asks for it, as soon as the game is won.
    Awaited,
    /// It has been made in these words. There are none if the player kept it secret.
    Made(String),
}

impl Wish {
    /// The wish of a game that has just been opened. He does not ask again about an old win.
    pub fn on_opening(game: &Playthrough<Genie>) -> Self {
        if game.status() == Status::Playing { Self::Awaited } else { Self::Made(String::new()) }
    }

    /// Whether he is asking for it now.
    pub fn is_asked(&self, game: &Playthrough<Genie>) -> bool {
        *self == Self::Awaited && game.status() == Status::Won
    }
}

/// The expression on the genie's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what it says")]
pub enum Mood {
    Sly,
    Gloating,
    Amazed,
}

/// What the genie says, and the face that he says it with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Speech {
    /// His expression.
    pub mood: Mood,
    /// His words.
    pub words: String,
}

/// His answer to the last guess of `game`, or to the winner's `wish`.
/// `name` writes a suit or a value of the deck.
pub fn speech(game: &Playthrough<Genie>, wish: &Wish, name: impl Fn(&Choice) -> String) -> Speech {
    let (view, turns) = (game.now().view(), game.now().turns());
    let (suits, values) = (view.deck().suits(), view.deck().values());
    let card = || view.deck().name(game.now().secret());
    let last_guess = game.events().iter().rev().find_map(|event| match *event {
        Event::Move(guess) => Some(guess),
        Event::Hint | Event::GiveUp => None,
    });
    let taunt = |miss: String| {
        let taunt = TAUNTS[(turns as usize - 1) % TAUNTS.len()];
        (Mood::Gloating, format!("{taunt} The wrong {miss}. Try again!"))
    };
    let (mood, words) = match (game.status(), last_guess) {
        (Status::Won, _) => {
            let (card, guesses) = (card(), counted(turns, "guess"));
            let praise = format!("Congratulations! The {card}, in {guesses}.");
            match wish {
                Wish::Awaited => (Mood::Amazed, format!("{praise} What is your wish?")),
                Wish::Made(wish) if wish.trim().is_empty() => {
                    (Mood::Amazed, format!("{praise} {GRANTED}"))
                }
                Wish::Made(wish) => {
                    let delay = "Allow a thousand years for delivery.";
                    (Mood::Sly, format!("\"{}\" {GRANTED} {delay}", as_a_question(wish)))
                }
            }
        }
        (Status::Lost, _) => (Mood::Gloating, format!("My card was the {}. {FAREWELL}", card())),
        (_, None) => {
            (Mood::Sly, "Welcome! Guess my card and one wish is yours. First, which suit?".into())
        }
        (_, Some(Guess::Suit(suit))) if view.suit().is_some() => {
            (Mood::Amazed, format!("By my lamp, it is {}! But which value?", name(&suits[suit])))
        }
        (_, Some(Guess::Suit(suit))) => taunt(format!("suit: not {}", name(&suits[suit]))),
        (_, Some(Guess::Value(value))) => taunt(format!("value: not the {}", name(&values[value]))),
    };
    Speech { mood, words }
}

/// A `wish` as he repeats it: with a capital letter, and a question mark in place of any other.
fn as_a_question(wish: &str) -> String {
    capitalised(wish.trim().trim_end_matches(['.', '!', '?'])) + "?"
}
