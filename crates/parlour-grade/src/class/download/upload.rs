//! What a service's names say of a download's entries.

use parlour_check::files::{Content, Entry};
use std::collections::HashSet;

/// A student or a team, as far as the download tells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Owner {
    pub name: String,
    /// What the service knows them by.
    pub id: Option<String>,
    /// Whatever else tells two owners apart, such as an address.
    pub detail: String,
}

impl Owner {
    pub fn new(name: &str, id: Option<&str>) -> Self {
        Self { name: name.into(), id: id.map(Into::into), detail: String::new() }
    }
}

/// A file or a folder of a submission.
#[derive(Clone)]
pub struct Part {
    /// The name under which it was handed in. That is empty for a folder of the student's files.
    pub name: String,
    pub content: Content,
    /// Canvas's number for the file, which is higher for a later one.
    pub file_number: Option<u64>,
}

/// One entry, and whose it is.
pub struct Upload {
    pub owner: Owner,
    /// A number that is the same for all that was handed in at once, and higher for a later attempt.
    pub attempt: u64,
    pub late: Option<bool>,
    pub part: Part,
}

impl Upload {
    /// The `entry`, which was handed in as `name`, from a download that has one attempt for each.
    pub fn new(owner: Owner, entry: &Entry, name: &str) -> Self {
        let name = if name.is_empty() && !entry.is_a_folder() { &entry.name } else { name };
        let part = Part { name: name.into(), content: entry.content.clone(), file_number: None };
        Self { owner, attempt: 0, late: None, part }
    }
}

/// A download's entries, as read in one form. What is no student's, such as an index, is not here.
#[derive(Default)]
pub struct Reading {
    pub uploads: Vec<Upload>,
    /// The entries that the service has not named.
    pub strays: Vec<Entry>,
    pub warnings: Vec<String>,
}

impl Reading {
    /// The reading in which the service has named none of the `entries`.
    pub fn of_strays(entries: &[Entry]) -> Self {
        Self { strays: entries.to_vec(), ..Self::default() }
    }

    /// How many owners the service has named.
    pub fn owners(&self) -> usize {
        self.uploads.iter().map(|upload| &upload.owner).collect::<HashSet<_>>().len()
    }
}
