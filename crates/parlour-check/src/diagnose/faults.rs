//! The catalogue of faults: the mistakes that a scorer can make, and the words that describe each.
//!
//! Most scorers are the same two loops. The outer one *walks* the spots of the guess or of the
//! code, and for each spot the inner one *searches* the other of the two. A fault is one decision
//! in such a program that is made wrongly. What it does to the counts is in [`super::loops`],
//! [`super::lookup`] or [`super::simulate`].

/// The part of a scorer that a fault is in. A scorer has at most one fault in each part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Decision {
    /// How the right spots are kept out of the pairing.
    SetAside,
    /// How a symbol is recorded as used once it is paired.
    UseUp,
    /// When the search for a partner stops.
    Stop,
    /// Whether a symbol can count more than once.
    Repeats,
    /// Which spots the inner loop covers.
    SearchedSpots,
    /// Which spots the outer loop covers.
    WalkedSpots,
    /// Which symbols can count.
    Symbols,
    /// Whether the number right is subtracted.
    Subtract,
    /// What is done to the finished number in the wrong spot.
    Adjust,
    /// How the number right is found.
    Right,
    /// Anything else outside the two loops, such as reading the guess or printing the counts.
    Other,
    /// Whether the two loops are replaced with a single lookup for each symbol.
    Lookup,
}

/// An entry of the catalogue. Its texts become a [`crate::Mistake`], once `{walked}` and
/// `{searched}` in them are replaced with "guess" and "code", in one order or the other.
pub(super) struct FaultInfo {
    pub fault: Fault,
    pub decision: Decision,
    pub name: &'static str,
    pub account: &'static str,
    pub hint: &'static str,
}

/// Defines the enum `Fault` and the table `CATALOGUE` from one list, so that they share an order.
/// Each entry is a variant, its decision, its name, its account and its hint.
macro_rules! catalogue {
    ($($fault:ident, $decision:ident, $name:literal, $account:expr, $hint:expr;)+) => {
        /// One mistake that a scorer can make. Its entry in [`CATALOGUE`] describes it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Fault { $($fault),+ }

        /// Every fault. Of two that explain a table equally well, the earlier is named.
        pub(super) const CATALOGUE: &[FaultInfo] = &[$(FaultInfo {
            fault: Fault::$fault,
            decision: Decision::$decision,
            name: $name,
            account: $account,
            hint: $hint,
        }),+];
    };
}

const ONE_PASS: &str = "Right and wrong spots are found in one pass, so an early {walked} symbol takes a {searched} symbol that turns out to be right later.";
const RIGHT_FIRST: &str = "Find all the right spots first, in a loop of their own.";

catalogue! {
    Anywhere, UseUp, "anywhere-in-{searched}",
        "A {walked} symbol that is not right counts if it occurs anywhere in the {searched}, even in a spot that is already right or already paired.",
        "Asking whether the {searched} contains a symbol is not enough. Each of its spots may be used once, and the right spots are used first.";
    NeverUsedUp, UseUp, "never-used-up",
        "A {searched} symbol is not used up when it is paired, so one of them pays for any number of {walked} symbols.",
        "When the search finds a partner, remember that this spot of the {searched} is taken. If your outer loop walks the {searched}, a missing break after a hit does the same.";
    IndexNeverReset, SearchedSpots, "index-never-reset",
        "The inner loop's index is not set back, so once the search has passed a spot of the {searched} it never returns. Usually only the first {walked} symbol is compared.",
        "Look at where the inner index gets its first value. It must start afresh for each {walked} symbol. A break that stands outside its if has the same effect.";
    FirstOccurrence, Stop, "first-occurrence",
        "Each {walked} symbol looks only at its first occurrence in the {searched}, even one that is right. If that spot is taken, a later copy is never found.",
        "A find or index function stops at the first copy. Keep looking until you reach one that is neither right nor paired.";
    RightwardOnly, SearchedSpots, "rightward-only",
        "Each {walked} symbol that is not right counts every equal {searched} symbol to its right, and none to its left.",
        "A loop from i + 1 suits pairs within one list. Here a partner may stand on either side, and each symbol may have only one.";
    NoBreak, Stop, "no-break",
        "The search goes on after a hit, so one {walked} symbol counts every equal {searched} symbol.",
        "One symbol earns one peg at most. Leave the inner loop as soon as it has a partner.";
    RightSpotsSearched, SetAside, "right-spots-searched",
        "A {searched} symbol that is already right can still be paired with another spot of the {walked}.",
        "A right spot uses up both its symbols. Set it aside in the {searched} too.";
    RightSpotsWalked, SetAside, "right-spots-walked",
        "A {walked} symbol that is already right still goes looking for a second partner.",
        "A right spot uses up both its symbols. Skip it in the {walked} too.";
    RightCountedAgain, SetAside, "right-counted-again",
        "Right spots are not set aside, so they are counted again as wrong spots.",
        "The symbols that code and guess share include the right ones. Take those out, before or after.";
    OnlyOwnSpotSkipped, SetAside, "right-spots-kept",
        "A symbol is not compared with its own spot, but spots that are right stay in play on both sides.",
        "Checking that the two indexes differ is not enough: either spot may be right already.";
    OnePass, SetAside, "one-pass", ONE_PASS, RIGHT_FIRST;
    // This is the same mistake, in a scorer that counts each symbol rather than marking spots.
    OnePassCounts, SetAside, "one-pass", ONE_PASS, RIGHT_FIRST;
    OnePassOverwrites, SetAside, "one-pass-overwrites",
        "Right and wrong spots are found in one pass, so an early {walked} symbol crosses out a {searched} symbol that was right, and that right spot is lost.",
        RIGHT_FIRST;
    SameMark, SetAside, "same-mark",
        "Used spots of code and guess are overwritten with the same mark, and then the marks match each other.",
        "Use a different mark on each side, or skip marked spots.";
    SameMarkElsewhere, SetAside, "same-mark-elsewhere",
        "Used spots of code and guess are overwritten with the same mark, and then marks in different spots match each other.",
        "Use a different mark on each side, or skip marked spots.";
    RightSymbolBarred, SetAside, "right-symbol-barred",
        "Once a symbol is right somewhere, no other copy of it can count.",
        "Set aside spots, not symbols: a second copy may still be in the wrong spot.";
    OncePerSymbol, Repeats, "once-per-symbol",
        "Each distinct symbol counts once, however many copies code and guess share.",
        "A set forgets repeats. Two copies on each side make two pairs.";
    SharedFlags, UseUp, "shared-flags",
        "One list of used spots serves both sides, so taking a spot of the {searched} also skips that spot of the {walked}.",
        "Code and guess each need their own record of what is used.";
    SharedFlagsBoth, UseUp, "shared-flags-both",
        "One list of used spots serves both sides, and a pair crosses out both its spots in the code and in the guess.",
        "Code and guess each need their own record of what is used.";
    WrongIndexMarked, UseUp, "wrong-index-marked",
        "After a hit, the {searched} is crossed out at the outer loop's index, not where the partner was found.",
        "Check which index you use when you mark the partner.";
    EveryCopyUsedUp, UseUp, "every-copy-used-up",
        "One hit crosses out every copy of that symbol in the {searched}.",
        "A replace or remove function may take all the copies. Cross out one spot only.";
    StopsAtFirstPair, Stop, "stops-at-first-pair",
        "The first wrong spot ends both loops, so there is never more than one.",
        "After a hit, leave only the inner loop, and add to the count rather than set it.";
    BreakOutsideIf, Stop, "break-outside-if",
        "The search ends at the first free spot of the {searched}, whether it matches or not.",
        "Look at the braces or the indentation around your break.";
    GivesUpAtFirstCopy, Stop, "gives-up-at-first-copy",
        "The search ends at the first equal symbol of the {searched}. If that one is right or paired, a later copy is never found.",
        "An equal symbol that is taken is no reason to stop. Keep looking for one that is free.";
    SearchStartsLate, SearchedSpots, "search-starts-after-own-spot",
        "Each {walked} symbol is compared only with the {searched} spots to its right.",
        "A partner may stand on either side. Where does the inner loop start?";
    LeftwardOnly, SearchedSpots, "leftward-only",
        "Each {walked} symbol is compared only with the {searched} spots to its left.",
        "A partner may stand on either side. Where does the inner loop end?";
    SearchMissesLast, SearchedSpots, "search-misses-last",
        "The search never reaches the last spot of the {searched}.",
        "The inner loop ends one spot early.";
    SearchMissesFirst, SearchedSpots, "search-misses-first",
        "The search never looks at the first spot of the {searched}.",
        "The inner loop starts one spot late. Indexes begin at 0.";
    NeighboursOnly, SearchedSpots, "neighbours-only",
        "Each {walked} symbol is compared only with the spots next to it.",
        "A partner may stand in any other spot.";
    WalkMissesLast, WalkedSpots, "walk-misses-last",
        "The last symbol of the {walked} never goes looking for a partner.",
        "The outer loop ends one spot early.";
    WalkMissesFirst, WalkedSpots, "walk-misses-first",
        "The first symbol of the {walked} never goes looking for a partner.",
        "The outer loop starts one spot late. Indexes begin at 0.";
    WalksFirstOnly, WalkedSpots, "walks-first-only",
        "Only the first symbol of the {walked} goes looking for a partner.",
        "The outer loop runs once. Does the inner loop share its index, or does a return come too soon?";
    MissesLowestSymbol, Symbols, "misses-lowest-symbol",
        "The lowest symbol never counts as being in the wrong spot.",
        "Does a loop over the symbols start at 1, or does 0 also serve as your mark for a used spot?";
    MissesHighestSymbol, Symbols, "misses-highest-symbol",
        "The highest symbol never counts as being in the wrong spot.",
        "A loop over the symbols, or the array that counts them, is one too short.";
    SubtractedTwice, Subtract, "right-subtracted-twice",
        "The number right is subtracted from a count that had left the right spots out already.",
        "Either set the right spots aside or subtract them, not both.";
    SubtractedAndClamped, Subtract, "right-subtracted-and-clamped",
        "The number right is subtracted from a count that had left the right spots out already, and a negative result is shown as 0.",
        "Either set the right spots aside or subtract them, not both. A count that can go negative is a sign of this.";
    ColumnsSwapped, Other, "columns-swapped",
        "The two counts are printed in each other's columns.",
        "The number right comes first.";
    NeverCounted, Adjust, "never-counted",
        "The number in the wrong spot is always 0.",
        "Is that count ever raised, and does its new value reach the line that prints it?";
    EveryMissCounts, Adjust, "every-miss-counts",
        "Every spot that is not right counts as a wrong spot, even if its symbol is not in the code.",
        "A wrong spot needs an equal symbol elsewhere in the code.";
    RightMissesLast, Right, "right-misses-last",
        "The last spot is never counted as right.",
        "The loop that finds the right spots ends one spot early.";
    RightMissesFirst, Right, "right-misses-first",
        "The first spot is never counted as right.",
        "The loop that finds the right spots starts one spot late. Indexes begin at 0.";
    LastSpotIgnored, Other, "last-spot-ignored",
        "The last spot of code and guess takes no part in the score.",
        "Every loop ends one spot early. Check the length that they use.";
    FirstSpotIgnored, Other, "first-spot-ignored",
        "The first spot of code and guess takes no part in the score.",
        "Every loop starts one spot late. Indexes begin at 0.";
    RightStopsAtFirst, Right, "right-stops-at-first",
        "Only the first right spot is counted.",
        "A chain of else-ifs, or a break, ends at its first hit. Each spot needs its own test.";
    GuessReversed, Other, "guess-reversed",
        "The guess is scored back to front.",
        "Taking digits off a number with % 10 gives the last one first.";
    CodeReversed, Other, "code-reversed",
        "The code is read back to front.",
        "Taking digits off a number with % 10 gives the last one first.";
    LeadingZerosDropped, Other, "leading-zeros-dropped",
        "The guess loses its leading zeros before it is scored, so its other symbols slide to the left.",
        "Turning a number into text drops its zeros. Pad it to full length first.";
    CountsNeverReset, Other, "counts-never-reset",
        "Both counts carry on from one row to the next.",
        "Set them to 0 for each guess.";
    WrongSpotNeverReset, Other, "wrong-spot-never-reset",
        "The number in the wrong spot carries on from one row to the next.",
        "Set it to 0 for each guess.";
    CodeNeverRestored, Other, "code-never-restored",
        "Spots of the code that are crossed out stay crossed out for every later guess.",
        "Mark a copy of the code, made afresh for each guess.";
    FlagsNeverReset, Other, "flags-never-reset",
        "The record of used spots is kept from one guess to the next.",
        "Clear it for each guess.";
    ZeroMark, UseUp, "zero-mark",
        "A used spot of the {searched} is overwritten with 0, which is a symbol too, so a 0 in the {walked} pairs with the mark.",
        "Mark with a value that no symbol has, such as -1, or keep a separate list of used spots.";
    ZeroMarkBoth, SetAside, "zero-mark-both",
        "Used spots of code and guess are overwritten with 0, and then the marks match each other and every real 0.",
        "Mark each side with its own value, which no symbol has.";
    SkipsAfterPair, WalkedSpots, "skips-after-pair",
        "After a {walked} symbol finds a partner, the next one that is not right is skipped.",
        "Removing an item from a list while a loop walks it makes the loop jump over the next item.";
    WalkStopsAtMiss, WalkedSpots, "walk-stops-at-miss",
        "The outer loop ends at the first {walked} symbol that has no partner.",
        "A break or return stands where the loop should go on to the next symbol.";
    WalkStopsAtRight, WalkedSpots, "walk-stops-at-right",
        "The outer loop ends at the first right spot, so later {walked} symbols never look for a partner.",
        "To skip a spot, use continue, not break.";
    WalksLastOnly, WalkedSpots, "walks-last-only",
        "Only the last symbol of the {walked} can count as being in the wrong spot.",
        "Is the count set to 0 inside the outer loop, or does the search stand after that loop rather than in it?";
    SearchStopsAtUsed, Stop, "search-stops-at-used",
        "The search ends at the first spot of the {searched} that is right or paired, whatever it holds.",
        "To skip a spot, use continue, not break.";
    Halved, Adjust, "count-halved",
        "The number in the wrong spot is divided by 2 at the end.",
        "Halving hides pairs that are counted twice, and loses those that are counted once. Count each pair once.";
    Doubled, Adjust, "count-doubled",
        "Each wrong spot is counted twice.",
        "A pair is one peg. Is it counted from both sides, or is the count raised in two places?";
    StartsAtOne, Adjust, "count-starts-at-one",
        "The number in the wrong spot is always 1 more than the scorer found.",
        "Look at the value that the count starts with.";
    WrongIndexChecked, UseUp, "wrong-index-checked",
        "Whether a spot of the {searched} is taken is looked up at the outer loop's index, not where the partner stands.",
        "Check which index you use when you ask whether the partner is free.";
    FoundNeverReset, Stop, "found-never-reset",
        "Once one {walked} symbol has found a partner, every later one that is not right counts too.",
        "The flag that says a partner was found must be cleared for each symbol.";
    RightSkipsAfterRight, Right, "right-skips-after-right",
        "The spot after a right one is not tested, so of two right spots side by side only the first counts as right.",
        "Removing an item from a list while a loop walks it makes the loop jump over the next item.";
    RightSetNotAdded, Right, "right-set-not-added",
        "The number right is never more than 1, though every right spot is set aside.",
        "Add to the count rather than set it. Is there an =+ for a +=?";
    LeadingZerosIgnored, Other, "leading-zeros-of-{walked}-ignored",
        "The spots in which the {walked} has leading zeros take no part in the score.",
        "A loop that takes digits off a number until it is 0 ends too soon. Go round once for each spot.";
    RightStopsAtMiss, Right, "right-stops-at-miss",
        "Right spots are counted only up to the first spot that is not right.",
        "A break, a return or nested ifs end at the first difference. Each spot needs its own test.";
    RightOncePerSymbol, Right, "right-once-per-symbol",
        "A symbol that is right in several spots counts as right only once.",
        "A set or a map by symbol forgets repeats. Count spots.";
    RightAtFirstCopy, Right, "right-at-first-copy",
        "A spot counts as right only if it holds the first copy of its symbol in the {searched}.",
        "A find or index function gives the first copy only. Compare the two spots themselves.";
    RightIfContained, Right, "right-if-in-{searched}",
        "A {walked} symbol counts as right if it occurs anywhere in the {searched}.",
        "Right means the same symbol in the same spot.";
    RightIsShared, Right, "right-is-all-shared",
        "The number right is the number of symbols that code and guess share, wherever they stand.",
        "That is Sum. Right means the same symbol in the same spot.";
    RightIsEveryPair, Right, "right-is-every-pair",
        "The number right counts every pair of equal symbols, wherever they stand.",
        "Right means the same symbol in the same spot, which takes one loop and one index.";
    RightInInnerLoop, Right, "right-in-inner-loop",
        "Each right spot is counted as many times as there are spots.",
        "The test for a right spot stands inside the inner loop. Give it a loop of its own.";
    RightNeverCounted, Right, "right-never-counted",
        "The number right is always 0.",
        "Is that count ever raised, and does its new value reach the line that prints it?";
    PreviousRow, Other, "previous-row",
        "Each row shows the counts of the guess before it.",
        "Score the guess first, then print it.";
    ContainsTestedFirst, Lookup, "contains-tested-first",
        "A {walked} symbol that occurs in the {searched} counts as a wrong spot even when it is right, so nothing is ever right.",
        "A right symbol is in the {searched} too. Test for the same spot first.";
    FirstFreeCopy, Lookup, "first-free-copy",
        "Each {walked} symbol takes the first unused copy in the {searched}, and is right only if that copy happens to be in its own spot.",
        RIGHT_FIRST;
    CopiesRunOut, Lookup, "copies-run-out",
        "The copies of each {searched} symbol are handed out from the left, so a spot that is right earns nothing if earlier spots have used them up.",
        RIGHT_FIRST;
    CountGoesNegative, Lookup, "count-goes-negative",
        "The copies of each {searched} symbol are counted down in one pass, and a count that has gone below 0 passes for copies that are left.",
        "Test that the count is above 0, and find all the right spots first.";
    FirstPositionOnly, Lookup, "first-position-only",
        "Each symbol of the {searched} is known by one position only, its first. A {walked} symbol is right if it stands there and otherwise counts as a wrong spot, even where another copy would make it right. Copies are handed out from the left until none is left.",
        "A find or index function gives the first copy only. One position cannot stand for a symbol that repeats. Compare the two spots themselves, and pair off what is left.";
    FirstPositionReused, Lookup, "first-position-reused",
        "Each symbol of the {searched} is known by one position only, its first. A {walked} symbol is right if it stands there and otherwise counts as a wrong spot, even where another copy would make it right. Any number of copies can count.",
        "A find or index function gives the first copy only. One position cannot stand for a symbol that repeats. Compare the two spots themselves, and pair off what is left.";
    FirstPositionOnce, Lookup, "first-position-once",
        "Each symbol of the {searched} is known by one position only, its first. A {walked} symbol is right if it stands there and otherwise counts as a wrong spot, even where another copy would make it right. Only its first copy counts.",
        "A find or index function gives the first copy only. One position cannot stand for a symbol that repeats. Compare the two spots themselves, and pair off what is left.";
    LastPositionOnly, Lookup, "last-position-only",
        "Each symbol of the {searched} is known by one position only, its last. A {walked} symbol is right if it stands there and otherwise counts as a wrong spot, even where another copy would make it right. Copies are handed out from the left until none is left.",
        "A map from symbol to position keeps the last one stored. One position cannot stand for a symbol that repeats. Compare the two spots themselves, and pair off what is left.";
    LastPositionReused, Lookup, "last-position-reused",
        "Each symbol of the {searched} is known by one position only, its last. A {walked} symbol is right if it stands there and otherwise counts as a wrong spot, even where another copy would make it right. Any number of copies can count.",
        "A map from symbol to position keeps the last one stored. One position cannot stand for a symbol that repeats. Compare the two spots themselves, and pair off what is left.";
    LastPositionOnce, Lookup, "last-position-once",
        "Each symbol of the {searched} is known by one position only, its last. A {walked} symbol is right if it stands there and otherwise counts as a wrong spot, even where another copy would make it right. Only its first copy counts.",
        "A map from symbol to position keeps the last one stored. One position cannot stand for a symbol that repeats. Compare the two spots themselves, and pair off what is left.";
}

/// A set of faults, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct FaultSet([u64; CATALOGUE.len().div_ceil(64)]);

impl FaultSet {
    #[inline]
    pub fn contains(self, fault: Fault) -> bool {
        self.0[fault as usize / 64] >> (fault as usize % 64) & 1 == 1
    }

    pub fn with(mut self, fault: Fault) -> Self {
        self.0[fault as usize / 64] |= 1 << (fault as usize % 64);
        self
    }

    pub fn without(mut self, fault: Fault) -> Self {
        self.0[fault as usize / 64] &= !(1 << (fault as usize % 64));
        self
    }

    /// The catalogue's entries for its faults, in order.
    pub fn iter(self) -> impl Iterator<Item = &'static FaultInfo> {
        self.0.into_iter().enumerate().flat_map(|(word, bits)| {
            let without_lowest_bit = |bits: &u64| Some(bits & bits.wrapping_sub(1));
            std::iter::successors(Some(bits), without_lowest_bit)
                .take_while(|&bits| bits != 0)
                .map(move |bits| &CATALOGUE[64 * word + bits.trailing_zeros() as usize])
        })
    }
}
