//! Showing why one guess is better than another, by how each splits the codes that are left.

use super::judge::parts;
use super::position::{Position, roughly};
use crate::blocks::{Peg, Split};
use crate::words::counted;
use parlour_games::mastermind::{Clue, Code, Turn};

/// In a game of up to this many codes, every one that is left is put into its group.
const LARGEST_COUNTED: u64 = 100_000;

/// The groups that one guess makes of the codes that are left.
struct Groups {
    guess: Code,
    can_win: bool,
    /// Each answer with the number of codes that give it, from the largest group down.
    sizes: Vec<(Clue, u64)>,
}

impl Groups {
    /// Splits `codes`, which are those left in `position` or a fair sample of them.
    fn new(position: &Position, codes: &[Code], guess: Code) -> Self {
        let (feedback, remaining) = (position.clues.rules.feedback, position.known.remaining);
        let can_win = position.clues.check(guess).is_ok();
        let is_sample = codes.len() as u64 != remaining;
        let scaled = |size: u64| {
            if is_sample { roughly(size * remaining / codes.len() as u64) } else { size }
        };
        let mut sizes: Vec<(Clue, u64)> = parts(feedback, codes, guess)
            .into_iter()
            .map(|part| (part.turn.clue, scaled(part.size as u64)))
            .collect();
        sizes.extend(can_win.then(|| (feedback.clue(guess, guess), 1)));
        sizes.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
        Self { guess, can_win, sizes }
    }

    fn largest(&self) -> u64 {
        self.sizes.first().map_or(0, |&(_, size)| size)
    }

    /// The size of the group that a code falls into, on average.
    fn average(&self) -> f64 {
        let sizes = || self.sizes.iter().map(|&(_, size)| size as f64);
        sizes().map(|size| size * size).sum::<f64>() / sizes().sum::<f64>()
    }
}

/// A guess that was played, beside a better one.
pub struct Comparison<'a> {
    position: &'a Position,
    answer: Clue,
    played: Groups,
    better: Groups,
    /// Whether the groups were counted, and not estimated from a sample.
    is_counted: bool,
}

impl<'a> Comparison<'a> {
    /// Compares the guess of `turn`, which was played in `position`, with a `better` one.
    pub fn new(position: &'a Position, turn: Turn, better: Code) -> Self {
        let size = position.clues.rules.codes.size();
        let fits = |code: &Code| position.clues.turns.iter().all(|turn| turn.allows(*code));
        let count_all =
            || (size.count() <= LARGEST_COUNTED).then(|| size.codes().filter(fits).collect());
        let all: Option<Vec<Code>> = position.all_codes().or_else(count_all);
        let codes = all.as_ref().unwrap_or(&position.known.sample);
        Self {
            position,
            answer: turn.clue,
            played: Groups::new(position, codes, turn.guess),
            better: Groups::new(position, codes, better),
            is_counted: all.is_some(),
        }
    }

    /// The plainest thing that is true in the better guess's favour, as the end of a sentence.
    pub fn reason(&self) -> String {
        let (played, better) = (&self.played, &self.better);
        let [left_by_better, left_by_played] = [better, played].map(|groups| {
            let average = groups.average().round() as u64;
            if self.is_counted { average } else { roughly(average) }
        });
        let only_better_can_win = better.can_win && !played.can_win;
        if self.position.known.remaining == 1 {
            "it was the only code left".into()
        } else if self.is_counted && played.sizes.len() == 1 {
            "yours could get only one answer, so it told you nothing new".into()
        } else if left_by_better < left_by_played {
            let codes = counted(left_by_better, "code");
            format!("on average it leaves about {codes}, and yours leaves {left_by_played}")
        } else if only_better_can_win {
            "it could have won at once, and yours could not".into()
        } else if self.is_counted && better.sizes.len() > played.sizes.len() {
            let (more, fewer) = (better.sizes.len(), played.sizes.len());
            format!("it splits the codes into {more} groups, and yours into {fewer}")
        } else if self.is_counted && better.largest() < played.largest() {
            let codes = counted(better.largest(), "code");
            format!("at worst it leaves {codes}, and yours leaves {}", played.largest())
        } else {
            "its groups are no smaller, but later guesses finish them off sooner".into()
        }
    }

    /// A picture of each guess's groups, unless there is only one code to split.
    pub fn splits(&self) -> Vec<Split> {
        if self.position.known.remaining == 1 {
            return Vec::new();
        }
        let reached = self.played.sizes.iter().position(|&(answer, _)| answer == self.answer);
        vec![self.split("You", &self.played, reached), self.split("Coach", &self.better, None)]
    }

    fn split(&self, owner: &str, groups: &Groups, reached: Option<usize>) -> Split {
        let (count, largest) = (groups.sizes.len(), groups.largest());
        Split {
            owner: owner.into(),
            pegs: Peg::row(&self.position.clues.rules.codes, groups.guess),
            groups: groups.sizes.iter().map(|&(_, size)| size).collect(),
            reached,
            summary: if self.is_counted {
                format!("{}, largest {largest}", counted(count, "group"))
            } else {
                format!("largest group an estimated {largest}")
            },
        }
    }
}
