//! Whose a file is, by the names that Canvas and Moodle give to downloads.

use lazy_regex::regex;
use std::collections::HashSet;
use std::path::Path;

/// A student, as far as a name tells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// The number that the service knows the student by.
    pub id: Option<String>,
    /// The entry's whole name, if it is one student's by itself.
    pub entry: Option<String>,
}

/// `name_LATE_user_file_main.cpp` or `name_user_text.html`. With anonymous grading the name is
/// `anon`, and the user's id has letters.
fn canvas(entry: &str) -> Option<lazy_regex::Captures<'_>> {
    let named =
        regex!(r"^(?<name>.+?)(_LATE)?_(?<id>\d+)_((?<file>\d+)_(?<own>.+)|(text|link)\.html)$");
    let anonymous = regex!(
        r"^(LATE_)?(?<name>anon)_(?<id>[[:alnum:]]+)_((?<file>\d+)_(?<own>.+)|(text|link)\.html)$"
    );
    anonymous.captures(entry).or_else(|| named.captures(entry))
}

/// For each of a class's `entries`, given with whether it is a folder: its owner, and the name
/// that it had when it was handed in.
pub fn owners(entries: &[(String, bool)]) -> Vec<(Owner, String)> {
    // Canvas never gives two files one number, so `lab_3_2026_ann.c` and `lab_3_2026_bo.c` are not its names.
    let mut numbers = HashSet::new();
    let is_from_canvas = entries
        .iter()
        .filter_map(|(entry, _)| canvas(entry)?.name("file"))
        .all(|it| numbers.insert(it.as_str()));
    let moodle = regex!(r"^(?<name>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<own>.*)$");
    let owner = |(entry, is_a_folder): &(String, bool)| {
        let Some(parts) = moodle
            .captures(entry)
            .or_else(|| canvas(entry).filter(|_| is_from_canvas && !is_a_folder))
        else {
            let stem = Path::new(entry)
                .file_stem()
                .filter(|_| !is_a_folder)
                .map_or(entry.into(), |it| it.to_string_lossy());
            let own = if *is_a_folder { String::new() } else { entry.clone() };
            return (Owner { name: stem.into(), id: None, entry: Some(entry.clone()) }, own);
        };
        let own = parts.name("own").map_or(entry.as_str(), |own| own.as_str());
        // Canvas numbers a file that is handed in again: main-1.cpp.
        let own = if parts.name("file").is_some() {
            regex!(r"-\d+(\.\w+)$").replace(own, "$1")
        } else {
            own.into()
        };
        (
            Owner { name: parts["name"].into(), id: Some(parts["id"].into()), entry: None },
            own.into(),
        )
    };
    entries.iter().map(owner).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(entries: &[&str]) -> Vec<String> {
        let entries = Vec::from_iter(
            entries.iter().map(|it| (it.trim_end_matches('/').to_string(), it.ends_with('/'))),
        );
        let told = |(owner, own): (Owner, String)| {
            format!("{}|{}|{own}", owner.name, owner.id.unwrap_or_default())
        };
        owners(&entries).into_iter().map(told).collect()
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
