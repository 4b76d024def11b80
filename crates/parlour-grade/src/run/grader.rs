//! Grading a submission or a command, so that a grade comes of it whatever goes wrong.

use super::build::BuildError;
use super::build_folder::BuildFolder;
use super::grading::{Grading, grade_of_unbuilt};
use super::roster::Submission;
use super::sandbox::Sandbox;
use super::tools::Tools;
use crate::exercises::{BUILDS, Exercise};
use crate::grade::Grade;
use crate::profile::Profile;
use crate::referee::{Finding, Outcome, Scorecard};

/// Grades any number of submissions, on any number of threads.
pub struct Grader<'a> {
    exercise: &'static Exercise,
    profile: Profile,
    seed: Option<String>,
    sandbox: Option<Sandbox>,
    tools: Tools,
    is_stopped: &'a (dyn Fn() -> bool + Sync),
}

/// A grade, and what was wrong with the machine if that kept it from being made.
pub struct Graded {
    /// The grade. After an error, all of it is unknown.
    pub grade: Grade,
    /// What must be put right on this machine, such as a missing compiler.
    pub error: Option<String>,
}

impl<'a> Grader<'a> {
    /// A grader that gives up whatever it is doing once `is_stopped` says so. Its choices come
    /// from `seed`, or else from the work that it grades.
    pub fn new(
        exercise: &'static Exercise,
        profile: Profile,
        seed: Option<String>,
        sandbox: Option<Sandbox>,
        is_stopped: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self { exercise, profile, seed, sandbox, tools: Tools::default(), is_stopped }
    }

    /// Grades a submission.
    pub fn submission(&self, submission: &Submission) -> Graded {
        let (student, id) = (&submission.student, submission.id.as_deref());
        self.grade(student, id, |grading| grading.submission(submission))
    }

    /// Grades the program that a shell `command` runs from the current folder.
    pub fn command(&self, command: &str) -> Graded {
        self.grade(command, None, |grading| grading.command(command))
    }

    fn grade(
        &self,
        student: &str,
        id: Option<&str>,
        work: impl FnOnce(&mut Grading) -> Result<Grade, BuildError>,
    ) -> Graded {
        let profile = self.profile.for_student(student, id);
        let unbuilt = |finding| grade_of_unbuilt(self.exercise, profile, finding);
        let (grade, error) = match self.in_a_new_folder(profile, work) {
            Ok(grade) => (grade, None),
            Err(BuildError::Submission(finding)) => (unbuilt(finding), None),
            Err(BuildError::Machine(error)) => {
                let finding = Finding::unknown(format!("Parlour could not try it: {error}."));
                (unbuilt(finding), Some(error))
            }
        };
        Graded { grade: Grade { student: student.into(), id: id.map(Into::into), ..grade }, error }
    }

    /// Does the `work`. If it is cut short, what it has found is set aside.
    fn in_a_new_folder(
        &self,
        profile: &Profile,
        work: impl FnOnce(&mut Grading) -> Result<Grade, BuildError>,
    ) -> Result<Grade, BuildError> {
        let folder = BuildFolder::create(&self.tools, self.sandbox.as_ref(), self.is_stopped)
            .map_err(|error| {
                BuildError::Machine(format!("no scratch folder can be made: {}", error.kind()))
            })?;
        let mut grading =
            Grading { exercise: self.exercise, profile, folder, seed: self.seed.clone() };
        let result = work(&mut grading);
        match grading.folder.cutoff.reason() {
            Some(reason) => Ok(self.grade_cut_short(profile, result.ok(), reason)),
            None => result,
        }
    }

    /// The grade of work that was cut short for this `reason`. Of the `partial` grade, only a
    /// finished build stands.
    fn grade_cut_short(&self, profile: &Profile, partial: Option<Grade>, reason: &str) -> Grade {
        let stopped = Finding::unknown(format!("Parlour stopped: {reason}. Grade it again."));
        let built = partial
            .into_iter()
            .flat_map(|grade| grade.checks)
            .find(|graded| graded.check == BUILDS && graded.finding.outcome == Outcome::Pass);
        let Some(built) = built else { return grade_of_unbuilt(self.exercise, profile, stopped) };
        let mut card = Scorecard::default();
        for &check in self.exercise.checks {
            card.record(check, if check == BUILDS { &built.finding } else { &stopped }.clone());
        }
        Grade::new(self.exercise, profile, &card)
    }
}
