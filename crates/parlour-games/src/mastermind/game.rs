//! A game of Mastermind in progress, and the clues that its guesses have earned.

use super::{Code, Feedback, Rules, Score, score};
use crate::game::still_playing;
use crate::invalid::{Invalid, require};
use crate::{Game, Status};

/// What a guess revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Clue {
    /// How many symbols are right, and how many in the wrong spot.
    Counts(Score),
    /// Which spots are right: one bit for each, the leftmost spot lowest.
    Positions(u8),
}

impl Feedback {
    /// The answer that `guess` gets when the secret is `code`.
    #[inline]
    pub fn clue(self, code: Code, guess: Code) -> Clue {
        match self {
            Self::Counts => Clue::Counts(score(code, guess)),
            Self::Positions => {
                let right =
                    (0..code.pegs()).filter(|&spot| code.symbol(spot) == guess.symbol(spot));
                Clue::Positions(right.map(|spot| 1 << spot).sum())
            }
        }
    }
}

/// A guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// What the player tried.
    pub guess: Code,
    /// What they were told.
    pub clue: Clue,
}

impl Turn {
    /// Whether the secret could be `code`, going by this turn alone.
    #[inline]
    pub fn allows(self, code: Code) -> bool {
        let feedback = match self.clue {
            Clue::Counts(_) => Feedback::Counts,
            Clue::Positions(_) => Feedback::Positions,
        };
        feedback.clue(code, self.guess) == self.clue
    }

    /// Whether the guess was the code.
    pub fn wins(self) -> bool {
        self.allows(self.guess)
    }
}

/// What the player knows.
#[derive(Clone, Debug)]
pub struct Clues {
    /// The rules of the game.
    pub rules: Rules,
    /// The guesses so far.
    pub turns: Vec<Turn>,
}

impl Clues {
    /// Refuses a `code` that cannot be the secret.
    ///
    /// # Errors
    /// If it breaks a clue. The message names the first such clue, and says how it is broken.
    pub fn check(&self, code: Code) -> Result<(), Invalid> {
        let broken = self.turns.iter().zip(1..).find(|(turn, _)| !turn.allows(code));
        let Some((&Turn { guess, clue }, number)) = broken else { return Ok(()) };
        let codes = &self.rules.codes;
        let how = match clue {
            Clue::Counts(got) => {
                let Score { right, wrong_spot } = score(code, guess);
                format!(
                    "if it were the code, that would have got {right} right and {wrong_spot} in the wrong spot, not {} and {}",
                    got.right, got.wrong_spot
                )
            }
            Clue::Positions(right) => {
                let was_right = |spot: usize| right >> spot & 1 == 1;
                let differs =
                    |&spot: &usize| was_right(spot) != (code.symbol(spot) == guess.symbol(spot));
                let spot = (0..guess.pegs()).find(differs).unwrap_or(0);
                let holds = if was_right(spot) { "holds" } else { "does not hold" };
                format!("spot {} {holds} {}", spot + 1, codes.letter(guess.symbol(spot)))
            }
        };
        let (code, guess) = (codes.spell(code), codes.spell(guess));
        Err(Invalid::new(format!("{code} breaks the clue from guess {number} ({guess}): {how}")))
    }
}

/// A game of Mastermind.
#[derive(Clone, Debug)]
pub struct Mastermind {
    secret: Code,
    clues: Clues,
    is_hard: bool,
}

impl Mastermind {
    /// A game under `rules` for the code `secret`.
    ///
    /// # Errors
    /// If the code does not fit the rules, or the turns are not 1 to [`Rules::MOST_TURNS`].
    pub fn new(rules: Rules, secret: Code) -> Result<Self, Invalid> {
        let (turns, most) = (rules.turns, Rules::MOST_TURNS);
        require!((1..=most).contains(&turns), "a game has 1 to {most} turns, not {turns}");
        require!(rules.codes.size().contains(secret), "the code does not fit the rules");
        Ok(Self { secret, clues: Clues { rules, turns: Vec::new() }, is_hard: false })
    }

    /// The game in hard mode or out of it. Hard mode refuses a guess that breaks a clue.
    #[must_use]
    pub fn hard(self, is_hard: bool) -> Self {
        Self { is_hard, ..self }
    }

    /// Whether it is in hard mode.
    pub fn is_hard(&self) -> bool {
        self.is_hard
    }

    /// Refuses a guess that the rules do not allow now.
    fn check(&self, guess: Code) -> Result<(), Invalid> {
        require!(self.clues.rules.codes.size().contains(guess), "the guess does not fit the rules");
        if self.is_hard { self.clues.check(guess) } else { Ok(()) }
    }

    /// The hidden code.
    pub fn secret(&self) -> Code {
        self.secret
    }
}

impl Game for Mastermind {
    type Move = Code;
    type Outcome = Turn;
    type View = Clues;

    fn view(&self) -> &Clues {
        &self.clues
    }

    fn read_move(&self, text: &str) -> Result<Code, Invalid> {
        let guess = self.clues.rules.codes.parse(text)?;
        self.check(guess)?;
        Ok(guess)
    }

    fn write_move(&self, guess: Code) -> String {
        self.clues.rules.codes.spell(guess)
    }

    fn play(&mut self, guess: Code) -> Result<Turn, Invalid> {
        still_playing(self.status())?;
        self.check(guess)?;
        let turn = Turn { guess, clue: self.clues.rules.feedback.clue(self.secret, guess) };
        self.clues.turns.push(turn);
        Ok(turn)
    }

    fn status(&self) -> Status {
        if self.clues.turns.last().is_some_and(|turn| turn.wins()) {
            Status::Won
        } else if self.turns() == self.clues.rules.turns {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn turns(&self) -> u32 {
        self.clues.turns.len() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mastermind::Preset;

    fn game(preset: Preset, code: &str, turns: u32) -> Result<Mastermind, Invalid> {
        let rules = Rules { turns, ..preset.rules() };
        Mastermind::new(rules, rules.codes.parse(code)?)
    }

    fn guess(game: &mut Mastermind, text: &str) -> Result<Turn, Invalid> {
        game.play(game.read_move(text)?)
    }

    #[test]
    fn the_colour_game_answers_by_position() {
        let mut game = game(Preset::Beginner, "RBYG", 12).unwrap();
        let turn = guess(&mut game, "RYBG").unwrap();
        assert_eq!(
            (turn.clue, game.write_move(turn.guess)),
            (Clue::Positions(0b1001), "RYBG".into())
        );
    }

    #[test]
    fn hard_mode_names_the_clue_that_a_guess_breaks_and_takes_no_turn() {
        let refusal = |preset, code, earlier: &[&str], broken: &str| {
            let mut game = game(preset, code, 12).unwrap().hard(true);
            for text in earlier {
                guess(&mut game, text).unwrap();
            }
            let read = game.read_move(broken).unwrap_err();
            assert_eq!(game.play(preset.rules().codes.parse(broken).unwrap()), Err(read.clone()));
            assert_eq!(game.turns() as usize, earlier.len());
            read.to_string()
        };
        assert_eq!(
            refusal(Preset::Digits, "7305", &["1111", "0234"], "0255"),
            "0255 breaks the clue from guess 2 (0234): if it were the code, that would have got 2 right and 0 in the \
             wrong spot, not 0 and 2"
        );
        assert!(refusal(Preset::Beginner, "RBYG", &["RRRR"], "BBBB").ends_with("spot 1 holds R"));
        assert!(
            refusal(Preset::Beginner, "RBYG", &["RRRR"], "RBRB").ends_with("3 does not hold R")
        );
    }

    #[test]
    fn the_last_turn_can_win_or_lose() {
        for (last, status) in [("0120", Status::Won), ("0121", Status::Lost)] {
            let mut game = game(Preset::Digits, "0120", 2).unwrap();
            guess(&mut game, "0000").unwrap();
            assert_eq!(game.status(), Status::Playing);
            guess(&mut game, last).unwrap();
            assert_eq!((game.status(), game.turns()), (status, 2));
            assert!(guess(&mut game, "0120").is_err());
        }
    }

    #[test]
    fn what_does_not_fit_the_rules_is_refused() {
        let doubled = Code::from_symbols([0, 0, 1, 2]).unwrap();
        assert!(Mastermind::new(Preset::Bulls.rules(), doubled).is_err());
        assert!(game(Preset::Bulls, "0123", 12).unwrap().play(doubled).is_err());
        assert!(
            game(Preset::Digits, "0123", 0).is_err() && game(Preset::Digits, "0123", 1001).is_err()
        );
    }
}
