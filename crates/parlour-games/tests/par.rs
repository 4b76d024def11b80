//! Tests each game's par, and best play in Memory, against a brute-force search.

use parlour_games::genie::Deck;
use parlour_games::memory::{Deal, Expectations, Memory, Row};
use parlour_games::{Game, Rng, Status};
use std::collections::HashMap;

const FIRST: usize = 0;
const SECOND: usize = 1;

/// What a Memory player knows. Cards are counted from 0 within their row.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Seen {
    /// The value of each card of each row, or 0 if it has not been seen.
    rows: [Vec<u8>; 2],
    /// One bit for each value that has been matched.
    matched: u8,
}

impl Seen {
    fn unmatched_cards(&self, row: usize) -> impl Iterator<Item = usize> {
        let cards = &self.rows[row];
        (0..cards.len()).filter(move |&card| self.matched >> cards[card] & 1 == 0)
    }

    /// What may be known after turning `card` of `row`. All the outcomes are equally likely.
    fn after_turning(&self, row: usize, card: usize) -> Vec<Self> {
        let cards = &self.rows[row];
        let values = (1..=cards.len() as u8).filter(|value| {
            if cards[card] == 0 { !cards.contains(value) } else { cards[card] == *value }
        });
        let outcome = |value| {
            let mut next = self.clone();
            next.rows[row][card] = value;
            next
        };
        values.map(outcome).collect()
    }
}

/// Finds the least expected number of turns by trying every card at every flip.
#[derive(Default)]
struct BruteForce {
    cache: HashMap<Seen, f64>,
}

impl BruteForce {
    /// The expected turns from the start of a turn.
    fn best(&mut self, seen: &Seen) -> f64 {
        if let Some(&cached) = self.cache.get(seen) {
            return cached;
        }
        // A turn that changes nothing leads back here, and must never be the best choice.
        self.cache.insert(seen.clone(), f64::INFINITY);
        let choices = seen.unmatched_cards(FIRST).map(|first| self.with_first(seen, first));
        let best = choices.reduce(f64::min).unwrap_or(0.0);
        self.cache.insert(seen.clone(), best);
        best
    }

    /// The expected turns if the turn starts with the card `first`.
    fn with_first(&mut self, seen: &Seen, first: usize) -> f64 {
        let outcomes = seen.after_turning(FIRST, first);
        let mut total = 0.0;
        for next in &outcomes {
            let choices =
                next.unmatched_cards(SECOND).map(|second| self.with_second(next, first, second));
            total += choices.fold(f64::INFINITY, f64::min);
        }
        total / outcomes.len() as f64
    }

    /// The expected turns, this one included, if `first` is face up and `second` is turned next.
    fn with_second(&mut self, seen: &Seen, first: usize, second: usize) -> f64 {
        let mut outcomes = seen.after_turning(SECOND, second);
        let mut total = 0.0;
        for next in &mut outcomes {
            let value = next.rows[FIRST][first];
            if next.rows[SECOND][second] == value {
                next.matched |= 1 << value;
            }
            total += 1.0 + self.best(next);
        }
        total / outcomes.len() as f64
    }
}

fn par(pairs: u8) -> f64 {
    Memory::new(Deal::shuffled(pairs, &mut Rng::from_seed("")).unwrap()).view().par()
}

#[test]
fn par_is_the_known_fraction_and_what_brute_force_finds() {
    for (pairs, expected) in
        [(1, 1.0), (2, 5.0 / 2.0), (3, 25.0 / 6.0), (4, 71.0 / 12.0), (10, 43019.0 / 2520.0)]
    {
        assert!((par(pairs) - expected).abs() < 1e-9, "{pairs}: {}", par(pairs));
        if pairs <= 4 {
            let unseen = Seen { rows: [FIRST, SECOND].map(|_| vec![0; pairs.into()]), matched: 0 };
            assert!((BruteForce::default().best(&unseen) - expected).abs() < 1e-9);
        }
    }
}

#[test]
fn the_genies_par_is_the_mean_over_every_card() {
    let deck = Deck::parse("suits: a, b, c\nvalues: 1 2 3 4 5 6 7 8").unwrap();
    // Trying them in order, each earlier suit and value costs one guess.
    let guesses: usize = (0..3).flat_map(|suit| (0..8).map(move |value| suit + value + 1)).sum();
    assert_eq!(deck.par(), guesses as f64 / 24.0);
}

#[test]
fn always_turning_the_best_card_makes_par_over_every_deal() {
    // Only the second row's order relative to the first matters.
    let orders = (0..6_usize.pow(6))
        .map(|number| (0..6).map(|at| number / 6_usize.pow(at) % 6 + 1).collect::<Vec<_>>());
    let deals = orders.filter_map(|row| {
        Deal::parse(&format!("1 2 3 4 5 6 / {row:?}").replace(['[', ']'], "")).ok()
    });
    let play = |deal| {
        let mut game = Memory::new(deal);
        for _ in 0..24 {
            if let Some(card) = game.view().best_card() {
                game.play(card).unwrap();
            }
        }
        assert_eq!(game.status(), Status::Won);
        f64::from(game.turns())
    };
    assert!((deals.map(play).sum::<f64>() / 720.0 - par(6)).abs() < 1e-9);
}

#[test]
fn what_each_card_leads_to_is_what_brute_force_finds() {
    let rng = &mut Rng::from_seed("flips");
    let mut brute_force = BruteForce::default();
    let mut expectations = Expectations::default();
    for _ in 0..40 {
        let mut game = Memory::new(Deal::shuffled(4, rng).unwrap());
        while game.status() == Status::Playing {
            let board = game.view();
            let left = |row| board.cards(row).filter(|&card| !board.is_discarded(card));
            let values = |row| board.cards(row).map(|card| board.seen(card).unwrap_or(0)).collect();
            let matched = board.cards(Row::First).filter(|&card| board.is_discarded(card));
            let matched = matched.map(|card| 1 << board.seen(card).unwrap()).sum();
            let seen = Seen { rows: [Row::First, Row::Second].map(values), matched };
            let cards: Vec<u8> = left(board.next_row()).collect();
            let mut least = f64::INFINITY;
            for &card in &cards {
                let place = |card: u8| usize::from(card - 1) % 4;
                let truth = match board.face_up() {
                    Some(first) => brute_force.with_second(&seen, place(first), place(card)),
                    None => brute_force.with_first(&seen, place(card)),
                };
                assert!((expectations.turns_left_with(board, card) - truth).abs() < 1e-9);
                least = least.min(truth);
            }
            assert!((expectations.turns_left(board) - least).abs() < 1e-9);
            game.play(cards[rng.below(cards.len())]).unwrap();
        }
    }
}
