//! The requests that need the coach: hints and reviews.

use super::reply::Failure;
use crate::messages::Judgement;
use parlour_play::active::ActiveGame;
use parlour_play::day::Day;
use parlour_play::keeping;
use parlour_play::record::{Record, Stats};
use parlour_play::save::Save;
use parlour_play::with_game;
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
        let stats = || Some(Stats::new(&Record::read(record), today, kernel));
        let keeping::Judgement { review, after_a_win, judged_line } =
            keeping::judge(&game, stats);
        Ok(Judgement { review: review.report(), skill: review.skill_to_share(), after_a_win, line: judged_line })
    })
}
