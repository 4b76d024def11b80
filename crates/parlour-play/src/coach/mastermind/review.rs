//! Judging a game of Mastermind guess by guess.

use super::judge::{BestPlay, Judge};
use super::position::Position;
use crate::coach::coached::JudgedGame;
use crate::coach::figure::Figure;
use crate::coach::judged_move::{JudgedMove, MoveValues, Snapshot};
use crate::words::{self, Phrase, Tone, capitalised};
use parlour_games::mastermind::{Clues, Turn};

/// The codes that are left are listed when there are this many or fewer.
const MOST_LISTED: usize = 8;

/// Judges each guess of `game` by the clues that came before it. The codes that are left are listed
/// only if the game `is_over`, since they would help the player.
pub fn judge_game(judge: &dyn Judge, game: &Clues, is_over: bool) -> JudgedGame {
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
        if is_over {
            judged.remarks.extend(played.codes_left());
        }
        moves.push(judged);
        (before, best_before) = (after, best_after);
    }
    JudgedGame { par, moves }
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
        let mut judged =
            values.judge(codes.spell(guess), codes.spell(best), words::verdict(self.turn));

        if before.is_last_turn() && why_it_cannot_win.is_some() {
            judged.waste_the_turn();
        }

        let remarks = &mut judged.remarks;
        let narrowing = format!(
            "{} before, {} after.",
            before.remaining_in_words(),
            after.remaining_in_words()
        );
        remarks.push(capitalised(&narrowing).into());
        let on_skill = values.remark_on_skill(&judged.best);
        match why_it_cannot_win {
            Some(why) if before.is_last_turn() => {
                let words = format!("The last guess must be able to win, but {why}.");
                remarks.push(Phrase::new(Tone::Bad, words));
            }
            _ if self.is_repeat() => {
                remarks.extend([on_skill, "You had tried this before.".into()])
            }
            Some(why) if values.is_mistake() => {
                remarks.extend([on_skill, format!("It could not win, as {why}.").into()]);
            }
            _ => remarks.push(on_skill),
        }
        judged.remark_on_fluke(judged.after as f64 / judged.before as f64);
        judged
    }

    /// Lists the codes that are still possible, if they are few and the guess has made them fewer.
    fn codes_left(&self) -> Option<Phrase> {
        let has_narrowed = self.after.known.remaining < self.before.known.remaining;
        let left = self.after.all_codes()?;
        if !has_narrowed || self.turn.wins() || left.len() > MOST_LISTED {
            return None;
        }
        let codes = &self.after.clues.rules.codes;
        let spelled: Vec<String> = left.into_iter().map(|code| codes.spell(code)).collect();
        Some(format!("Left: {}.", spelled.join(" ")).into())
    }
}
