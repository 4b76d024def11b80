//! The genie's game as a dialog.

use super::console::{Console, Question, Stop, title};
use super::game::{Dialog, GoOnAnswers, ask_with_hints, confirm};
use super::menu;
use crate::art::{Line, cards, ink, paint, spans};
use crate::kept_game::KeptGame;
use parlour_games::genie::{Card, Deck, Genie, Guess, Verdict};
use parlour_games::{Game, Status, fold_case};
use parlour_play::active::ActiveGame;
use parlour_play::words::{self, FAREWELL, counted};

impl Dialog for Genie {
    /// If the deck has a suit or a value called "hint", the word picks that.
    fn is_hint(&self, answer: &str) -> bool {
        fold_case(answer) == "hint" && self.read_move(answer).is_err()
    }

    fn asks_to_go_on(verdict: &Verdict) -> Option<GoOnAnswers> {
        (*verdict != Verdict::RightSuit).then_some(GoOnAnswers { go_on: "y", give_up: "n" })
    }

    fn converse(console: &mut Console, game: &mut KeptGame<Self>) -> Result<(), Stop> {
        console.out.say(title("Welcome! I am the genie of the lamp."))?;
        console.out.tell(&words::genie_rules(game.now().view()))?;
        console.out.say("Come, play for one wish.")?;
        while game.status() == Status::Playing {
            take_turn(console, game)?;
        }
        if game.status() == Status::Won {
            let guesses = counted(game.now().turns(), "guess");
            let granted = format!(" You found my card in {guesses}. Your wish is granted.");
            console.out.say(spans![paint(ink::GOOD, "Congratulations!"), granted])?;
        } else {
            show_card(console, "My card was the", game.now().view().deck(), game.now().secret())?;
        }
        Ok(console.out.say(FAREWELL)?)
    }
}

/// Asks for a suit or a value, gives the verdict, and after a miss offers another try.
fn take_turn(console: &mut Console, game: &mut KeptGame<Genie>) -> Result<(), Stop> {
    let guess = ask_guess(console, game)?;
    let verdict = game.play(guess)?;
    let view = game.now().view();
    if let (Some(suit), Guess::Value(value)) = (view.suit(), guess) {
        show_card(console, "You chose the", view.deck(), Card { suit, value })?;
    }
    let miss = match verdict {
        Verdict::RightCard => return Ok(()),
        Verdict::RightSuit => return Ok(console.out.say(paint(ink::GOOD, "That is my suit!"))?),
        Verdict::WrongSuit => "That is the wrong suit.",
        Verdict::WrongValue => "That is the wrong value.",
    };
    let tries_left = match view.tries().map(|tries| tries - game.now().turns()) {
        None => String::new(),
        Some(0) => " You are out of tries.".into(),
        Some(left) => format!(" You have {} left.", counted(left, "try")),
    };
    console.out.say(spans![paint(ink::BAD, miss), tries_left])?;
    let help = "Answer y to guess at the same card again, or n to give up and see it.";
    let question = Question::new("Would you like to try again? (y/n)", help);
    if game.status() == Status::Playing && !confirm(console, game, &question)? {
        game.change(ActiveGame::give_up)?;
    }
    Ok(())
}

fn ask_guess(console: &mut Console, game: &mut KeptGame<Genie>) -> Result<Guess, Stop> {
    let view = game.now().view();
    let prompt = if view.suit().is_some() { "Which value?" } else { "Which suit?" };
    let help = words::genie_rules(view)
        + " Answer with a label, a name, or the start of a name, or type hint.";
    let look = console.out.look;
    let entry = |index: usize| -> Line {
        let name = match view.guess(index) {
            Guess::Suit(suit) => cards::suit_title(view.deck(), suit, look),
            Guess::Value(value) => view.deck().values()[value].name.as_str().into(),
        };
        let tried = view.misses().contains(&view.guess(index));
        if tried { spans![name, paint(ink::FAINT, " (tried)")] } else { name }
    };
    let question = Question { above: menu::rows(view.menu(), entry), prompt, help: &help };
    let read = |now: &Genie, answer: &str| menu::pick(now.view().menu(), answer);
    let index =
        ask_with_hints(console, game, &question, Genie::is_hint, read)?.ok_or(Stop::Quit)?;
    Ok(game.now().view().guess(index))
}

fn show_card(console: &mut Console, lead: &str, deck: &Deck, card: Card) -> Result<(), Stop> {
    console.out.say(spans![lead, " ", paint(ink::STRONG, deck.name(card)), "."])?;
    Ok(console.out.draw(cards::face(deck, card, console.out.look))?)
}
