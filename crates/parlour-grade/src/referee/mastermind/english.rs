//! The answer to a guess, read with no profile.

use super::answer::{Answer, number};
use lazy_regex::regex;

/// How far the words of an answer say what its counts mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clarity {
    /// They leave no doubt.
    Plain,
    /// "3 correct, 2 in the wrong place": the first count may include the second.
    FirstMayBeShared,
    /// Bulls and cows, black and white, or several answers at once: programs differ on these.
    Unclear,
}

/// What a number is called.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    /// "In the right place".
    Placed,
    /// Just "right".
    Right,
    WrongSpot,
    Bulls,
    Cows,
}

/// A number on a line, with the text on either side as far as the next number.
pub struct Labelled<'t> {
    pub before: &'t str,
    pub number: i32,
    pub after: &'t str,
}

/// The small numbers of `text`.
pub fn numbers(text: &str) -> Vec<Labelled<'_>> {
    let pattern = regex!(r"(?i)-?\b\d+\b|\b(none|zero|one|two|three|four)\b");
    let mut all = Vec::new();
    for line in text.lines() {
        let between = Vec::from_iter(pattern.split(line));
        let found = pattern
            .find_iter(line)
            .zip(between.windows(2))
            .filter(|(it, _)| !regex!(r"\d{3}").is_match(it.as_str()));
        all.extend(found.filter_map(|(it, sides)| {
            Some(Labelled { before: sides[0], number: number(it.as_str())?, after: sides[1] })
        }));
    }
    all
}

fn label(words: &str) -> Option<Label> {
    #[rustfmt::skip]
    let labels = [
        (regex!(r"(?i)\b(left|remain\w*|tries|turns?|attempts?|total|sum|not in the (code|secret))\b"), None),
        (regex!(r"(?i)\b(wrong|incorrect|different|another|out of|not in the \w+)[ _-](spot|place|pos|loc|slot)|\bmisplaced|elsewhere"), Some(Label::WrongSpot)),
        (regex!(r"(?i)\b(right|correct|exact)\w*[ _-](\w+ and )?(spot|place|pos|loc|slot)|\bexact|\bin (place|position)"), Some(Label::Placed)),
        (regex!(r"(?i)\b(bulls?|blacks?)\b"), Some(Label::Bulls)),
        (regex!(r"(?i)\b(cows?|whites?|partial\w*|near|close|(digit|colou?r|number)s? only)\b"), Some(Label::Cows)),
        (regex!(r"(?i)\b(wrong|not)\b"), None),
        (regex!(r"(?i)\b(right|correct)\b"), Some(Label::Right)),
    ];
    labels.into_iter().find(|(pattern, _)| pattern.is_match(words))?.1
}

/// The counts among some labelled numbers, if two kinds of label pair up.
fn counts(labelled: &[(Label, i32)]) -> Option<([i32; 2], Clarity)> {
    use Label::*;
    let all = |label| Vec::from_iter(labelled.iter().filter(|it| it.0 == label).map(|it| it.1));
    let pairs = [
        (Placed, WrongSpot, Clarity::Plain),
        (Right, WrongSpot, Clarity::FirstMayBeShared),
        (Bulls, Cows, Clarity::Unclear),
        (Placed, Cows, Clarity::Unclear),
        (Right, Cows, Clarity::Unclear),
        (Placed, Right, Clarity::Unclear),
    ];
    pairs.into_iter().find_map(|(first, second, clarity)| {
        let (firsts, seconds) = (all(first), all(second));
        let (&right, &other) =
            firsts.last().zip(seconds.last()).filter(|_| firsts.len() == seconds.len())?;
        let wrong_spot = if second == Right { other - right } else { other };
        Some(([right, wrong_spot], if firsts.len() == 1 { clarity } else { Clarity::Unclear }))
    })
}

/// The answer in `reply`, if it is in English.
pub fn read(pegs: usize, reply: &str) -> Option<(Answer, Clarity)> {
    // In "2 out of 4 in the right place", the 4 is no count.
    let whole = regex!(
        r"(?i)\b(\d|none|one|two|three)( out)?( ?/ ?| of (the |your )?)(\d|three|four|five|six)\b"
    );
    let reply = &whole.replace_all(reply, "$1");
    let numbers = numbers(reply);
    let labelled = |label_of: fn(&Labelled) -> Option<Label>| {
        counts(&Vec::from_iter(numbers.iter().filter_map(|it| Some((label_of(it)?, it.number)))))
    };
    let label_first = labelled(|it| label(it.before.rsplit([',', ';', '|', '.', '!']).next()?));
    let number_first =
        labelled(|it| label(regex!(r"^ +\(?\p{L}{2}[^.!;:|]*").find(it.after)?.as_str()));
    match (label_first, number_first) {
        (Some(one), Some(other)) if one.0 != other.0 => None,
        (Some((counts, clarity)), _) | (_, Some((counts, clarity))) => {
            Some((Answer::Counts(counts), clarity))
        }
        (None, None) => {
            let runs = regex!(r"(?i)(\b(right|wrong)\b\W*)+").find_iter(reply);
            let spots = runs.map(|run| Vec::from_iter(regex!(r"\w+").find_iter(run.as_str())));
            let spots = Vec::from_iter(spots.filter(|words| words.len() == pegs));
            let are_right =
                spots.last()?.iter().map(|word| word.as_str().eq_ignore_ascii_case("right"));
            Some((
                Answer::from_spots(are_right),
                if spots.len() == 1 { Clarity::Plain } else { Clarity::Unclear },
            ))
        }
    }
}

/// Lines of a profile that would read two of the numbers in `reply`, if it holds two with labels.
pub fn suggested_patterns(reply: &str) -> Option<String> {
    let patterns = |pattern_of: fn(&Labelled) -> Option<String>| {
        let all = Vec::from_iter(numbers(reply).iter().filter_map(pattern_of));
        (all.len() >= 2).then(|| format!("right = '{}' and wrong_spot = '{}'", all[0], all[1]))
    };
    patterns(|it| {
        Some(format!(r"{}(\d+)", regex!(r"\p{L}[\p{L} ]*[:=] *$").find(it.before)?.as_str()))
    })
    .or_else(|| {
        patterns(|it| {
            Some(format!(r"(\d+){}", regex!(r"^( ?\p{L}+){1,5}").find(it.after)?.as_str()))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::{Clarity::*, *};

    #[test]
    fn counts_are_read_in_either_order_and_style() {
        for (reply, clarity) in [
            ("1 right, 2 in the wrong spot\nGuess 2 of 12: ", FirstMayBeShared),
            ("Result: 2 misplaced and 1 correct. 11 tries left", FirstMayBeShared),
            ("#right: 1  #right in wrong spot: 2", FirstMayBeShared),
            ("Right place = 1\nRight digit, wrong place = 2", Plain),
            ("One is in the right place, two are correct but in the wrong position.", Plain),
            ("3 correct digits, 1 in the correct position", Unclear),
            ("1 of the 4 digits in the right place, 2/4 in the wrong place", Plain),
            ("1 right, 2 misplaced\n 1  G P P R  (* right, o wrong spot)", FirstMayBeShared),
            ("Cows: 2, Bulls: 1", Unclear),
            ("0 right, 0 misplaced\n1 right, 2 misplaced", Unclear),
        ] {
            assert_eq!(read(4, reply), Some((Answer::Counts([1, 2]), clarity)), "{reply}");
        }
    }

    #[test]
    fn an_answer_by_position_has_one_word_for_each_spot() {
        assert_eq!(read(4, "Right Wrong Wrong Right\nNope."), Some((Answer::Spots(0b1001), Plain)));
        assert_eq!(read(4, "Right Wrong Wrong\nNope."), None);
        assert_eq!(read(4, "right digit, right place; right digit, wrong place"), None);
    }

    #[test]
    fn patterns_are_suggested_from_the_words_beside_the_numbers() {
        let suggested = |reply| suggested_patterns(reply).unwrap();
        assert_eq!(
            suggested("Bien: 1, Casi: 2"),
            r"right = 'Bien: (\d+)' and wrong_spot = 'Casi: (\d+)'"
        );
        assert_eq!(
            suggested("1 gut, 2 fast gut"),
            r"right = '(\d+) gut' and wrong_spot = '(\d+) fast gut'"
        );
    }
}
