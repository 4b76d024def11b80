//! Brightspace's names: `10001-500001 - Full Name - Oct 10, 2026 1022 AM`, as a folder or in front of
//! ` - main.cpp`. The first number is the user's, and every attempt is there.

use super::upload::{Owner, Reading, Upload};
use lazy_regex::regex_captures;
use parlour_check::files::Entry;
use parlour_play::words::listed;
use std::collections::{BTreeMap, BTreeSet};

const INDEX: &str = "index.html";
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// An entry that Brightspace has named.
struct Named<'a> {
    entry: &'a Entry,
    name: &'a str,
    time: &'a str,
    original: &'a str,
}

/// Reads the `entries` as Brightspace's.
pub fn read(entries: &[Entry]) -> Reading {
    let mut reading = Reading::default();
    let mut by_user = BTreeMap::<(&str, &str), Vec<Named>>::new();
    for entry in entries.iter().filter(|entry| entry.name != INDEX || entry.is_a_folder()) {
        let parts = regex_captures!(
            r"(?x) ^ ([0-9]+) -[0-9]+ \s-\s (.+?) \s-\s
              ( (?:[^-]|\S-)*? 20[0-9]{2} (?:[^-]|\S-)*? [0-9][:_.h]?[0-9]{2} (?:\s?[AaPp]\.?[Mm]\.?)? )
              (?: \s-\s (.+) )? $",
            &entry.name
        );
        let Some((_, user, name, time, original)) = parts else {
            reading.strays.push(entry.clone());
            continue;
        };
        // After a group's name may come that of whichever member handed in.
        let first_name = name.split_once(" - ").map_or(name, |(first, _)| first);
        by_user.entry((user, first_name)).or_default().push(Named { entry, name, time, original });
    }
    let mut unordered = Vec::new();
    for ((user, first_name), all) in by_user {
        let times: BTreeSet<&str> = all.iter().map(|named| named.time).collect();
        let is_ordered = times.len() == 1 || times.iter().all(|time| in_order(time).is_some());
        if !is_ordered {
            unordered.push(first_name.to_string());
        }
        let latest = all.iter().max_by_key(|named| in_order(named.time));
        let name = latest.map_or(first_name, |named| named.name);
        for Named { entry, time, original, .. } in &all {
            let name = if is_ordered { name.into() } else { format!("{name} - {time}") };
            let upload = Upload::new(Owner::new(&name, Some(user)), entry, original);
            reading.uploads.push(Upload { attempt: in_order(time).unwrap_or_default(), ..upload });
        }
    }
    if !unordered.is_empty() {
        reading.warnings.push(format!(
            "the dates do not show which attempt is the latest, so each has a line, for {}.",
            listed(unordered.iter())
        ));
    }
    reading
}

/// A number that is higher for a later `time`, if that has an English month before or after the day.
fn in_order(time: &str) -> Option<u64> {
    let time = time.to_lowercase();
    let (_, day_before, month, day_after, year, hour, minute, half) = regex_captures!(
        r"(?x) ^ (?:([0-9]{1,2})\s)? ([a-z]{3}) [a-z]* \.? (?:\s([0-9]{1,2}))? ,? \s ([0-9]{4}) ,?
          \s ([0-9]{1,2}) [:_.]? ([0-9]{2}) (?:\s? ([ap]) \.? m \.?)? $",
        &time
    )?;
    let number = |digits: &str| digits.parse::<u64>().ok();
    let month = MONTHS.iter().position(|&name| name == month)? as u64;
    let day = number(day_before).or(number(day_after))?;
    let hour = match half {
        "a" => number(hour)? % 12,
        "p" => number(hour)? % 12 + 12,
        _ => number(hour)?,
    };
    let fields = [month, day, hour, number(minute)?];
    Some(fields.iter().fold(number(year)?, |earlier, field| earlier * 100 + field))
}
