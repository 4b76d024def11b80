//! Whose a file is, by the names that Canvas and Moodle give to downloads.

use lazy_regex::regex;
use std::collections::HashSet;
use std::path::Path;

/// A file or a folder that lies directly in a class's folder or zip.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub name: String,
    pub is_a_folder: bool,
}

/// A student, as far as an entry's name tells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// The number that the service knows the student by.
    pub id: Option<String>,
    /// The entry's whole name, if it is no service's. Such an entry is a student by itself.
    pub entry: Option<String>,
}

/// What an entry's name says.
pub struct Upload {
    pub owner: Owner,
    /// The name under which it was handed in. That is empty for a folder of the student's files.
    pub original_name: String,
}

/// The parts of a name from Canvas: `name_LATE_user_file_main.cpp` or `name_user_text.html`. With
/// anonymous grading the name is `anon`, and the user's id has letters.
fn canvas(entry: &str) -> Option<lazy_regex::Captures<'_>> {
    let named = regex!(
        r"^(?<name>.+?)(_LATE)?_(?<id>\d+)_((?<file>\d+)_(?<original>.+)|(text|link)\.html)$"
    );
    let anonymous = regex!(
        r"^(LATE_)?(?<name>anon)_(?<id>[[:alnum:]]+)_((?<file>\d+)_(?<original>.+)|(text|link)\.html)$"
    );
    anonymous.captures(entry).or_else(|| named.captures(entry))
}

/// Reads the names of all of a class's `entries`.
pub fn read_names(entries: &[Entry]) -> Vec<Upload> {
    // Canvas never gives two files one number, so `lab_3_2026_ann.c` and `lab_3_2026_bo.c` are not its names.
    let mut numbers = HashSet::new();
    let may_be_from_canvas = entries
        .iter()
        .filter_map(|entry| canvas(&entry.name)?.name("file"))
        .all(|number| numbers.insert(number.as_str()));
    let moodle = regex!(r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<original>.*)$");
    let read = |entry: &Entry| {
        let from_canvas =
            || canvas(&entry.name).filter(|_| may_be_from_canvas && !entry.is_a_folder);
        let Some(parts) = moodle.captures(&entry.name).or_else(from_canvas) else {
            return plain_upload(entry);
        };
        let mut original_name =
            parts.name("original").map_or(&*entry.name, |name| name.as_str()).to_string();
        // Canvas numbers a file that is handed in again: main-1.cpp.
        if parts.name("file").is_some() {
            original_name = regex!(r"-\d+(\.\w+)$").replace(&original_name, "$1").into();
        }
        let owner = Owner { name: parts["name"].into(), id: Some(parts["id"].into()), entry: None };
        Upload { owner, original_name }
    };
    entries.iter().map(read).collect()
}

/// An entry that no service has named. Its student is called after it, without a file's extension.
fn plain_upload(entry: &Entry) -> Upload {
    let (name, original_name) = match Path::new(&entry.name).file_stem() {
        _ if entry.is_a_folder => (entry.name.clone(), String::new()),
        Some(stem) => (stem.to_string_lossy().into(), entry.name.clone()),
        None => (entry.name.clone(), entry.name.clone()),
    };
    Upload { owner: Owner { name, id: None, entry: Some(entry.name.clone()) }, original_name }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(names: &[&str]) -> Vec<String> {
        let entry = |name: &&str| Entry {
            name: name.trim_end_matches('/').into(),
            is_a_folder: name.ends_with('/'),
        };
        let entries: Vec<Entry> = names.iter().map(entry).collect();
        let describe = |Upload { owner, original_name }| {
            format!("{}|{}|{original_name}", owner.name, owner.id.unwrap_or_default())
        };
        read_names(&entries).into_iter().map(describe).collect()
    }

    #[test]
    fn names_come_from_canvas_moodle_or_the_entry() {
        for (entry, expected) in [
            ("studenta_11_501_Main-2.java", "studenta|11|Main.java"),
            ("student_b_LATE_12_502_lab_1_2_x.c", "student_b|12|lab_1_2_x.c"),
            ("LATE_anon_x7Yz2_503_main.py", "anon|x7Yz2|main.py"),
            ("studentc_13_text.html", "studentc|13|studentc_13_text.html"),
            ("Student D_14_assignsubmission_file_/", "Student D|14|"),
            ("Student D_14_assignsubmission_file/", "Student D|14|"),
            ("Participant_15_assignsubmission_file_lab-1.cpp", "Participant|15|lab-1.cpp"),
            ("student.e/", "student.e||"),
            ("student-f.cpp", "student-f||student-f.cpp"),
        ] {
            assert_eq!(read(&[entry]), [expected]);
        }
    }

    #[test]
    fn names_that_only_look_like_canvas_keep_their_students_apart() {
        assert_eq!(
            read(&["lab_3_26_a.c", "lab_3_26_b.c"]),
            ["lab_3_26_a||lab_3_26_a.c", "lab_3_26_b||lab_3_26_b.c"]
        );
    }
}
