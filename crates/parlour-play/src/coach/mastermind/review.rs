//! Judging a game of Mastermind guess by guess.

use super::comparison::Comparison;
use super::judge::{BestPlay, Judge};
use super::position::Position;
use crate::blocks::{Peg, PlayedMove};
use crate::coach::coached::{CoachGame, JudgedGame};
use crate::coach::figure::Figure;
use crate::coach::judged_move::{JudgedMove, MoveValues, Snapshot};
use crate::coach::label::MoveLabel;
use crate::words::{self, Phrase, listed};
use parlour_games::mastermind::{Clues, Code, Rules, Turn};

/// The codes that are left are listed when there are this many or fewer.
const MOST_LISTED: usize = 8;

/// Judges each guess of `game` by the clues that came before it. The `secret` is given once the game
/// is over. Until then nothing is said that would help the player.
pub fn judge_game(judge: &dyn Judge, game: &Clues, secret: Option<Code>) -> JudgedGame {
    let mut before = Position::new(Clues { rules: game.rules, turns: Vec::new() });
    let mut best_before = judge.best_play(&before);
    let par = best_before.guesses;
    let mut moves = Vec::new();
    for &turn in &game.turns {
        let after = before.after(turn);
        let played = PlayedGuess { before: &before, turn, after: &after };
        let best_after = if turn.wins() {
            BestPlay { guess: turn.guess, guesses: Figure::exact(0.0) }
        } else if played.is_repeat() {
            best_before
        } else {
            judge.best_play(&after)
        };
        let mut judged = played.judge(judge, best_before, best_after);
        judged.remarks.insert(0, played.narrowing(secret.is_some()).into());
        moves.push(judged);
        (before, best_before) = (after, best_after);
    }
    let coach_game = secret.map(|secret| coach_game(judge, game.rules, secret));
    JudgedGame { par, moves, coach_game }
}

/// Plays the hints against `secret`. It serves only to answer them, as the judge sees only the clues.
fn coach_game(judge: &dyn Judge, rules: Rules, secret: Code) -> CoachGame {
    let mut position = Position::new(Clues { rules, turns: Vec::new() });
    let mut moves = Vec::new();
    loop {
        let guess = position.recommended_guess(judge.best_guess(&position));
        let turn = Turn { guess, clue: rules.feedback.clue(secret, guess) };
        moves.push(as_shown(&position, turn));
        if turn.wins() || position.is_last_turn() {
            return CoachGame { turns: moves.len() as u32, is_won: turn.wins(), moves };
        }
        position = position.after(turn);
    }
}

/// How to show the `turn` that follows `position`.
fn as_shown(position: &Position, turn: Turn) -> PlayedMove {
    PlayedMove {
        turn: position.clues.turns.len() as u32 + 1,
        pegs: Peg::row(&position.clues.rules.codes, turn.guess),
        marks: words::marks(turn).collect(),
        answer: words::verdict(turn),
    }
}

/// A guess and its answer, between two positions.
struct PlayedGuess<'a> {
    before: &'a Position,
    turn: Turn,
    after: &'a Position,
}

fn snapshot(position: &Position, best_play: BestPlay) -> Snapshot {
    Snapshot {
        turns_taken: position.clues.turns.len() as u32,
        turns_left: best_play.guesses,
        remaining: position.known.remaining,
    }
}

/// Says that a guess which is not the coach's own is not known to be worse.
fn as_good_as_the_best(judged: &JudgedMove) -> Phrase {
    let how = if judged.exact { "just" } else { "about" };
    format!("It was {how} as good as the coach's choice, {}.", judged.best).into()
}

impl PlayedGuess<'_> {
    fn is_repeat(&self) -> bool {
        self.before.clues.turns.contains(&self.turn)
    }

    /// Judges the guess, given best play before it and after it.
    fn judge(&self, judge: &dyn Judge, best_before: BestPlay, best_after: BestPlay) -> JudgedMove {
        let (before, after, guess) = (self.before, self.after, self.turn.guess);
        let best = before.recommended_guess(best_before.guess);
        let why_it_cannot_win = before.clues.check(guess).err();
        // No guess follows the last, so on the last turn all that can win are equally good.
        let is_best = guess == best || (before.is_last_turn() && why_it_cannot_win.is_none());
        let turns_left_with_move = if is_best {
            best_before.guesses
        } else if self.is_repeat() {
            best_before.guesses.plus(1.0)
        } else {
            judge.guesses_with(before, guess)
        };
        let values = MoveValues {
            before: snapshot(before, best_before),
            turns_left_with_move,
            after: snapshot(after, best_after),
        };
        let codes = &before.clues.rules.codes;
        let mut judged = values.judge(codes.spell(guess), codes.spell(best));
        judged.played = as_shown(before, self.turn);
        judged.remark_on_luck(judged.after as f64 / judged.before as f64);
        match why_it_cannot_win {
            Some(why) if before.is_last_turn() => {
                judged.waste_the_turn();
                judged.remarks.push(format!("A last guess must be able to win, but {why}.").into());
            }
            _ if values.is_costly() => self.compare(&mut judged, best),
            _ if !is_best => judged.remarks.push(as_good_as_the_best(&judged)),
            _ => {}
        }
        judged
    }

    /// Adds to `judged` why the `best` guess is better, in words and in a picture.
    fn compare(&self, judged: &mut JudgedMove, best: Code) {
        let (clues, comparison) =
            (&self.before.clues, Comparison::new(self.before, self.turn, best));
        let is_slight = judged.label == MoveLabel::Good;
        let verb = if judged.exact { "was" } else { "looks" };
        let margin = if is_slight { "a little better" } else { "better" };
        let sentence = format!("{} {verb} {margin}: {}.", judged.best, comparison.reason());
        judged.remarks.push(sentence.into());
        judged.splits = comparison.splits();
        if self.is_repeat() {
            judged.remarks.push("You had tried this guess before.".into());
        } else if let Some(broken) =
            clues.turns.iter().position(|turn| !turn.allows(self.turn.guess))
            && !is_slight
            && clues.check(best).is_ok()
        {
            let number = broken + 1;
            let sentence =
                format!("Yours does not fit the answer to guess {number}, so it could not win.");
            judged.remarks.push(sentence.into());
        }
    }

    /// What the guess did to the codes that were possible. If they are few, it `may_list` the rest.
    fn narrowing(&self, may_list: bool) -> String {
        let (before, after) = (self.before.remaining_in_words(), self.after.remaining_in_words());
        if self.turn.wins() {
            return match self.before.known.remaining {
                1 => "It was the only code left.".into(),
                _ => format!("It was one of {before} left."),
            };
        }
        if self.after.known.remaining >= self.before.known.remaining {
            return format!("It still left {after}.");
        }
        let codes = &self.after.clues.rules.codes;
        let few = self.after.all_codes().filter(|left| may_list && left.len() <= MOST_LISTED);
        let list =
            few.map(|left| format!(": {}", listed(left.iter().map(|&code| codes.spell(code)))));
        format!(
            "It cut {before} down to {}{}.",
            self.after.remaining_as_number(),
            list.unwrap_or_default()
        )
    }
}
