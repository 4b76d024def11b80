//! Cards that a Memory program must refuse.

use super::super::dialog::Dialog;
use super::super::{Finding, Scorecard, Trial};
use super::game::Game;
use super::reading::{self, cards};
use crate::exercise::{DISCARDED, RANGE};
use lazy_regex::regex;
use parlour_games::memory::Row;

/// A number that is in neither row.
const FAR_OUT: i32 = 25;

/// Types numbers that are outside each row, each twice and in a run of its own.
pub fn range(trial: &mut Trial) -> Result<Finding, Finding> {
    for (row, numbers) in [(Row::First, [FAR_OUT, 11, 0, -1]), (Row::Second, [FAR_OUT, 21, 10, 0])]
    {
        for number in numbers {
            let mut dialog = trial.open()?;
            if number < 1 && regex!(r"(?i)quit|exit|give up").is_match(&dialog.opening) {
                // That may be how to do so.
                continue;
            }
            let first = dialog.step() + 1;
            let probe = Probe { row, bad: &[number, number], good: [2, 12], partner: 12 };
            if let Some((_, why)) = probe.fault(&mut dialog)? {
                return Ok(dialog.since(first, Finding::fail(why)));
            }
        }
    }
    Ok(Finding::pass("It refuses numbers on both sides of both rows."))
}

/// Finds a pair, and plays one of its cards again; then the other, in another run. A number out
/// of range comes in between, as a program may test for the two in loops of their own.
pub fn discarded(trial: &mut Trial) -> Result<(), Finding> {
    let knows_its_range = !trial.card.has_failed(RANGE);
    for row in [Row::First, Row::Second] {
        let unused_card = &mut Scorecard::default();
        let mut game = Game::new(trial.open()?, unused_card);
        let pairs = cards(Row::First)
            .map(|first| Ok(game.find_partner(first)?.map(|second| [first, second])));
        let pair: Result<_, Finding> = pairs
            .filter_map(Result::transpose)
            .next()
            .ok_or_else(|| Finding::unknown("No pair could be found."))?;
        let ([first, second], matched) = (pair?, game.dialog.step() - 1);
        let again = if row == Row::First { first } else { second };
        let bad = &[again, again, FAR_OUT, again][..if knows_its_range { 4 } else { 2 }];
        let probe = Probe { row, bad, good: [first % 10 + 1, second % 10 + 11], partner: second };
        if let Some((card, why)) = probe.fault(&mut game.dialog)? {
            let finding = game.dialog.since(matched, Finding::fail(why));
            let is_explained = card == FAR_OUT || (card != again && !knows_its_range);
            trial.card.record(if is_explained { RANGE } else { DISCARDED }, finding);
        }
    }
    trial.card.record(DISCARDED, Finding::pass("It refuses a discarded card in both rows."));
    Ok(())
}

/// Some bad cards for one row, one after another, and then a good one.
struct Probe<'a> {
    row: Row,
    bad: &'a [i32],
    /// A card of each row that may be played.
    good: [i32; 2],
    /// What to play if a bad first card is followed by the question for the second.
    partner: i32,
}

impl Probe<'_> {
    /// Plays them, from the start of a turn. Gives the card that was taken wrongly, and how.
    fn fault(&self, dialog: &mut Dialog) -> Result<Option<(i32, String)>, Finding> {
        if self.row == Row::Second {
            dialog.say(&self.good[0].to_string());
            dialog.expect_a_question()?;
        }
        for &card in self.bad {
            let is_in_the_row = cards(self.row).contains(&card);
            let given = format!(
                "Given {}{card} for the {} row",
                if is_in_the_row { "the discarded card " } else { "" },
                self.row.name()
            );
            dialog.say(&card.to_string());
            if !is_in_the_row && reading::value(&dialog.said, card).is_some() {
                return Ok(Some((card, format!("{given}, it turns that card over."))));
            }
            let mut has_a_verdict = !reading::bare_verdicts(&dialog.said).is_empty();
            // Some programs look at the cards only once they have both, and some begin the turn again.
            if !has_a_verdict
                && dialog.is_waiting()
                && reading::row_asked(&dialog.said).is_some_and(|it| it != self.row)
            {
                dialog.say(
                    &if self.row == Row::First { self.partner } else { self.good[0] }.to_string(),
                );
                has_a_verdict = !reading::bare_verdicts(&dialog.said).is_empty();
            }
            let why = match dialog.expect_good_behaviour() {
                Err(fault) if fault.is_fail() => {
                    format!("{given}, {}", fault.why.replacen("It", "it", 1))
                }
                Err(obstacle) => return Err(obstacle),
                Ok(()) if has_a_verdict => format!("{given}, it plays the turn."),
                Ok(()) if !dialog.is_waiting() => {
                    format!("{given}, it ends, and should ask again.")
                }
                Ok(()) => continue,
            };
            return Ok(Some((card, why)));
        }
        self.recovery(dialog)
    }

    /// As [`Probe::fault`], for the good card. It is tried three times, as a pause may swallow one.
    fn recovery(&self, dialog: &mut Dialog) -> Result<Option<(i32, String)>, Finding> {
        let (good, mut replies) = (self.good[self.row as usize], vec![dialog.said.clone()]);
        for _ in 0..3 {
            dialog.say(&good.to_string());
            if self.bad.iter().any(|&bad| reading::value(&dialog.said, bad).is_some()) {
                return Ok(Some((
                    good,
                    format!(
                        "Given {good} after a refusal, it turns over the card that it refused."
                    ),
                )));
            }
            if reading::value(&dialog.said, good).is_some() {
                return Ok(None);
            }
            dialog.expect_a_question()?;
            replies.push(dialog.said.clone());
        }
        let why = format!("After a refusal it will not take card {good} either.");
        match replies.iter().all(|reply| *reply == replies[0]) {
            true => Ok(Some((good, why))),
            false => Err(dialog.latest(Finding::unknown(why))),
        }
    }
}
