//! Reading the answer to a guess from plain English, for a program that has no profile.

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
struct NumberInText<'t> {
    before: &'t str,
    number: i32,
    after: &'t str,
}

/// The numbers of `text` that are small enough to be counts.
fn numbers(text: &str) -> Vec<NumberInText<'_>> {
    let pattern = regex!(r"(?i)-?\b\d+\b|\b(none|zero|one|two|three|four)\b");
    let mut all = Vec::new();
    for line in text.lines() {
        let between: Vec<&str> = pattern.split(line).collect();
        for (found, sides) in pattern.find_iter(line).zip(between.windows(2)) {
            if !regex!(r"\d{3}").is_match(found.as_str())
                && let Some(number) = number(found.as_str())
            {
                all.push(NumberInText { before: sides[0], number, after: sides[1] });
            }
        }
    }
    all
}

/// What a number with these `words` beside it counts. The first pattern that matches decides, and
/// some say that the number is no part of an answer.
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
    let (_, label) = labels.into_iter().find(|(pattern, _)| pattern.is_match(words))?;
    label
}

/// The answer among some labelled numbers, if two kinds of label pair up. Of several answers, as on
/// a board that is drawn again, it is the last.
fn counts(labelled: &[(Label, i32)]) -> Option<(Answer, Clarity)> {
    use Label::*;
    let numbers_with = |wanted: Label| -> Vec<i32> {
        labelled.iter().filter(|&&(label, _)| label == wanted).map(|&(_, number)| number).collect()
    };
    let pairs = [
        (Placed, WrongSpot, Clarity::Plain),
        (Right, WrongSpot, Clarity::FirstMayBeShared),
        (Bulls, Cows, Clarity::Unclear),
        (Placed, Cows, Clarity::Unclear),
        (Right, Cows, Clarity::Unclear),
        (Placed, Right, Clarity::Unclear),
    ];
    pairs.into_iter().find_map(|(first, second, clarity)| {
        let (firsts, seconds) = (numbers_with(first), numbers_with(second));
        if firsts.len() != seconds.len() {
            return None;
        }
        let (&right, &other) = (firsts.last()?, seconds.last()?);
        // Beside "in the right place", a bare "right" counts the symbols in any place.
        let wrong_spot = if second == Right { other - right } else { other };
        let clarity = if firsts.len() == 1 { clarity } else { Clarity::Unclear };
        Some((Answer::Counts { right, wrong_spot }, clarity))
    })
}

/// The answer in `reply`, if it is in English.
pub fn read(pegs: usize, reply: &str) -> Option<(Answer, Clarity)> {
    // In "2 out of 4 in the right place", the 4 is no count.
    let out_of = regex!(
        r"(?i)\b(\d|none|one|two|three)( out)?( ?/ ?| of (the |your )?)(\d|three|four|five|six)\b"
    );
    let reply = &out_of.replace_all(reply, "$1");
    let numbers = numbers(reply);
    let counts_by = |label_of: fn(&NumberInText) -> Option<Label>| {
        let labelled = numbers.iter().filter_map(|found| Some((label_of(found)?, found.number)));
        counts(&labelled.collect::<Vec<_>>())
    };
    // Labels may stand before their numbers or after them. If both readings work, they must agree.
    let label_first =
        counts_by(|found| label(found.before.rsplit([',', ';', '|', '.', '!']).next()?));
    let number_first =
        counts_by(|found| label(regex!(r"^ +\(?\p{L}{2}[^.!;:|]*").find(found.after)?.as_str()));
    match (label_first, number_first) {
        (Some((one, _)), Some((other, _))) if one != other => None,
        _ => label_first.or(number_first).or_else(|| read_spots(pegs, reply)),
    }
}

/// The last answer in `reply` that has "Right" or "Wrong" for each of the `pegs`.
fn read_spots(pegs: usize, reply: &str) -> Option<(Answer, Clarity)> {
    let are_right = |words: &str| -> Vec<bool> {
        let words = regex!(r"\w+").find_iter(words);
        words.map(|word| word.as_str().eq_ignore_ascii_case("right")).collect()
    };
    let mut answers: Vec<Vec<bool>> = regex!(r"(?i)(\b(right|wrong)\b\W*)+")
        .find_iter(reply)
        .map(|words| are_right(words.as_str()))
        .filter(|spots| spots.len() == pegs)
        .collect();
    let clarity = if answers.len() == 1 { Clarity::Plain } else { Clarity::Unclear };
    Some((Answer::from_spots(answers.pop()?), clarity))
}

/// Lines of a profile that would read two of the numbers in `reply`, if it holds two with labels.
pub fn suggested_patterns(reply: &str) -> Option<String> {
    let by_label_before = |found: &NumberInText| {
        Some(format!(r"{}(\d+)", regex!(r"\p{L}[\p{L} ]*[:=] *$").find(found.before)?.as_str()))
    };
    let by_label_after = |found: &NumberInText| {
        Some(format!(r"(\d+){}", regex!(r"^( ?\p{L}+){1,5}").find(found.after)?.as_str()))
    };
    let settings = |pattern_of: fn(&NumberInText) -> Option<String>| {
        let numbers = numbers(reply);
        let mut patterns = numbers.iter().filter_map(pattern_of);
        Some(format!("right = '{}' and wrong_spot = '{}'", patterns.next()?, patterns.next()?))
    };
    settings(by_label_before).or_else(|| settings(by_label_after))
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
            assert_eq!(
                read(4, reply),
                Some((Answer::Counts { right: 1, wrong_spot: 2 }, clarity)),
                "{reply}"
            );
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
