//! Finding out how a genie is played: the way to its menu of suits, and how a suit is typed.
//!
//! A way of typing is proved when some suit, so typed, leads on to the menu of values.

use super::checks::WINS;
use super::keys::{Keys, Typing};
use super::menu::Menu;
use super::menu_words::MenuKind;
use super::reply::{Gist, Reply};
use super::shown_menus::{ShownMenu, judge_menus};
use super::wording::is_a_sure_miss;
use crate::exercises::cards::entrance::{self, Arrival, Entrance};
use crate::referee::{Finding, Obstacle, Referee, Seed, last_line, runs_to_rule_out};
use lazy_regex::regex;

/// The chance that a suit which is picked at random is wrong.
pub const WRONG_SUIT: f64 = 0.75;
/// How often suits are tried in a way that seems to be refused. A program may answer a wrong suit
/// just as it answers nonsense, so one round of the suits is too few.
const TRIES_IF_REFUSED: usize = 16;

/// What it takes to reach both menus of a program.
pub struct Controls {
    pub entrance: Entrance,
    pub suits: Keys,
    pub values: Menu,
    /// A seed, and a suit that was right with it.
    pub right_suit: (Seed, usize),
    /// Whether it is surely meant for the exercise, and is not just some game of guessing a card.
    pub is_the_exercise: bool,
}

/// Finds the controls of the program, and judges the menus that it shows on the way.
pub fn find(referee: &mut Referee) -> Result<Controls, Obstacle> {
    entrance::find(referee, "the menu of suits", |referee, entrance, said| {
        let Some(menu) = Menu::asked_in(said).filter(|menu| menu.kind == MenuKind::Suit) else {
            return Arrival::Elsewhere;
        };
        // A list with no labels may be part of the rules, with some other question after it.
        let is_surely_a_menu = menu.range_start.is_some() || menu.items[0].label.is_some();
        let asks_for_a_suit =
            regex!(r"(?i)suit|guess|cho[io]|pick|select|enter|type|spade|club|quit|exit")
                .is_match(last_line(said));
        if !is_surely_a_menu && !asks_for_a_suit && menu.quit.is_none() {
            return Arrival::Elsewhere;
        }
        match try_every_typing(referee, entrance, &menu) {
            Ok(controls) => Arrival::Game(controls),
            Err(obstacle) if is_surely_a_menu || obstacle.finding.not_run.is_some() => {
                Arrival::Unplayable(obstacle)
            }
            Err(obstacle) => Arrival::Doubtful(obstacle),
        }
    })
}

/// What came of typing the suits in one way.
enum Trial {
    /// One of them led to the menu of values.
    Proved(Box<Controls>),
    /// The program took them for guesses, but none led on.
    Stuck(Finding),
    /// Nothing showed that the program takes them.
    NotTaken(Finding),
}

fn try_every_typing(
    referee: &mut Referee,
    entrance: &Entrance,
    menu: &Menu,
) -> Result<Controls, Obstacle> {
    let mut first_refusal = None;
    for keys in Keys::candidates(menu, None) {
        match try_typing(referee, entrance, keys)? {
            Trial::Proved(controls) => return Ok(*controls),
            Trial::Stuck(finding) => {
                referee.card.record(WINS, finding);
                return Err(Finding::not_run(Some(WINS)).into());
            }
            Trial::NotTaken(finding) => first_refusal = first_refusal.or(Some(finding)),
        }
    }
    Err(first_refusal.unwrap_or_else(|| Finding::not_run(None)).into())
}

/// Guesses every suit of one deal after another, typed by `keys`, until one leads on.
fn try_typing(referee: &mut Referee, entrance: &Entrance, keys: Keys) -> Result<Trial, Obstacle> {
    let mut misses: Vec<Reply> = Vec::new();
    let mut nonsense: Option<Gist> = None;
    let mut is_the_exercise = keys.menu.quit.is_some();
    loop {
        let seed = Seed::draw(referee.rng);
        let mut suits: Vec<usize> = (0..keys.items.len()).collect();
        referee.rng.shuffle(&mut suits);
        let (mut fault, mut example) = (None, Vec::new());
        for suit in suits {
            let mut dialog = entrance.open(referee.program, referee.profile, seed)?;
            let first_step = dialog.step();
            is_the_exercise |= regex!(r"(?i)genie|wish\b").is_match(&dialog.opening);
            let reply = Reply::to(&mut dialog, &keys.items[suit]);
            if let Some(values) = reply.menu.clone().filter(|menu| menu.kind == MenuKind::Value) {
                let quote = |step| dialog.transcript.quote([step]);
                let shown = [
                    ShownMenu { menu: &keys.menu, dialog: quote(first_step) },
                    ShownMenu { menu: &values, dialog: quote(dialog.step()) },
                ];
                judge_menus(&mut referee.card, shown);
                let entrance = entrance.clone();
                let is_the_exercise = is_the_exercise || values.quit.is_some();
                let controls = Controls {
                    entrance,
                    suits: keys,
                    values,
                    right_suit: (seed, suit),
                    is_the_exercise,
                };
                return Ok(Trial::Proved(Box::new(controls)));
            }
            match dialog.expect_good_behaviour() {
                Err(obstacle) if !obstacle.finding.is_fail() => return Err(obstacle),
                Err(obstacle) => fault = Some(obstacle.finding),
                Ok(()) => misses.push(reply),
            }
            example = dialog.transcript.quote(first_step..=dialog.step());
        }

        if nonsense.is_none() {
            let mut dialog = entrance.open(referee.program, referee.profile, seed)?;
            nonsense = Some(Reply::to(&mut dialog, keys.nonsense()).gist);
        }
        // A program that tests nothing ends after nonsense as it does after a wrong suit.
        let is_taken = misses.iter().any(|miss| {
            Some(&miss.gist) != nonsense.as_ref()
                || (keys.typing == Typing::Label && !miss.gist.is_waiting)
        });
        let tries = if is_taken { runs_to_rule_out(WRONG_SUIT) } else { TRIES_IF_REFUSED };
        if fault.is_none() && misses.len() < tries {
            continue;
        }
        if !is_taken {
            let why = "Parlour found no way to type a suit that it takes: by label, number, name or initial.";
            return Ok(Trial::NotTaken(Finding::unknown(why).showing(example)));
        }
        let finding = fault.unwrap_or_else(|| no_suit_led_on(&misses).showing(example));
        return Ok(Trial::Stuck(if keys.is_offered && is_the_exercise {
            finding
        } else {
            finding.into_unknown()
        }));
    }
}

/// The finding on so many `misses` that one of them should have been the right suit.
fn no_suit_led_on(misses: &[Reply]) -> Finding {
    if misses.iter().all(|miss| miss.gist == misses[0].gist) && is_a_sure_miss(&misses[0].news) {
        Finding::fail(format!("Every suit was called wrong, in {} runs.", misses.len()))
    } else {
        Finding::unknown("No suit led to a menu of values that Parlour can read.")
    }
}
