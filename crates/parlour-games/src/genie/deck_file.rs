//! Reads a deck from text in the many forms that people write, and writes one out again.
//!
//! A deck is a list of suits and a list of values. A name may have a *mark* in brackets after it,
//! which is a suit's glyph or a value's label.

use super::deck::{Deck, STANDARD_SUITS, STANDARD_VALUES};
use super::deck_line::{
    QUOTES, SEPARATORS, is_number, range, split_cells, split_row, without_bullet, without_comment,
};
use crate::invalid::{Invalid, quoted, require};
use crate::{Choice, fold_case, is_printable};
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::str::FromStr;

const VERSION: u32 = 1;
const MOST_NAMES: usize = 1000;
const LONGEST_NAME: usize = 60;
const LONGEST_MARK: usize = 8;
/// Words that cannot be names or marks, because they are commands at every menu.
const RESERVED: [&str; 3] = ["quit", "help", "0"];

#[derive(Clone, Copy, PartialEq)]
enum ListKind {
    Suits,
    Values,
}

impl ListKind {
    fn heading(self) -> &'static str {
        match self {
            ListKind::Suits => "suits",
            ListKind::Values => "values",
        }
    }

    /// The list that `text` is the heading of, however it is decorated: `[Suits]`, `# VALUES:`.
    fn from_heading(text: &str) -> Option<Self> {
        match fold_case(text).trim_matches(|c: char| !c.is_alphanumeric()) {
            "suits" | "suit" => Some(ListKind::Suits),
            "values" | "value" => Some(ListKind::Values),
            _ => None,
        }
    }

    /// The glyph or label that `name` gets when the file gives it none.
    fn usual_mark(self, name: &str) -> Option<String> {
        let standard: &[(&str, &str)] = match self {
            ListKind::Suits => &STANDARD_SUITS,
            ListKind::Values => &STANDARD_VALUES,
        };
        let name = fold_case(name);
        standard.iter().find(|(known, _)| *known == name).map(|(_, mark)| mark.to_string())
    }
}

/// A name, and the glyph or label in brackets after it.
struct ListedName {
    name: String,
    mark: Option<String>,
    line: usize,
}

impl ListedName {
    fn parse(cell: &str, line: usize) -> Result<Self, Invalid> {
        let bracketed =
            cell.strip_suffix([')', ']', '）']).and_then(|rest| rest.rsplit_once(['(', '[', '（']));
        let (name, mark) = match bracketed {
            Some((name, mark)) => (name.trim(), Some(mark.trim()).filter(|mark| !mark.is_empty())),
            None => (cell, None),
        };
        let shown = quoted(cell);
        require!(!cell.contains(SEPARATORS), "{shown} holds a separator, which a name cannot");
        require!(!name.is_empty(), "{shown} has no name");
        require!(!name.contains(['(', ')', '[', ']']), "{shown} has a bracket out of place");
        require!(cell.chars().all(is_printable), "{shown} holds a control character");
        require!(!cell.contains('\u{fffd}'), "{shown} cannot be read; save the file as UTF-8");
        require!(
            name.chars().count() <= LONGEST_NAME,
            "a name's limit is {LONGEST_NAME} characters"
        );
        require!(
            mark.is_none_or(|mark| mark.chars().count() <= LONGEST_MARK),
            "the limit for a glyph or label is {LONGEST_MARK} characters"
        );
        for word in [Some(name), mark].into_iter().flatten() {
            let taken = RESERVED.contains(&fold_case(word).as_str());
            require!(!taken, "{} means something else at every menu", quoted(word));
        }
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Self { name, mark: mark.map(String::from), line })
    }
}

/// One of the two lists, as far as it has been read.
#[derive(Default)]
struct List {
    heading_line: Option<usize>,
    entries: Vec<ListedName>,
}

/// Reads a deck line by line.
#[derive(Default)]
struct DeckReader {
    /// The suits and the values, indexed by [`ListKind`].
    lists: [List; 2],
    /// Which list each column of the coming lines belongs to. It is empty before the first heading,
    /// and has one entry under an ordinary heading. A spreadsheet's other columns are `None`.
    columns: Vec<Option<ListKind>>,
    /// Whether the line is within a Markdown code block.
    is_in_code_block: bool,
}

impl DeckReader {
    /// Whether the lines are rows of a spreadsheet that has other columns besides the two lists.
    fn has_other_columns(&self) -> bool {
        self.columns.contains(&None)
    }

    fn read_line(&mut self, text: &str, line: usize) -> Result<(), Invalid> {
        let text = text.trim_matches([' ', '\u{feff}']);
        if text.starts_with("```") || text.starts_with("~~~") {
            self.is_in_code_block = !self.is_in_code_block;
            if !self.is_in_code_block {
                // What follows a code block is prose, not more of the list.
                self.columns.clear();
            }
            return Ok(());
        }
        let is_comment = text.starts_with('#') || text.starts_with("//");
        let text = if is_comment { text } else { without_comment(text) };
        let cells = if self.has_other_columns() { split_row(text) } else { split_cells(text) };
        let may_have_other_columns =
            self.columns.is_empty() && !is_comment && !text.contains([':', '=']);
        if let Some(columns) = column_headings(&cells)
            && (columns.len() == 2 || may_have_other_columns)
        {
            return self.start_lists(columns, line);
        }
        let (first, rest) = text
            .split_once(|c| ":=：".contains(c) || SEPARATORS.contains(&c))
            .unwrap_or((text, ""));
        let opening =
            ListKind::from_heading(first).filter(|_| !is_comment || rest.trim().is_empty());
        if let Some(kind) = opening {
            self.start_lists(vec![Some(kind)], line)?;
            let rest = rest.trim();
            let bare = rest.strip_prefix('[').and_then(|list| list.strip_suffix(']'));
            return self.add_cells(&split_cells(bare.unwrap_or(rest)), line);
        }
        if fold_case(first.trim_matches(QUOTES)) == "version" {
            let version = split_cells(rest).concat();
            let known = version == VERSION.to_string();
            require!(
                known,
                "this Parlour reads decks of version {VERSION}, not {}",
                quoted(&version)
            );
            return Ok(());
        }
        // Whatever comes before the first heading is a title.
        if is_comment || self.columns.is_empty() {
            return Ok(());
        }
        self.add_cells(&cells, line)
    }

    /// Records that `line` has the headings of these `columns`.
    fn start_lists(&mut self, columns: Vec<Option<ListKind>>, line: usize) -> Result<(), Invalid> {
        for &kind in columns.iter().flatten() {
            let list = &mut self.lists[kind as usize];
            let earlier_heading = list.heading_line.replace(line);
            // An earlier heading with nothing under it was only a word in a title.
            if let Some(first) = earlier_heading
                && !list.entries.is_empty()
            {
                let heading = kind.heading();
                return Err(Invalid::new(format!(
                    "the {heading} were already listed on line {first}"
                )));
            }
        }
        self.columns = columns;
        Ok(())
    }

    /// Adds the names in `cells` to the lists that they stand under.
    fn add_cells(&mut self, cells: &[&str], line: usize) -> Result<(), Invalid> {
        for (column, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let side_by_side = self.columns.len() > 1;
            let Some(&kind) = self.columns.get(if side_by_side { column } else { 0 }) else {
                return Err(Invalid::new(format!("{} is under no heading", quoted(cell))));
            };
            let Some(kind) = kind else { continue };
            let entries = &mut self.lists[kind as usize].entries;
            for name in names_in(cell, kind) {
                require!(
                    entries.len() < MOST_NAMES,
                    "the limit is {MOST_NAMES} {}",
                    kind.heading()
                );
                entries.push(ListedName::parse(&name, line)?);
            }
        }
        Ok(())
    }

    /// Takes the finished list of one kind, and refuses it if it is missing or empty or repeats a name.
    fn take(&mut self, kind: ListKind, last_line: usize) -> Result<Vec<ListedName>, Invalid> {
        let List { heading_line, entries } = std::mem::take(&mut self.lists[kind as usize]);
        let heading = kind.heading();
        let Some(line) = heading_line else {
            let reason = format!("the deck ends with no \"{heading}:\" list");
            return Err(Invalid::new(reason).on_line(last_line));
        };
        if entries.is_empty() {
            return Err(Invalid::new(format!("the list of {heading} is empty")).on_line(line));
        }
        refuse_duplicates("name", entries.iter().map(|entry| (entry.name.as_str(), entry.line)))?;
        Ok(entries)
    }
}

/// Which list each column is for, if `cells` has two of the lists' headings side by side.
fn column_headings(cells: &[&str]) -> Option<Vec<Option<ListKind>>> {
    let width = cells.iter().rposition(|cell| !cell.is_empty())? + 1;
    let columns: Vec<_> = cells[..width].iter().map(|cell| ListKind::from_heading(cell)).collect();
    (columns.iter().flatten().count() == 2).then_some(columns)
}

/// The names in one cell.
///
/// A cell is a single name, unless all its words are numbers, ranges or standard names. A long
/// range stops one past the limit on names, so that it is refused without being built in full.
fn names_in(cell: &str, kind: ListKind) -> Vec<String> {
    let words: Vec<&str> =
        if range(cell).is_some() { vec![cell] } else { cell.split_whitespace().collect() };
    let is_known =
        |word: &&str| is_number(word) || range(word).is_some() || kind.usual_mark(word).is_some();
    if !words.iter().all(is_known) {
        return vec![cell.into()];
    }
    let names = |word: &str| match range(word) {
        Some(numbers) => numbers.take(MOST_NAMES + 1).map(|number| number.to_string()).collect(),
        None => vec![word.into()],
    };
    words.into_iter().flat_map(names).take(MOST_NAMES + 1).collect()
}

fn refuse_duplicates<'a>(
    what: &str,
    words: impl Iterator<Item = (&'a str, usize)>,
) -> Result<(), Invalid> {
    let mut first_lines = HashMap::new();
    for (word, line) in words {
        if let Some(first) = first_lines.insert(fold_case(word), line) {
            let reason = format!("duplicate {what} {} (first on line {first})", quoted(word));
            return Err(Invalid::new(reason).on_line(line));
        }
    }
    Ok(())
}

/// Labels each value: as the file says, else by its own number, else by its standard label,
/// else by the lowest number that is free.
fn label_values(mut values: Vec<ListedName>) -> Result<Vec<Choice>, Invalid> {
    for value in &mut values {
        if is_number(&value.name) && value.name.len() <= LONGEST_MARK {
            value.mark.get_or_insert_with(|| value.name.clone());
        }
    }
    let given = || values.iter().filter_map(|value| Some((value.mark.as_deref()?, value.line)));
    refuse_duplicates("label", given())?;
    let mut taken: HashSet<String> = given().map(|(label, _)| fold_case(label)).collect();
    for value in values.iter_mut().filter(|value| value.mark.is_none()) {
        if let Some(label) = ListKind::Values.usual_mark(&value.name)
            && taken.insert(fold_case(&label))
        {
            value.mark = Some(label);
        }
    }
    let mut free =
        (1..).map(|number: u32| number.to_string()).filter(|label| !taken.contains(label));
    let labelled = values.into_iter().map(|value| {
        Choice::new(value.mark.or_else(|| free.next()).unwrap_or_default(), value.name)
    });
    Ok(labelled.collect())
}

impl Deck {
    /// Reads a deck from its text. A refusal names the line.
    ///
    /// # Errors
    /// If a list is missing, empty or too long, or a name is repeated or cannot be used.
    ///
    /// ```
    /// use parlour_games::genie::Deck;
    ///
    /// let deck = Deck::parse("suits: suns (☀), moons\nvalues: 1, 2, queen")?;
    /// assert_eq!((deck.glyph(0), deck.values()[2].label.as_str()), (Some("☀"), "Q"));
    /// # Ok::<(), parlour_games::Invalid>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, Invalid> {
        let mut reader = DeckReader::default();
        let mut last_line = 1;
        let mut lines = text.lines().zip(1..);
        while let Some((line, number)) = lines.next() {
            let mut row = line.to_string();
            // A quoted cell in another column may span several lines. Those between are skipped.
            let has_unpaired_quote = |line: &str| line.matches('"').count() % 2 == 1;
            if reader.has_other_columns()
                && has_unpaired_quote(line)
                && let Some((closing_line, _)) = lines.find(|(line, _)| has_unpaired_quote(line))
            {
                row += closing_line;
            }
            reader.read_line(&row, number).map_err(|why| why.on_line(number))?;
            last_line = number;
        }
        let suits = reader.take(ListKind::Suits, last_line)?.into_iter().map(|suit| {
            let glyph = suit.mark.or_else(|| ListKind::Suits.usual_mark(&suit.name));
            (suit.name, glyph)
        });
        Ok(Self::new(suits.collect(), label_values(reader.take(ListKind::Values, last_line)?)?))
    }
}

/// As [`Deck::parse`].
impl FromStr for Deck {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::parse(text)
    }
}

/// The two lines that [`Deck::parse`] reads back as the same deck.
impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every name gets brackets, even empty ones, so that it is not read as a range or a comment.
        // A name that starts with a bullet or a quotation mark gets a bullet for the reader to strip.
        let entry = |name: &str, mark: Option<&str>| {
            let plain = without_bullet(name) == name && !name.starts_with(QUOTES);
            format!("{}{name} ({})", if plain { "" } else { "- " }, mark.unwrap_or_default())
        };
        let suits =
            self.suits().iter().enumerate().map(|(i, suit)| entry(&suit.name, self.glyph(i)));
        let values = self.values().iter().map(|value| entry(&value.name, Some(&value.label)));
        writeln!(f, "suits: {}", suits.collect::<Vec<_>>().join(", "))?;
        write!(f, "values: {}", values.collect::<Vec<_>>().join(", "))
    }
}
