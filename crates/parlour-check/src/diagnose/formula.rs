//! Simulates and describes scorers that find the number in the wrong spot with a formula.
//!
//! Such a formula is built from `in`, `count`, `index`, sets, `min` and `max`. Here it is a
//! [`Measure`], taken of a [`Part`] of each of the two copies, and then an [`Ending`]. However many
//! of these are wrong, its author had one wrong idea, so it is reported as one mistake.

use super::working_copies::{
    MOST_PEGS, PositionSet, WorkingCopies, contains, count, leftmost, positions_where, rightmost,
};
use crate::diagnosis::Mistake;

/// What a formula counts. Each is described by its entry in [`MEASURES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Measure {
    Contains,
    Distinct,
    Pairs,
    UnlikePairs,
    Smaller,
    Elsewhere,
    FirstDiffers,
    LastDiffers,
    FirstsDiffer,
    FirstCopyOnly,
    FirstIsNotRight,
    MissIfSingle,
    SmallerPerSpot,
    Larger,
    LargerOfAll,
    IfEnough,
    IfAsMany,
    Absent,
    NotMissing,
    Sorted,
}

/// The words for one measure.
struct MeasureInfo {
    measure: Measure,
    /// The start of the mistake's name.
    name: &'static str,
    /// The end of a sentence that starts "The number in the wrong spot". In it, `{W}` and `{S}`
    /// stand for the parts of the walked and of the searched copy.
    action: &'static str,
    hint: &'static str,
}

/// Every measure, the likeliest first. The order is that of the enum.
const MEASURES: [MeasureInfo; 20] = [
    MeasureInfo {
        measure: Measure::Contains,
        name: "contained-in-{searched}",
        action: "counts each symbol of {W} that occurs in {S}",
        hint: "Asking whether a symbol occurs is not enough: each spot may be used once.",
    },
    MeasureInfo {
        measure: Measure::Distinct,
        name: "distinct-shared",
        action: "is the number of different symbols that occur both in {W} and in {S}",
        hint: "A set forgets repeats, and where a symbol stands.",
    },
    MeasureInfo {
        measure: Measure::Pairs,
        name: "every-pair",
        action: "counts every pair of equal symbols in {W} and {S}",
        hint: "Two copies on each side make four such pairs, but only two pegs.",
    },
    MeasureInfo {
        measure: Measure::UnlikePairs,
        name: "every-unlike-pair",
        action: "counts every pair of equal symbols that stand in different spots of {W} and {S}",
        hint: "Comparing indexes is not enough: either spot may be right, or paired already.",
    },
    MeasureInfo {
        measure: Measure::Smaller,
        name: "smaller-count",
        action: "adds up, for each symbol, the smaller of its counts in {W} and in {S}",
        hint: "The smaller count is the right idea, if the right spots are taken out exactly once.",
    },
    MeasureInfo {
        measure: Measure::Elsewhere,
        name: "elsewhere-in-{searched}",
        action: "counts each symbol of {W} that occurs in another spot of {S}",
        hint: "That other spot may be right, or paired already.",
    },
    MeasureInfo {
        measure: Measure::FirstDiffers,
        name: "first-in-{searched}-differs",
        action: "counts each symbol of {W} whose first copy in {S} is in another spot",
        hint: "A find or index function gives the first copy only, and gives it every time.",
    },
    MeasureInfo {
        measure: Measure::LastDiffers,
        name: "last-in-{searched}-differs",
        action: "counts each symbol of {W} whose last copy in {S} is in another spot",
        hint: "One position cannot stand for a symbol that repeats.",
    },
    MeasureInfo {
        measure: Measure::FirstsDiffer,
        name: "first-copies-differ-by-{walked}",
        action: "counts each symbol of {W} whose first copy there and first copy in {S} are in different spots",
        hint: "A find or index function gives the first copy only, whichever copy you meant.",
    },
    MeasureInfo {
        measure: Measure::FirstCopyOnly,
        name: "first-copy-in-{walked}-only",
        action: "counts only the first copy of each symbol in {W}, if it is not right and occurs in {S}",
        hint: "Skipping a symbol that has been seen loses its second copy.",
    },
    MeasureInfo {
        measure: Measure::FirstIsNotRight,
        name: "first-in-{searched}-not-right",
        action: "counts each symbol of {W} whose first copy in {S} is not in a right spot",
        hint: "A find or index function gives the first copy only, even when it is right or paired.",
    },
    MeasureInfo {
        measure: Measure::MissIfSingle,
        name: "miss-only-if-single-in-{walked}",
        action: "counts each symbol of {W} that is not right, has no second copy there and occurs in {S}",
        hint: "A symbol that repeats still earns as many pegs as both sides have copies.",
    },
    MeasureInfo {
        measure: Measure::SmallerPerSpot,
        name: "smaller-count-per-{walked}-spot",
        action: "adds up, for each spot of {W}, the smaller of its symbol's counts there and in {S}",
        hint: "A symbol that repeats is added once for each copy. Loop over the symbols, not the spots.",
    },
    MeasureInfo {
        measure: Measure::Larger,
        name: "larger-count",
        action: "adds up, for each shared symbol, the larger of its counts in {W} and in {S}",
        hint: "A peg needs a copy on each side, so the smaller count decides.",
    },
    MeasureInfo {
        measure: Measure::LargerOfAll,
        name: "larger-count-of-all",
        action: "adds up, for every symbol, the larger of its counts in {W} and in {S}",
        hint: "A peg needs a copy on each side, so the smaller count decides.",
    },
    MeasureInfo {
        measure: Measure::IfEnough,
        name: "only-if-enough-in-{searched}",
        action: "counts each symbol of {W}, unless it has more copies there than in {S}",
        hint: "A symbol with too many copies still earns as many pegs as the other side has copies.",
    },
    MeasureInfo {
        measure: Measure::IfAsMany,
        name: "only-if-as-many",
        action: "counts each symbol of {W} that has exactly as many copies in {S}",
        hint: "When the counts differ, the smaller one still earns its pegs.",
    },
    MeasureInfo {
        measure: Measure::Absent,
        name: "absent-from-{searched}",
        action: "counts each symbol of {W} that does not occur in {S}",
        hint: "The test is the wrong way round: a wrong spot is a symbol that does occur.",
    },
    MeasureInfo {
        measure: Measure::NotMissing,
        name: "not-missing-from-{searched}",
        action: "is the length of {W}, less the number of different symbols in it that do not occur in {S}",
        hint: "A set forgets repeats, so each extra copy counts as found.",
    },
    MeasureInfo {
        measure: Measure::Sorted,
        name: "sorted-and-compared",
        action: "counts the places at which {W} and {S} agree once both are sorted",
        hint: "One extra symbol shifts the rest of a sorted row, so equal symbols need not line up.",
    },
];

/// Which spots of the code or of the guess a formula looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    All,
    /// The spots that are not right.
    Misses,
    /// The spots whose symbol is not right in any spot.
    Unmatched,
}

/// What a formula does last. Each is described by its entry in [`ENDINGS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Ending {
    AsIs,
    MinusRight,
    Clamped,
    Unsigned,
    Capped,
}

/// The words for one ending.
struct EndingInfo {
    ending: Ending,
    /// The end of the mistake's name.
    suffix: &'static str,
    /// What is added to the mistake's account.
    sentence: &'static str,
}

/// Every ending, the simplest first. The order is that of the enum.
const ENDINGS: [EndingInfo; 5] = [
    EndingInfo { ending: Ending::AsIs, suffix: "", sentence: "" },
    EndingInfo {
        ending: Ending::MinusRight,
        suffix: "-minus-right",
        sentence: " Then the number right is subtracted.",
    },
    EndingInfo {
        ending: Ending::Clamped,
        suffix: "-minus-right-clamped",
        sentence: " Then the number right is subtracted, and a negative result is shown as 0.",
    },
    EndingInfo {
        ending: Ending::Unsigned,
        suffix: "-minus-right-unsigned",
        sentence: " Then the number right is subtracted, and any minus sign is dropped.",
    },
    EndingInfo {
        ending: Ending::Capped,
        suffix: "-capped",
        sentence: " The result is then held to the number of spots that are not right.",
    },
];

/// The end of the hint for every formula.
const CORRECT_FORMULA: &str =
    "Set the right spots aside; then each symbol earns the smaller of its two counts.";

/// One formula for the number in the wrong spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Formula {
    measure: Measure,
    walked: Part,
    searched: Part,
    ending: Ending,
}

impl Formula {
    /// Every formula that is tried. A few of them are correct, and so never match a wrong table.
    pub fn all() -> Vec<Self> {
        use Part::*;
        let parts = [(All, All), (Misses, All), (Misses, Misses), (All, Misses), (Unmatched, All)];
        let mut formulas = Vec::new();
        for MeasureInfo { measure, .. } in MEASURES {
            for (walked, searched) in parts {
                for EndingInfo { ending, .. } in ENDINGS {
                    formulas.push(Self { measure, walked, searched, ending });
                }
            }
        }
        formulas
    }

    /// How far it is from something that a beginner would write in one line, from 0 up.
    pub fn complexity(self) -> usize {
        let is_rare_measure = self.measure as usize > Measure::FirstDiffers as usize;
        let of_parts = match (self.walked, self.searched) {
            (Part::All, Part::All) => 0,
            (Part::Misses, _) => 1,
            _ => 2,
        };
        let of_ending = match self.ending {
            Ending::AsIs => 0,
            Ending::MinusRight => 1,
            Ending::Clamped => 2,
            Ending::Unsigned | Ending::Capped => 3,
        };
        usize::from(is_rare_measure) + of_parts + of_ending
    }

    /// Whether its result can depend on just which symbols a guess has that are not in the code.
    pub fn tells_absent_symbols_apart(self) -> bool {
        matches!(self.measure, Measure::NotMissing | Measure::Sorted)
    }

    /// The number in the wrong spot, given the scorer's number `right`.
    pub fn wrong_spot(self, copies: &WorkingCopies, right: i32) -> i32 {
        let measured = self.measured(copies);
        match self.ending {
            Ending::AsIs => measured,
            Ending::MinusRight => measured - right,
            Ending::Clamped => (measured - right).max(0),
            Ending::Unsigned => (measured - right).abs(),
            Ending::Capped => measured.min(copies.pegs as i32 - right),
        }
    }

    /// The value of the measure, before the ending is applied.
    fn measured(self, copies: &WorkingCopies) -> i32 {
        let (walked, searched) = (self.walked.positions(copies), self.searched.positions(copies));
        if self.measure == Measure::Sorted {
            let pairs = sorted(copies.walked, walked).zip(sorted(copies.searched, searched));
            return pairs.filter(|(one, other)| one == other).count() as i32;
        }
        // This measure starts from the searched symbols, and each walked symbol adds its excess.
        let mut total = if self.measure == Measure::LargerOfAll { count(searched) } else { 0 };
        for spot in (0..copies.pegs).filter(|&spot| contains(walked, spot)) {
            let occurrences = copies.occurrences(spot) & walked;
            let partners = copies.partners(spot) & searched;
            total += self.measure.contribution(1 << spot, occurrences, partners, copies.right);
        }
        total
    }

    /// The formula as one mistake, whose texts still have `{walked}` and `{searched}` in them.
    pub fn mistake(self) -> Mistake {
        let MeasureInfo { name, action, hint, .. } = MEASURES[self.measure as usize];
        let EndingInfo { suffix, sentence, .. } = ENDINGS[self.ending as usize];
        let parts = match (self.walked, self.searched) {
            (Part::All, Part::All) => "",
            (Part::Misses, Part::Misses) => "-among-misses",
            (Part::Misses, _) => "-of-{walked}-misses",
            (Part::Unmatched, _) => "-unless-right-once",
            (Part::All, _) => "-in-{searched}-misses",
        };
        let action = action
            .replace("{W}", &self.walked.describe("{walked}"))
            .replace("{S}", &self.searched.describe("{searched}"));
        Mistake {
            name: format!("{name}{parts}{suffix}"),
            account: format!("The number in the wrong spot {action}.{sentence}"),
            hint: format!("{hint} {CORRECT_FORMULA}"),
        }
    }
}

impl Part {
    #[inline]
    fn positions(self, copies: &WorkingCopies) -> PositionSet {
        let all: PositionSet = (1 << copies.pegs) - 1;
        match self {
            Self::All => all,
            Self::Misses => all & !copies.right,
            Self::Unmatched => {
                positions_where(copies.pegs, |spot| copies.occurrences(spot) & copies.right == 0)
            }
        }
    }

    /// The words for this part of the copy that is called `name`.
    fn describe(self, name: &str) -> String {
        match self {
            Self::All => format!("the {name}"),
            Self::Misses => format!("the {name} (without its right spots)"),
            Self::Unmatched => format!("the {name} (without any symbol that is right somewhere)"),
        }
    }
}

impl Measure {
    /// What the walked spot `here` adds to the measure. Its symbol is at `occurrences` in the walked
    /// copy, and at `partners` in the searched copy, and the spots in `right` are right.
    #[inline]
    fn contribution(
        self,
        here: PositionSet,
        occurrences: PositionSet,
        partners: PositionSet,
        right: PositionSet,
    ) -> i32 {
        let (in_walked, in_searched) = (count(occurrences), count(partners));
        let is_found = partners != 0;
        // A measure that goes by symbols, not by spots, counts each at its first occurrence.
        let once = |amount: i32| if leftmost(occurrences) == here { amount } else { 0 };
        match self {
            Self::Contains => is_found.into(),
            Self::Distinct => once(is_found.into()),
            Self::UnlikePairs => count(partners & !here),
            Self::Pairs => in_searched,
            Self::Smaller => once(in_walked.min(in_searched)),
            Self::Elsewhere => (partners & !here != 0).into(),
            Self::FirstDiffers => (is_found && leftmost(partners) != here).into(),
            Self::LastDiffers => (is_found && rightmost(partners) != here).into(),
            Self::FirstsDiffer => (is_found && leftmost(partners) != leftmost(occurrences)).into(),
            Self::FirstCopyOnly => once((is_found && partners & here == 0).into()),
            Self::FirstIsNotRight => (leftmost(partners) & !right != 0).into(),
            Self::MissIfSingle => (right & here == 0 && is_found && in_walked == 1).into(),
            Self::SmallerPerSpot => in_walked.min(in_searched),
            Self::Larger => once(if is_found { in_walked.max(in_searched) } else { 0 }),
            Self::LargerOfAll => once((in_walked - in_searched).max(0)),
            Self::IfEnough => (in_walked <= in_searched).into(),
            Self::IfAsMany => (in_walked == in_searched).into(),
            Self::Absent => (!is_found).into(),
            Self::NotMissing => 1 - once((!is_found).into()),
            // This one is not a sum over spots, so `Formula::measured` works it out separately.
            Self::Sorted => 0,
        }
    }
}

/// The `symbols` that are at `positions`, from the lowest symbol to the highest.
fn sorted(symbols: [u8; MOST_PEGS], positions: PositionSet) -> impl Iterator<Item = u8> {
    let mut kept: [u8; MOST_PEGS] =
        std::array::from_fn(|spot| if contains(positions, spot) { symbols[spot] } else { u8::MAX });
    kept.sort_unstable();
    kept.into_iter().take(positions.count_ones() as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_texts_stand_in_the_order_of_their_enums() {
        assert!(MEASURES.iter().enumerate().all(|(index, info)| info.measure as usize == index));
        assert!(ENDINGS.iter().enumerate().all(|(index, info)| info.ending as usize == index));
    }
}
