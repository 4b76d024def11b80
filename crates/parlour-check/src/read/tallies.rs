//! Reads the tallies that a program prints after its table.
//!
//! A *tally* says how many rows have a certain count in one column, as in `2 right: 486`. This
//! module finds every list of numbers that could be the tallies of a column, and what its label
//! says. Which of them really are tallies is decided later, with the answer key.

use super::vocabulary::{column_named, columns_named, words};
use parlour_games::mastermind::Column;

/// Words that may stand in a label without changing what it counts.
const FILLER: &str = "a amount and appear appeared are at came color colour column come count digit \
    for frequency get got guess had has have how in is many num number occur occurred occurrence of \
    peg position row spot tally the there time up was were where with x but location equal to should answer as";
/// Words which show that a label counts something else, as in `at least 2 right`.
const OTHER_MEANINGS: &str = "least most more fewer less over under expected expect predicted \
    % percent percentage probability not no leave";

/// A line of the output, with its number.
#[derive(Debug)]
pub(super) struct TextLine {
    pub number: usize,
    pub text: String,
}

/// A program's statement of how often one count comes up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TallyEntry {
    pub count: usize,
    pub times: u64,
    pub line: usize,
}

/// Numbers that may be the tallies of one column.
#[derive(Clone, Debug)]
pub(crate) struct TallyList {
    /// The column that its label names, if it names one clearly.
    pub column: Option<Column>,
    /// Whether every word of its label is a known one.
    pub is_label_understood: bool,
    /// Whether the counts were not printed. They are then assumed to rise from 0, but may fall.
    pub may_be_reversed: bool,
    pub entries: Vec<TallyEntry>,
}

/// The words that describe some numbers, in the form that [`words`] gives.
type Label = Vec<String>;

/// Two neighbouring numbers. One may be a count and the other its tally, in either order.
#[derive(Clone, Copy)]
struct NumberPair {
    first: u64,
    second: u64,
    line: usize,
}

/// All the pairs that have one label.
struct LabelledPairs {
    label: Label,
    pairs: Vec<NumberPair>,
}

/// A line, split into its numbers and the words around them.
struct SplitLine {
    line: usize,
    numbers: Vec<u64>,
    /// The words before each number, and lastly the words after the last number.
    phrases: Vec<Label>,
    /// Whether it ends as a question or a heading does.
    is_open_ended: bool,
}

/// A heading that names one count, such as `How many times should 4 right come up?`.
struct CountHeading {
    count: u64,
    words: Label,
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

fn names_a_column(label: &[String]) -> bool {
    columns_named(label).next().is_some()
}

/// Whether `label` names all three columns, in their usual order.
fn names_every_column(label: &[String]) -> bool {
    let mut named: Vec<Column> = columns_named(label).collect();
    named.dedup();
    named == Column::ALL
}

fn counts_something_else(label: &[String]) -> bool {
    label.iter().any(|word| is_listed(OTHER_MEANINGS, word))
}

/// `text` without a question's number at its start, as in `3a) 4 right: 1` or `Question 3: ...`, and
/// without a percentage in brackets at its end.
fn without_side_numbers(mut text: &str) -> &str {
    let numbered =
        ["Question", "question", "Q"].iter().find_map(|word| text.trim().strip_prefix(word));
    if let Some((first_word, rest)) = numbered.unwrap_or(text).trim().split_once(' ')
        && first_word.len() <= 4
        && (first_word.ends_with([')', '.']) || (numbered.is_some() && first_word.ends_with(':')))
        && rest.matches(char::is_numeric).count() >= if rest.ends_with('?') { 1 } else { 2 }
    {
        text = rest;
    }
    if text.trim_end().ends_with("%)")
        && let Some((before_bracket, _)) = text.rsplit_once('(')
    {
        text = before_bracket;
    }
    text
}

/// The length of the number that `text` starts with.
fn number_length(text: &str, may_have_commas: bool) -> usize {
    let leading_digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = leading_digits(text);
    while may_have_commas && text[length..].strip_prefix(',').map(leading_digits) == Some(3) {
        length += ",000".len();
    }
    length
}

impl SplitLine {
    fn new(line: &TextLine) -> Self {
        // In a line with no `:` or `=`, a comma is more likely between cells than within `6,561`.
        let may_have_commas = line.text.contains([':', '=']);
        let is_open_ended = line.text.trim_end().ends_with(['?', ':']);
        let mut split =
            Self { line: line.number, numbers: Vec::new(), phrases: Vec::new(), is_open_ended };
        let mut rest = without_side_numbers(&line.text);
        while let Some(start) = rest.find(|character: char| character.is_ascii_digit()) {
            let end = start + number_length(&rest[start..], may_have_commas);
            split.phrases.push(words(&rest[..start]));
            split.numbers.push(rest[start..end].replace(',', "").parse().unwrap_or(u64::MAX));
            rest = &rest[end..];
        }
        split.phrases.push(words(rest));
        split
    }

    fn all_words(&self) -> Label {
        self.phrases.concat()
    }

    /// The label of each pair of numbers on the line. There are none if the numbers are not pairs.
    fn pair_labels(&self) -> Vec<Label> {
        if self.numbers.len() % 2 == 1 {
            return Vec::new();
        }
        if let [_, between, after] = &self.phrases[..] {
            // `2 right, 1 wrong` is the score of one guess.
            let is_a_score = names_a_column(between) && names_a_column(after);
            return if is_a_score { Vec::new() } else { vec![self.all_words()] };
        }
        // If the line starts with a number, each number's words come after it.
        let phrases = if self.phrases[0].is_empty() { &self.phrases[1..] } else { &self.phrases };
        let own_words = |pair: usize| phrases[2 * pair..2 * pair + 2].concat();
        let label = |pair: usize| {
            let own = own_words(pair);
            if names_a_column(&own) { own } else { own_words(0) }
        };
        (0..self.numbers.len() / 2).map(label).collect()
    }
}

impl TallyList {
    fn new(label: &[String], entries: Vec<TallyEntry>, may_be_reversed: bool) -> Self {
        let is_known = |word: &String| column_named(word).is_some() || is_listed(FILLER, word);
        let is_label_understood = label.iter().all(is_known);
        Self { column: column_meant(label), is_label_understood, may_be_reversed, entries }
    }
}

/// The column that a list with this `label` tallies, unless the label is unclear.
fn column_meant(label: &[String]) -> Option<Column> {
    let names = |wanted: Column| columns_named(label).any(|column| column == wanted);
    // In "total with 4 right", the word "total" need not mean the Sum column.
    let says_total = label.iter().any(|word| word == "total");
    if says_total && (names(Column::Right) || names(Column::WrongSpot)) {
        return None;
    }
    // A later column is often described with the earlier ones' words: "right in the wrong spot".
    Column::ALL.into_iter().rfind(|&column| names(column))
}

impl LabelledPairs {
    /// The pairs as a list of tallies. That needs nearly every count from 0 to `pegs` to appear,
    /// each just once, and all on the same side of their pairs.
    fn to_list(&self, pegs: usize) -> Option<TallyList> {
        if self.pairs.len() < pegs.max(2) || counts_something_else(&self.label) {
            return None;
        }
        let entries = self
            .entries(pegs, |pair| (pair.first, pair.second))
            .or_else(|| self.entries(pegs, |pair| (pair.second, pair.first)))?;
        Some(TallyList::new(&self.label, entries, false))
    }

    /// An entry for each pair, unless some count is impossible or repeated.
    fn entries(
        &self,
        pegs: usize,
        count_and_times: fn(&NumberPair) -> (u64, u64),
    ) -> Option<Vec<TallyEntry>> {
        let mut entries: Vec<TallyEntry> = Vec::new();
        for pair in &self.pairs {
            let (count, times) = count_and_times(pair);
            if count > pegs as u64 || entries.iter().any(|entry| entry.count as u64 == count) {
                return None;
            }
            entries.push(TallyEntry { count: count as usize, times, line: pair.line });
        }
        Some(entries)
    }
}

/// Collects lists of tallies from the lines after one table.
#[derive(Default)]
struct TallyFinder {
    pegs: usize,
    /// The words of the latest line that had no numbers.
    title: Label,
    /// The latest line that listed the counts themselves, such as `4 3 2 1 0`.
    counts_above: Option<Vec<u64>>,
    /// The heading that the latest lines stand under, if each has held just one number.
    heading: Option<CountHeading>,
    /// The lists that were each printed on a single line.
    one_line_lists: Vec<TallyList>,
    pairs_by_label: Vec<LabelledPairs>,
}

impl TallyFinder {
    fn read_line(&mut self, split: &SplitLine) {
        let SplitLine { line, numbers, phrases, .. } = split;
        if let [number] = numbers[..] {
            return self.read_single_number(split, number);
        }
        self.heading = None;
        let every_count = 0..=self.pegs as u64;
        if numbers.is_empty() {
            self.title = split.all_words();
        } else if every_count.clone().eq(numbers.iter().copied())
            || every_count.rev().eq(numbers.iter().copied())
        {
            self.counts_above = Some(numbers.clone());
        } else if self.is_a_grid_row(split) {
            for (name, &times) in ["right", "wrong", "sum"].into_iter().zip(&numbers[1..]) {
                let pair = NumberPair { first: numbers[0], second: times, line: *line };
                self.add_pair(vec![name.into()], pair);
            }
        } else if numbers.len() == self.pegs + 1
            && self.pegs >= 2
            && phrases[1..].iter().all(Vec::is_empty)
        {
            self.add_one_line_list(split);
        } else {
            for (label, pair) in split.pair_labels().into_iter().zip(numbers.chunks(2)) {
                self.add_pair(label, NumberPair { first: pair[0], second: pair[1], line: *line });
            }
        }
    }

    /// Reads a line with one `number`, which is a heading's count or a tally under such a heading.
    fn read_single_number(&mut self, split: &SplitLine, number: u64) {
        let mut label = split.all_words();
        if split.is_open_ended {
            self.heading = Some(CountHeading { count: number, words: label });
        } else if let Some(CountHeading { count, words }) = &self.heading {
            let pair = NumberPair { first: *count, second: number, line: split.line };
            if !names_a_column(&label) {
                label.extend(words.iter().cloned());
            }
            self.add_pair(label, pair);
        }
    }

    /// Whether the line is a count and then its tally in each of the three columns.
    fn is_a_grid_row(&self, split: &SplitLine) -> bool {
        if split.numbers.len() != 4 {
            return false;
        }
        let own_words = split.all_words();
        names_every_column(if own_words.is_empty() { &self.title } else { &own_words })
    }

    /// Adds a line that has a tally for every count, such as `right: 1 36 486 2916 6561`.
    fn add_one_line_list(&mut self, split: &SplitLine) {
        let label = if split.phrases[0].is_empty() { &self.title } else { &split.phrases[0] };
        if counts_something_else(label) {
            return;
        }
        let entries = split.numbers.iter().enumerate().map(|(index, &times)| {
            let count = self.counts_above.as_ref().map_or(index, |counts| counts[index] as usize);
            TallyEntry { count, times, line: split.line }
        });
        let list = TallyList::new(label, entries.collect(), self.counts_above.is_none());
        self.one_line_lists.push(list);
    }

    /// Files `pair` under its `label`. A label that names no column is completed with the title.
    fn add_pair(&mut self, mut label: Label, pair: NumberPair) {
        if !names_a_column(&label) {
            label.extend(self.title.iter().cloned());
        }
        label.retain(|word| !is_listed(FILLER, word));
        match self.pairs_by_label.iter_mut().find(|known| known.label == label) {
            Some(known) => known.pairs.push(pair),
            None => self.pairs_by_label.push(LabelledPairs { label, pairs: vec![pair] }),
        }
    }
}

/// Every possible list of tallies in the `lines` that follow a table for codes of so many `pegs`.
pub(super) fn read(lines: &[TextLine], pegs: usize) -> Vec<TallyList> {
    let mut finder = TallyFinder { pegs, ..TallyFinder::default() };
    for line in lines {
        finder.read_line(&SplitLine::new(line));
    }
    let mut lists = finder.one_line_lists;
    lists.extend(finder.pairs_by_label.iter().filter_map(|pairs| pairs.to_list(pegs)));
    lists
}
