//! What the genie says on a screen.

use super::games::FAREWELL;
use super::phrase::counted;
use parlour_games::genie::{Genie, Guess};
use parlour_games::{Choice, Event, Game, Playthrough, Status};

const TAUNTS: [&str; 4] =
    ["Ha!", "Ho ho!", "Not even warm.", "I have waited a thousand years; I can wait."];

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

/// His answer to the last guess of `game`. `name` writes a suit or a value of the deck.
pub fn speech(game: &Playthrough<Genie>, name: impl Fn(&Choice) -> String) -> Speech {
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
            let words = format!("Congratulations! The {card}, in {guesses}. Your wish is granted.");
            (Mood::Amazed, words)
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
