//! Finding out how a Memory program is played: the way to its first turn, how the two cards are
//! typed, and where it shows their values. The proof is a turn in which both values can be read.

use super::reading::{self, PAIRS};
use super::slots::{Sample, Slot};
use crate::exercises::cards::entrance::{self, Arrival, Entrance};
use crate::exercises::cards::text::{answer_to_go_on, outline};
use crate::referee::{Dialog, Finding, Obstacle, Referee, last_line};
use lazy_regex::regex;
use parlour_games::memory::Row;
use parlour_play::words::memory;

/// The turns from which a program's own wording is learnt. No card comes twice, so a match does
/// no harm, and they are in no order, so that a value is not taken for a count.
const TRIAL_TURNS: [[i32; 2]; 9] =
    [[1, 11], [8, 17], [3, 12], [10, 19], [5, 14], [2, 20], [7, 13], [4, 18], [9, 15]];

/// How the two cards of a turn are typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    /// Each has a line of its own.
    Apart,
    /// They are on one line, with this between them.
    Together(&'static str),
}

/// Where a program shows the values.
enum Values {
    AsInTheSample,
    InSlots { first: Slot, second: Slot },
}

/// What it takes to play a program.
pub struct Controls {
    pub entrance: Entrance,
    pub typing: Typing,
    values: Values,
    /// Whether the first card is shown before the second is asked for.
    pub shows_the_first_at_once: bool,
    /// The lines with which it asks for the first card and for the second.
    first_question: String,
    second_question: String,
    /// Whether its words show that it is meant for the exercise, and is not some other game of pairs.
    pub speaks_as_the_handout: bool,
}

impl Controls {
    /// The value that a reply shows for `card`, which was typed for `row`.
    pub fn value(&self, text: &str, row: Row, card: i32) -> Option<i64> {
        match &self.values {
            Values::AsInTheSample => reading::value_as_in_the_sample(text, card),
            Values::InSlots { first, .. } if row == Row::First => first.read(text),
            Values::InSlots { second, .. } => second.read(text),
        }
    }

    /// The row that `text` ends by asking about.
    pub fn row_asked(&self, text: &str) -> Option<Row> {
        let question = last_line(text).trim();
        match (question == self.first_question, question == self.second_question) {
            (true, false) => Some(Row::First),
            (false, true) => Some(Row::Second),
            _ => {
                let rows = regex!(r"(?i)\b(?:(first|top)|second|bottom) row");
                let named = rows.captures_iter(question).last()?;
                Some(if named.get(1).is_some() { Row::First } else { Row::Second })
            }
        }
    }

    /// Whether `text` ends with the question that begins a turn.
    pub fn begins_a_turn(&self, text: &str) -> bool {
        outline(last_line(text)) == outline(&self.first_question)
            || self.row_asked(text) == Some(Row::First)
    }
}

/// Finds the controls of the program.
pub fn find(referee: &mut Referee) -> Result<Controls, Obstacle> {
    entrance::find(referee, "the question for the first card", |referee, entrance, said| {
        let question = last_line(said);
        let has_a_board = reading::cells_in(said).len() >= usize::from(PAIRS);
        let asks_for_a_card = regex!(r"(?i)\b(cards?|row)\b").is_match(question);
        if !has_a_board && !asks_for_a_card {
            return Arrival::Elsewhere;
        }
        let mut first_obstacle = None;
        for typing in [Typing::Apart, Typing::Together(" "), Typing::Together(",")] {
            match try_typing(referee, entrance, typing) {
                Ok(controls) => return Arrival::Game(controls),
                Err(obstacle) => first_obstacle = first_obstacle.or(Some(obstacle)),
            }
        }
        match first_obstacle {
            Some(obstacle) if has_a_board && asks_for_a_card => {
                let arrival = if answer_to_go_on(said).is_some() {
                    Arrival::Doubtful
                } else {
                    Arrival::Unplayable
                };
                arrival(obstacle.into_unknown())
            }
            _ => Arrival::Elsewhere,
        }
    })
}

/// The replies of one turn. If the cards are typed together, the first is empty.
struct Replies {
    to_the_first: String,
    to_the_second: String,
    cards: [i32; 2],
}

/// Plays turns with this `typing` until the values can be read.
fn try_typing(
    referee: &mut Referee,
    entrance: &Entrance,
    typing: Typing,
) -> Result<Controls, Obstacle> {
    let mut dialog = entrance.open_anew(referee)?;
    let (first_step, first_question) = (dialog.step(), last_line(&dialog.said).trim().to_string());
    let mut turns: Vec<Replies> = Vec::new();
    let mut found = None;
    for cards in TRIAL_TURNS {
        turns.push(type_a_turn(&mut dialog, typing, cards));
        found = as_in_the_sample(&turns[0]);
        if let Some(answer) = answer_to_go_on(&dialog.said) {
            dialog.say(answer);
        }
        let has_come_round =
            dialog.is_waiting() && outline(last_line(&dialog.said)) == outline(&first_question);
        if found.is_some() || !has_come_round {
            break;
        }
    }
    let found = found.or_else(|| in_slots(&turns).filter(|_| turns.len() == TRIAL_TURNS.len()));
    let Some((values, shows_the_first_at_once)) = found else {
        dialog.expect_good_behaviour()?;
        let why = format!(
            "Parlour cannot tell where it shows a card's value. The sample has \"{}4\".",
            memory::turned(1)
        );
        let steps = first_step..=dialog.step().min(first_step + 2);
        return Err(Finding::unknown(why).showing(dialog.transcript.quote(steps)).into());
    };
    let speaks_of_rows = regex!(r"(?i)\b(first|top) row|\brow (1|one)\b").is_match(&first_question);
    Ok(Controls {
        entrance: entrance.clone(),
        typing,
        speaks_as_the_handout: speaks_of_rows && matches!(values, Values::AsInTheSample),
        values,
        shows_the_first_at_once,
        first_question,
        second_question: last_line(&turns[0].to_the_first).trim().into(),
    })
}

fn type_a_turn(dialog: &mut Dialog, typing: Typing, cards: [i32; 2]) -> Replies {
    let [first, second] = cards;
    let mut to_the_first = String::new();
    if let Typing::Together(separator) = typing {
        dialog.say(&format!("{first}{separator}{second}"));
    } else {
        dialog.say(&first.to_string());
        to_the_first.clone_from(&dialog.said);
        if dialog.is_waiting() {
            dialog.say(&second.to_string());
        }
    }
    Replies { to_the_first, to_the_second: dialog.said.clone(), cards }
}

/// Where the values are, and whether the first is shown at once, if the `turn` has the sample's words.
fn as_in_the_sample(turn: &Replies) -> Option<(Values, bool)> {
    let [first, second] = turn.cards;
    let shows = |text: &str, card| reading::value_as_in_the_sample(text, card).is_some();
    let is_at_once = shows(&turn.to_the_first, first);
    let shows_both =
        (is_at_once || shows(&turn.to_the_second, first)) && shows(&turn.to_the_second, second);
    shows_both.then_some((Values::AsInTheSample, is_at_once))
}

/// As [`as_in_the_sample`], for `turns` in any words.
fn in_slots(turns: &[Replies]) -> Option<(Values, bool)> {
    let slots = |reply: fn(&Replies) -> &str| {
        let samples: Vec<Sample> =
            turns.iter().map(|turn| Sample { text: reply(turn), cards: turn.cards }).collect();
        Slot::of_values(&samples)
    };
    let (early, late) = (slots(|turn| &turn.to_the_first), slots(|turn| &turn.to_the_second));
    let (first, second) = match (&early[..], &late[..]) {
        ([first], [.., second]) | ([], [first, second]) => (first.clone(), second.clone()),
        _ => return None,
    };
    Some((Values::InSlots { first, second }, !early.is_empty()))
}
