//! Grading a submission or a command, so that a grade comes of it whatever goes wrong.

use super::build::Unbuilt;
use super::commands;
use super::roster::Submission;
use super::sandbox::Sandbox;
use super::tools::Tools;
use super::workshop::Workshop;
use crate::exercises::{BUILDS, Exercise};
use crate::grade::Grade;
use crate::profile::Profile;
use crate::referee::{Finding, Outcome, Scorecard};
use parlour_games::Rng;
use std::io;

/// Grades any number of submissions, on any number of threads.
pub struct Grader<'a> {
    pub(super) exercise: &'static Exercise,
    pub(super) profile: Profile,
    sandbox: Option<Sandbox>,
    pub(super) tools: Tools,
    is_stopped: &'a (dyn Fn() -> bool + Sync),
}

/// A grade, and what was wrong with the machine if that kept it from being made.
pub struct Graded {
    /// The grade. After an error, all of it is unknown.
    pub grade: Grade,
    /// A missing compiler, say.
    pub error: Option<String>,
}

impl<'a> Grader<'a> {
    /// A grader that gives up whatever it is doing once `is_stopped` says so.
    pub fn new(
        exercise: &'static Exercise,
        profile: Profile,
        sandbox: Option<Sandbox>,
        is_stopped: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self { exercise, profile, sandbox, tools: Tools::default(), is_stopped }
    }

    /// Grades a submission. Its program must not be able to foresee `rng`.
    pub fn submission(&self, submission: &Submission, rng: &mut Rng) -> Graded {
        let result = self.workshop().and_then(|workshop| {
            let left_out = submission.unpack(&workshop.sources()).map_err(unreadable)?;
            let result = match &self.profile.run {
                Some(run) => self.by_the_profile(&workshop, run, rng),
                None => self.best_program(&workshop, rng),
            };
            let has_built =
                result.as_ref().is_ok_and(|grade| grade.outcome(BUILDS) == Some(Outcome::Pass));
            match has_built || left_out.is_empty() {
                true => result,
                false => Err(Unbuilt::Result(Finding::unknown(format!(
                    "{} cannot be read.",
                    listed(&left_out)
                )))),
            }
        });
        self.conclude(result, &submission.student, submission.id.clone())
    }

    /// Grades the program that a shell `command` runs from the current folder.
    pub fn command(&self, command: &str, rng: &mut Rng) -> Graded {
        let result = self.workshop().and_then(|workshop| {
            let script = commands::from_here(command, &self.tools, &workshop.sources());
            let script = script.map_err(|error| Unbuilt::Error(error.to_string()))?;
            self.play(
                &workshop,
                &script,
                &workshop.sources(),
                "There is nothing to build.".into(),
                rng,
            )
        });
        self.conclude(result, command, None)
    }

    fn workshop(&self) -> Result<Workshop<'_>, Unbuilt> {
        let workshop = Workshop::open(&self.tools, self.sandbox.as_ref(), self.is_stopped);
        workshop.map_err(|error| Unbuilt::Error(format!("no scratch folder can be made: {error}")))
    }

    fn conclude(
        &self,
        result: Result<Grade, Unbuilt>,
        student: &str,
        id: Option<String>,
    ) -> Graded {
        let (grade, error) = match result {
            Ok(grade) => (grade, None),
            Err(Unbuilt::Result(finding)) => (self.unbuilt(finding), None),
            Err(Unbuilt::Error(error)) => (
                self.unbuilt(Finding::unknown(format!("Parlour could not try it: {error}."))),
                Some(error),
            ),
        };
        Graded { grade: Grade { student: student.into(), id, ..grade }, error }
    }

    pub(super) fn unbuilt(&self, finding: Finding) -> Grade {
        let mut card = Scorecard::default();
        card.record(BUILDS, finding);
        self.grade(&card)
    }

    pub(super) fn grade(&self, card: &Scorecard) -> Grade {
        Grade::new(self.exercise, &self.profile, card)
    }
}

pub(super) fn unreadable(error: io::Error) -> Unbuilt {
    Unbuilt::Result(Finding::unknown(format!("It cannot be unpacked: {error}.")))
}

/// The first few `names`.
pub(super) fn listed(names: &[String]) -> String {
    const MOST: usize = 5;
    let more = names.len().checked_sub(MOST).filter(|&more| more > 0);
    names[..names.len().min(MOST)].join(", ")
        + &more.map(|more| format!(" and {more} more")).unwrap_or_default()
}
