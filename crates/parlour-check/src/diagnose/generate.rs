//! Lists the faulty scorers that are worth trying, by combining faults that can occur together.

use super::faults::{CATALOGUE, Decision, Fault, FaultInfo, FaultSet};
use super::formula::Formula;
use super::scorer::{Method, Scorer};

/// The most mistakes in one scorer. With more, some scorer would fit a table by chance.
pub(super) const MOST_MISTAKES: usize = 3;
/// A formula is combined with a second mistake only if its complexity is no more than this.
const SIMPLE_FORMULA: usize = 1;

/// Every scorer with one fault from the catalogue, and every formula, the likeliest first.
pub(super) fn with_one_mistake() -> Vec<Scorer> {
    let mut scorers = with_each_fault(&correct_scorers());
    for formula in Formula::all() {
        // A formula does any subtracting itself.
        for style in correct_scorers().into_iter().filter(|style| !style.subtracts) {
            scorers.push(Scorer { method: Method::Formula(formula), ..style });
        }
    }
    sort_likeliest_first(&mut scorers);
    scorers
}

/// The scorers with this many `mistakes`, the likeliest first, given all those with one fewer.
pub(super) fn with_another_mistake(with_one_fewer: &[Scorer], mistakes: usize) -> Vec<Scorer> {
    let mut scorers = with_each_fault(with_one_fewer);
    if mistakes == MOST_MISTAKES {
        // Faults in finding the number right would double the largest search, and they hardly ever
        // come with two other mistakes.
        scorers.retain(|scorer| scorer.faults.iter().all(|info| info.decision != Decision::Right));
    }
    sort_likeliest_first(&mut scorers);
    scorers
}

/// Puts loops and lookups before formulas, and simple formulas before complex ones. Ties go to a
/// scorer that does not subtract, and then to the fault that is earlier in the catalogue.
fn sort_likeliest_first(scorers: &mut [Scorer]) {
    scorers.sort_by_cached_key(|scorer| {
        let complexity = scorer.formula().map(Formula::complexity);
        let first_fault = scorer.faults.iter().next().map(|info| info.fault as usize);
        (complexity, scorer.subtracts, first_fault)
    });
}

/// The four correct ways to write a scorer with two loops.
fn correct_scorers() -> [Scorer; 4] {
    [(false, false), (true, false), (false, true), (true, true)].map(|(walks_code, subtracts)| {
        Scorer { walks_code, subtracts, method: Method::Loops, faults: FaultSet::default() }
    })
}

/// Every scorer that comes of adding one fault to one of `scorers`.
fn with_each_fault(scorers: &[Scorer]) -> Vec<Scorer> {
    let mut extended = Vec::new();
    for &scorer in scorers {
        for info in CATALOGUE {
            if suits_method(scorer, info) && comes_next(scorer.faults, info) {
                let method =
                    if info.decision == Decision::Lookup { Method::Lookup } else { scorer.method };
                extended.push(Scorer { faults: scorer.faults.with(info.fault), method, ..scorer });
            }
        }
    }
    extended
}

/// Whether a program that is written like `scorer` could have the `new` fault.
fn suits_method(scorer: Scorer, new: &FaultInfo) -> bool {
    use Decision::*;
    let is_first_fault = scorer.faults == FaultSet::default();
    let needs_right_spots_set_aside = matches!(new.decision, SetAside | Subtract)
        || matches!(new.fault, Fault::FirstOccurrence | Fault::RightwardOnly);
    match scorer.method {
        Method::Loops if new.decision == Lookup => is_first_fault && !scorer.subtracts,
        Method::Loops => !(scorer.subtracts && needs_right_spots_set_aside),
        Method::Formula(formula) => {
            is_first_fault
                && formula.complexity() <= SIMPLE_FORMULA
                && matches!(new.decision, Adjust | Right | Other)
        }
        Method::Lookup => matches!(new.decision, Subtract | Adjust | Other),
    }
}

/// Whether the `new` fault may be added to `faults`.
///
/// No two faults may concern the same decision. And faults are added in one order only, so that no
/// scorer is made twice: a lookup first, and then the others in the catalogue's order.
fn comes_next(faults: FaultSet, new: &FaultInfo) -> bool {
    faults.iter().all(|old| {
        old.decision != new.decision
            && (old.decision == Decision::Lookup || (old.fault as usize) < new.fault as usize)
    })
}

#[cfg(test)]
mod tests {
    use super::super::simulate::CarriedOver;
    use super::*;
    use parlour_games::mastermind::{Size, score};

    #[test]
    fn with_no_faults_every_style_is_the_true_scorer() {
        let size = Size::new(4, 4, true).unwrap();
        for code in size.codes() {
            for guess in size.codes() {
                let truth = score(code, guess);
                for scorer in correct_scorers() {
                    assert_eq!(
                        scorer.score(size, code, guess, &mut CarriedOver::default()),
                        [truth.right, truth.wrong_spot].map(i32::from)
                    );
                }
            }
        }
    }
}
