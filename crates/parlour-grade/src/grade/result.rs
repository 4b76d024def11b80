//! The findings on one program, with their points.

use crate::check::Check;
use crate::exercises::Exercise;
use crate::profile::{Points, Profile};
use crate::referee::{Finding, Outcome, Scorecard};
use serde::{Serialize, Serializer};

/// What one student has earned.
#[derive(Clone, Debug, Serialize)]
pub struct Grade {
    /// The student's name.
    pub student: String,
    /// The points of the checks that passed.
    pub points: Points,
    /// The points of all the checks that apply.
    pub out_of: Points,
    /// The points of the checks that are unknown, which a person must award or withhold.
    pub undecided: Points,
    /// The student's number in Canvas or Moodle.
    pub id: Option<String>,
    /// The checks that apply.
    pub checks: Vec<GradedCheck>,
}

/// One check of one program.
#[derive(Clone, Debug, Serialize)]
pub struct GradedCheck {
    /// Which it is.
    #[serde(rename = "name", serialize_with = "by_name")]
    pub check: Check,
    /// What was found.
    #[serde(flatten)]
    pub finding: Finding,
    /// Where to look, if it failed.
    pub hint: Option<&'static str>,
    /// What it is worth.
    pub worth: Points,
}

fn by_name<S: Serializer>(check: &Check, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(check.name)
}

impl Grade {
    /// Adds up `card` as `profile` says. The student is still to be named.
    pub fn new(exercise: &Exercise, profile: &Profile, card: &Scorecard) -> Self {
        let graded = |&check: &Check| {
            let finding = card.finding(check)?;
            let hint = finding.is_fail().then_some(check.hint);
            Some(GradedCheck { check, finding, hint, worth: check.worth(profile) })
        };
        let applicable = exercise.checks.iter().filter(|check| (check.applies)(profile));
        let checks: Vec<GradedCheck> = applicable.filter_map(graded).collect();
        let points_with = |outcome: Outcome| {
            let matching = checks.iter().filter(|graded| graded.finding.outcome == outcome);
            matching.map(|graded| graded.worth).sum()
        };
        Self {
            student: String::new(),
            id: None,
            points: points_with(Outcome::Pass),
            undecided: points_with(Outcome::Unknown),
            out_of: checks.iter().map(|graded| graded.worth).sum(),
            checks,
        }
    }

    /// The outcome of `check`, unless it does not apply.
    pub fn outcome(&self, check: Check) -> Option<Outcome> {
        let graded = self.checks.iter().find(|graded| graded.check == check)?;
        Some(graded.finding.outcome)
    }

    /// Whether points hang on unknown checks.
    pub fn needs_a_person(&self) -> bool {
        self.undecided > Points::NONE
    }

    /// Whether every check that carries points has passed.
    pub fn is_full(&self) -> bool {
        self.points == self.out_of
    }
}
