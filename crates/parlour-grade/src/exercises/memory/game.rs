//! One game of Memory, judged turn by turn.

use super::checks::{BOARD, DEAL, FINISHES, LAYOUT, MATCHES};
use super::layout;
use super::reading::{self, PAIRS, cards};
use crate::check::Check;
use crate::referee::{Dialog, Finding, Obstacle, Scorecard};
use parlour_games::memory::Row;
use parlour_play::words::{counted, memory};
use std::collections::{BTreeMap, HashSet};

/// The values of the two cards of a turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ValuePair {
    pub first: i64,
    pub second: i64,
}

/// A card's value, and the step of the dialog that first showed it.
#[derive(Clone, Copy)]
pub struct SeenCard {
    pub value: i64,
    step: usize,
}

/// A game that is under way. Cards are known by their numbers, 1 to 20.
pub struct Game<'a> {
    pub dialog: Dialog<'a>,
    scorecard: &'a mut Scorecard,
    pub seen: BTreeMap<i32, SeenCard>,
    pub discarded: Vec<i32>,
    /// Once the program has misjudged a pair, nobody knows what it has discarded.
    has_misjudged: bool,
}

impl<'a> Game<'a> {
    /// Takes over a `dialog` at its first question. What goes wrong is recorded on `scorecard`.
    pub fn new(dialog: Dialog<'a>, scorecard: &'a mut Scorecard) -> Self {
        Self {
            dialog,
            scorecard,
            seen: BTreeMap::new(),
            discarded: Vec::new(),
            has_misjudged: false,
        }
    }

    /// Whether all the pairs have been found, and rightly judged.
    pub fn is_complete(&self) -> bool {
        !self.has_misjudged && self.discarded.len() == 2 * usize::from(PAIRS)
    }

    /// Tries `first` with each card of the second row until one matches, and gives that card.
    pub fn find_partner(&mut self, first: i32) -> Result<Option<i32>, Obstacle> {
        for second in cards(Row::Second) {
            if !self.discarded.contains(&second) && self.play_turn(first, second)? {
                return Ok(Some(second));
            }
        }
        Ok(None)
    }

    /// Looks at every card, with the second row shifted by `shift` against the first. Then it plays
    /// the pairs of values that are `untried` and still on the table, and takes them off that list.
    pub fn try_pairs(
        &mut self,
        shift: usize,
        untried: &mut HashSet<ValuePair>,
    ) -> Result<(), Obstacle> {
        let first_looks = cards(Row::First).zip(cards(Row::Second).cycle().skip(shift));
        let every_turn = cards(Row::First)
            .flat_map(|first| cards(Row::Second).map(move |second| (first, second)));
        for (first, second) in first_looks.chain(every_turn) {
            let is_gone = self.discarded.contains(&first) || self.discarded.contains(&second);
            let is_new = self.values(first, second).is_none_or(|pair| untried.contains(&pair));
            if is_new && !is_gone && !self.has_misjudged {
                self.play_turn(first, second)?;
                if let Some(pair) = self.values(first, second) {
                    untried.remove(&pair);
                }
            }
        }
        Ok(())
    }

    /// The values of two cards, if both have been seen.
    fn values(&self, first: i32, second: i32) -> Option<ValuePair> {
        Some(ValuePair {
            first: self.seen.get(&first)?.value,
            second: self.seen.get(&second)?.value,
        })
    }

    /// Plays one turn, and says whether either the values or the program call it a match.
    fn play_turn(&mut self, first: i32, second: i32) -> Result<bool, Obstacle> {
        let first_value = self.flip(first)?;
        let expected =
            format!("{}{first_value}\n{}", memory::turned(first), layout::question(Row::Second));
        self.judge_layout(layout::difference(&self.dialog.said, &expected));
        self.dialog.expect_a_question()?;

        let second_value = self.flip(second)?;
        let is_a_match = first_value == second_value;
        let verdicts = reading::verdicts(&self.dialog.said, self.discarded.len());
        if verdicts.is_empty() || verdicts.contains(&!is_a_match) {
            self.judge_wrong_verdicts(
                ValuePair { first: first_value, second: second_value },
                &verdicts,
            )?;
        }
        let is_discarded = is_a_match || verdicts.contains(&true);
        if is_discarded {
            self.discarded.extend([first, second]);
        }

        if self.has_misjudged {
            self.dialog.expect_a_question().map_err(|_| Finding::not_run(Some(MATCHES)))?;
        } else {
            let (turned, verdict) = (memory::turned(second), memory::verdict(is_a_match));
            self.judge_end_of_turn(&format!("{turned}{second_value}\n{verdict}\n"))?;
        }
        Ok(is_discarded)
    }

    /// Fails `matches` for a turn with these `values`, whose `verdicts` are wrong or missing.
    fn judge_wrong_verdicts(
        &mut self,
        values: ValuePair,
        verdicts: &[bool],
    ) -> Result<(), Obstacle> {
        self.dialog.expect_good_behaviour()?;
        let quoted: Vec<String> = verdicts
            .iter()
            .map(|&is_a_match| format!("\"{}\"", memory::verdict(is_a_match)))
            .collect();
        let said = if quoted.is_empty() { "nothing".into() } else { quoted.join(" and ") };
        let why = format!("Of a {} and a {} it says {said}.", values.first, values.second);
        let finding = self.dialog.with_steps_from(self.dialog.step() - 1, Finding::fail(why));
        // The program may be waiting for something else before it gives its verdict.
        if verdicts.is_empty()
            && self.dialog.is_waiting()
            && reading::row_asked(&self.dialog.said).is_none()
        {
            return Err(finding.into_unknown().into());
        }
        self.scorecard.record(MATCHES, finding);
        self.has_misjudged = true;
        Ok(())
    }

    /// Turns `card` over, and gives its value.
    fn flip(&mut self, card: i32) -> Result<i64, Obstacle> {
        let is_the_first = self.seen.is_empty();
        self.dialog.say(&card.to_string());
        let Some(value) = reading::value(&self.dialog.said, card) else {
            return Err(self.unreadable_flip(card));
        };
        // The opening is judged only now that the program is known to play this game.
        if is_the_first {
            let opening = self.dialog.opening.clone();
            self.judge_board(&opening, [0]);
            if !self.scorecard.has_failed(BOARD)
                && let Some(why) = layout::opening_difference(&opening)
            {
                self.fail(LAYOUT, why, [0]);
            }
        }
        self.judge_value(card, value);
        Ok(value)
    }

    /// The obstacle when the reply to `card` shows no value. If that is the game's first card, the
    /// program may have asked for something else, so not even a crash is held against it.
    fn unreadable_flip(&self, card: i32) -> Obstacle {
        let is_the_first = self.seen.is_empty();
        if let Err(obstacle) = self.dialog.expect_good_behaviour() {
            return if is_the_first { obstacle.into_unknown() } else { obstacle };
        }
        let mut why = format!("Parlour expected \"{}...\".", memory::turned(card));
        if is_the_first {
            why += r#" If the program asks something else first, give the answers in a profile: start = ["1"]"#;
        }
        self.dialog.with_steps_from(self.dialog.step() - 1, Finding::unknown(why)).into()
    }

    /// Notes the `value` that `card` has just shown, and compares it with those seen before.
    fn judge_value(&mut self, card: i32, value: i64) {
        let step = self.dialog.step();
        let before = *self.seen.entry(card).or_insert(SeenCard { value, step });
        let row = if cards(Row::First).contains(&card) { Row::First } else { Row::Second };
        let twin = self
            .seen
            .range(cards(row))
            .find(|&(&other, seen)| other != card && seen.value == value);
        if before.value != value {
            let why = format!("Card {card} was a {}, and later a {value}.", before.value);
            self.fail(DEAL, why, [before.step, step]);
        } else if !(1..=PAIRS.into()).contains(&value) {
            let why = format!("Card {card} is a {value}; values go from 1 to {PAIRS}.");
            self.fail(DEAL, why, [step]);
        } else if let Some((twin, &seen)) = twin {
            let why = format!("Cards {twin} and {card} are in one row, and each is a {value}.");
            self.fail(DEAL, why, [seen.step, step]);
        }
    }

    /// Judges the board, the layout, and whether the game goes on. In the sample's layout, the
    /// reply has `expected_start` before the board.
    fn judge_end_of_turn(&mut self, expected_start: &str) -> Result<(), Obstacle> {
        self.dialog.expect_good_behaviour()?;
        let (said, step) = (self.dialog.said.clone(), self.dialog.step());
        let is_over =
            reading::says_game_over(&self.dialog.new_lines()) || !self.dialog.is_waiting();
        let is_complete = self.is_complete();
        if is_over && !is_complete {
            let pairs = counted(self.discarded.len() / 2, "pair");
            let finding = Finding::fail(format!("It ends the game after {pairs}."));
            return Err(self.dialog.with_steps_from(step - 1, finding).into());
        }
        if is_complete && !is_over {
            if reading::row_asked(&said) != Some(Row::First) {
                let why = "After the tenth pair it neither ends nor says \"Game Over!\".";
                return Err(self.dialog.with_latest_step(Finding::unknown(why)).into());
            }
            let why = "It asks for another card after the tenth pair.";
            self.fail(FINISHES, why.into(), [step - 1, step]);
        }

        // The last reply need not have a board. A wrong board is not also held against the layout.
        let has_a_board = reading::cells_in(&said).len() > PAIRS.into();
        if (has_a_board || !is_complete) && !self.judge_board(&said, [step - 1, step]) {
            return Ok(());
        }
        let expected = expected_start.to_string() + &layout::board(&self.discarded);
        if !is_complete {
            self.judge_layout(layout::difference(
                &said,
                &(expected + &layout::question(Row::First)),
            ));
        } else if is_over {
            self.judge_layout(layout::closing_difference(&said, &expected));
        }
        Ok(())
    }

    /// Says whether `said` shows both rows as they should be, in order. If not, it fails `board`
    /// with these `steps` as the evidence.
    fn judge_board(&mut self, said: &str, steps: impl IntoIterator<Item = usize>) -> bool {
        let shown = reading::cells_in(said);
        let mut rest = &shown[..];
        for row in [Row::First, Row::Second] {
            let cells = reading::cells(row, &self.discarded);
            let Some(start) = rest.windows(cells.len()).position(|window| window == cells) else {
                let why = format!("The {} row should read {}.", row.name(), cells.join(" "));
                self.fail(BOARD, why, steps);
                return false;
            };
            rest = &rest[start + cells.len()..];
        }
        true
    }

    /// Fails `layout` for the first `difference` from the sample.
    fn judge_layout(&mut self, difference: Option<String>) {
        if let Some(why) = difference.filter(|_| !self.scorecard.has_failed(LAYOUT)) {
            self.fail(LAYOUT, why, [self.dialog.step()]);
        }
    }

    fn fail(&mut self, check: Check, why: String, steps: impl IntoIterator<Item = usize>) {
        let evidence = self.dialog.transcript.quote(steps);
        self.scorecard.record(check, Finding::fail(why).showing(evidence));
    }
}
