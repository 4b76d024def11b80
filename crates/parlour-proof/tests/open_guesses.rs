//! Compares the checker's shortcuts with the rules of `docs/optimal.md`, applied to one guess after
//! another with the plain scorer.

use parlour_games::Rng;
use parlour_games::mastermind::{Code, Score, Size, score};
use parlour_proof::{Game, Packed, Position, relabel, unpack};
use std::collections::BTreeMap;
use std::sync::Mutex;

fn losing_parts(set: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut parts: BTreeMap<Score, Vec<Code>> = BTreeMap::new();
    for &code in set.iter().filter(|&&code| code != guess) {
        parts.entry(score(code, guess)).or_default().push(code);
    }
    parts.into_values().collect()
}

fn floor(part: &[Code], merit: usize, pegs: usize) -> u64 {
    let size = part.len();
    let branches = merit.min(pegs * (pegs + 3) / 2 - 1);
    let turns = (1..).flat_map(|turn| std::iter::repeat_n(turn, branches.pow(turn - 1)));
    let by_branching = turns.take(size).sum::<u32>() as usize;
    let is_perfect = |&guess: &Code| losing_parts(part, guess).len() == size - 1;
    let by_one_code = 2 * size - usize::from(part.iter().any(is_perfect));
    by_branching.max(by_one_code).max((3 * size).saturating_sub(merit)) as u64
}

fn is_skipped(set: &[Code], guess: Code, size: Size) -> bool {
    (1..size.symbols() as u8).any(|high| {
        let swap = |symbol| match symbol {
            _ if symbol == high => high - 1,
            _ if symbol == high - 1 => high,
            _ => symbol,
        };
        let swapped = |code: Code| Code::from_symbols(code.symbols().map(swap)).unwrap();
        swapped(guess) < guess && set.iter().all(|&code| set.contains(&swapped(code)))
    })
}

/// The floor of every guess that is to be tried on `set`.
fn floors_of_guesses(set: &[Code], size: Size) -> BTreeMap<Code, u64> {
    let merit = |guess| losing_parts(set, guess).len() + 2 * usize::from(set.contains(&guess));
    let merit = size.codes().map(merit).max().unwrap();
    let mut floors = BTreeMap::new();
    for guess in size.codes().filter(|&guess| !is_skipped(set, guess, size)) {
        let parts = losing_parts(set, guess);
        if parts.iter().all(|part| part.len() < set.len()) {
            let parts: u64 = parts.iter().map(|part| floor(part, merit, size.pegs())).sum();
            floors.insert(guess, set.len() as u64 + parts);
        }
    }
    floors
}

/// Games, each with the sets that some random play leaves.
fn samples() -> Vec<(Size, Game, Vec<Vec<Packed>>)> {
    let rng = &mut Rng::from_seed("positions");
    let sizes =
        [(1, 5, true), (2, 16, true), (3, 6, true), (4, 4, true), (4, 6, false), (8, 2, true)];
    let sample = |(pegs, symbols, repeats)| {
        let size = Size::new(pegs, symbols, repeats).unwrap();
        let (game, mut sets) = (Game::new(size).unwrap(), Vec::new());
        for _ in 0..4 {
            let (secret, mut set) = (size.draw(rng), game.codes().into_vec());
            for _ in 0..3 {
                let guess = size.draw(rng);
                set.retain(|&code| score(unpack(code, size), guess) == score(secret, guess));
                sets.push(set.clone());
            }
        }
        sets.push(game.codes().into_vec());
        (size, game, sets)
    };
    sizes.map(sample).into()
}

fn unpacked(set: &[Packed], size: Size) -> Vec<Code> {
    set.iter().map(|&code| unpack(code, size)).collect()
}

#[test]
fn the_open_guesses_are_just_those_whose_floor_is_below_the_bound() {
    for (size, game, sets) in samples() {
        for set in sets {
            let floors = floors_of_guesses(&unpacked(&set, size), size);
            let least = *floors.values().min().unwrap();
            for bound in [least, least + 1, least + 3, 2 * least] {
                let open = Mutex::new(BTreeMap::new());
                Position::new(&game, &set).find_in_open_guesses(bound, |guess| {
                    let code = unpack(guess.guess, size);
                    let parts = losing_parts(&unpacked(&set, size), code);
                    assert!(
                        guess.parts.iter().all(|part| parts.contains(&unpacked(part.codes, size)))
                    );
                    open.lock().unwrap().insert(code, guess.floor)
                });
                let mut expected = floors.clone();
                expected.retain(|_, floor| *floor < bound);
                assert_eq!(open.into_inner().unwrap(), expected, "{size} {set:X?} {bound}");
            }
        }
    }
}

#[test]
fn relabelling_keeps_the_score_of_every_pair() {
    for (size, _, sets) in samples() {
        let scores = |set: &[Packed]| {
            let set = unpacked(set, size);
            let mut counts: BTreeMap<Score, usize> = BTreeMap::new();
            for &code in &set {
                assert!(size.contains(code));
                for &other in &set {
                    *counts.entry(score(code, other)).or_default() += 1;
                }
            }
            counts
        };
        for set in sets {
            assert_eq!(scores(&relabel(&set, size)), scores(&set));
        }
    }
}

#[test]
fn the_relabelling_is_that_of_the_manual() {
    let size = Size::new(3, 4, true).unwrap();
    assert_eq!(*relabel(&[0x013, 0x023, 0x123], size), [0x012, 0x013, 0x023]);
}
