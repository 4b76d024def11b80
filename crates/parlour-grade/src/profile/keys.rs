//! Every key that a profile can have. Each exercise accepts only those in its own settings.

use super::own_check::OwnCheck;
use super::points::Points;
use super::values::{Alphabet, Pattern, SideQuestion, TypedLines};
use parlour_games::Invalid;
use parlour_games::mastermind::Size;
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

/// In `start`, this stands for a code of Parlour's choice.
pub const CODE_PLACEHOLDER: &str = "{code}";

/// A profile. What it leaves out is as the rules have it, or is found out from the program.
/// The text that `--print-profile` prints says what each key means.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub(super) points: BTreeMap<Spanned<String>, Points>,
    /// The names of the checks that are left out.
    pub(super) drop: Vec<Spanned<String>>,
    pub(super) checks: BTreeMap<Spanned<String>, OwnCheck>,
    /// The whole profile of each student who has a table of their own.
    #[serde(skip)]
    pub(super) students: Vec<Student>,
    /// The command that builds a submission.
    pub build: Option<String>,
    /// The command that runs it.
    pub run: Option<String>,
    /// The processor time that one reply may take.
    pub seconds: Option<f64>,
    pub(crate) start: Option<TypedLines>,
    pub(crate) replies: Vec<SideQuestion>,
    pub(crate) pegs: Option<usize>,
    pub(crate) alphabet: Option<Alphabet>,
    pub(crate) repeats: Option<bool>,
    pub(crate) separator: Option<String>,
    pub(crate) turns: Option<usize>,
    pub(crate) answer: Option<Pattern>,
    pub(crate) right: Option<Pattern>,
    pub(crate) wrong_spot: Option<Pattern>,
    pub(crate) shared: Option<Pattern>,
    pub(crate) spots: Option<[Pattern; 2]>,
    /// Released profiles may have it. It changes nothing, as the referee learns this by playing.
    pub(crate) zero_unsaid: bool,
    pub(crate) win: Option<Pattern>,
    pub(crate) lose: Option<Pattern>,
    pub(crate) wrong: Option<Pattern>,
    pub(crate) invalid: Option<Pattern>,
    pub(crate) thanks: Option<Pattern>,
}

/// The profile for the student that `[students.NAME]` names.
#[derive(Clone, Debug)]
pub(super) struct Student {
    pub name: String,
    pub profile: Profile,
}

impl Student {
    fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }
}

impl Profile {
    /// The profile for one student. A table for their `id` comes before one for their `name`.
    pub fn for_student(&self, name: &str, id: Option<&str>) -> &Self {
        let called = |name| self.students.iter().find(|student| student.is_called(name));
        id.and_then(called).or_else(|| called(name)).map_or(self, |student| &student.profile)
    }

    /// The names of its students' tables that match none of these `names_and_ids`.
    pub fn unmatched_students(&self, names_and_ids: &[&str]) -> Vec<&str> {
        self.students
            .iter()
            .filter(|student| !names_and_ids.iter().any(|name| student.is_called(name)))
            .map(|student| student.name.as_str())
            .collect()
    }

    /// The points that it gives to the check of this name, if it names that check.
    pub(crate) fn points_for(&self, check: &str) -> Option<Points> {
        self.points.get(check).copied()
    }

    /// Whether it leaves out the check of this name.
    pub(crate) fn drops(&self, check: &str) -> bool {
        self.drop.iter().any(|name| name.get_ref() == check)
    }

    /// The checks that it adds, with their names, in the order in which they are written.
    pub(crate) fn own_checks(&self) -> Vec<(&str, &OwnCheck)> {
        let mut checks: Vec<_> = self.checks.iter().collect();
        checks.sort_by_key(|(name, _)| name.span().start);
        checks.into_iter().map(|(name, check)| (name.get_ref().as_str(), check)).collect()
    }

    /// The size of its codes, which are 0000 to 9999 unless it says otherwise.
    pub(crate) fn size(&self) -> Result<Size, Invalid> {
        let symbols = self.symbols().map_or(10, <[String]>::len);
        Size::new(self.pegs.unwrap_or(4), symbols, self.repeats.unwrap_or(true))
    }

    /// The lines to type before the game begins.
    pub(crate) fn start_lines(&self) -> &[String] {
        self.start.as_ref().map_or(&[], |start| &start.lines)
    }

    /// Whether Parlour types the secret code, so that the program draws none.
    pub(crate) fn gives_the_code(&self) -> bool {
        self.start_lines().iter().any(|line| line.contains(CODE_PLACEHOLDER))
    }

    /// The symbols of its alphabet, if it has one.
    pub(crate) fn symbols(&self) -> Option<&[String]> {
        self.alphabet.as_ref().map(|alphabet| alphabet.symbols.as_slice())
    }
}
