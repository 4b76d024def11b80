//! How long hints and reviews take, in games that wander off best play.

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

/// Plays so many `games` under `rules`, a third of the guesses at random and the rest to fit.
fn measure(rules: Rules, games: usize) -> Result<(), Invalid> {
    let (size, rng, kernel) = (rules.codes.size(), &mut Rng::from_seed("coach"), Kernel::best());
    let (mut hints, mut reviews, mut exact) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..games {
        let mut game = Playthrough::new(Mastermind::new(rules, size.draw(rng))?);
        while game.status() == Status::Playing {
            hints.extend((0..3).map(|level| milliseconds(|| Coached::hint(&game, level, kernel))));
            let is_wild = rng.below(3) == 0;
            let mut drawn = (0..1_000_000).map(|_| size.draw(rng));
            let guess = drawn.find(|&guess| is_wild || game.now().view().check(guess).is_ok());
            game.play(guess.unwrap_or(game.now().secret()))?;
        }
        let judge = || exact.extend(Review::of(&game, kernel).moves.iter().map(|it| it.exact));
        reviews.push(milliseconds(judge));
    }
    let share = 100 * exact.iter().filter(|&&it| it).count() / exact.len();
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
