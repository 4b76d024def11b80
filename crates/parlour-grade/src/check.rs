//! A check is one thing that must hold of a program. Each exercise lists its own.

use crate::profile::{Points, Profile};

/// One thing that must hold of a program. Within an exercise, its name tells it from the others.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    /// Its name in a profile and on the sheet.
    pub name: &'static str,
    /// What must hold.
    pub rule: &'static str,
    /// Where to look if it fails.
    pub hint: &'static str,
    /// What it is worth unless a profile says otherwise.
    pub points: Points,
    /// The checks whose failure can keep this one from being run. If it has not been run, the first
    /// of these that has not passed is given as the reason.
    pub depends_on: &'static [Check],
    /// Whether it is part of the grade under a profile.
    pub applies: fn(&Profile) -> bool,
}

impl Check {
    /// A check that is worth one point, depends on no other, and always applies.
    pub(crate) const fn new(name: &'static str, rule: &'static str, hint: &'static str) -> Self {
        Self { name, rule, hint, points: Points::ONE, depends_on: &[], applies: |_| true }
    }

    /// The same check, with its dependencies within one exercise.
    pub(crate) const fn depending_on(self, depends_on: &'static [Check]) -> Self {
        Self { depends_on, ..self }
    }

    /// What it is worth under `profile`.
    pub fn worth(&self, profile: &Profile) -> Points {
        profile.points_for(self.name).unwrap_or(self.points)
    }
}

impl PartialEq for Check {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
