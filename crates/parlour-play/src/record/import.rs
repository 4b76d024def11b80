//! Importing the games of another record into the player's.

use super::line::FinishedGame;
use crate::words::counted;
use parlour_games::Invalid;
use std::collections::HashSet;

/// The games of another record that are new to the player's.
pub struct Import {
    /// Their lines, each with its ending.
    pub lines: String,
    /// A summary for the player: how many games were new, already known or unreadable.
    pub account: String,
}

impl Import {
    /// What `other` has and `record` lacks. It is refused if no line of it can be read.
    pub fn new(record: &str, other: &str) -> Result<Self, Invalid> {
        let mut ids: HashSet<&str> =
            record.lines().filter_map(FinishedGame::parse).map(|game| game.id).collect();
        let (mut lines, mut unread) = (String::new(), Vec::new());
        let (mut new, mut known) = (0, 0);
        for (line, number) in other.lines().zip(1..) {
            match FinishedGame::parse(line) {
                Some(game) if ids.insert(game.id) => {
                    lines.extend([line, "\n"]);
                    new += 1;
                }
                Some(_) => known += 1,
                None if line.trim().is_empty() => {}
                None => unread.push(number),
            }
        }
        if new + known == 0 {
            return Err(Invalid::new("it is no record: none of its lines is a finished game"));
        }
        let mut parts = vec![format!("added {} to your record", counted(new, "game"))];
        if known > 0 {
            parts.push(format!("{known} on it already"));
        }
        parts.extend(super::stats::left_out(&unread));
        Ok(Self { lines, account: parts.join("; ") })
    }
}
