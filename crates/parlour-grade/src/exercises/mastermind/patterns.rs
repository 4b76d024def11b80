//! Reading an answer by the patterns of a profile. What they find is a lead: it is used only if it
//! behaves as a count should.

use crate::profile::Profile;
use lazy_regex::Regex;
use std::ops::Range;

/// The number right in `reply` and the second count, as far as the patterns of `profile` find them.
pub fn counts(profile: &Profile, pegs: usize, reply: &str) -> [Option<i32>; 2] {
    let answer = match &profile.answer {
        Some(answer) => last_capture(answer, reply),
        None => Some(reply),
    };
    let Some(answer) = answer else { return [None, None] };
    if let Some([right, wrong]) = &profile.spots {
        return [right_spots(answer, pegs, right, wrong), None];
    }
    let second = profile.wrong_spot.as_ref().or(profile.shared.as_ref());
    [profile.right.as_ref(), second].map(|pattern| count(pattern?, answer))
}

/// The matches of `right` in `text`, if they and those of `wrong` are one for each of the `pegs`.
/// A match inside one of `wrong` does not count, as "not right" holds "right".
fn right_spots(text: &str, pegs: usize, right: &Regex, wrong: &Regex) -> Option<i32> {
    let wrongs: Vec<Range<usize>> = wrong.find_iter(text).map(|found| found.range()).collect();
    let is_inside_a_wrong = |at: usize| wrongs.iter().any(|range| range.contains(&at));
    let rights = right.find_iter(text).filter(|found| !is_inside_a_wrong(found.start())).count();
    (rights + wrongs.len() == pegs).then_some(rights as i32)
}

/// The first group that takes part in the last match, or else that whole match.
fn last_capture<'t>(pattern: &Regex, text: &'t str) -> Option<&'t str> {
    let found = pattern.captures_iter(text).last()?;
    Some(found.iter().skip(1).flatten().next().or(found.get(0))?.as_str())
}

/// The count that `pattern` finds. A group holds a number, or one mark so many times. With no
/// group, the count is the number of matches.
fn count(pattern: &Regex, text: &str) -> Option<i32> {
    if pattern.captures_len() == 1 {
        return Some(pattern.find_iter(text).filter(|found| !found.is_empty()).count() as i32);
    }
    let found = last_capture(pattern, text)?.trim();
    let marks: Vec<char> = found.chars().filter(|mark| !mark.is_whitespace()).collect();
    let are_alike = marks.iter().all(|&mark| mark == marks[0]);
    number(found).or(are_alike.then_some(marks.len() as i32))
}

/// A small number in digits or in English.
pub fn number(word: &str) -> Option<i32> {
    const NAMES: [&str; 13] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    if word.eq_ignore_ascii_case("no") || word.eq_ignore_ascii_case("none") {
        return Some(0);
    }
    let named = NAMES.iter().position(|name| name.eq_ignore_ascii_case(word));
    word.parse::<i16>().ok().map(i32::from).or(named.map(|count| count as i32))
}
