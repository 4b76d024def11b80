//! Every faulty scorer that is tried, grouped by its number of mistakes.

use super::faults::{CATALOGUE, Decision, Fault, FaultInfo, Faults};
use super::formula::Formula;
use super::scorer::{Method, Scorer};
use std::sync::OnceLock;

/// The most mistakes in one scorer. More would fit by chance.
pub(super) const MOST_MISTAKES: usize = 3;
/// Only a formula that is no more intricate than this is tried with a second mistake.
const PLAIN: usize = 1;

/// The scorers with each number of mistakes, made when they are first needed.
#[derive(Debug, Default)]
pub(super) struct Family([OnceLock<Vec<Scorer>>; MOST_MISTAKES]);

impl Family {
    /// The scorers with this many `mistakes`, the likeliest first.
    pub fn with(&self, mistakes: usize) -> &[Scorer] {
        self.0[mistakes - 1].get_or_init(|| {
            let parents = if mistakes == 1 { &sound()[..] } else { self.with(mistakes - 1) };
            let children =
                |&parent| CATALOGUE.iter().filter_map(move |entry| with_fault(parent, entry));
            let mut level: Vec<Scorer> = parents.iter().flat_map(children).collect();
            if mistakes == MOST_MISTAKES {
                // These would double the search, to find what is hardly ever so.
                level.retain(|it| {
                    it.faults.entries().all(|entry| entry.decision != Decision::Right)
                });
            } else if mistakes == 1 {
                level.extend(Formula::all().flat_map(|formula| {
                    let styles = sound().into_iter().filter(|style| !style.subtracts);
                    styles.map(move |style| Scorer { method: Method::Formula(formula), ..style })
                }));
            }
            level.sort_by_cached_key(|scorer| {
                let intricacy = scorer.formula().map(Formula::intricacy);
                let earliest = scorer.faults.entries().next().map(|entry| entry.fault as usize);
                (intricacy, scorer.subtracts, earliest)
            });
            level
        })
    }
}

/// The four ways to write the two loops rightly.
fn sound() -> [Scorer; 4] {
    [(false, false), (true, false), (false, true), (true, true)].map(|(walks_code, subtracts)| {
        Scorer { walks_code, subtracts, method: Method::Loops, faults: Faults::default() }
    })
}

/// `scorer` with one more fault, if that makes sense. Faults are added in one order only, so that
/// no scorer is made twice: a lookup, and then the catalogue's.
fn with_fault(scorer: Scorer, entry: &FaultInfo) -> Option<Scorer> {
    use Decision::*;
    let faults = scorer.faults.toggled(entry.fault);
    let is_first = scorer.faults == Faults::default();
    let is_open = |made: &FaultInfo| {
        made.decision != entry.decision
            && (made.decision == Lookup || (made.fault as usize) < entry.fault as usize)
    };
    let is_about_right_spots = matches!(entry.decision, SetAside | Subtract | Lookup)
        || matches!(entry.fault, Fault::FirstOccurrence | Fault::RightwardOnly);
    let suits = match scorer.method {
        Method::Loops if entry.decision == Lookup => is_first && !scorer.subtracts,
        Method::Loops => !(scorer.subtracts && is_about_right_spots),
        Method::Formula(formula) => {
            is_first
                && formula.intricacy() <= PLAIN
                && matches!(entry.decision, Scale | Right | Odd)
        }
        Method::Lookup => matches!(entry.decision, Subtract | Scale | Odd),
    };
    let method = if entry.decision == Lookup { Method::Lookup } else { scorer.method };
    (suits && scorer.faults.entries().all(is_open)).then_some(Scorer { faults, method, ..scorer })
}

#[cfg(test)]
mod tests {
    use super::super::probes::matters;
    use super::super::scorer::Carried;
    use super::*;
    use parlour_games::mastermind::{Code, Size, score};

    #[test]
    fn with_no_faults_every_style_is_the_true_scorer() {
        let size = Size::new(4, 4, true).unwrap();
        for (code, guess) in size.codes().flat_map(|code| size.codes().map(move |it| (code, it))) {
            let truth = score(code, guess);
            for scorer in sound() {
                assert_eq!(
                    scorer.score(size, code, guess, &mut Carried::default()),
                    [truth.right, truth.wrong_spot].map(i32::from)
                );
            }
        }
    }

    #[test]
    fn symbols_that_do_not_matter_are_alike_to_every_scorer_that_does_not_say_otherwise() {
        let (size, code) =
            (Size::new(4, 7, true).unwrap(), Code::from_symbols([3, 1, 3, 0]).unwrap());
        let family = Family::default();
        for &scorer in
            family.with(1).iter().filter(|it| !it.formula().is_some_and(Formula::sees_strangers))
        {
            let score = |guess| scorer.score(size, code, guess, &mut Carried::default());
            for guess in size.codes().step_by(5) {
                let alike = guess.symbols().map(|it| if matters(size, code, it) { it } else { 2 });
                assert_eq!(score(guess), score(alike.fold(Code::EMPTY, Code::then)), "{scorer:?}");
            }
        }
    }
}
