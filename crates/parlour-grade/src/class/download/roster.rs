//! Gathering each student's entries into a submission, under a name that nobody else has.

use super::submission::Submission;
use super::upload::{Owner, Upload};
use parlour_check::files::{Entry, archive_stem};
use std::collections::{BTreeMap, HashMap, HashSet};

/// A class's submissions.
pub struct Roster {
    /// In the order of their students' names.
    pub submissions: Vec<Submission>,
    /// The students who have earlier attempts, which were left out.
    pub resubmitted: Vec<String>,
}

impl Roster {
    /// The owners of the `uploads`, and a student for each of the `strays`. Namesakes are told apart
    /// by their id, or else by their entry's whole name. No stray changes what an owner is called.
    pub fn new(uploads: Vec<Upload>, strays: &[Entry]) -> Self {
        let mut by_owner = BTreeMap::<Owner, Vec<Upload>>::new();
        for upload in uploads {
            by_owner.entry(upload.owner.clone()).or_default().push(upload);
        }
        let mut with_name = HashMap::<&str, usize>::new();
        for owner in by_owner.keys() {
            *with_name.entry(&owner.name).or_default() += 1;
        }
        let mut names = UniqueNames::default();
        let mut roster = Self { submissions: Vec::new(), resubmitted: Vec::new() };
        for (Owner { name, id, .. }, uploads) in &by_owner {
            let student = names.take(match id {
                Some(id) if with_name[name.as_str()] > 1 => format!("{name} ({id})"),
                _ => name.clone(),
            });
            let last_attempt = uploads.iter().map(|upload| upload.attempt).max();
            let latest: Vec<&Upload> =
                uploads.iter().filter(|upload| Some(upload.attempt) == last_attempt).collect();
            if latest.len() < uploads.len() {
                roster.resubmitted.push(student.clone());
            }
            let late = latest.iter().filter_map(|upload| upload.late).max();
            let parts = latest.iter().map(|upload| upload.part.clone()).collect();
            roster.submissions.push(Submission { student, id: id.clone(), late, parts });
        }
        for entry in strays {
            *with_name.entry(plain_name(entry)).or_default() += 1;
        }
        for entry in strays {
            let name = plain_name(entry);
            let student = names.take(if with_name[name] == 1 { name } else { &entry.name }.into());
            let parts = vec![Upload::new(Owner::new(name, None), entry, "").part];
            roster.submissions.push(Submission { student, id: None, late: None, parts });
        }
        roster.submissions.sort_by(|one, other| one.student.cmp(&other.student));
        roster
    }
}

/// What the student of an entry is called if no service has named it: a file loses its extension.
fn plain_name(entry: &Entry) -> &str {
    let name = entry.name.as_str();
    let stem = archive_stem(name).or_else(|| Some(name.rsplit_once('.')?.0));
    stem.filter(|stem| !stem.is_empty() && !entry.is_a_folder()).unwrap_or(name)
}

/// Hands out names, with a number after any that has been taken.
#[derive(Default)]
struct UniqueNames {
    taken: HashSet<String>,
    last_number: HashMap<String, usize>,
}

impl UniqueNames {
    fn take(&mut self, wanted: String) -> String {
        let mut name = wanted.clone();
        while !self.taken.insert(name.clone()) {
            let number = self.last_number.entry(wanted.clone()).or_insert(1);
            *number += 1;
            name = format!("{wanted} - {number}");
        }
        name
    }
}
