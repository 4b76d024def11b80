//! Canvas's names: `name_LATE_user_file_main.cpp`, or `name_user_text.html`.
//!
//! People also make such names by hand, as in `lab_3_20261000_name.py`. So unless the form is given,
//! names count as Canvas's only if they keep its rules, and if the class as a whole bears that out.

use super::upload::{Owner, Reading, Upload};
use lazy_regex::{regex, regex_is_match};
use parlour_check::files::Entry;
use std::collections::{HashMap, HashSet};

/// With more files than this under one name, it takes more than their look to make them one student's.
const MOST_USUAL_FILES: usize = 8;

/// The parts of an entry's name.
struct Name<'a> {
    student: &'a str,
    is_late: bool,
    user: &'a str,
    /// The file's number. A text or a link has none.
    file: Option<&'a str>,
    original: &'a str,
}

impl<'a> Name<'a> {
    /// With anonymous grading the student is `anon`, and the user's id has letters.
    fn of(entry: &'a Entry) -> Option<Self> {
        let named = regex!(
            r"^(?<name>\S+?)(?<late>_LATE)?_(?<id>[0-9]+)_((?<file>[0-9]+)_(?<original>.+)|(text|link)\.html)$"
        );
        let anonymous = regex!(
            r"^(?<late>LATE_)?(?<name>anon)_(?<id>[[:alnum:]]+)_((?<file>[0-9]+)_(?<original>.+)|(text|link)\.html)$"
        );
        let parts = anonymous.captures(&entry.name).or_else(|| named.captures(&entry.name))?;
        let part = |name| parts.name(name).map(|found| found.as_str());
        Some(Self {
            student: part("name")?,
            is_late: part("late").is_some(),
            user: part("id")?,
            file: part("file"),
            original: part("original").unwrap_or(&entry.name),
        })
        .filter(|_| !entry.is_a_folder())
    }

    /// What the class's names are grouped by, to see whether they are many students' or one pattern.
    fn person(&self) -> &'a str {
        if self.student == "anon" { self.user } else { self.student }
    }

    /// Whether it has a word that Canvas adds.
    fn is_marked(&self) -> bool {
        self.is_late || self.file.is_none() || self.student == "anon"
    }
}

/// Reads the `entries` as Canvas's. If the form `is_given`, every name of its pattern counts.
pub fn read(entries: &[Entry], is_given: bool) -> Reading {
    let mut names: Vec<Option<Name>> = entries.iter().map(Name::of).collect();
    if !is_given {
        drop_impossible(&mut names);
        let possible: Vec<&Name> = names.iter().flatten().collect();
        if !is_borne_out(&possible, entries.len()) {
            let mut reading = Reading::of_strays(entries);
            if possible.len() > 1 {
                reading.warnings.push(
                    "some names may be Canvas's, but that is not certain, so each entry is a student. If they are, add --from canvas."
                        .into(),
                );
            }
            return reading;
        }
    }
    let mut reading = Reading::default();
    for (entry, name) in entries.iter().zip(names) {
        let Some(name) = name else {
            reading.strays.push(entry.clone());
            continue;
        };
        let mut upload =
            Upload::new(Owner::new(name.student, Some(name.user)), entry, name.original);
        upload.late = Some(name.is_late);
        upload.part.file_number = name.file.and_then(|number| number.parse().ok());
        reading.uploads.push(upload);
    }
    reading
}

/// Drops the names that break Canvas's rules: a user has one name, and so has a file, even if a group
/// shares it. What someone has made of a real entry, such as `main.o` or `old_name`, is not held
/// against that entry.
fn drop_impossible(names: &mut [Option<Name>]) {
    let all = || names.iter().flatten();
    let students = agreed(all().map(|name| (name.user, name.student)));
    let files = agreed(all().filter_map(|name| Some((name.file?, stem(name.original)))));
    for name in names {
        name.take_if(|name| {
            students.get(name.user) != Some(&name.student)
                || name.file.is_some_and(|file| !files.contains_key(file))
        });
    }
}

/// The shortest text for each key, if all the others for that key contain it.
fn agreed<'a>(
    pairs: impl Iterator<Item = (&'a str, &'a str)> + Clone,
) -> HashMap<&'a str, &'a str> {
    let mut shortest = HashMap::<&str, &str>::new();
    for (key, text) in pairs.clone() {
        let known = shortest.entry(key).or_insert(text);
        if text.len() < known.len() {
            *known = text;
        }
    }
    for (key, text) in pairs {
        if shortest.get(key).is_some_and(|known| !text.contains(known)) {
            shortest.remove(key);
        }
    }
    shortest
}

fn stem(name: &str) -> &str {
    name.split_once('.').map_or(name, |(stem, _)| stem)
}

/// Whether these `names`, among so many `entries`, are surely Canvas's, or would merge nobody.
fn is_borne_out(names: &[&Name], entries: usize) -> bool {
    if names.iter().all(|name| name.is_marked()) {
        return true;
    }
    let mut by_person = HashMap::<&str, Vec<&Name>>::new();
    for name in names {
        by_person.entry(name.person()).or_default().push(name);
    }
    if by_person.len() == 1 {
        let users: HashSet<&str> = names.iter().map(|name| name.user).collect();
        return users.len() == names.len() && 2 * names.len() >= entries;
    }
    let mut first_with_file = HashMap::new();
    let share_a_file_name = names.iter().any(|name| {
        *first_with_file.entry(name.original).or_insert(name.person()) != name.person()
    });
    let is_one_students = |files: &Vec<&Name>| {
        let originals: HashSet<&str> = files.iter().map(|file| file.original).collect();
        let is_a_project = originals.len() == files.len()
            && originals.iter().any(|name| regex_is_match!(r"(?i)^main\b|\.(h|hpp)$", name));
        let is_a_small_share = 2 * files.len() <= names.len();
        (share_a_file_name && originals.len() == files.len())
            || (files.len() <= MOST_USUAL_FILES && (is_a_small_share || is_a_project))
    };
    // A few students with many files cast no doubt on a class.
    let doubtful = by_person.values().filter(|files| !is_one_students(files)).count();
    doubtful == 0 || by_person.len() - doubtful > 2 * doubtful
}
