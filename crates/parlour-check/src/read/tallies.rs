//! Reading the tallies that a program prints after its table: how often each count came up.
//!
//! This finds every series of pairs of a count and a number, with the words that label it. Whether
//! one is a tally, and of which column, is judged where the answer key is at hand.

use super::vocabulary::{column, words};
use parlour_games::mastermind::Column;

/// Words that may stand in a label without changing what it counts.
const FILLER: &str = "a amount and appear appeared are at came color colour column come count digit \
    for frequency get got guess had has have how in is many num number occur occurred occurrence of \
    peg position row spot tally the there time up was were where with x but location equal to";
/// Words that make it count something else.
const OTHER_MEANINGS: &str = "least most more fewer less over under expected expect should predicted \
    % percent percentage probability not no leave";

/// Numbers that may be a column's tallies.
#[derive(Clone, Debug)]
pub(crate) struct Series {
    /// The column that its label names.
    pub column: Option<Column>,
    /// Whether every word of the label is understood.
    pub is_plain: bool,
    /// For a bare list: whether it may as well run the other way.
    pub is_unordered: bool,
    /// Each count, how often it is said to come up, and the line.
    pub entries: Vec<(usize, u64, usize)>,
}

/// A line's numbers, and the words before each of them and after the last.
struct Pieces {
    line: usize,
    numbers: Vec<u64>,
    gaps: Vec<Vec<String>>,
}

fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

impl Pieces {
    fn new(line: usize, text: &str) -> Self {
        // A question's number, as in `3a) 4 right: 1`, is no count.
        let (first, rest) = text.trim().split_once(' ').unwrap_or_default();
        let is_numbered = first.len() <= 4
            && first.ends_with([')', '.'])
            && rest.matches(char::is_numeric).count() >= 2;
        let mut rest = if is_numbered { rest } else { text };
        if rest.trim_end().ends_with("%)") {
            rest = rest.rsplit_once('(').map_or(rest, |(before, _)| before);
        }
        let has_thousands = text.contains([':', '=']);
        let mut pieces = Self { line, numbers: Vec::new(), gaps: Vec::new() };
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
            pieces.gaps.push(words(&rest[..start]));
            rest = &rest[start..];
            let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
            let mut end = digits(rest);
            while has_thousands && rest[end..].strip_prefix(',').is_some_and(|it| digits(it) == 3) {
                end += 4;
            }
            pieces.numbers.push(rest[..end].replace(',', "").parse().unwrap_or(u64::MAX));
            rest = &rest[end..];
        }
        pieces.gaps.push(words(rest));
        pieces
    }

    fn all_words(&self) -> Vec<String> {
        self.gaps.concat()
    }

    /// The label of each pair of numbers on it, or `None` if they are not such pairs.
    fn labels(&self) -> Option<Vec<Vec<String>>> {
        let names_a_column = |gap: &Vec<String>| gap.iter().any(|word| column(word).is_some());
        match self.numbers.len() {
            // `2 right, 1 wrong` is one score.
            2 if names_a_column(&self.gaps[1]) && names_a_column(&self.gaps[2]) => None,
            2 => Some(vec![self.all_words()]),
            count if count % 2 == 0 => {
                let gaps = &self.gaps[usize::from(self.gaps[0].is_empty())..];
                let own = |pair: usize| gaps[2 * pair..2 * pair + 2].concat();
                let label = |pair| if names_a_column(&own(pair)) { own(pair) } else { own(0) };
                Some((0..count / 2).map(label).collect())
            }
            _ => None,
        }
    }
}

impl Series {
    fn new(label: &[String], entries: Vec<(usize, u64, usize)>, is_unordered: bool) -> Self {
        let named = |wanted: Column| label.iter().any(|word| column(word) == Some(wanted));
        let is_total = label.iter().any(|word| word == "total");
        let by_name = match Column::ALL.map(named) {
            // "Total with 4 right" is no Sum.
            [true, _, true] | [_, true, true] if is_total => None,
            [.., true] => Some(Column::Sum),
            [_, true, _] => Some(Column::WrongSpot),
            [true, ..] => Some(Column::Right),
            _ => None,
        };
        let is_known = |word: &String| column(word).is_some() || is_among(FILLER, word);
        Self { column: by_name, is_plain: label.iter().all(is_known), is_unordered, entries }
    }

    /// The series that `pairs` make, if one side of them is different counts, and nearly all.
    fn of_pairs(label: &[String], pairs: &[([u64; 2], usize)], pegs: usize) -> Option<Self> {
        let holds_counts = |side: &usize| {
            let counts =
                pairs.iter().map(|(pair, _)| pair[*side]).filter(|&count| count <= pegs as u64);
            counts.fold(0_u32, |seen, count| seen | 1 << count).count_ones() as usize == pairs.len()
        };
        let side = (0..2).find(holds_counts).filter(|_| pairs.len() >= pegs.max(2))?;
        let entries = pairs.iter().map(|&(pair, line)| (pair[side] as usize, pair[1 - side], line));
        Some(Self::new(label, entries.collect(), false))
    }
}

/// Every series in the `lines` that follow a table for codes of so many `pegs`.
pub(super) fn read(lines: &[(usize, String)], pegs: usize) -> Vec<Series> {
    let rising: Vec<u64> = (0..=pegs as u64).collect();
    let mut all = Vec::new();
    /// A line's two numbers, and where it stands.
    type Pair = ([u64; 2], usize);
    let mut pairs: Vec<(Vec<String>, Vec<Pair>)> = Vec::new();
    let (mut title, mut counts_above) = (Vec::new(), None);
    for pieces in lines.iter().map(|(line, text)| Pieces::new(*line, text)) {
        let Pieces { line, numbers, .. } = &pieces;
        let mut add = |mut label: Vec<String>, pair: [u64; 2]| {
            if label.iter().all(|word| column(word).is_none()) {
                label.extend(title.iter().cloned());
            }
            label.retain(|word| !is_among(FILLER, word));
            match pairs.iter_mut().find(|(known, _)| *known == label) {
                Some((_, list)) => list.push((pair, *line)),
                None => pairs.push((label, vec![(pair, *line)])),
            }
        };
        let columns_in = |words: &[String]| {
            let mut named: Vec<Column> = words.iter().filter_map(|word| column(word)).collect();
            named.dedup();
            named == Column::ALL
        };
        if numbers.is_empty() {
            title = pieces.all_words();
        } else if *numbers == rising || numbers.iter().rev().eq(&rising) {
            counts_above = Some(numbers.clone());
        } else if numbers.len() == 4
            && (columns_in(&pieces.all_words())
                || (columns_in(&title) && pieces.all_words().is_empty()))
        {
            for (name, &times) in ["right", "wrong", "sum"].into_iter().zip(&numbers[1..]) {
                add(vec![name.into()], [numbers[0], times]);
            }
        } else if numbers.len() == pegs + 1
            && pegs >= 2
            && pieces.gaps[1..].iter().all(Vec::is_empty)
        {
            let counts = counts_above.as_ref().unwrap_or(&rising).iter();
            let entries =
                counts.zip(numbers).map(|(&count, &times)| (count as usize, times, *line));
            let label = if pieces.gaps[0].is_empty() { &title } else { &pieces.gaps[0] };
            if !label.iter().any(|word| is_among(OTHER_MEANINGS, word)) {
                all.push(Series::new(label, entries.collect(), counts_above.is_none()));
            }
        } else {
            for (label, pair) in pieces.labels().into_iter().flatten().zip(numbers.chunks(2)) {
                add(label, [pair[0], pair[1]]);
            }
        }
    }
    pairs.retain(|(label, _)| !label.iter().any(|word| is_among(OTHER_MEANINGS, word)));
    all.extend(pairs.iter().filter_map(|(label, pairs)| Series::of_pairs(label, pairs, pegs)));
    all
}
