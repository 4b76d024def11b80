//! Moodle's names: `Full Name_46_assignsubmission_file`, as a folder or in front of a file's name.

use super::upload::{Owner, Reading, Upload};
use lazy_regex::regex_captures;
use parlour_check::files::Entry;

/// Reads the `entries` as Moodle's. A team has its group's name and number, or no number.
pub fn read(entries: &[Entry]) -> Reading {
    let mut reading = Reading::default();
    for entry in entries {
        match regex_captures!(
            r"^(.+?)(?:_([0-9]+))?_assignsubmission_[a-z]+(?:_(.*))?$",
            &entry.name
        ) {
            Some((_, name, id, original)) => {
                let owner = Owner::new(name, Some(id).filter(|id| !id.is_empty()));
                reading.uploads.push(Upload::new(owner, entry, original));
            }
            None => reading.strays.push(entry.clone()),
        }
    }
    reading
}
