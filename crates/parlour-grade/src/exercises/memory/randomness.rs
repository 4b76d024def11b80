//! Whether a Memory program deals its cards anew in each run.

use super::reading::cards;
use crate::referee::Finding;
use parlour_games::memory::Row;
use std::collections::BTreeMap;

/// Of the 20 cards, so many must have been seen in each deal before it can fail.
const FEWEST_CARDS_SEEN: usize = 18;

/// The value of each card that one game showed.
pub type SeenDeal = BTreeMap<i32, i64>;

/// What all the `deals` have in common, if that is a whole row or the way that the rows pair up.
pub fn similarity(deals: &[SeenDeal]) -> Option<&'static str> {
    let always_the_same = |row: Row| {
        cards(row).all(|card| {
            let values: Vec<&i64> = deals.iter().filter_map(|deal| deal.get(&card)).collect();
            values.windows(2).all(|pair| pair[0] == pair[1])
        })
    };
    let has_equal_rows = |deal: &SeenDeal| {
        cards(Row::First)
            .zip(cards(Row::Second))
            .filter_map(|(above, below)| deal.get(&above).zip(deal.get(&below)))
            .all(|(above, below)| above == below)
    };
    match (always_the_same(Row::First), always_the_same(Row::Second)) {
        (true, true) => Some("It dealt the same cards"),
        (true, false) => Some("It dealt the same first row"),
        (false, true) => Some("It dealt the same second row"),
        _ => deals.iter().all(has_equal_rows).then_some("Its second row was a copy of its first"),
    }
}

/// Judges `random` from `deals` that were made in different seconds, unless they differ anyway.
pub fn judge(deals: &[SeenDeal]) -> Finding {
    let Some(similarity) = similarity(deals) else {
        return Finding::pass("Both rows differ between runs.");
    };
    if deals.iter().any(|deal| deal.len() < FEWEST_CARDS_SEEN) {
        return Finding::unknown(format!(
            "{similarity} as far as Parlour saw, which is too little to be sure."
        ));
    }
    let values: Vec<String> = deals[0].values().map(i64::to_string).collect();
    Finding::fail(format!(
        "{similarity} in {} runs, each in another second. The first deal: {}.",
        deals.len(),
        values.join(" ")
    ))
}
