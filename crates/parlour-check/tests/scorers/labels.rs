//! The diagnosis that each faulty scorer should get. These labels are model-labelled.
//!
//! Each label is decided from the scorer's source and the descriptions in the checker's catalogue,
//! never from what the checker reports. A diagnosis is listed only if it describes steps that the
//! source takes. One that merely prints the same table is not.

/// The diagnoses that are true of the scorer with this `description`.
///
/// Each is the names of its mistakes, with spaces between. There are several where the catalogue
/// can describe the same steps in several ways. A fault that has no name in the catalogue gets an
/// empty list, so that any name for it counts as false.
pub fn true_diagnoses(description: &str) -> &'static [&'static str] {
    match description {
        // Scorers that use sets.
        "the size of the sets' intersection" => &["distinct-shared"],
        "the intersection, less the right ones"
        | "takes exact matches from the number of shared distinct digits"
        | "shared distinct digits minus exact matches" => {
            &["distinct-shared-minus-right", "once-per-symbol"]
        }
        "the intersection of the leftovers"
        | "counts each misplaced digit once however often it occurs" => {
            &["distinct-shared-among-misses", "once-per-symbol"]
        }
        "four less the set difference" => &["not-missing-from-guess-minus-right"],
        "a list of digits seen, filled by right spots too" | "skips guess digits already seen" => {
            &["first-copy-in-guess-only"]
        }

        // Scorers that count copies or pairs.
        "a sum of count()" => &["every-pair"],
        "a sum of count(), less the right ones" => &["every-pair-minus-right"],
        "counts every equal pair in different spots" | "counts every equal pair of positions" => {
            &["every-unlike-pair"]
        }
        "unlike pairs, halved" => {
            &["every-unlike-pair count-halved", "every-pair-minus-right count-halved"]
        }
        "min of the counts for each guess digit, not each symbol"
        | "adds the smaller count again for each repeated digit" => {
            &["smaller-count-per-guess-spot-minus-right"]
        }
        "max for min" => &["larger-count-minus-right"],
        "a digit counts only if the code has as many" => &["only-if-enough-in-code-among-misses"],
        "does not take exact matches from the total"
        | "never subtracts exact matches from the shared total" => {
            &["right-counted-again", "smaller-count"]
        }
        "lets the count in the dictionary go below zero" => &["count-goes-negative"],
        "leaves 9 out of the histogram sum" => &["misses-highest-symbol"],
        "tallies only the digits 1 to 9" => &["misses-lowest-symbol"],
        "sorted and compared" => &["sorted-and-compared-minus-right"],

        // Scorers that only ask whether a digit occurs.
        "in, with no else" => &["contained-in-code", "anywhere-in-code right-counted-again"],
        "ignores a count of zero, and counts exact matches twice" => &[
            "contained-in-code",
            "anywhere-in-code right-counted-again",
            "never-used-up right-counted-again",
        ],
        "in is tested before equality" => &["contains-tested-first"],
        "in, unless the digit was right somewhere" => {
            &["contained-in-code-unless-right-once", "anywhere-in-code right-symbol-barred"]
        }
        "counts any guessed digit that is in the code"
        | "any other guess digit found in the code is misplaced" => {
            &["anywhere-in-code", "contained-in-code-of-guess-misses"]
        }
        "stops at the first match but never marks it used" => &[
            "anywhere-in-guess",
            "contained-in-guess-of-code-misses",
            "never-used-up right-spots-searched",
        ],
        "an if-chain asks where each code digit is in the guess" => &[
            "anywhere-in-guess",
            "contained-in-guess-of-code-misses",
            "elsewhere-in-guess-of-code-misses",
        ],
        "does not use up a digit found in the wrong spot"
        | "never uses up the leftover code digits" => {
            &["never-used-up", "contained-in-code-among-misses"]
        }

        // Scorers that look up one position for each digit.
        "index decides both counts"
        | "the inner loop stops at its first equal digit, right or not"
        | "compares only with the first place a digit occurs"
        | "compares the position with the digit's first index" => &["first-position-reused"],
        "index decides the wrong spots" => &["first-in-code-differs"],
        "a map from digit to position" => &["last-position-reused"],
        "both loops decide both counts, and cross out the code" => &["first-free-copy"],

        // Scorers that give a digit away before they know that it is right.
        "one pass over a histogram"
        | "a digit counts if the code has enough for its copies so far"
        | "gives away a code digit before its exact match is seen"
        | "marks exact and misplaced digits in a single pass"
        | "counts down in one pass, going past zero on exact matches" => &["one-pass"],

        // Scorers that cross digits out wrongly.
        "one pass that removes from a copy only for wrong spots"
        | "marks exact matches in the guess but not in the code" => &["right-spots-searched"],
        "marks exact matches in the code but not in the guess" => &["right-spots-walked"],
        "overwrites both rows with the same mark"
        | "both rows get the same mark, and the marks match" => &["same-mark-elsewhere"],
        "0 marks a used code digit" => &["zero-mark"],
        // This one skips every 0 in the guess as used, so its marks never match anything.
        "uses 0 to mark a digit as used" => &["misses-lowest-symbol"],
        "replaces every copy of a misplaced digit" => &["every-copy-used-up"],
        "replaces every copy of a digit in the string" => {
            &["every-copy-used-up", "every-copy-used-up right-symbol-barred"]
        }
        "crosses off the loop index, not the index found" => &["wrong-index-marked"],
        "one array of used flags serves both rows" => &["shared-flags"],

        // Scorers whose loops run wrongly.
        "has no break after using up a code digit" | "no break after a misplaced match" => {
            &["no-break"]
        }
        "removing from the list that is walked"
        | "removes from the guess list while looping over it" => &["skips-after-pair"],
        "removes from the lists while stepping through them" => &["right-skips-after-right"],
        "the right count stands in the inner loop" => &["right-in-inner-loop"],
        "loses leading zeros by treating rows as numbers"
        | "peels digits off numbers and loses leading zeros" => &["leading-zeros-of-code-ignored"],

        _ => panic!("the scorer \"{description}\" has no label"),
    }
}
