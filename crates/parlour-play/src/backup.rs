//! One file that holds the record and every save, and what importing a file does.

use crate::keeping;
use crate::record::{Change, Record};
use crate::save::Save;
use crate::words::{counted, listed};
use parlour_games::{Invalid, fold_case};
use parlour_solver::Kernel;
use std::collections::{BTreeMap, HashMap, HashSet};

const FIRST_LINE: &str = "parlour backup";
const VERSION: &str = "1";
/// The line before each save. The record comes before the first of these.
const BEFORE_A_SAVE: &str = "==== save";

/// The most saves in a backup that is imported.
const MOST_SAVES: usize = 5000;

/// The texts of saves, by the keys that a store keeps them under. An import makes up keys of
/// letters and digits.
pub type SavesByKey = BTreeMap<String, String>;

/// The text of a backup. A damaged save goes into it as it is.
pub fn write<'a>(record: &str, saves: impl Iterator<Item = &'a str>) -> String {
    let mut text = format!("{FIRST_LINE} {VERSION}\n{}", Record::read(record));
    for save in saves {
        text.extend([BEFORE_A_SAVE, "\n", save.trim_end(), "\n"]);
    }
    text
}

/// What a backup, a record or a save adds to the games that a player has.
pub struct Import {
    /// Lines to add to the record.
    pub lines: String,
    /// Saves to store, each in place of any other under its key.
    pub saves: SavesByKey,
    /// A summary for the player, which names whatever could not be read.
    pub account: String,
}

impl Import {
    /// Reads the `text` of a file, for a player who has this `record` and these `saves`. It can take
    /// seconds, as finished games are judged.
    pub fn new(
        text: &str,
        record: &str,
        saves: &SavesByKey,
        kernel: Kernel,
    ) -> Result<Self, Invalid> {
        let contents = Contents::read(text)?;
        if contents.saves.len() > MOST_SAVES {
            return Err(Invalid::new(format!("a backup's limit is {MOST_SAVES} saves")));
        }
        let (mut record, incoming) = (Record::read(record), Record::read(&contents.record));
        let mut import =
            Self { lines: String::new(), saves: BTreeMap::new(), account: String::new() };
        let mut changes = import.add_games(&incoming, &mut record);

        let (mut readable, mut parts) = (Vec::new(), Vec::new());
        for (text, number) in contents.saves.iter().zip(1..) {
            match Save::parse(text) {
                Ok(save) => readable.push((save, text)),
                Err(why) => parts.push(format!("left out save {number}: {why}")),
            }
        }
        let mut shelf = Shelf::new(saves);
        for (save, text) in &readable {
            import.saves.extend(shelf.put(save.clone()).map(|key| (key, (*text).clone())));
        }
        let about_saves = match &readable[..] {
            [] => None,
            [(save, _)] => Some(format!("{} is among your games", save.description())),
            several => Some(format!("{} are among your games", counted(several.len(), "save"))),
        };
        let missing =
            keeping::missing_lines(&record, readable.into_iter().map(|(save, _)| save), kernel);
        changes.extend(import.add_games(&Record::read(&missing), &mut record));

        let about_games = (!changes.is_empty() || about_saves.is_none()).then(|| count(&changes));
        let all = about_saves.into_iter().chain(about_games).chain(incoming.warning()).chain(parts);
        import.account = all.collect::<Vec<_>>().join("; ");
        Ok(import)
    }

    /// Adds the games of `other` to `record`, and keeps the lines of those that change it.
    fn add_games<'a>(&mut self, other: &Record<'a>, record: &mut Record<'a>) -> Vec<Change> {
        let mut changes = Vec::new();
        for game in other.games() {
            let change = record.add(*game);
            if change != Change::None {
                self.lines += &format!("{game}\n");
            }
            changes.push(change);
        }
        changes
    }
}

/// How many games were added to the record, mended on it, or there already.
fn count(changes: &[Change]) -> String {
    let count = |kind| changes.iter().filter(|&&change| change == kind).count();
    let mut parts = vec![format!("added {} to your record", counted(count(Change::Added), "game"))];
    for (kind, verb) in [(Change::Mended, "filled in"), (Change::None, "already had")] {
        if count(kind) > 0 {
            parts.push(format!("{verb} {}", count(kind)));
        }
    }
    listed(parts.into_iter())
}

/// The saves that a player has, as an import goes along.
struct Shelf {
    /// The readable ones with their keys, by the id of their game.
    copies: HashMap<String, Vec<(String, Save)>>,
    keys: HashSet<String>,
}

impl Shelf {
    fn new(saves: &SavesByKey) -> Self {
        let mut copies: HashMap<_, Vec<_>> = HashMap::new();
        for (key, text) in saves {
            if let Ok(save) = Save::parse(text) {
                copies.entry(save.label.id.clone()).or_default().push((key.clone(), save));
            }
        }
        Self { copies, keys: saves.keys().cloned().collect() }
    }

    /// Takes in `save` and returns the key to store it under, or nothing if it is there already. It
    /// replaces only an earlier state of the same game, so a copy that went another way is kept too.
    fn put(&mut self, save: Save) -> Option<String> {
        let id = save.label.id.clone();
        let copies = self.copies.entry(id.clone()).or_default();
        if copies.iter().any(|(_, kept)| kept.goes_on_from(&save)) {
            return None;
        }
        if let Some((key, earlier)) = copies.iter_mut().find(|(_, kept)| save.goes_on_from(kept)) {
            *earlier = save;
            return Some(key.clone());
        }
        let later_keys = (2..).map(|copy| format!("{id}copy{copy}"));
        let key =
            [id.clone()].into_iter().chain(later_keys).find(|key| !self.keys.contains(key))?;
        self.keys.insert(key.clone());
        copies.push((key.clone(), save));
        Some(key)
    }
}

/// The parts of a file that is to be imported.
struct Contents {
    /// The lines of its record, at the same line numbers as in the file.
    record: String,
    saves: Vec<String>,
}

impl Contents {
    fn read(text: &str) -> Result<Self, Invalid> {
        let version_on =
            |line: &str| Some(fold_case(line).strip_prefix(FIRST_LINE)?.trim().to_string());
        match text.lines().find_map(version_on).as_deref() {
            Some(VERSION) => {}
            Some(_) => return Err(Invalid::new("it is a backup from a newer Parlour")),
            None if Save::is_meant_by(text) => {
                return Save::parse(text)
                    .map(|_| Self { record: String::new(), saves: vec![text.into()] });
            }
            None if Record::read(text).games().next().is_some() => {}
            None => return Err(Invalid::new("it is no record, save or backup of Parlour's")),
        }
        let mut contents = Self { record: String::new(), saves: Vec::new() };
        for line in text.lines() {
            if fold_case(line) == BEFORE_A_SAVE {
                contents.saves.push(String::new());
            } else if let Some(save) = contents.saves.last_mut() {
                save.extend([line, "\n"]);
            } else {
                contents.record.extend([if version_on(line).is_some() { "" } else { line }, "\n"]);
            }
        }
        Ok(contents)
    }
}
