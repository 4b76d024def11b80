//! Blackboard's names: `Lab 1_username_attempt_2026-10-01-12-00-00_main.cpp`.
//!
//! Each attempt also has a receipt, whose name ends with the time and `.txt`.

use super::upload::{Owner, Reading, Upload};
use lazy_regex::regex_captures;
use parlour_check::files::Entry;
use std::collections::{BTreeMap, HashMap, HashSet};

/// A receipt names its student on its first line.
const START_OF_A_RECEIPT: u64 = 1000;

/// An entry that Blackboard has named.
struct Named<'a> {
    entry: &'a Entry,
    /// The digits of the attempt's time.
    attempt: u64,
    /// The name under which it was handed in. A receipt has none.
    original: Option<&'a str>,
}

/// Reads the `entries` as Blackboard's. A receipt is left out, unless it is all that an attempt has:
/// it then holds whatever the student typed.
pub fn read(entries: &[Entry]) -> Reading {
    let mut reading = Reading::default();
    // A title and a username may both have underscores, so entries are grouped by the two together.
    let mut by_prefix = BTreeMap::<&str, Vec<Named>>::new();
    for entry in entries {
        let parts = regex_captures!(
            r"^(.+?_.+?)_attempt_([0-9]{4}(?:-[0-9]{2}){5})(?:\.txt|_(.+))$",
            &entry.name
        );
        let Some((_, prefix, time, original)) = parts else {
            reading.strays.push(entry.clone());
            continue;
        };
        let attempt = time.replace('-', "").parse().unwrap_or_default();
        let original = Some(original).filter(|name| !name.is_empty());
        by_prefix.entry(prefix).or_default().push(Named { entry, attempt, original });
    }
    let mut with_last_word = HashMap::<&str, usize>::new();
    for prefix in by_prefix.keys() {
        *with_last_word.entry(last_word(prefix)).or_default() += 1;
    }
    for (prefix, all) in by_prefix {
        let receipts = all.iter().filter(|named| named.original.is_none());
        let owner = receipts.rev().find_map(|named| owner_on_a_receipt(named.entry, prefix));
        let owner = owner.unwrap_or_else(|| {
            let username = match prefix.split_once('_') {
                Some((_, rest)) if with_last_word[last_word(prefix)] > 1 => rest,
                _ => last_word(prefix),
            };
            Owner::new(username, Some(username))
        });
        let owner = Owner { detail: prefix.into(), ..owner };
        let files = all.iter().filter(|named| named.original.is_some());
        let attempts_with_files: HashSet<u64> = files.map(|named| named.attempt).collect();
        for Named { entry, attempt, original } in all {
            if original.is_some() || !attempts_with_files.contains(&attempt) {
                let upload = Upload::new(owner.clone(), entry, original.unwrap_or("receipt.txt"));
                reading.uploads.push(Upload { attempt, ..upload });
            }
        }
    }
    reading
}

fn last_word(prefix: &str) -> &str {
    prefix.trim_end_matches('_').rsplit('_').next().unwrap_or(prefix)
}

/// The student in a `receipt`'s `Name: Full Name (username)`, if the `prefix` ends with that username.
fn owner_on_a_receipt(receipt: &Entry, prefix: &str) -> Option<Owner> {
    let text = receipt.content.first_text(START_OF_A_RECEIPT);
    let (_, name, username) =
        regex_captures!(r"^[^:]+: *(\S.*) \((.+)\)\s*$", text.lines().next()?)?;
    prefix.ends_with(&format!("_{username}")).then(|| Owner::new(name, Some(username)))
}
