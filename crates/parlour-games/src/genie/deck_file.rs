//! The text of a deck: reading it as people write it, and writing it out.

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
/// Answers that mean something else at every menu.
const RESERVED: [&str; 3] = ["quit", "help", "0"];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Suits,
    Values,
}

impl Kind {
    fn heading(self) -> &'static str {
        match self {
            Kind::Suits => "suits",
            Kind::Values => "values",
        }
    }

    /// The list that `text` is the heading of, however it is decorated: `[Suits]`, `# VALUES:`.
    fn from_heading(text: &str) -> Option<Self> {
        match fold_case(text).trim_matches(|c: char| !c.is_alphanumeric()) {
            "suits" | "suit" => Some(Kind::Suits),
            "values" | "value" => Some(Kind::Values),
            _ => None,
        }
    }

    /// The glyph or label that `name` gets when the file gives it none.
    fn usual_mark(self, name: &str) -> Option<String> {
        let standard: &[(&str, &str)] = match self {
            Kind::Suits => &STANDARD_SUITS,
            Kind::Values => &STANDARD_VALUES,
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
            cell.strip_suffix([')', ']', '）']).and_then(|s| s.rsplit_once(['(', '[', '（']));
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
struct Reader {
    lists: [List; 2],
    /// The headings in force: none, one, or a spreadsheet's columns, of which some may be neither list.
    columns: Vec<Option<Kind>>,
    /// Whether a Markdown fence is open.
    is_fenced: bool,
}

impl Reader {
    /// Whether the lists are among other columns of a spreadsheet.
    fn has_notes(&self) -> bool {
        self.columns.contains(&None)
    }

    fn read_line(&mut self, text: &str, line: usize) -> Result<(), Invalid> {
        let text = text.trim_matches([' ', '\u{feff}']);
        if text.starts_with("```") || text.starts_with("~~~") {
            self.is_fenced ^= true;
            // What follows the closing fence is prose.
            self.columns.retain(|_| self.is_fenced);
            return Ok(());
        }
        let is_comment = text.starts_with('#') || text.starts_with("//");
        let text = if is_comment { text } else { without_comment(text) };
        let cells = if self.has_notes() { split_row(text) } else { split_cells(text) };
        let may_have_others = self.columns.is_empty() && !is_comment && !text.contains([':', '=']);
        if let Some(columns) = column_headings(&cells).filter(|it| it.len() == 2 || may_have_others)
        {
            return self.open(columns, line);
        }
        let (first, rest) = text
            .split_once(|c| ":=：".contains(c) || SEPARATORS.contains(&c))
            .unwrap_or((text, ""));
        let opening = Kind::from_heading(first).filter(|_| !is_comment || rest.trim().is_empty());
        if let Some(kind) = opening {
            self.open(vec![Some(kind)], line)?;
            let rest = rest.trim();
            let bare = rest.strip_prefix('[').and_then(|list| list.strip_suffix(']'));
            return self.add(&split_cells(bare.unwrap_or(rest)), line);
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
        self.add(&cells, line)
    }

    fn open(&mut self, columns: Vec<Option<Kind>>, line: usize) -> Result<(), Invalid> {
        for &kind in columns.iter().flatten() {
            let list = &mut self.lists[kind as usize];
            // Headings with nothing under them were words of a title.
            if let Some(first) =
                list.heading_line.replace(line).filter(|_| !list.entries.is_empty())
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

    fn add(&mut self, cells: &[&str], line: usize) -> Result<(), Invalid> {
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

    /// The finished list of one kind: present, not empty, and with no name twice.
    fn take(&mut self, kind: Kind, last_line: usize) -> Result<Vec<ListedName>, Invalid> {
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

/// The list of each column, if the line holds the two headings side by side.
fn column_headings(cells: &[&str]) -> Option<Vec<Option<Kind>>> {
    let headed = cells.iter().rposition(|cell| !cell.is_empty())? + 1;
    let columns: Vec<_> = cells[..headed].iter().map(|cell| Kind::from_heading(cell)).collect();
    (columns.iter().flatten().count() == 2).then_some(columns)
}

/// A cell is one name, unless it is plainly a list of numbers, ranges and standard names with
/// spaces between. A range is cut off just past the limit.
fn names_in(cell: &str, kind: Kind) -> Vec<String> {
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
        value.mark =
            Kind::Values.usual_mark(&value.name).filter(|mark| taken.insert(fold_case(mark)));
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
        let mut reader = Reader::default();
        let mut last_line = 1;
        let mut lines = text.lines().zip(1..);
        while let Some((line, number)) = lines.next() {
            let mut row = line.to_string();
            // A quoted note may go on for several lines.
            let is_odd = |line: &str| line.matches('"').count() % 2 == 1;
            if reader.has_notes() && is_odd(line) {
                row += lines.find(|(line, _)| is_odd(line)).map_or("", |(line, _)| line);
            }
            reader.read_line(&row, number).map_err(|why| why.on_line(number))?;
            last_line = number;
        }
        let suits = reader.take(Kind::Suits, last_line)?.into_iter().map(|suit| {
            let glyph = suit.mark.or_else(|| Kind::Suits.usual_mark(&suit.name));
            (suit.name, glyph)
        });
        Ok(Self::new(suits.collect(), label_values(reader.take(Kind::Values, last_line)?)?))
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
        // A bullet in front and brackets behind shield a name that looks like either.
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
