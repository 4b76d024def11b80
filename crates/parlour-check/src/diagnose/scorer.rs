//! Describes one faulty scorer: the style that it is written in, and the mistakes that it makes.

use super::faults::{Decision, Fault, Fault::*, FaultInfo, FaultSet};
use super::formula::Formula;
use crate::diagnosis::Mistake;

/// How a scorer finds the number in the wrong spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Method {
    /// With two nested loops that pair off symbols.
    Loops,
    /// With a formula, which itself counts as one mistake.
    Formula(Formula),
    /// With one lookup for each symbol, which decides the number right as well.
    Lookup,
}

/// One way to write a scorer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Scorer {
    /// Whether its outer loop walks the code rather than the guess. Either can be correct.
    pub walks_code: bool,
    /// Whether it subtracts the number right at the end, rather than setting the right spots aside
    /// at the start. Either can be correct.
    pub subtracts: bool,
    pub method: Method,
    pub faults: FaultSet,
}

impl Scorer {
    #[inline]
    pub fn has(self, fault: Fault) -> bool {
        self.faults.contains(fault)
    }

    #[inline]
    pub fn has_any<const N: usize>(self, faults: [Fault; N]) -> bool {
        faults.iter().any(|&fault| self.has(fault))
    }

    pub fn formula(self) -> Option<Formula> {
        if let Method::Formula(formula) = self.method { Some(formula) } else { None }
    }

    /// Turns `[guess, code]` into `[walked, searched]`. Since it either swaps the two or does
    /// nothing, it also turns them back.
    pub fn swap_if_walks_code<T>(self, [one, other]: [T; 2]) -> [T; 2] {
        if self.walks_code { [other, one] } else { [one, other] }
    }

    /// Whether its number in the wrong spot is a running total over all the rows so far.
    pub fn keeps_running_total(self) -> bool {
        self.has_any([CountsNeverReset, WrongSpotNeverReset])
    }

    /// Whether what it prints for a row depends on the rows before.
    pub fn carries_over(self) -> bool {
        self.keeps_running_total()
            || self.has_any([CodeNeverRestored, FlagsNeverReset, PreviousRow])
    }

    /// Whether any of its mistakes can change the number right.
    pub fn affects_right(self) -> bool {
        let affects_right = |info: &FaultInfo| match info.fault {
            OnePassOverwrites => true,
            WrongSpotNeverReset | FlagsNeverReset | CountGoesNegative => false,
            _ => matches!(info.decision, Decision::Right | Decision::Other | Decision::Lookup),
        };
        self.faults.iter().any(affects_right)
    }

    /// Whether it treats one particular spot or symbol wrongly.
    ///
    /// One code cannot tell such faults apart. With the code 0120, for example, a scorer that
    /// ignores the first spot prints the same as one that ignores leading zeros.
    #[rustfmt::skip]
    pub fn singles_out_a_spot_or_symbol(self) -> bool {
        self.has_any([
            SearchMissesFirst, SearchMissesLast, WalkMissesFirst, WalkMissesLast, WalksFirstOnly,
            WalksLastOnly, RightMissesFirst, RightMissesLast, FirstSpotIgnored, LastSpotIgnored,
            MissesLowestSymbol, MissesHighestSymbol, ZeroMark, ZeroMarkBoth, LeadingZerosDropped,
            LeadingZerosIgnored,
        ])
    }

    /// Its mistakes in words, with "guess" and "code" put in for `{walked}` and `{searched}`.
    pub fn mistakes(self) -> Vec<Mistake> {
        let [walked, searched] = self.swap_if_walks_code(["guess", "code"]);
        let fill = |text: &str| text.replace("{walked}", walked).replace("{searched}", searched);
        let filled = |name: &str, account: &str, hint: &str| Mistake {
            name: fill(name),
            account: fill(account),
            hint: fill(hint),
        };
        let mut mistakes = Vec::new();
        if let Some(Mistake { name, account, hint }) = self.formula().map(Formula::mistake) {
            mistakes.push(filled(&name, &account, &hint));
        }
        mistakes.extend(self.faults.iter().map(|info| filled(info.name, info.account, info.hint)));
        mistakes
    }

    /// For each of its mistakes, the scorer that makes all the others but not that one. A formula
    /// or a lookup is fixed by replacing it with the two loops.
    pub fn with_each_mistake_fixed(self) -> impl Iterator<Item = Self> {
        let without_formula = self.formula().map(|_| Self { method: Method::Loops, ..self });
        let without_fault = move |info: &FaultInfo| {
            let method =
                if info.decision == Decision::Lookup { Method::Loops } else { self.method };
            Self { faults: self.faults.without(info.fault), method, ..self }
        };
        without_formula.into_iter().chain(self.faults.iter().map(without_fault))
    }
}
