//! Adding one record to another.

use super::line::FinishedGame;
use crate::words::counted;
use parlour_games::Invalid;
use std::collections::HashSet;

/// The games of another record that are new to the player's.
pub struct Import {
    /// Their lines, each with its ending.
    pub lines: String,
    /// How many they are, and what else the other record held.
    pub account: String,
}

impl Import {
    /// What `other` has and `record` lacks. It is refused if no line of it can be read.
    pub fn new(record: &str, other: &str) -> Result<Self, Invalid> {
        let mut ids: HashSet<&str> =
            record.lines().filter_map(FinishedGame::parse).map(|game| game.id).collect();
        let (mut lines, mut new, mut known, mut unread) = (String::new(), 0, 0, Vec::new());
        for (line, number) in other.lines().zip(1..).filter(|it| !it.0.trim().is_empty()) {
            match FinishedGame::parse(line) {
                Some(game) if ids.insert(game.id) => {
                    lines.extend([line, "\n"]);
                    new += 1;
                }
                Some(_) => known += 1,
                None => unread.push(number),
            }
        }
        if new + known == 0 {
            return Err(Invalid::new("it is no record: none of its lines is a finished game"));
        }
        let added = format!("added {} to your record", counted(new, "game"));
        let known = (known > 0).then(|| format!("{known} on it already"));
        let parts = [Some(added), known, super::stats::left_out(&unread)];
        Ok(Self { lines, account: Vec::from_iter(parts.into_iter().flatten()).join("; ") })
    }
}
