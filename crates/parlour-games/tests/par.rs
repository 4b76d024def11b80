//! Par, against brute force.

use parlour_games::genie::Deck;
use parlour_games::memory::{Deal, Expectations, Memory, Row};
use parlour_games::{Game, Rng, Status};
use std::collections::HashMap;

/// What has been seen of each row (0 for unseen), and the values that are matched.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Seen([Vec<u8>; 2], u8);

/// Each thing that turning `card` of `row` can show. All are equally likely.
fn showings(seen: &Seen, row: usize, card: usize) -> Vec<Seen> {
    let cards = &seen.0[row];
    let values = (1..=cards.len() as u8).filter(|value| {
        if cards[card] == 0 { !cards.contains(value) } else { cards[card] == *value }
    });
    let show = |value| {
        let mut next = seen.clone();
        next.0[row][card] = value;
        next
    };
    values.map(show).collect()
}

/// The least expected turns, trying every card at every flip.
fn brute_force(seen: &Seen, memo: &mut HashMap<Seen, f64>) -> f64 {
    if let Some(&known) = memo.get(seen) {
        return known;
    }
    let left = |row: usize| {
        (0..seen.0[row].len()).filter(move |&card| seen.1 >> seen.0[row][card] & 1 == 0)
    };
    let mean = |turns: Vec<f64>| turns.iter().sum::<f64>() / turns.len() as f64;
    let mut after_both = |mut next: Seen, first: usize, second: usize| {
        next.1 |= u8::from(next.0[0][first] == next.0[1][second]) << next.0[0][first];
        if next == *seen { f64::INFINITY } else { 1.0 + brute_force(&next, memo) }
    };
    let mut after_first = |half: Seen, first: usize| {
        let turning = |second| {
            mean(
                showings(&half, 1, second)
                    .into_iter()
                    .map(|next| after_both(next, first, second))
                    .collect(),
            )
        };
        left(1).map(turning).fold(f64::INFINITY, f64::min)
    };
    let turning = |first| {
        mean(showings(seen, 0, first).into_iter().map(|half| after_first(half, first)).collect())
    };
    let best = left(0).map(turning).reduce(f64::min).unwrap_or(0.0);
    memo.insert(seen.clone(), best);
    best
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
            let unseen = Seen([0, 1].map(|_| vec![0; pairs.into()]), 0);
            assert!((brute_force(&unseen, &mut HashMap::new()) - expected).abs() < 1e-9);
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

/// The least expected turns if `first` is face up and `second` is turned next.
fn with_second(half: &Seen, [first, second]: [usize; 2], memo: &mut HashMap<Seen, f64>) -> f64 {
    let outcomes = showings(half, 1, second);
    let turns = outcomes.iter().cloned().map(|mut next| {
        next.1 |= u8::from(next.0[0][first] == next.0[1][second]) << next.0[0][first];
        1.0 + brute_force(&next, memo)
    });
    turns.sum::<f64>() / outcomes.len() as f64
}

#[test]
fn what_each_card_leads_to_is_what_brute_force_finds() {
    let (rng, memo) = (&mut Rng::from_seed("flips"), &mut HashMap::new());
    let mut expectations = Expectations::default();
    for _ in 0..40 {
        let mut game = Memory::new(Deal::shuffled(4, rng).unwrap());
        while game.status() == Status::Playing {
            let board = game.view();
            let left = |row| board.cards(row).filter(|&card| !board.is_discarded(card));
            let values = |row| board.cards(row).map(|card| board.seen(card).unwrap_or(0)).collect();
            let matched = board.cards(Row::First).filter(|&card| board.is_discarded(card));
            let matched = matched.map(|card| 1 << board.seen(card).unwrap()).sum();
            let seen = Seen([Row::First, Row::Second].map(values), matched);
            let cards: Vec<u8> = left(board.next_row()).collect();
            let mut least = f64::INFINITY;
            for &card in &cards {
                let place = |card: u8| usize::from(card - 1) % 4;
                let truth = match board.face_up() {
                    Some(first) => with_second(&seen, [first, card].map(place), memo),
                    None => {
                        let halves = showings(&seen, 0, place(card));
                        let best = halves.iter().map(|half| {
                            let turning =
                                |second| with_second(half, [card, second].map(place), memo);
                            left(Row::Second).map(turning).fold(f64::INFINITY, f64::min)
                        });
                        best.sum::<f64>() / halves.len() as f64
                    }
                };
                assert!((expectations.turns_left_with(board, card) - truth).abs() < 1e-9);
                least = least.min(truth);
            }
            assert!((expectations.turns_left(board) - least).abs() < 1e-9);
            game.play(cards[rng.below(cards.len())]).unwrap();
        }
    }
}
