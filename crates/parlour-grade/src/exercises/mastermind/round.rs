//! One game against a Mastermind program: what was guessed, and what came back.

use super::answer::winning_turn;
use super::candidates::{Candidates, Trust};
use super::moves::Move;
use crate::exercises::codes::Spelling;
use crate::referee::{Dialog, Finding, Obstacle, Referee, Seed, Transcript};
use parlour_games::Rng;
use parlour_games::mastermind::{Code, Size, Turn};

/// What Parlour means to do in a game.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The turn from which it tries to win, if any. Until then it avoids the code, to test the scorer.
    pub wins_from: Option<usize>,
    pub expected_turns: usize,
    pub most_guesses: usize,
    /// What it believes of the answers, in choosing its guesses.
    pub trust: Trust,
    /// The code to give, if the program asks for one.
    pub code: Code,
}

/// A game that has been played. Move `n`, counted from 1, is step `n` of its transcript.
pub struct Round {
    pub moves: Vec<Move>,
    pub transcript: Transcript,
    /// The code, if Parlour gave it.
    pub given: Option<Code>,
    /// The codes that fit its answers.
    pub candidates: Candidates,
    /// The crash or the like that cut the game short.
    pub obstacle: Option<Obstacle>,
}

impl Round {
    /// Plays a game in a fresh run.
    pub fn play(referee: &mut Referee, spelling: &Spelling, plan: Plan) -> Result<Self, Obstacle> {
        let (size, rng, profile) = (spelling.size, &mut *referee.rng, referee.profile);
        let mut dialog =
            Dialog::open(referee.program, profile, Seed::draw(rng), &spelling.typed(plan.code))?;
        let given = profile.gives_the_code().then_some(plan.code);
        let known_turns = given.map(winning_turn).into_iter().collect();
        let mut candidates = Candidates::new(size, plan.trust, known_turns, rng);
        let mut moves: Vec<Move> = Vec::new();
        while moves.len() < plan.most_guesses && moves.last().is_none_or(Move::lets_play_go_on) {
            let turn = moves.len() + 1;
            let code = candidates.pick(rng).unwrap_or_else(|| size.draw(rng));
            let is_new = |guess: &Code| moves.iter().all(|made| made.guess != *guess);
            let guess = if plan.wins_from.is_some_and(|first| turn >= first) && is_new(&code) {
                code
            } else {
                near_miss(code, size, &candidates, is_new, rng)
            };
            dialog.say(&spelling.typed(guess));
            let has_turns_left = turn < plan.expected_turns;
            let made = Move::read(&dialog, profile, spelling, guess, &candidates, has_turns_left);
            if let Some(turn) = made.turn() {
                candidates.learn(turn, rng);
            }
            moves.push(made);
        }
        let obstacle = dialog.expect_good_behaviour().err();
        Ok(Self { moves, given, candidates, obstacle, transcript: dialog.transcript })
    }

    pub fn last(&self) -> &Move {
        self.moves.last().expect("a game has a move")
    }

    /// The guesses that were answered, which are the first ones.
    pub fn turns(&self) -> Vec<Turn> {
        self.moves.iter().map_while(Move::turn).collect()
    }

    /// The secret, if the game shows it.
    pub fn secret(&self) -> Option<Code> {
        let last = self.last();
        let has_won = last.could_win && (last.says_won || last.is_all_right());
        if has_won { Some(last.guess) } else { self.candidates.only() }
    }

    /// `finding`, with the last few `moves` as its evidence.
    pub fn with_last_moves(&self, moves: usize, finding: Finding) -> Finding {
        finding.showing(self.transcript.quote((1..=self.moves.len()).rev().take(moves)))
    }
}

/// A new guess that resembles `code` and, if one can be found, cannot win.
fn near_miss(
    code: Code,
    size: Size,
    candidates: &Candidates,
    is_new: impl Fn(&Code) -> bool,
    rng: &mut Rng,
) -> Code {
    let guesses: Vec<Code> =
        (0..40).filter_map(|_| variation(code, size, rng)).filter(is_new).collect();
    let cannot_win = guesses.iter().find(|&&guess| !candidates.contains(guess));
    cannot_win.or(guesses.first()).copied().unwrap_or(code)
}

/// `code` with a few changes at random, unless the rules forbid the result. The changes mostly
/// repeat and move its symbols, which is where scorers go wrong.
fn variation(code: Code, size: Size, rng: &mut Rng) -> Option<Code> {
    let mut symbols: Vec<u8> = code.symbols().collect();
    let changes = 1 + rng.below(2 * size.pegs());
    let only_swaps = rng.below(3) == 0;
    for _ in 0..changes {
        let (one, other) = (rng.below(size.pegs()), rng.below(size.pegs()));
        match rng.below(8) {
            _ if only_swaps => symbols.swap(one, other),
            0 => symbols[one] = 0,
            1 | 2 => symbols[one] = rng.below(size.symbols()) as u8,
            3 | 4 => symbols.swap(one, other),
            _ => symbols[one] = code.symbol(other),
        }
    }
    Code::from_symbols(symbols).filter(|&guess| size.contains(guess))
}
