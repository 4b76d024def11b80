//! Grading a submission or a command, so that a grade comes of it whatever goes wrong.

use super::build_folder::BuildFolder;
use super::grading::Grading;
use super::sandbox::Sandbox;
use super::tools::Tools;
use crate::building::BuildError;
use crate::class::download::Work;
use crate::exercises::{BUILDS, Exercise, with_only_a_build};
use crate::grade::{Grade, Rubric};
use crate::profile::Profile;
use crate::referee::{Finding, Scorecard};
use std::io;
use std::path::Path;

/// Grades any number of submissions, on any number of threads.
pub struct Grader<'a> {
    exercise: &'static Exercise,
    profile: Profile,
    rubric: &'a Rubric,
    seed: Option<String>,
    sandbox: Option<Sandbox>,
    tools: Tools,
    is_stopped: &'a (dyn Fn() -> bool + Sync),
}

/// A grade, and what was wrong with the machine if that kept it from being made.
pub struct Graded {
    /// The grade, whose student is still to be named. After an error, all of it is unknown.
    pub grade: Grade,
    /// Whether the work was done to its end, so that grading it again would change nothing.
    pub is_finished: bool,
    /// What must be put right on this machine, such as a missing compiler.
    pub error: Option<String>,
}

impl<'a> Grader<'a> {
    /// A grader that gives up whatever it is doing once `is_stopped` says so. Its choices come
    /// from `seed`, or else from the work that it grades. The `rubric` is that of the `exercise` and
    /// the `profile`.
    pub fn new(
        exercise: &'static Exercise,
        profile: Profile,
        rubric: &'a Rubric,
        seed: Option<String>,
        sandbox: Option<Sandbox>,
        is_stopped: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self { exercise, profile, rubric, seed, sandbox, tools: Tools::default(), is_stopped }
    }

    /// What everyone is graded on.
    pub fn rubric(&self) -> &Rubric {
        self.rubric
    }

    /// Grades the `work` of the `student` with this `id`. If it could not be unpacked, the grade says why.
    pub fn work(&self, student: &str, id: Option<&str>, work: io::Result<Work>) -> Graded {
        self.grade(student, id, |grading| grading.work(work))
    }

    /// Grades the program that a shell `command` runs from the current folder. It is given no file or
    /// folder that `is_private`.
    pub fn command(&self, command: &str, is_private: &dyn Fn(&Path) -> bool) -> Graded {
        self.grade(command, None, |grading| grading.command(command, is_private))
    }

    fn grade(
        &self,
        student: &str,
        id: Option<&str>,
        work: impl FnOnce(&mut Grading) -> Result<Scorecard, BuildError>,
    ) -> Graded {
        let profile = self.profile.for_student(student, id);
        let (result, was_cut_short) = self.in_a_new_folder(profile, work);
        let error = match &result {
            Err(BuildError::Machine(error)) => Some(error.clone()),
            _ => None,
        };
        let card = result.unwrap_or_else(|error| error.scorecard());
        let is_finished = !was_cut_short && error.is_none();
        Graded { grade: Grade::new(self.rubric, &card), is_finished, error }
    }

    /// Does the `work`, and says whether it was cut short. What it has found is then set aside.
    fn in_a_new_folder(
        &self,
        profile: &Profile,
        work: impl FnOnce(&mut Grading) -> Result<Scorecard, BuildError>,
    ) -> (Result<Scorecard, BuildError>, bool) {
        let folder = match BuildFolder::create(&self.tools, self.sandbox.as_ref(), self.is_stopped)
        {
            Ok(folder) => folder,
            Err(error) => {
                let why = format!("no scratch folder can be made: {}", error.kind());
                return (Err(BuildError::Machine(why)), true);
            }
        };
        let mut grading = Grading {
            exercise: self.exercise,
            profile,
            rubric: self.rubric,
            folder,
            seed: self.seed.clone(),
        };
        let result = work(&mut grading);
        match grading.folder.cutoff.reason() {
            Some(reason) => (Ok(self.cut_short(result.ok(), reason)), true),
            None => (result, false),
        }
    }

    /// The findings on work that was cut short for this `reason`. Of the `partial` ones, only a
    /// finished build stands.
    fn cut_short(&self, partial: Option<Scorecard>, reason: &str) -> Scorecard {
        let stopped = Finding::cut_short(reason);
        let built =
            partial.and_then(|card| card.finding_named(BUILDS.name)).filter(Finding::is_pass);
        let Some(built) = built else { return with_only_a_build(stopped) };
        let mut card = with_only_a_build(built);
        for &check in self.exercise.checks.iter().filter(|&&check| check != BUILDS) {
            card.record(check, stopped.clone());
        }
        card
    }
}
