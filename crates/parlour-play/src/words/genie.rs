//! What the genie says on a screen.

use super::{FAREWELL, counted};
use parlour_games::genie::{Genie, Guess};
use parlour_games::{Choice, Event, Game, Playthrough, Status};

const TAUNTS: [&str; 4] =
    ["Ha!", "Ho ho!", "Not even warm.", "I have waited a thousand years; I can wait."];

/// How the genie takes things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what it says")]
pub enum Mood {
    Sly,
    Gloating,
    Amazed,
}

/// How he takes the last guess of `game`, and what he says. `name` writes an item of the deck.
pub fn speech(game: &Playthrough<Genie>, name: impl Fn(&Choice) -> String) -> (Mood, String) {
    let (view, turns) = (game.now().view(), game.now().turns());
    let card = || view.deck().name(game.now().secret());
    let guess = |event: &Event<Guess>| if let Event::Move(it) = *event { Some(it) } else { None };
    let (suits, values) = (view.deck().suits(), view.deck().values());
    let taunt = |miss: String| {
        let taunt = TAUNTS[(turns as usize - 1) % TAUNTS.len()];
        (Mood::Gloating, format!("{taunt} The wrong {miss}. Try again!"))
    };
    match (game.status(), game.events().iter().rev().find_map(guess)) {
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
    }
}
