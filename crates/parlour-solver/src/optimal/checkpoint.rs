//! Saves a search's progress as bytes, and restores it.
//!
//! A checkpoint has a line that names the format, a line of JSON with the goal and the best
//! strategy, the costliest entries of the table (2 bytes of shard and 16 of slot, little-endian),
//! and a SHA-256 of all that.

use super::table::KnownCost;
use super::{Optimizer, Progress};
use crate::features::Id;
use crate::file::StrategyFile;
use crate::measure::Measure;
use crate::tree::Solution;
use crate::verify::replay;
use parlour_games::Invalid;
use parlour_games::mastermind::{Clue, Codes};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

const FORMAT: &str = "parlour checkpoint ";
const VERSION: &str = "1";
/// This many entries are enough to keep every position that took long to settle.
const MOST_ENTRIES: usize = 1 << 20;
const ENTRY_BYTES: usize = 18;

/// The line of JSON. It has what must be kept of [`Progress`], with the strategy as a `T`.
#[derive(Deserialize, Serialize)]
struct Header<T> {
    goal: String,
    round: usize,
    dropped: Vec<Id>,
    best: Option<T>,
}

impl Optimizer<'_> {
    /// The longest checkpoint.
    pub const LARGEST_CHECKPOINT: u64 = 64_000_000;

    /// The goal in words. Two searches with the same words are the same search.
    fn describe(&self) -> String {
        let codes = Codes::numbered(self.shared.solver.size);
        let mut words = codes.size().to_string();
        for turn in &self.goal.clues {
            words += &match turn.clue {
                Clue::Counts(score) => format!(
                    ", after {}={},{}",
                    codes.spell(turn.guess),
                    score.right,
                    score.wrong_spot
                ),
                Clue::Positions(right) => format!(", after {}={right:b}", codes.spell(turn.guess)),
            };
        }
        if let Some(first) = self.goal.first {
            words += &format!(", opening with {}", codes.spell(first));
        }
        if let Some(turns) = self.goal.max_turns {
            words += &format!(", within {turns} turns");
        }
        if self.goal.guesses.is_possible_only() {
            words += ", possible codes only";
        }
        if self.goal.measure == Measure::WorstCase {
            words += ", for the worst case";
        }
        words
    }

    /// What [`Optimizer::restore`] needs to go on from here. It can be taken while the search runs.
    pub fn checkpoint(&self) -> Vec<u8> {
        let Progress { best, round, dropped, .. } = self.progress().clone();
        let best = best
            .map(|best| StrategyFile::new(Codes::numbered(self.shared.solver.size), "", best.tree));
        let header = serde_json::to_string(&Header { goal: self.describe(), round, dropped, best })
            .expect("it is plain data");
        let mut bytes = format!("{FORMAT}{VERSION}\n{header}\n").into_bytes();
        self.shared.table.costliest(
            MOST_ENTRIES.min(self.memory / 16 / ENTRY_BYTES),
            |shard, slot| {
                bytes.extend(shard.to_le_bytes());
                bytes.extend(slot.to_le_bytes());
            },
        );
        let digest = Sha256::digest(&bytes);
        bytes.extend(digest);
        bytes
    }

    /// Goes on from a checkpoint.
    ///
    /// # Errors
    /// If it is damaged, of a later version, or for another goal.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<(), Invalid> {
        let damaged = || Invalid::new("the checkpoint is damaged");
        let after_name = bytes
            .strip_prefix(FORMAT.as_bytes())
            .ok_or_else(|| Invalid::new("it is no checkpoint"))?;
        if !after_name.starts_with(format!("{VERSION}\n").as_bytes()) {
            return Err(Invalid::new(format!(
                "the checkpoint is damaged, or from a newer Parlour; this one reads version {VERSION}"
            )));
        }
        let (body, _) = bytes
            .split_last_chunk::<32>()
            .filter(|(body, digest)| Sha256::digest(body)[..] == digest[..])
            .ok_or_else(damaged)?;
        let mut sections = body.splitn(3, |&byte| byte == b'\n').skip(1);
        let (header, entries) = sections.next().zip(sections.next()).ok_or_else(damaged)?;
        let header: Header<&RawValue> = serde_json::from_slice(header).map_err(|_| damaged())?;
        if header.goal != self.describe() {
            return Err(Invalid::new(format!(
                "the checkpoint is for other rules: it is for {:?}, and this search is for {:?}",
                header.goal,
                self.describe()
            )));
        }
        if let Some(best) = header.best {
            let tree = StrategyFile::parse(best.get())?.tree;
            let codes = self.set.iter().map(|&id| self.shared.solver.code(id));
            let lengths =
                replay(self.goal.guesses, codes, &self.goal.clues, &tree).map_err(|_| damaged())?;
            self.offer(Solution { tree, lengths });
        }
        let (entries, []) = entries.as_chunks::<ENTRY_BYTES>() else { return Err(damaged()) };
        for [low, high, slot @ ..] in entries {
            let slot = u128::from_le_bytes(*slot);
            if KnownCost::unpacked(slot).guess as usize >= self.shared.solver.packed.len() {
                return Err(damaged());
            }
            self.shared.table.put_slot(u16::from_le_bytes([*low, *high]), slot);
        }
        let mut progress = self.progress();
        (progress.round, progress.dropped) = (header.round, header.dropped);
        Ok(())
    }
}
