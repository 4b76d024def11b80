//! The exercises. Each has a folder whose `mod.rs` is its definition: its checks, the settings that
//! it takes from a profile, and its referee. The modules beside those folders are what they share.

mod bad_input;
mod cards;
mod codes;
mod common_checks;
mod definition;
mod genie;
mod mastermind;
mod mastermind_table;
mod memory;
mod mistakes;
mod secrets;
mod table;

pub(crate) use common_checks::{BUILDS, with_only_a_build};
pub use definition::Exercise;

/// Every exercise.
pub static ALL: [&Exercise; 5] = [
    &memory::MEMORY,
    &mastermind::MASTERMIND,
    &table::TABLE,
    &genie::GENIE,
    &mastermind_table::MASTERMIND_TABLE,
];

/// The exercise of this name, in either letter case.
pub fn named(name: &str) -> Option<&'static Exercise> {
    ALL.into_iter().find(|exercise| exercise.name.eq_ignore_ascii_case(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Kind;

    #[test]
    fn every_check_depends_on_the_build_and_only_on_other_checks_of_its_exercise() {
        for exercise in ALL {
            for check in exercise
                .checks
                .iter()
                .filter(|&&check| check != BUILDS && check.kind != Kind::ForAPerson)
            {
                assert_eq!(check.depends_on.first(), Some(&BUILDS), "{check:?}");
                for dependency in check.depends_on {
                    assert!(dependency != check && exercise.checks.contains(dependency));
                }
            }
        }
    }

    #[test]
    fn the_help_of_each_group_of_settings_shows_all_its_keys() {
        for group in ALL.iter().flat_map(|exercise| exercise.settings) {
            let lines = group.help.lines().map(|line| line.trim_start_matches("# "));
            let shown = lines.filter_map(|line| line.split_once(" = ")).map(|(key, _)| key);
            let shown: Vec<&str> = shown.filter(|key| !key.contains(' ')).collect();
            for key in group.keys.iter().filter(|key| !["points", "checks"].contains(key)) {
                assert!(shown.contains(key), "{key} is not explained");
            }
        }
    }
}
