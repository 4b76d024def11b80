//! Measures how long hints and reviews take, in games that wander off best play.

use parlour_games::mastermind::{Codes, Mastermind, Preset, Rules, Size};
use parlour_games::{Game, Invalid, Playthrough, Rng, Status};
use parlour_play::coach::{Coached, Review};
use parlour_solver::Kernel;
use std::time::Instant;

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

fn median_and_worst(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    format!("median {:.0} ms, worst {:.0} ms", times[times.len() / 2], times[times.len() - 1])
}

/// Plays so many `games` under `rules`. A third of the guesses are random, and the rest fit the
/// clues.
fn measure(rules: Rules, games: usize) -> Result<(), Invalid> {
    let (size, rng, kernel) = (rules.codes.size(), &mut Rng::from_seed("coach"), Kernel::best());
    let (mut hints, mut reviews) = (Vec::new(), Vec::new());
    let (mut moves, mut exact_moves) = (0, 0);
    for _ in 0..games {
        let mut game = Playthrough::new(Mastermind::new(rules, size.draw(rng))?);
        while game.status() == Status::Playing {
            hints.extend((0..3).map(|level| milliseconds(|| Coached::hint(&game, level, kernel))));
            let is_random = rng.below(3) == 0;
            let mut drawn = (0..1_000_000).map(|_| size.draw(rng));
            let guess = drawn.find(|&guess| is_random || game.now().view().check(guess).is_ok());
            game.play(guess.unwrap_or(game.now().secret()))?;
        }
        reviews.push(milliseconds(|| {
            let review = Review::of(&game, kernel);
            moves += review.moves.len();
            exact_moves += review.moves.iter().filter(|judged| judged.exact).count();
        }));
    }
    let share = 100 * exact_moves / moves;
    let [hints, reviews] = [hints, reviews].map(median_and_worst);
    println!("{size}: a hint {hints}; a review {reviews}; {share}% of moves exact");
    Ok(())
}

fn main() -> Result<(), Invalid> {
    for preset in [Preset::Digits, Preset::Bulls, Preset::Classic] {
        measure(preset.rules(), 200)?;
    }
    for (pegs, symbols) in [(5, 8), (5, 10), (6, 10), (8, 16)] {
        let codes = Codes::numbered(Size::new(pegs, symbols, true)?);
        measure(Rules { codes, ..Preset::Digits.rules() }, 10)?;
    }
    Ok(())
}
