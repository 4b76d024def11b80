//! The findings on one program, with their points.

use super::rubric::{Criterion, Rubric};
use crate::check::Kind;
use crate::exercises::{BUILDS, with_only_a_build};
use crate::profile::Points;
use crate::referee::{Finding, LabelledRun, Outcome, Scorecard};
use serde::{Deserialize, Serialize};

/// What one student has earned.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Grade {
    /// The student's name.
    pub student: String,
    /// The points that have been earned, extra credit included.
    pub points: Points,
    /// The points of all the checks but those for extra credit.
    pub out_of: Points,
    /// The points that a person must still award or withhold.
    pub undecided: Points,
    /// What the course site knows the student by.
    pub id: Option<String>,
    /// Whether the work was handed in late, if the download says.
    pub late: Option<bool>,
    /// Whether the work has been graded. If not, every check is unknown.
    pub graded: bool,
    /// The checks of the rubric.
    pub checks: Vec<GradedCheck>,
    /// Whole runs that show how its games go.
    #[serde(skip)]
    pub runs: Vec<LabelledRun>,
}

/// One check of one program.
#[derive(Clone, Debug, Serialize)]
pub struct GradedCheck {
    /// Which it is, and what it is worth.
    #[serde(flatten)]
    pub check: Criterion,
    /// What Parlour found.
    #[serde(flatten)]
    pub finding: Finding,
    /// Where to look, if it failed.
    pub hint: Option<String>,
    /// What a person has said of it.
    pub mark: Option<Mark>,
}

/// What a person has said of one check.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Mark {
    /// The points, which count in place of whatever Parlour found.
    pub points: Option<Points>,
    /// A comment for the student.
    pub comment: Option<String>,
}

impl Grade {
    /// Adds up `card` as the `rubric` says. The student is still to be named.
    pub fn new(rubric: &Rubric, card: &Scorecard) -> Self {
        let findings = rubric.criteria.iter().map(|check| rubric.finding(check, card)).collect();
        Self::from_findings(rubric, findings, card.runs().to_vec())
    }

    /// What stands for a grade until the work has been graded.
    pub fn not_graded(rubric: &Rubric) -> Self {
        let findings = vec![Finding::not_run(None); rubric.criteria.len()];
        Self { graded: false, ..Self::from_findings(rubric, findings, Vec::new()) }
    }

    /// The grade of work that was given up on for this `reason`, before anything was known.
    pub fn cut_short(rubric: &Rubric, reason: &str) -> Self {
        Self::new(rubric, &with_only_a_build(Finding::cut_short(reason)))
    }

    /// The grade with these `findings`, which are in the order of the `rubric`.
    pub(super) fn from_findings(
        rubric: &Rubric,
        findings: Vec<Finding>,
        runs: Vec<LabelledRun>,
    ) -> Self {
        let graded = |(check, finding): (&Criterion, Finding)| {
            let hint = finding.hint.as_deref().map(String::from).or_else(|| check.hint.clone());
            let hint = hint.filter(|_| finding.is_fail());
            GradedCheck { check: check.clone(), hint, finding, mark: None }
        };
        let checks = rubric.criteria.iter().zip(findings).map(graded).collect();
        Self { checks, runs, graded: true, ..Self::default() }.added_up()
    }

    /// The same grade, for the student whom the `other` is for.
    pub fn named_as(self, other: &Self) -> Self {
        Self { student: other.student.clone(), id: other.id.clone(), late: other.late, ..self }
    }

    /// The same grade, with the mark that `mark_for` gives for the name of each check. Work that has
    /// not been graded takes no marks.
    pub fn with_marks(mut self, mark_for: impl Fn(&str) -> Option<Mark>) -> Self {
        for graded in &mut self.checks {
            graded.mark = mark_for(&graded.check.name).filter(|_| self.graded);
        }
        self.added_up()
    }

    fn added_up(self) -> Self {
        Self {
            points: self.checks.iter().filter_map(GradedCheck::earned).sum(),
            undecided: self.worth_of(GradedCheck::needs_a_person),
            out_of: self.worth_of(GradedCheck::is_owed),
            ..self
        }
    }

    fn worth_of(&self, is_counted: fn(&GradedCheck) -> bool) -> Points {
        self.checks
            .iter()
            .filter(|graded| is_counted(graded))
            .map(|graded| graded.check.worth)
            .sum()
    }

    /// The check of this `name`, unless it is no part of the rubric.
    pub fn check(&self, name: &str) -> Option<&GradedCheck> {
        self.checks.iter().find(|graded| graded.check.name == name)
    }

    /// The check `builds`, if it has not passed, so that nothing else could be checked.
    pub fn unbuilt(&self) -> Option<&GradedCheck> {
        self.check(BUILDS.name).filter(|graded| graded.finding.outcome != Outcome::Pass)
    }

    /// Whether points hang on unknown checks.
    pub fn needs_a_person(&self) -> bool {
        self.undecided > Points::NONE
    }

    /// The points, once they are all decided.
    pub fn final_points(&self) -> Option<Points> {
        (self.graded && !self.needs_a_person()).then_some(self.points)
    }

    /// Whether every check that counts towards `out_of` has earned all its points.
    pub fn is_full(&self) -> bool {
        let mut owed = self.checks.iter().filter(|graded| graded.is_owed());
        owed.all(|graded| graded.earned() == Some(graded.check.worth))
    }
}

impl GradedCheck {
    /// Whether it carries points that are no extra credit.
    pub fn is_owed(&self) -> bool {
        self.check.worth > Points::NONE && self.check.kind != Kind::ExtraCredit
    }

    /// The points that a person has given it.
    pub fn marked_points(&self) -> Option<Points> {
        self.mark.as_ref()?.points
    }

    /// The points that it has earned, unless that is unknown.
    pub fn earned(&self) -> Option<Points> {
        self.marked_points().or(match self.finding.outcome {
            Outcome::Pass => Some(self.check.worth),
            Outcome::Fail => Some(Points::NONE),
            Outcome::Unknown => None,
        })
    }

    /// Whether it is owed, and is known to have earned less than it is worth.
    pub fn is_lost(&self) -> bool {
        self.is_owed() && self.earned().is_some_and(|earned| earned < self.check.worth)
    }

    /// Whether it carries points that nobody has decided.
    pub fn needs_a_person(&self) -> bool {
        self.check.worth > Points::NONE && self.earned().is_none()
    }
}
