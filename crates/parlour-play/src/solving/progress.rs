//! How far an optimal search has got, in words and as JSON.

use crate::words::counted;
use parlour_games::mastermind::Codes;
use parlour_solver::{Opening, Stage, Standing, Trying};
use serde_json::{Value, json};

/// The stage, and for a proof its openings and the position in hand:
/// `proof, 1 of 5 openings settled, 0012 at 5400 of 5625, trying guess 7 of 52 on 276 codes`.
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
    if let Some(Trying { codes, guess, guesses }) = standing.trying {
        words += &format!(", trying guess {guess} of {guesses} on {codes} codes");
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

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_games::mastermind::Preset;

    #[test]
    fn a_proof_names_its_first_unsettled_opening_and_the_position_in_hand() {
        let codes = Preset::Digits.rules().codes;
        let opening = |guess, bound, is_settled| Opening {
            guess: codes.parse(guess).unwrap(),
            lower_bound: Some(bound),
            is_settled,
        };
        let standing = Standing {
            stage: Stage::Proof,
            target: Some(55632),
            openings: vec![opening("0123", 55632, true), opening("0012", 54000, false)],
            trying: Some(Trying { codes: 3052, guess: 7, guesses: 52 }),
        };
        assert_eq!(
            words(&standing, &codes),
            "proof, 1 of 2 openings settled, 0012 at 54000 of 55632, trying guess 7 of 52 on 3052 codes"
        );
        assert_eq!(
            json(&standing, &codes)["openings"][1],
            json!({"guess": "0012", "lower_bound": 54000, "settled": false})
        );
    }
}
