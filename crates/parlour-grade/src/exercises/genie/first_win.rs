//! The search for a first win. It shows how a value is typed, and what each kind of reply is like.

use super::controls::{Controls, WRONG_SUIT};
use super::keys::{Keys, Typing};
use super::player::{Goes, Guess, Player};
use super::reply::Reply;
use super::verdicts::{Verdict, Verdicts};
use super::wording::is_a_sure_win;
use crate::referee::{Finding, Obstacle, Referee, Seed, runs_to_rule_out};

/// The number of values in a suit.
pub const VALUES: usize = 13;
/// A program that is not pinned may draw a card for each guess. Its rare reply is taken for the
/// win only after so many values, by when a plainer win would have come up.
const VALUES_BEFORE_A_RARE_WIN: usize = 80;
/// So many crashes, with no sound reply to a value, show that the values are typed wrongly.
const MOST_FAULTS: usize = 3;

/// The guesses that were made in search of a win, with what they have shown.
pub struct Survey<'a> {
    pub player: Player<'a>,
    pub verdicts: Verdicts,
    pub guesses: Vec<Guess>,
}

impl Survey<'_> {
    /// The guesses that got this `verdict`.
    pub fn with_verdict(&self, referee: &Referee, verdict: Verdict) -> Vec<&Guess> {
        self.guesses
            .iter()
            .filter(|guess| self.verdicts.of(referee.profile, guess) == verdict)
            .collect()
    }

    /// The guesses at which the program asked for a value.
    pub fn of_a_value(&self) -> Vec<&Guess> {
        self.guesses.iter().filter(|guess| guess.has_a_value).collect()
    }
}

/// What came of typing the values in one way.
enum Trial<'a> {
    /// The program takes them.
    Taken(Box<Survey<'a>>),
    /// Nothing showed that it does.
    NotTaken(Finding),
}

/// Tries each way of typing the values, and gives the survey of the first that the program takes.
pub fn survey<'a>(referee: &mut Referee, controls: &'a Controls) -> Result<Survey<'a>, Obstacle> {
    let mut first_refusal = None;
    for values in Keys::candidates(&controls.values, Some(controls.suits.typing)) {
        match try_typing(referee, Player { controls, values })? {
            Trial::Taken(survey) => return Ok(*survey),
            Trial::NotTaken(finding) => first_refusal = first_refusal.or(Some(finding)),
        }
    }
    Err(first_refusal.unwrap_or_else(|| Finding::not_run(None)).into())
}

/// Guesses every card of one deal after another, until it has seen a wrong suit and a win, or
/// until they have stayed away for longer than bad luck explains.
fn try_typing<'a>(referee: &mut Referee, player: Player<'a>) -> Result<Trial<'a>, Obstacle> {
    let (profile, is_pinned) = (referee.profile, referee.program.is_pinned());
    let is_labelled = player.values.typing == Typing::Label;
    let nonsense = player.values.nonsense();
    let refusal =
        player.at_the_values(referee, |mut dialog, _| Reply::to(&mut dialog, nonsense))?;
    // A pinned program deals the same card again, so each of its values is tried in like conditions.
    let goes = if is_pinned { Goes::One } else { Goes::AllOffered };
    let (mut guesses, mut faults): (Vec<Guess>, Vec<Guess>) = (Vec::new(), Vec::new());
    for deals in 1.. {
        let (seed, deck) = (Seed::draw(referee.rng), player.shuffled_deck(referee));
        let ends_a_deal =
            |guess: &Guess| !is_pinned && guess.has_a_value && is_a_sure_win(&guess.reply.news);
        for guess in player.guess(referee, seed, deck, goes, ends_a_deal)? {
            if guess.fault.is_some() { faults.push(guess) } else { guesses.push(guess) }
        }
        let values: Vec<&Guess> = guesses.iter().filter(|guess| guess.has_a_value).collect();
        if let Some(fault) = proven_fault(&player, &faults, &values, &refusal) {
            return Err(fault.into());
        } else if faults.len() >= MOST_FAULTS {
            return Ok(not_taken(&faults[0]));
        }
        let Some(mut verdicts) =
            Verdicts::learn(&values, &refusal).filter(|_| values.len() >= VALUES)
        else {
            if deals > VALUES * runs_to_rule_out(WRONG_SUIT) {
                break;
            }
            continue;
        };

        let first_with = |verdicts: &Verdicts, verdict| {
            guesses.iter().find(|guess| verdicts.of(profile, guess) == verdict).cloned()
        };
        if first_with(&verdicts, Verdict::Win).is_none()
            && (is_pinned || values.len() >= VALUES_BEFORE_A_RARE_WIN)
        {
            verdicts.learn_a_rare_win(profile, &values);
        }
        let has_won = first_with(&verdicts, Verdict::Win).is_some();
        let has_a_wrong_suit = values.len() < guesses.len();
        if let Some(refused) = first_with(&verdicts, Verdict::Refusal).filter(|_| !is_labelled) {
            return Ok(not_taken(&refused));
        }
        // A program that asks for a value after any suit may still need the right suit for a win.
        let cards = if has_a_wrong_suit { VALUES } else { 4 * VALUES };
        let is_exhausted = values.len() >= runs_to_rule_out(1.0 - 1.0 / cards as f64);
        let has_tried_the_suits =
            has_a_wrong_suit || is_pinned || deals >= runs_to_rule_out(1.0 - WRONG_SUIT);
        let is_taken = has_won || is_labelled || verdicts.tells_values_from_nonsense();
        if !is_taken && (is_exhausted || is_pinned) {
            return Ok(not_taken(&verdicts.usual));
        }
        if is_exhausted || (has_won && has_tried_the_suits) {
            return Ok(Trial::Taken(Box::new(Survey { player, verdicts, guesses })));
        }
    }
    Err(Obstacle::unknown("Parlour could not reach the menu of values often enough."))
}

/// The first of the `faults` that came after an answer of a sort that the program is known to take:
/// a suit, or a value that it offers, if one of the `sound` guesses was typed likewise.
fn proven_fault(
    player: &Player,
    faults: &[Guess],
    sound: &[&Guess],
    refusal: &Reply,
) -> Option<Finding> {
    let is_a_number = |guess: &Guess| player.values.items[guess.card.value].parse::<u8>().is_ok();
    let is_proven = |faulty: &&Guess| {
        let is_alike = |other: &&Guess| {
            other.reply.gist != refusal.gist && is_a_number(other) == is_a_number(faulty)
        };
        !faulty.has_a_value || (player.values.is_offered && sound.iter().any(is_alike))
    };
    faults.iter().find(is_proven)?.fault.clone()
}

fn not_taken<'a>(example: &Guess) -> Trial<'a> {
    let why = "Parlour found no way to type the values that it takes: by label, number or name.";
    Trial::NotTaken(Finding::unknown(why).showing(example.dialog.clone()))
}
