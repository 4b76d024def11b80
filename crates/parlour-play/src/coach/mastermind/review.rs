//! Judging a game guess by guess.

use super::judge::{Judge, Outlook};
use super::position::Position;
use crate::coach::judged_move::Appraisal;
use crate::coach::{Figure, JudgedMove};
use crate::words::{self, Phrase, Tone, capitalised};
use parlour_games::mastermind::{Clues, Turn};

/// The codes that are left are listed when there are this many or fewer.
const MOST_LISTED: usize = 8;

/// Par, and each guess of `game` by the clues that came before it. Unless the game `is_over`, the
/// codes that are left are not listed.
pub fn every_guess(judge: &dyn Judge, game: &Clues, is_over: bool) -> (Figure, Vec<JudgedMove>) {
    let mut before = Position::new(Clues { rules: game.rules, turns: Vec::new() });
    let mut outlook = judge.outlook(&before);
    let (par, mut moves) = (outlook.guesses, Vec::new());
    for &turn in &game.turns {
        let after = before.after(turn);
        let next = match turn {
            _ if turn.wins() => Outlook { best: turn.guess, guesses: Figure::exact(0.0) },
            _ if before.clues.turns.contains(&turn) => outlook,
            _ => judge.outlook(&after),
        };
        let step = Step { before: &before, turn, after: &after };
        let mut judged = step.judged(judge, outlook, next.guesses);
        judged.remarks.extend(step.codes_left().filter(|_| is_over));
        moves.push(judged);
        (before, outlook) = (after, next);
    }
    (par, moves)
}

/// A guess, between two positions.
struct Step<'a> {
    before: &'a Position,
    turn: Turn,
    after: &'a Position,
}

impl Step<'_> {
    /// The guess against the `outlook` before it. After it, best play takes the guesses `left`.
    fn judged(&self, judge: &dyn Judge, outlook: Outlook, left: Figure) -> JudgedMove {
        let (before, guess) = (self.before, self.turn.guess);
        let (best, objection) = (before.in_time(outlook.best), before.clues.check(guess).err());
        let is_repeat = before.clues.turns.contains(&self.turn);
        // No guess follows the last, so all that can win are as good as each other.
        let chosen = match guess == best || (before.is_last_turn() && objection.is_none()) {
            true => outlook.guesses,
            false if is_repeat => [outlook.guesses, Figure::exact(1.0)].into_iter().sum(),
            false => judge.guesses_with(before, guess),
        };
        let turns = [before, self.after].map(|position| position.clues.turns.len() as u32);
        let appraisal = Appraisal { before: outlook.guesses, chosen, after: left, turns };
        let [guess, best] = [guess, best].map(|code| before.clues.rules.codes.spell(code));
        let counts = [before, self.after].map(|position| position.known.remaining);
        let mut judged = appraisal.judged(guess, best, counts);
        judged.answer = words::verdict(self.turn);

        let narrowing = format!("{} before, {} after.", before.remaining(), self.after.remaining());
        let skill = appraisal.on_skill(&judged.best);
        judged.remarks = vec![Phrase::new(Tone::Plain, capitalised(&narrowing))];
        judged.remarks.extend(match objection {
            Some(why) if before.is_last_turn() => {
                vec![Phrase::new(
                    Tone::Bad,
                    format!("The last guess must be able to win, but {why}."),
                )]
            }
            _ if is_repeat => vec![skill, Phrase::new(Tone::Plain, "You had tried this before.")],
            Some(why) if appraisal.is_fault() => {
                vec![skill, Phrase::new(Tone::Plain, format!("It could not win, as {why}."))]
            }
            _ => vec![skill],
        });
        judged.remarks.extend(judged.on_luck(counts[1] as f64 / counts[0] as f64));
        judged
    }

    /// The last few candidates, if the guess has made them fewer.
    fn codes_left(&self) -> Option<Phrase> {
        let has_narrowed = self.after.known.remaining < self.before.known.remaining;
        let codes = self.after.all_codes().filter(|codes| codes.len() <= MOST_LISTED)?;
        let spelled =
            Vec::from_iter(codes.iter().map(|&it| self.after.clues.rules.codes.spell(it)));
        (has_narrowed && !self.turn.wins())
            .then(|| Phrase::new(Tone::Plain, format!("Left: {}.", spelled.join(" "))))
    }
}
