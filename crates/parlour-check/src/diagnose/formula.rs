//! Scorers that find the number in the wrong spot with a formula over `in`, `count`, `index`,
//! sets, `min` and `max`.
//!
//! A formula is a [`Measure`] of a [`Part`] of each side, and an [`Ending`]. However many of
//! these are amiss, its author had one wrong idea, so it is told as one mistake.

use super::Mistake;
use super::sides::{PEGS, Sides, Spots, count, first, last, spots_where};

/// What is counted.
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
    SmallerPerSpot,
    Larger,
    LargerOfAll,
    IfEnough,
    IfAsMany,
    Absent,
    NotMissing,
    Sorted,
}

/// Each measure, the likeliest first, with its name, what it counts and a hint. `{W}` and `{S}`
/// stand for the parts of the walked and the searched side.
#[rustfmt::skip]
const MEASURES: [(Measure, &str, &str, &str); 18] = [
    (Measure::Contains, "contained-in-{searched}", "counts each symbol of {W} that occurs in {S}",
        "Asking whether a symbol occurs is not enough: each spot may be used once."),
    (Measure::Distinct, "distinct-shared", "is the number of different symbols that occur both in {W} and in {S}",
        "A set forgets repeats, and where a symbol stands."),
    (Measure::Pairs, "every-pair", "counts every pair of equal symbols in {W} and {S}",
        "Two copies on each side make four such pairs, but only two pegs."),
    (Measure::UnlikePairs, "every-unlike-pair", "counts every pair of equal symbols that stand in different spots of {W} and {S}",
        "Comparing indexes is not enough: either spot may be right, or paired already."),
    (Measure::Smaller, "smaller-count", "adds up, for each symbol, the smaller of its counts in {W} and in {S}",
        "The smaller count is the right idea, if the right spots are taken out exactly once."),
    (Measure::Elsewhere, "elsewhere-in-{searched}", "counts each symbol of {W} that occurs in another spot of {S}",
        "That other spot may be right, or paired already."),
    (Measure::FirstDiffers, "first-in-{searched}-differs", "counts each symbol of {W} whose first copy in {S} is in another spot",
        "A find or index function gives the first copy only, and gives it every time."),
    (Measure::LastDiffers, "last-in-{searched}-differs", "counts each symbol of {W} whose last copy in {S} is in another spot",
        "One position cannot stand for a symbol that repeats."),
    (Measure::FirstsDiffer, "first-copies-differ-by-{walked}", "counts each symbol of {W} whose first copy there and first copy in {S} are in different spots",
        "A find or index function gives the first copy only, whichever copy you meant."),
    (Measure::FirstCopyOnly, "first-copy-in-{walked}-only", "counts only the first copy of each symbol in {W}, if it is not right and occurs in {S}",
        "Skipping a symbol that has been seen loses its second copy."),
    (Measure::SmallerPerSpot, "smaller-count-per-{walked}-spot", "adds up, for each spot of {W}, the smaller of its symbol's counts there and in {S}",
        "A symbol that repeats is added once for each copy. Loop over the symbols, not the spots."),
    (Measure::Larger, "larger-count", "adds up, for each shared symbol, the larger of its counts in {W} and in {S}",
        "A peg needs a copy on each side, so the smaller count decides."),
    (Measure::LargerOfAll, "larger-count-of-all", "adds up, for every symbol, the larger of its counts in {W} and in {S}",
        "A peg needs a copy on each side, so the smaller count decides."),
    (Measure::IfEnough, "only-if-enough-in-{searched}", "counts each symbol of {W}, unless it has more copies there than in {S}",
        "A symbol with too many copies still earns as many pegs as the other side has copies."),
    (Measure::IfAsMany, "only-if-as-many", "counts each symbol of {W} that has exactly as many copies in {S}",
        "When the counts differ, the smaller one still earns its pegs."),
    (Measure::Absent, "absent-from-{searched}", "counts each symbol of {W} that does not occur in {S}",
        "The test is the wrong way round: a wrong spot is a symbol that does occur."),
    (Measure::NotMissing, "not-missing-from-{searched}", "is the length of {W}, less the number of different symbols in it that do not occur in {S}",
        "A set forgets repeats, so each extra copy counts as found."),
    (Measure::Sorted, "sorted-and-compared", "counts the places at which {W} and {S} agree once both are sorted",
        "One extra symbol shifts the rest of a sorted row, so equal symbols need not line up."),
];

/// Which spots of a side take part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    All,
    /// Those that are not right.
    Misses,
    /// Those whose symbol is right nowhere.
    Unmatched,
}

/// What is done with the measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Ending {
    AsIs,
    MinusRight,
    Clamped,
    Unsigned,
    Capped,
}

/// Each ending, with the end of a name and of a sentence.
#[rustfmt::skip]
const ENDINGS: [(Ending, &str, &str); 5] = [
    (Ending::AsIs, "", ""),
    (Ending::MinusRight, "-minus-right", " Then the number right is subtracted."),
    (Ending::Clamped, "-minus-right-clamped", " Then the number right is subtracted, and a negative result is shown as 0."),
    (Ending::Unsigned, "-minus-right-unsigned", " Then the number right is subtracted, and any minus sign is dropped."),
    (Ending::Capped, "-capped", " The result is then held to the number of spots that are not right."),
];

const CURE: &str =
    "Set the right spots aside; then each symbol earns the smaller of its two counts.";

/// One formula for the number in the wrong spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Formula {
    measure: Measure,
    /// Of the walked side, and of the searched.
    parts: [Part; 2],
    ending: Ending,
}

impl Formula {
    /// Every formula. A few are right.
    pub fn all() -> impl Iterator<Item = Self> {
        use Part::*;
        let parts = [[All, All], [Misses, All], [Misses, Misses], [All, Misses], [Unmatched, All]];
        MEASURES.iter().flat_map(move |&(measure, ..)| {
            parts
                .into_iter()
                .flat_map(move |parts| ENDINGS.map(|(ending, ..)| Self { measure, parts, ending }))
        })
    }

    /// How far it is from a one-line idea, from 0 up.
    pub fn intricacy(self) -> usize {
        let is_rare = self.measure as usize > Measure::FirstDiffers as usize;
        let parts = match self.parts {
            [Part::All, Part::All] => 0,
            [Part::Misses, _] => 1,
            _ => 2,
        };
        usize::from(is_rare) + parts + (self.ending as usize).min(3)
    }

    /// Whether it can tell apart symbols that the other side lacks.
    pub fn sees_strangers(self) -> bool {
        matches!(self.measure, Measure::NotMissing | Measure::Sorted)
    }

    /// The number in the wrong spot, if the scorer has found `right` right.
    pub fn wrong_spot(self, sides: &Sides, right: i32) -> i32 {
        let measured = self.measured(sides);
        match self.ending {
            Ending::AsIs => measured,
            Ending::MinusRight => measured - right,
            Ending::Clamped => (measured - right).max(0),
            Ending::Unsigned => (measured - right).abs(),
            Ending::Capped => measured.min(sides.pegs as i32 - right),
        }
    }

    fn measured(self, sides: &Sides) -> i32 {
        let all: Spots = (1 << sides.pegs) - 1;
        let [walked, searched] = self.parts.map(|part| match part {
            Part::All => all,
            Part::Misses => all & !sides.right,
            Part::Unmatched => {
                spots_where(sides.pegs, |spot| sides.copies(spot) & sides.right == 0)
            }
        });
        let share = |spot: usize| {
            let (copies, partners) = (sides.copies(spot) & walked, sides.partners(spot) & searched);
            self.measure.share(1 << spot, copies, partners)
        };
        let shares = (0..sides.pegs).filter(|spot| walked >> spot & 1 == 1).map(share).sum();
        match self.measure {
            Measure::LargerOfAll => shares + count(searched),
            Measure::Sorted => {
                let rows = sorted(sides.walked, walked).zip(sorted(sides.searched, searched));
                rows.filter(|(one, other)| one == other).count() as i32
            }
            _ => shares,
        }
    }

    /// The formula as one mistake, in which `{walked}` and `{searched}` stand for the two sides.
    pub fn mistake(self) -> Mistake {
        let (_, name, counts, hint) = MEASURES[self.measure as usize];
        let (_, name_ending, ending) = ENDINGS[self.ending as usize];
        let name_parts = match self.parts {
            [Part::All, Part::All] => "",
            [Part::Misses, Part::Misses] => "-among-misses",
            [Part::Misses, _] => "-of-{walked}-misses",
            [Part::Unmatched, _] => "-unless-right-once",
            [Part::All, _] => "-in-{searched}-misses",
        };
        let words = |part, side: &str| match part {
            Part::All => format!("the {side}"),
            Part::Misses => format!("the {side} (without its right spots)"),
            Part::Unmatched => format!("the {side} (without any symbol that is right somewhere)"),
        };
        let counts = counts
            .replace("{W}", &words(self.parts[0], "{walked}"))
            .replace("{S}", &words(self.parts[1], "{searched}"));
        Mistake {
            name: format!("{name}{name_parts}{name_ending}"),
            account: format!("The number in the wrong spot {counts}.{ending}"),
            hint: format!("{hint} {CURE}"),
        }
    }
}

impl Measure {
    /// What the walked spot `here` adds, given its symbol's spots on each side.
    #[inline]
    fn share(self, here: Spots, copies: Spots, partners: Spots) -> i32 {
        let (mine, theirs, is_found) = (count(copies), count(partners), partners != 0);
        let once = i32::from(first(copies) == here);
        match self {
            Self::Contains => is_found.into(),
            Self::Distinct => once * i32::from(is_found),
            Self::UnlikePairs => count(partners & !here),
            Self::Pairs => theirs,
            Self::Smaller => once * mine.min(theirs),
            Self::Elsewhere => (partners & !here != 0).into(),
            Self::FirstDiffers => (is_found && first(partners) != here).into(),
            Self::LastDiffers => (is_found && last(partners) != here).into(),
            Self::FirstsDiffer => (is_found && first(partners) != first(copies)).into(),
            Self::FirstCopyOnly => once * i32::from(is_found && partners & here == 0),
            Self::SmallerPerSpot => mine.min(theirs),
            Self::Larger => once * i32::from(is_found) * mine.max(theirs),
            Self::LargerOfAll => once * (mine - theirs).max(0),
            Self::IfEnough => (mine <= theirs).into(),
            Self::IfAsMany => (mine == theirs).into(),
            Self::Absent => (!is_found).into(),
            Self::NotMissing => 1 - once * i32::from(!is_found),
            Self::Sorted => 0,
        }
    }
}

/// The symbols in `spots` of `row`, from the lowest.
fn sorted(row: [u8; PEGS], spots: Spots) -> impl Iterator<Item = u8> {
    let mut row: [u8; PEGS] =
        std::array::from_fn(|spot| if spots >> spot & 1 == 1 { row[spot] } else { u8::MAX });
    row.sort_unstable();
    row.into_iter().take(spots.count_ones() as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_texts_stand_in_the_order_of_their_enums() {
        assert!(MEASURES.iter().enumerate().all(|(index, entry)| entry.0 as usize == index));
        assert!(ENDINGS.iter().enumerate().all(|(index, entry)| entry.0 as usize == index));
    }
}
