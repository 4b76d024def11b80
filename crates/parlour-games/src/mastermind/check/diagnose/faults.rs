//! The catalogue of wrong decisions.
//!
//! Most scorers are the same two loops: one *walks* the spots of one side, and for each the
//! other *searches* the opposite side. A fault is one decision in those loops made wrongly.
//! Its effect is in [`super::scorer`]; here are its name, its account and a hint.

/// What a fault decides. A scorer makes each decision once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Decision {
    SetAside,
    UseUp,
    Stop,
    Repeats,
    SearchedSpots,
    WalkedSpots,
    Symbols,
    Subtract,
    /// Something outside the two loops.
    Odd,
}

/// A fault and its texts, in which `{walked}` and `{searched}` stand for the two sides.
pub(super) struct FaultInfo {
    pub fault: Fault,
    pub decision: Decision,
    pub name: &'static str,
    pub account: &'static str,
    pub hint: &'static str,
}

macro_rules! catalogue {
    ($($fault:ident, $decision:ident, $name:literal, $account:literal, $hint:literal;)+) => {
        /// One wrong decision.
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

catalogue! {
    Anywhere, UseUp, "anywhere-in-{searched}",
        "A {walked} symbol that is not right counts if it occurs anywhere in the {searched}, even in a spot that is already right or already paired.",
        "Asking whether the {searched} contains a symbol is not enough. Each of its spots may be used once, and the right spots are used first.";
    NeverUsedUp, UseUp, "never-used-up",
        "A {searched} symbol is not used up when it is paired, so one of them pays for any number of {walked} symbols.",
        "When the search finds a partner, remember that this spot of the {searched} is taken.";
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
    OnePass, SetAside, "one-pass",
        "Right and wrong spots are found in one pass, so an early {walked} symbol takes a {searched} symbol that turns out to be right later.",
        "Find all the right spots first, in a loop of their own.";
    OnePassOverwrites, SetAside, "one-pass-overwrites",
        "Right and wrong spots are found in one pass, so an early {walked} symbol crosses out a {searched} symbol that was right, and that right spot is lost.",
        "Find all the right spots first, in a loop of their own.";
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
    ColumnsSwapped, Odd, "columns-swapped",
        "The two counts are printed in each other's columns.",
        "The number right comes first.";
    NeverCounted, Odd, "never-counted",
        "The number in the wrong spot is always 0.",
        "Is that count ever raised, and does its new value reach the line that prints it?";
    EveryMissCounts, Odd, "every-miss-counts",
        "Every spot that is not right counts as a wrong spot, even if its symbol is not in the code.",
        "A wrong spot needs an equal symbol elsewhere in the code.";
    RightMissesLast, Odd, "right-misses-last",
        "The last spot is never counted as right.",
        "The loop that finds the right spots ends one spot early.";
    RightMissesFirst, Odd, "right-misses-first",
        "The first spot is never counted as right.",
        "The loop that finds the right spots starts one spot late. Indexes begin at 0.";
    LastSpotIgnored, Odd, "last-spot-ignored",
        "The last spot of code and guess takes no part in the score.",
        "Every loop ends one spot early. Check the length that they use.";
    FirstSpotIgnored, Odd, "first-spot-ignored",
        "The first spot of code and guess takes no part in the score.",
        "Every loop starts one spot late. Indexes begin at 0.";
    RightStopsAtFirst, Odd, "right-stops-at-first",
        "Only the first right spot is counted.",
        "A chain of else-ifs, or a break, ends at its first hit. Each spot needs its own test.";
    GuessReversed, Odd, "guess-reversed",
        "The guess is scored back to front.",
        "Taking digits off a number with % 10 gives the last one first.";
    CodeReversed, Odd, "code-reversed",
        "The code is read back to front.",
        "Taking digits off a number with % 10 gives the last one first.";
    LeadingZerosDropped, Odd, "leading-zeros-dropped",
        "The guess loses its leading zeros before it is scored, so its other symbols slide to the left.",
        "Turning a number into text drops its zeros. Pad it to full length first.";
    CountsNeverReset, Odd, "counts-never-reset",
        "Both counts carry on from one row to the next.",
        "Set them to 0 for each guess.";
    WrongSpotNeverReset, Odd, "wrong-spot-never-reset",
        "The number in the wrong spot carries on from one row to the next.",
        "Set it to 0 for each guess.";
    CodeNeverRestored, Odd, "code-never-restored",
        "Spots of the code that are crossed out stay crossed out for every later guess.",
        "Mark a copy of the code, made afresh for each guess.";
    FlagsNeverReset, Odd, "flags-never-reset",
        "The record of used spots is kept from one guess to the next.",
        "Clear it for each guess.";
}
