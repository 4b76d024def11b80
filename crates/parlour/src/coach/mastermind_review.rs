//! Mastermind's par, and its review guess by guess.

use super::mastermind::{good_guess, pairs_left_together, remaining};
use super::{Coached, heading};
use crate::art::{Line, hanging, ink, paint, pegs, spans};
use parlour_games::mastermind::{Clues, Code, Feedback, Mastermind, Preset, Turn};
use parlour_games::{Game, Playthrough};
use parlour_solver::{Deduction, Heuristic};

/// Par is found by playing every code, so it is given only for games up to this size.
const LARGEST_WITH_PAR: u64 = 100_000;
/// Guesses are compared on every possible code up to this size, and past it on a sample.
const LARGEST_COMPARED: u64 = 100_000;
/// Another guess is called better only if it leaves this share of the codes, or less.
const CLEARLY_BETTER: f64 = 0.95;

impl Coached for Mastermind {
    fn rules_name(&self) -> String {
        let rules = self.view().rules;
        if let Some(preset) = Preset::ALL.into_iter().find(|preset| preset.rules() == rules) {
            return preset.name().into();
        }
        let by_position = if rules.feedback == Feedback::Positions { " by position" } else { "" };
        format!("{}{by_position}, {} turns", rules.codes.size(), rules.turns)
    }

    fn par(&self) -> Option<f64> {
        let (size, feedback) = (self.view().rules.codes.size(), self.view().rules.feedback);
        if feedback == Feedback::Positions {
            // Each spot tries the symbols in turn; the game lasts until the slowest is found.
            let all_found_by =
                |turn: usize| (turn as f64 / size.symbols() as f64).powi(size.pegs() as i32);
            return Some((0..size.symbols()).map(|turn| 1.0 - all_found_by(turn)).sum());
        }
        let solver = (size.count() <= LARGEST_WITH_PAR).then(|| super::solver(size))?.ok()?;
        Some(
            solver.solve(Heuristic::Entropy, None, &|_| ()).ok()?.lengths.total() as f64
                / size.count() as f64,
        )
    }

    fn review(game: &Playthrough<Self>, width: usize) -> Vec<Line> {
        let Clues { rules, turns } = game.now().view();
        let method = if rules.feedback == Feedback::Counts {
            "the solver's entropy strategy"
        } else {
            "best play"
        };
        let mut lines = heading(game, "guess", method, width);
        let mut clues = Clues { rules: *rules, turns: Vec::new() };
        let mut before = Deduction::new(rules.codes.size(), &[]);
        for (&turn, number) in turns.iter().zip(1..) {
            let is_repeat = clues.turns.contains(&turn);
            let notes = if is_repeat {
                vec!["You had tried this before.".into()]
            } else {
                judge(&clues, &before, turn)
            };
            clues.turns.push(turn);
            let after = if is_repeat {
                before.clone()
            } else {
                Deduction::new(rules.codes.size(), &clues.turns)
            };
            let number: u32 = number;
            lines.push(spans![
                paint(ink::FAINT, format!("{number:3}  ")),
                pegs::word(&rules.codes, turn.guess),
                "  ",
                pegs::verdict(turn)
            ]);
            let narrowing =
                format!("Possible: {} before, {} after.", remaining(&before), remaining(&after));
            lines.extend(
                [narrowing].iter().chain(&notes).flat_map(|note| hanging("", 5, note, width)),
            );
            before = after;
        }
        lines
    }
}

/// What can be said of playing `turn` after `clues`.
fn judge(clues: &Clues, before: &Deduction, turn: Turn) -> Vec<String> {
    let codes = &clues.rules.codes;
    let mut notes = Vec::new();
    if let Some(place) = clues.turns.iter().position(|earlier| !earlier.allows(turn.guess)) {
        let earlier = codes.spell(clues.turns[place].guess);
        notes.push(format!(
            "It ignored the clue from guess {} ({earlier}), so it could not win.",
            place + 1
        ));
    }
    let is_small = codes.size().count() <= LARGEST_COMPARED;
    let fits = |code: &Code| clues.turns.iter().all(|earlier| earlier.allows(*code));
    let possible =
        if is_small { codes.size().codes().filter(fits).collect() } else { before.sample.clone() };
    let leaves = |guess: Code| {
        let pairs = pairs_left_together(clues.rules.feedback, &possible, guess) as f64;
        pairs * before.remaining as f64 / (possible.len() as f64).powi(2)
    };
    let better = good_guess(clues, before)
        .filter(|&guess| !turn.wins() && leaves(guess) < CLEARLY_BETTER * leaves(turn.guess));
    let about =
        if is_small || before.remaining == possible.len() as u64 { "" } else { "an estimated " };
    notes.extend(better.map(|guess| match before.remaining {
        1 => format!("Better: {}, the only code left.", codes.spell(guess)),
        _ => format!(
            "Better: {}, which leaves {about}{:.1} codes on average, against {:.1}.",
            codes.spell(guess),
            leaves(guess),
            leaves(turn.guess)
        ),
    }));
    notes
}
