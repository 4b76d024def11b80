//! Telling which service a download is from, and where in it the students are.

use super::form::Form;
use super::roster::Roster;
use super::submission::Submission;
use super::upload::Reading;
use super::{blackboard, brightspace, canvas, gradescope, moodle};
use parlour_check::files::{Content, Entry, is_metadata};
use parlour_play::words::{counted, listed};
use std::io;

const MOST_STUDENTS: usize = 10_000;

/// A class's work, sorted by student.
pub struct Download {
    /// The form in which it was read.
    pub form: Form,
    /// One for each student, in the order of their names.
    pub submissions: Vec<Submission>,
    /// What the instructor should know of how it was read. Each can follow `warning: `.
    pub warnings: Vec<String>,
}

impl Download {
    /// Reads the `entries` of a class's folder, in the form that is `given`, or else in the one that
    /// their names show.
    pub fn read(entries: Vec<Entry>, given: Option<Form>) -> io::Result<Self> {
        let (form, reading) = read_class(&visible(entries), given);
        Self::checked(form, reading)
    }

    /// Reads the `entries` of a class's archive. One that was made of a class's folder has that
    /// folder on top.
    pub fn read_archive(entries: Vec<Entry>, given: Option<Form>) -> io::Result<Self> {
        let entries = visible(entries);
        let (mut form, mut reading) = read_class(&entries, given);
        if let [only] = &entries[..]
            && reading.uploads.is_empty()
            && let below @ [_, _, ..] = &inside(only)[..]
        {
            (form, reading) = read_class(below, given);
        }
        Self::checked(form, reading)
    }

    /// As [`Self::read`], but there is no download unless it is a service's.
    pub fn from_a_service(entries: Vec<Entry>, given: Option<Form>) -> io::Result<Option<Self>> {
        match read_class(&visible(entries), given) {
            (Form::Plain, _) => Ok(None),
            (form, reading) => Self::checked(form, reading).map(Some),
        }
    }

    /// Reads one student's file, folder or archive.
    pub fn of_one(entry: Entry, given: Option<Form>) -> io::Result<Self> {
        let (form, reading) = read_names(&[entry], given);
        Self::checked(form, reading)
    }

    /// Which form it was read in, and how many students that gave.
    pub fn summary(&self) -> String {
        let students = counted(self.submissions.len(), "student");
        match self.form {
            Form::Plain => format!("plain names, one entry for each student: {students}"),
            service => format!("a download from {service}: {students}"),
        }
    }

    fn checked(form: Form, reading: Reading) -> io::Result<Self> {
        let Reading { uploads, strays, mut warnings } = reading;
        if form != Form::Plain && uploads.is_empty() {
            let why = warnings.pop().unwrap_or(format!("nothing in it is named as {form} does"));
            return Err(io::Error::other(why.trim_end_matches('.')));
        }
        if form != Form::Plain && !strays.is_empty() {
            warnings.push(format!(
                "what {form} has not named is taken for a student of its own: {}.",
                listed(strays.iter().map(|entry| &entry.name))
            ));
        }
        let Roster { submissions, resubmitted } = Roster::new(uploads, &strays);
        if !resubmitted.is_empty() {
            warnings.push(format!(
                "only the latest attempt counts for {}.",
                listed(resubmitted.iter())
            ));
        }
        match submissions.len() {
            0 => Err(io::Error::other("it holds no submissions")),
            1..=MOST_STUDENTS => Ok(Self { form, submissions, warnings }),
            _ => Err(io::Error::other(format!("it is past the limit of {MOST_STUDENTS} students"))),
        }
    }
}

/// The `entries` that are not hidden, by name.
fn visible(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.retain(|entry| !is_metadata(&entry.name));
    entries.sort_by(|one, other| one.name.cmp(&other.name));
    entries
}

/// What can be seen in a folder. If it cannot be listed, its student is told so later.
fn inside(entry: &Entry) -> Vec<Entry> {
    let Content::Folder(folder) = &entry.content else { return Vec::new() };
    visible(folder.entries().unwrap_or_default())
}

/// Reads a class. A service's download may lie in one of a few folders, with strays beside that.
fn read_class(entries: &[Entry], given: Option<Form>) -> (Form, Reading) {
    const MOST_FOLDERS_SEARCHED: usize = 3;
    let on_top = read_names(entries, given);
    let folders: Vec<&Entry> = entries.iter().filter(|entry| entry.is_a_folder()).collect();
    if !on_top.1.uploads.is_empty() || folders.len() > MOST_FOLDERS_SEARCHED {
        return on_top;
    }
    let mut downloads = folders.into_iter().filter_map(|folder| {
        let (form, reading) = read_names(&inside(folder), given);
        // One student's own files may happen to look like one student's from Canvas.
        let fewest = if form == Form::Canvas && given.is_none() { 2 } else { 1 };
        (reading.owners() >= fewest).then_some((folder, form, reading))
    });
    let (Some((folder, form, mut reading)), None) = (downloads.next(), downloads.next()) else {
        return on_top;
    };
    reading.strays.extend(entries.iter().filter(|&entry| !std::ptr::eq(entry, folder)).cloned());
    (form, reading)
}

/// Reads the `entries` in the form that is `given`, or else as the service that names the most
/// students among them.
fn read_names(entries: &[Entry], given: Option<Form>) -> (Form, Reading) {
    let read_as = |form| match form {
        Form::Canvas => canvas::read(entries, given.is_some()),
        Form::Moodle => moodle::read(entries),
        Form::Blackboard => blackboard::read(entries),
        Form::Brightspace => brightspace::read(entries),
        Form::Gradescope => gradescope::read(entries),
        Form::Plain => Reading::of_strays(entries),
    };
    if let Some(form) = given {
        return (form, read_as(form));
    }
    let mut plain = Reading::of_strays(entries);
    let mut services = Vec::new();
    for form in Form::ALL {
        let reading = read_as(form);
        if reading.uploads.is_empty() {
            plain.warnings.extend(reading.warnings);
        } else {
            services.push((form, reading));
        }
    }
    // Another service's name may also fit Canvas's pattern, which is the loosest.
    let best = services
        .into_iter()
        .max_by_key(|(form, reading)| (reading.owners(), *form != Form::Canvas));
    best.unwrap_or((Form::Plain, plain))
}
