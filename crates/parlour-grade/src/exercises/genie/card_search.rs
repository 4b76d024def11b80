//! Searching for the card over many runs, and what that shows of `wrong`, `wins` and `random`.
//!
//! Each guess is drawn at random, so it has its fair chance whatever the program does, even if
//! runs within one second share a card.

use super::attempt::Attempt;
use super::checks::{MENUS, WINS, WRONG};
use super::menu::Menu;
use crate::referee::{Finding, Obstacle, Outcome, Referee, Scorecard, runs_to_rule_out};

const SUITS: f64 = 4.0;
const VALUES: f64 = 13.0;

/// The attempts so far.
pub struct CardSearch<'a> {
    suits: &'a Menu,
    attempts: Vec<Attempt>,
}

impl<'a> CardSearch<'a> {
    pub fn new(suits: &'a Menu) -> Self {
        Self { suits, attempts: Vec::new() }
    }

    fn wrong_suits(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(|attempt| attempt.value.is_none())
    }

    fn wrong_values(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(|attempt| attempt.value.is_some() && !attempt.has_won)
    }

    fn wins(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.iter().filter(|attempt| attempt.has_won)
    }

    /// The suit that was right in the latest run. It still is, if the card comes from the clock.
    pub fn right_suit(&self) -> Option<usize> {
        self.attempts.last().filter(|attempt| attempt.value.is_some()).map(|attempt| attempt.suit)
    }

    /// Whether each of a wrong suit, a wrong value and a win has been seen, or has stayed away for
    /// longer than bad luck explains.
    fn is_over(&self) -> bool {
        let wrong_suits = self.wrong_suits().count();
        let wrong_values = self.wrong_values().count();
        let wins = self.wins().count();
        let values = wrong_values + wins;
        if values == 0 {
            return wrong_suits >= runs_to_rule_out(1.0 - 1.0 / SUITS);
        }
        // A program that asks for a value after any suit may still need the right suit for a win.
        let cards = if wrong_suits > 0 { VALUES } else { SUITS * VALUES };
        (wrong_suits > 0 || values >= runs_to_rule_out(1.0 / SUITS))
            && (wrong_values > 0 || wins >= runs_to_rule_out(1.0 / VALUES))
            && (wins > 0 || values >= runs_to_rule_out(1.0 - 1.0 / cards))
    }

    /// Makes attempts until it can judge `wrong` and `wins`, and records those.
    pub fn run(&mut self, referee: &mut Referee) -> Result<(), Obstacle> {
        while !self.is_over() {
            // Once a wrong suit has been seen, the suit that was last right is the best guess.
            let known = self.right_suit().filter(|_| self.wrong_suits().next().is_some());
            let suit = known.unwrap_or_else(|| referee.rng.below(self.suits.items.len()));
            self.attempts.push(Attempt::make(referee, self.suits, suit, None)?);
        }
        let (card, runs) = (&mut referee.card, self.attempts.len());
        let Some(with_a_value) = self.attempts.iter().find(|attempt| attempt.value.is_some())
        else {
            return Err(self.no_suit_was_right(card).into());
        };

        // Every wrong suit must be called wrong. Of the values one is enough, as a reply that is
        // not called wrong may be a win in words that Parlour does not know.
        let worst_suit = self.wrong_suits().max_by_key(|attempt| attempt.wording.outcome);
        let best_value = self.wrong_values().min_by_key(|attempt| attempt.wording.outcome);
        for (miss, what) in [(worst_suit, "suit"), (best_value, "value")] {
            let finding = match miss {
                Some(miss) => miss.wording.clone(),
                None => self.never_happened(
                    card,
                    format!("No {what} was wrong in {runs} runs."),
                    with_a_value,
                ),
            };
            card.record(WRONG, finding);
        }

        let usual_miss = best_value.map(|attempt| attempt.wording.outcome);
        let unusual_miss =
            self.wrong_values().find(|attempt| Some(attempt.wording.outcome) != usual_miss);
        let finding = if let Some(won) = self.wins().max_by_key(|attempt| attempt.wording.outcome) {
            won.wording.clone()
        } else if let Some(attempt) = unusual_miss {
            let why =
                "No card was congratulated. If this is a win, say so in a profile: win = '...'";
            Finding::unknown(why).showing(attempt.dialog.clone())
        } else if usual_miss.is_some_and(|outcome| outcome != Outcome::Pass) {
            Finding::unknown("Parlour cannot tell a win from a miss: see `wrong`.")
        } else {
            let why = format!("No card won in {runs} runs, each with a value drawn at random.");
            self.never_happened(card, why, with_a_value)
        };
        card.record(WINS, finding);
        Ok(())
    }

    /// The finding if no attempt got past the suit. It is a failure only if all were plain misses.
    fn no_suit_was_right(&self, card: &Scorecard) -> Finding {
        let first = &self.attempts[0];
        let why = format!("No suit led to a menu of values in {} runs.", self.attempts.len());
        let finding = self.never_happened(card, why, first);
        let is_a_plain_miss = |attempt: &Attempt| {
            attempt.wording.outcome == Outcome::Pass && attempt.is_waiting == first.is_waiting
        };
        if self.attempts.iter().all(is_a_plain_miss) { finding } else { finding.into_unknown() }
    }

    /// The finding for something that no attempt brought about, with an `example` of what came
    /// instead. It is a failure only if every guess had its fair chance and was surely understood.
    fn never_happened(&self, card: &Scorecard, why: String, example: &Attempt) -> Finding {
        let finding = Finding::fail(why).showing(example.dialog.clone());
        if card.outcome(MENUS).is_some_and(|outcome| outcome != Outcome::Pass) {
            finding.doubted("But see `menus`.")
        } else if self.attempts.iter().any(|attempt| attempt.is_ambiguous) {
            finding.doubted("But one reply has the words of a win and of a miss.")
        } else {
            finding
        }
    }

    /// Judges `random`. Unless the attempts so far disagree, it plays the winner in later seconds.
    pub fn judge_randomness(&self, referee: &mut Referee) -> Result<Finding, Obstacle> {
        let differs = Finding::pass("A guess that was right in one run was wrong in another.");
        if self.attempts.iter().any(|one| self.attempts.iter().any(|other| one.contradicts(other)))
        {
            return Ok(differs);
        }
        // If no suit or no value was ever wrong, a win does not show which card is the secret.
        let has_missed_both = self.wrong_suits().count() > 0 && self.wrong_values().count() > 0;
        let Some(won) = self.wins().next().filter(|_| has_missed_both) else {
            return Err(Obstacle::unknown("Parlour could not find the card."));
        };
        let runs = runs_to_rule_out(1.0 / (SUITS * VALUES));
        for _ in 0..runs {
            referee.program.let_the_clock_tick();
            if !Attempt::make(referee, self.suits, won.suit, won.value)?.has_won {
                return Ok(differs);
            }
        }
        let why = format!("The same card won in {} runs, each in another second.", runs + 1);
        Ok(Finding::fail(why).showing(won.dialog.clone()))
    }
}
