//! How far an optimal search has got, in words and as JSON.

use crate::words::counted;
use parlour_games::mastermind::Codes;
use parlour_solver::{Opening, Stage, Standing};
use serde_json::{Value, json};

/// The stage, and for a proof its openings: `proof, 1 of 5 openings settled, 0012 at 5400 of 5625`.
pub fn words(standing: &Standing, codes: &Codes) -> String {
    match standing.stage {
        Stage::FirstStrategy => return "first strategy".into(),
        Stage::NarrowSearch => return "narrow search".into(),
        Stage::Shortening => return "total proven, shortening the longest game".into(),
        Stage::Proof => {}
    }
    let mut words = String::from("proof");
    if !standing.openings.is_empty() {
        let openings = counted(standing.openings.len(), "opening");
        words += &format!(", {} of {openings} settled", standing.settled());
    }
    if let Some(Opening { guess, lower_bound: Some(bound), .. }) = standing.in_hand() {
        words += &format!(", {} at {bound}", codes.spell(guess));
        if let Some(target) = standing.target {
            words += &format!(" of {target}");
        }
    }
    words
}

/// The stage, and the bound of every opening.
pub fn json(standing: &Standing, codes: &Codes) -> Value {
    let opening = |opening: &Opening| {
        json!({
            "guess": codes.spell(opening.guess),
            "lower_bound": opening.lower_bound,
            "settled": opening.is_settled,
        })
    };
    let openings: Vec<Value> = standing.openings.iter().map(opening).collect();
    json!({"stage": standing.stage.name(), "target": standing.target, "openings": openings})
}
