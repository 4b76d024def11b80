//! Hints, reviews and "I guess your code".

use super::Failure;
use crate::blocks::{Block, ChartColumn, Peg};
use crate::messages::{Advice, Judgement, MOST_SOLVED};
use parlour_games::Status;
use parlour_play::active::ActiveGame;
use parlour_play::assist::{coached_advice, read_clues};
use parlour_play::coach::{Figure, JudgedMove, Review};
use parlour_play::day::Day;
use parlour_play::link::Link;
use parlour_play::record::Stats;
use parlour_play::save::Save;
use parlour_play::with_game;
use parlour_play::words::{Phrase, Tone, capitalised, plural};
use parlour_solver::Kernel;

/// The hint at `level` of the turn that `save` has reached.
pub fn hint(save: &str, level: usize) -> Result<String, Failure> {
    let Save { label, game } = Save::parse(save)?;
    let hint = with_game!(game, game => {
        ActiveGame::new(game, label, Kernel::best()).hint(level).map(|hint| hint.to_string())
    });
    Ok(hint.ok_or("there is no hint to give")?)
}

/// Judges the game of `save`, and measures a win against the `record`.
pub fn judge(save: &str, record: &str, today: Day) -> Result<Judgement, Failure> {
    let (Save { label, game }, kernel) = (Save::parse(save)?, Kernel::best());
    with_game!(game, game => {
        let game = ActiveGame::new(game, label, kernel);
        let review = game.review();
        let after_a_win = match game.status() {
            Status::Won => game.after_a_win(&review, Some(&Stats::new(record, today, kernel))),
            _ => Vec::new(),
        };
        let line = game.for_the_record(today).map(|line| line.judged(&review).to_string());
        Ok(Judgement { review: blocks(&review), after_a_win, line })
    })
}

/// What to guess after the clues of `link`.
pub fn advise(link: &Link) -> Result<Advice, Failure> {
    let codes = link.rule_choice()?.codes()?;
    if codes.size().count() > MOST_SOLVED {
        return Err(
            format!("past {MOST_SOLVED} codes, run {}", link.command(&Link::RULES, &[])).into()
        );
    }
    let clues = read_clues(&codes, link.text("clues").unwrap_or_default())?;
    let advice = coached_advice(codes, clues, Kernel::best())?;
    Ok(Advice {
        guess: advice.awaited_guess().ok().map(|guess| codes.spell(guess)),
        is_found: advice.found().is_some(),
        sentences: advice.triumph().map_or(advice.position(), |triumph| vec![triumph]),
    })
}

/// The result, the game as three charts, and each move that there is something to say of.
fn blocks(review: &Review) -> Vec<Block> {
    let totals = [("Par", review.par()), ("Lost", review.lost()), ("Luck", review.luck())];
    let mut result = vec![Block::Subheading(review.result())];
    result.extend(review.verdict().map(Block::Prose));
    result.push(Block::facts(totals.map(|(label, total): (_, Figure)| (label, total.to_string()))));
    result.push(Block::Note(review.key()));
    let mut blocks = vec![Block::Card(result)];
    blocks.extend((!review.moves.is_empty()).then(|| charts(review)));
    blocks.push(Block::Grid(review.notable_moves().map(|it| card(review, it)).collect()));
    blocks.extend(review.other_moves().map(Block::Note));
    blocks
}

/// What was left, what was lost and the luck, turn by turn.
fn charts(review: &Review) -> Block {
    let turns = Vec::from_iter(review.moves.chunk_by(|a, b| a.turn == b.turn));
    let chart = |of: fn(&JudgedMove) -> f64, describe: fn(f64) -> (Tone, String)| {
        let sums = Vec::from_iter(turns.iter().map(|moves| moves.iter().map(of).sum::<f64>()));
        // A trifle stays low, even if it is the most that there is.
        let most = sums.iter().fold(0.5, |most, sum| sum.abs().max(most));
        let column = |sum: f64| {
            let (tone, figure) = describe(sum);
            ChartColumn { height: sum / most, figure, tone }
        };
        Vec::from_iter(sums.into_iter().map(column))
    };
    let lost = chart(|it| it.lost, |sum| (Tone::Bad, format!("{sum:.2}")));
    let luck = chart(
        |it| it.luck,
        |sum| (if sum < 0.0 { Tone::Partly } else { Tone::Good }, format!("{sum:+.2}")),
    );

    // Codes fall by a factor each turn, so they are drawn by their logarithm.
    let size =
        |count: u64| if review.codes.is_some() { (count as f64).ln_1p() } else { count as f64 };
    let left = turns.iter().map(|moves| ChartColumn {
        height: size(moves[0].before) / size(review.moves[0].before),
        figure: moves[0].before.to_string(),
        tone: Tone::Plain,
    });
    let scale = if review.codes.is_some() { ", on a log scale" } else { "" };
    let estimated = if review.lost().is_exact { "" } else { ", partly estimated" };
    let [things, units] = [review.left.into(), plural(review.unit)].map(|it| capitalised(&it));
    Block::Grid(vec![
        Block::Chart(format!("{things} left before each {}{scale}", review.unit), left.collect()),
        Block::Chart(format!("{units} lost{estimated}"), lost),
        Block::Chart(format!("Luck{estimated}"), luck),
    ])
}

fn card(review: &Review, judged: &JudgedMove) -> Block {
    let pegs = review.codes.and_then(|it| Some(Peg::row(&it, it.parse(&judged.guess).ok()?)));
    let answer = match pegs {
        Some(_) => judged.answer.clone(),
        None => Phrase(
            [vec![(Tone::Plain, format!("{} ", judged.guess))], judged.answer.0.clone()].concat(),
        ),
    };
    let top = Block::Guess(judged.turn, pegs.unwrap_or_default(), answer);
    let remarks = judged.remarks.iter().cloned().map(Block::Prose);
    Block::Card([top, Block::Note(judged.figures())].into_iter().chain(remarks).collect())
}
