//! Finds out what an output is, when it is not a whole table under the rules that were asked for.
//!
//! What is found never turns a fault into a pass. A table of the digits 0 to 8 is right for a game of
//! nine symbols, but it is also what a loop that stops too soon prints, and only the user knows which.

use super::findings::ParsedOutput;
use super::other_rules::likeliest_codes;
use super::recognised::{CardGame, OtherRules, Recognised};
use super::stream::{self, OutputListener};
use crate::{Checker, Controls, PrintedTable, Report};
use parlour_games::mastermind::{Code, Codes};
use parlour_play::text::Lines;
use std::collections::HashSet;
use std::io::Read;

/// Only so many lines at the start are looked at, and only so many bytes of each.
const MOST_LINES: usize = 20_000;
const LONGEST_LINE: usize = 400;

/// Words that a run of each game is likely to have. It must have [`FEWEST_TYPICAL_WORDS`] of them.
const TYPICAL_WORDS: [(CardGame, &[&str]); 2] = [
    (CardGame::Genie, &["genie", "wish", "suit", "hearts", "spades", "clubs", "diamonds"]),
    (CardGame::Memory, &["memory", "card", "cards", "row", "match", "pair", "pairs"]),
];
const FEWEST_TYPICAL_WORDS: usize = 3;

/// An output's first reading, under the rules that were asked for.
pub(super) struct FirstReading<'a> {
    pub codes: Codes,
    /// The code that the user gave.
    pub code: Option<Code>,
    pub parsed: &'a ParsedOutput,
}

impl FirstReading<'_> {
    /// What the output is. It consists of the `start` that has been read, and the `rest`.
    pub fn recognise(
        &self,
        start: &[u8],
        rest: impl Read,
        listener: &mut impl OutputListener,
    ) -> Option<Recognised> {
        let has_failed = self.parsed.findings.error.is_some();
        let is_whole = |table: &PrintedTable| {
            table.rows.len() as u64 == self.codes.size().count() && table.unreadable.is_empty()
        };
        if !has_failed && self.parsed.tables.iter().all(is_whole) {
            return None;
        }
        let lines = first_lines(start);
        let other_codes = likeliest_codes(&lines).filter(|other| !is_same_game(other, &self.codes));
        if let Some(rules) =
            other_codes.and_then(|codes| self.read_again(codes, start.chain(rest), listener))
        {
            Some(Recognised::OtherRules(Box::new(rules)))
        } else if !has_failed {
            None
        } else if lines.iter().any(|line| line.starts_with("#include")) {
            Some(Recognised::Program)
        } else {
            game_played(&lines).map(Recognised::Run)
        }
    }

    /// Reads the `output` as tables of `codes`, if that makes better sense of it.
    fn read_again(
        &self,
        codes: Codes,
        output: impl Read,
        listener: &mut impl OutputListener,
    ) -> Option<OtherRules> {
        let code = self.code.and_then(|code| codes.parse(&self.codes.spell(code)).ok());
        let checker = Checker::new(codes);
        let parsed =
            stream::read(&checker, codes, code, Controls::Absent, output, listener).ok()?;
        let (rules, before) = (count_faults(codes, &parsed), count_faults(self.codes, self.parsed));
        let is_mostly_complete = rules.missing <= rules.rows;
        let fits_better = rules.rows > before.rows || rules.wrong <= before.wrong;
        let is_a_fair_sample = before.rows == 0 && 2 * rules.wrong <= rules.rows;
        let is_convincing = (is_mostly_complete && fits_better) || is_a_fair_sample;
        is_convincing.then_some(rules)
    }
}

fn first_lines(bytes: &[u8]) -> Vec<String> {
    let mut lines = Lines::new(bytes, LONGEST_LINE);
    let next = || Some(stream::without_escapes(lines.next_line().ok()??.text).into_owned());
    std::iter::from_fn(next).take(MOST_LINES).collect()
}

/// Whether two sets of codes differ at most in the order and the letter case of their symbols.
fn is_same_game(one: &Codes, other: &Codes) -> bool {
    one.size() == other.size()
        && one.alphabet().iter().all(|&letter| other.symbol(letter).is_some())
}

/// Adds up the faults in all the tables of an output that was `parsed` for `codes`.
fn count_faults(codes: Codes, parsed: &ParsedOutput) -> OtherRules {
    let count = |table| Report::without_diagnosis(codes.size(), table, None);
    let counted: Vec<Report> = parsed.tables.iter().map(count).collect();
    let reports = || parsed.findings.reports.iter().chain(&counted);
    let total = |figure: fn(&Report) -> u64| reports().map(figure).sum::<u64>();
    OtherRules {
        codes,
        table_codes: reports().map(|report| report.code).collect(),
        rows: total(|report| report.rows),
        wrong: total(|report| report.wrong) + parsed.findings.wrong_strays.len() as u64,
        missing: total(|report| report.missing),
        repeated: total(|report| report.repeated),
        unreadable: total(|report| report.unreadable.len() as u64),
    }
}

/// The game whose typical words the `lines` have most of, if they have enough.
fn game_played(lines: &[String]) -> Option<CardGame> {
    let words = lines.iter().flat_map(|line| line.split(|letter: char| !letter.is_alphabetic()));
    let words: HashSet<String> = words.map(str::to_lowercase).collect();
    let found = TYPICAL_WORDS.map(|(game, typical)| {
        (game, typical.iter().filter(|&&word| words.contains(word)).count())
    });
    let (game, count) = found.into_iter().max_by_key(|&(_, count)| count)?;
    (count >= FEWEST_TYPICAL_WORDS).then_some(game)
}
