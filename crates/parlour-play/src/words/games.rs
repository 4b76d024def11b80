//! The games, their rules and their answers in words.

use super::phrase::{Phrase, Tone, capitalised, counted};
use crate::settings::{HasSettings, Settings};
use parlour_games::genie::{Deck, Genie, GenieView};
use parlour_games::mastermind::{Clue, Code, Codes, Feedback, Mastermind, Preset, Score, Turn};
use parlour_games::memory::{Board, Memory};
use parlour_games::{Game, Playthrough, Status};

/// What a player who leaves is told.
pub const FAREWELL: &str = "Thank you for playing.";

/// The colours of pegs, in the order that symbols get them.
pub const PEG_COLOURS: [&str; 16] = [
    "red", "green", "blue", "yellow", "orange", "purple", "cyan", "pink", "brown", "lime", "teal",
    "lilac", "sand", "wine", "white", "black",
];

/// A game that can be put into words. Nothing that is stored depends on these words.
pub trait Described: HasSettings {
    /// Its name within a sentence.
    const NAME: &'static str;

    /// Its settings in a few words.
    fn rules_title(&self) -> String {
        settings_in_words(&self.settings())
    }

    /// Its secret, as it is shown to the player.
    fn secret_in_words(&self) -> String;

    /// How far a game has got, in a few words.
    fn progress(game: &Playthrough<Self>) -> String;
}

impl Described for Genie {
    const NAME: &'static str = "genie";

    fn secret_in_words(&self) -> String {
        self.view().deck().name(self.secret())
    }

    fn progress(game: &Playthrough<Self>) -> String {
        let limit = game.now().view().tries().map(|tries| format!(" of {tries}"));
        counted(game.now().turns(), "guess") + &limit.unwrap_or_default()
    }
}

impl Described for Memory {
    const NAME: &'static str = "memory";

    fn secret_in_words(&self) -> String {
        self.secret().to_string()
    }

    fn progress(game: &Playthrough<Self>) -> String {
        let (turns, board) = (counted(game.now().turns(), "turn"), game.now().view());
        format!("{turns}, {} of {} found", board.pairs_found(), board.pairs())
    }
}

impl Described for Mastermind {
    const NAME: &'static str = "mastermind";

    fn secret_in_words(&self) -> String {
        self.write_move(self.secret())
    }

    fn progress(game: &Playthrough<Self>) -> String {
        let turn = game.now().turns() + u32::from(game.status() == Status::Playing);
        format!("guess {turn} of {}", game.now().view().rules.turns)
    }
}

/// The heading above a game with these `settings`.
pub fn game_title(settings: &Settings) -> String {
    match settings {
        Settings::Genie { .. } => capitalised(Genie::NAME),
        Settings::Memory { .. } => capitalised(Memory::NAME),
        Settings::Mastermind(settings) => {
            let title = settings.preset().map_or("Mastermind", preset_title);
            format!("{title}{}", if settings.is_hard { ", hard mode" } else { "" })
        }
    }
}

/// `standard deck, 3 tries`, `10 pairs`, or `classic, hard`.
fn settings_in_words(settings: &Settings) -> String {
    match settings {
        Settings::Genie { deck, tries } => {
            let limit =
                tries.map(|tries| format!(", {}", counted(tries, "try"))).unwrap_or_default();
            if *deck == Deck::standard() {
                format!("standard deck{limit}")
            } else {
                format!("{}x{} deck{limit}", deck.suits().len(), deck.values().len())
            }
        }
        Settings::Memory { pairs } => counted(pairs, "pair"),
        Settings::Mastermind(settings) => {
            let hard = if settings.is_hard { ", hard" } else { "" };
            if let Some(preset) = settings.preset() {
                return format!("{}{hard}", preset.name());
            }
            let size = format!("{}x{}", settings.pegs, settings.alphabet.len());
            let repeats = if settings.repeats { "" } else { " without repeats" };
            let answers = if settings.feedback == Feedback::Counts { "" } else { " by position" };
            format!("{size}{repeats}{answers}, {}{hard}", counted(settings.turns, "turn"))
        }
    }
}

/// What the game under a rule set is called.
pub const fn preset_title(preset: Preset) -> &'static str {
    match preset {
        Preset::Digits => "Mastermind",
        Preset::Beginner => "Beginner Mastermind",
        Preset::Classic => "Classic Mastermind",
        Preset::Bulls => "Bulls and Cows",
    }
}

/// The rules of the genie's game.
pub fn genie_rules(view: &GenieView) -> String {
    let limit = view.tries().map(|tries| format!(" You have {}.", counted(tries, "try")));
    format!(
        "I have picked a card at random. Guess its suit, then its value, and one wish is yours.{}",
        limit.unwrap_or_default()
    )
}

/// The rules of Memory.
pub fn memory_rules(board: &Board) -> String {
    format!(
        "Each row holds the values 1 to {}, face down and shuffled. Turn one card from the first \
         row, then one from the second. A pair that matches is discarded. Find every pair in as \
         few turns as you can.",
        board.pairs()
    )
}

/// `4 digits from 0 to 9, repeats allowed`.
fn kind_of_code(codes: &Codes) -> String {
    let repeats =
        if codes.size().repeats() { "repeats allowed" } else { "no repeats in code or guess" };
    format!("{} from {}, {repeats}", counted(codes.size().pegs(), codes.noun()), codes.describe())
}

/// The rules of a game of Mastermind.
pub fn mastermind_rules(game: &Mastermind) -> String {
    let rules = game.view().rules;
    let hard = if game.is_hard() { " Every guess must fit the clues so far." } else { "" };
    let answer = match rules.feedback {
        Feedback::Counts => {
            "how many are right (in their own spot) and how many are in the wrong spot"
        }
        Feedback::Positions => "which spots you have matched",
    };
    let (code, turns) = (kind_of_code(&rules.codes), counted(rules.turns, "turn"));
    format!("The code is {code}. After each guess you learn {answer}. You have {turns}.{hard}")
}

/// How a game of Mastermind that is over has ended.
pub fn mastermind_result(game: &Mastermind) -> Phrase {
    match game.status() {
        Status::Won => {
            Phrase::new(Tone::Good, format!("You win! Number of tries: {}", game.turns()))
        }
        _ => Phrase::new(Tone::Bad, "You lost. ")
            .and(Tone::Plain, format!("The code was {}.", game.secret_in_words())),
    }
}

/// The colour of a symbol's peg: its own, if the symbols are colours.
pub fn colour(codes: &Codes, symbol: u8) -> &'static str {
    codes.colours().unwrap_or(PEG_COLOURS.into())[usize::from(symbol)]
}

/// The rules when Parlour does the guessing.
pub fn assist_rules(codes: &Codes) -> String {
    format!("Think of a code: {}. I guess, and you score.", kind_of_code(codes))
}

/// A guess and its score as `assist` takes them: `0123=1,2`.
pub fn clue(codes: &Codes, guess: Code, score: Score) -> String {
    format!("{}={},{}", codes.spell(guess), score.right, score.wrong_spot)
}

/// A turn's answer: `1 right, 3 in the wrong spot`, or `Right Wrong Wrong Right`.
pub fn verdict(turn: Turn) -> Phrase {
    match turn.clue {
        Clue::Counts(score) => Phrase::new(Tone::Good, format!("{} right", score.right))
            .and(Tone::Plain, ", ")
            .and(Tone::Partly, format!("{} in the wrong spot", score.wrong_spot)),
        Clue::Positions(right) => {
            let mut phrase = Phrase::default();
            for spot in 0..turn.guess.pegs() {
                if spot > 0 {
                    phrase = phrase.and(Tone::Plain, " ");
                }
                phrase = if right >> spot & 1 == 1 {
                    phrase.and(Tone::Good, "Right")
                } else {
                    phrase.and(Tone::Bad, "Wrong")
                };
            }
            phrase
        }
    }
}

/// A turn's answer as a mark for each peg: right, right in the wrong spot, or neither.
pub fn marks(turn: Turn) -> impl Iterator<Item = Tone> {
    (0..turn.guess.pegs() as u8).map(move |spot| match turn.clue {
        Clue::Counts(score) if spot < score.right => Tone::Good,
        Clue::Counts(score) if spot < score.sum() => Tone::Partly,
        Clue::Positions(right) if right >> spot & 1 == 1 => Tone::Good,
        _ => Tone::Plain,
    })
}

/// The two marks that a legend explains under `feedback`, and what they mean.
pub fn legend(feedback: Feedback) -> [(Tone, &'static str); 2] {
    match feedback {
        Feedback::Counts => [(Tone::Good, "right"), (Tone::Partly, "wrong spot")],
        Feedback::Positions => [(Tone::Good, "right"), (Tone::Plain, "wrong")],
    }
}

/// The character for the mark of a `tone`.
pub fn mark(tone: Tone, in_ascii: bool) -> &'static str {
    let [unicode, ascii] = match tone {
        Tone::Good => ["●", "X"],
        Tone::Partly => ["○", "o"],
        Tone::Plain | Tone::Bad => ["·", "."],
    };
    if in_ascii { ascii } else { unicode }
}
