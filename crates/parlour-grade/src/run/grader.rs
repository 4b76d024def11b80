//! Grading a submission or a command, so that a grade comes of it whatever goes wrong.

use super::build::BuildError;
use super::build_folder::BuildFolder;
use super::grading::{Grading, grade_of_unbuilt};
use super::roster::Submission;
use super::sandbox::Sandbox;
use super::tools::Tools;
use crate::exercises::Exercise;
use crate::grade::Grade;
use crate::profile::Profile;
use crate::referee::Finding;
use parlour_games::Rng;

/// Grades any number of submissions, on any number of threads.
pub struct Grader<'a> {
    exercise: &'static Exercise,
    profile: Profile,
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
        let result = self.begin(rng).and_then(|mut grading| grading.submission(submission));
        self.conclude(result, &submission.student, submission.id.clone())
    }

    /// Grades the program that a shell `command` runs from the current folder.
    pub fn command(&self, command: &str, rng: &mut Rng) -> Graded {
        let result = self.begin(rng).and_then(|mut grading| grading.command(command));
        self.conclude(result, command, None)
    }

    fn begin<'g>(&'g self, rng: &'g mut Rng) -> Result<Grading<'g>, BuildError> {
        let folder = BuildFolder::create(&self.tools, self.sandbox.as_ref(), self.is_stopped)
            .map_err(|error| {
                BuildError::Machine(format!("no scratch folder can be made: {error}"))
            })?;
        Ok(Grading { exercise: self.exercise, profile: &self.profile, folder, rng })
    }

    fn conclude(
        &self,
        result: Result<Grade, BuildError>,
        student: &str,
        id: Option<String>,
    ) -> Graded {
        let unbuilt = |finding| grade_of_unbuilt(self.exercise, &self.profile, finding);
        let (grade, error) = match result {
            Ok(grade) => (grade, None),
            Err(BuildError::Submission(finding)) => (unbuilt(finding), None),
            Err(BuildError::Machine(error)) => {
                let finding = Finding::unknown(format!("Parlour could not try it: {error}."));
                (unbuilt(finding), Some(error))
            }
        };
        Graded { grade: Grade { student: student.into(), id, ..grade }, error }
    }
}
