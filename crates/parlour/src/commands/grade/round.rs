//! One round of grading: everyone side by side, with each grade kept and reported as soon as it is made.

use super::kept_grades::{Kept, KeptGrades};
use super::own_paths::OwnPaths;
use crate::args::GradeArgs;
use crate::commands::reports::ReportFile;
use crate::signals::StopRequests;
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_grade::class::download::Submission;
use parlour_grade::class::marks::Marks;
use parlour_grade::grade::Grade;
use parlour_grade::run::Grader;
use rayon::prelude::*;
use std::path::Path;

/// A job and its program take turns, and a second job fills the gaps. More would only add to the
/// memory that compilers take at once.
const JOBS_FOR_EACH_CORE: usize = 2;
const MOST_USUAL_JOBS: usize = 32;

/// All that grading a class needs.
pub struct Round<'a> {
    pub args: &'a GradeArgs,
    pub own_paths: &'a OwnPaths,
    pub grader: &'a Grader<'a>,
    pub stop: &'a StopRequests,
    /// Everyone, as not graded.
    pub class: &'a [Grade],
    /// Their work, in the same order. For `--run` there is none.
    pub submissions: &'a [Submission],
    /// The files for their reports, in the same order, if there are to be any.
    pub reports: Vec<ReportFile>,
    pub kept: Option<KeptGrades>,
    pub marks: Option<Marks>,
}

/// What a round has brought for one student.
pub struct StudentResult {
    /// The grade, with a person's marks.
    pub grade: Grade,
    /// Whether the grade is from an earlier run.
    pub was_kept: bool,
    /// Whether the work differs from that of an earlier run.
    pub has_changed: bool,
    /// What is wrong with the machine, or could not be written.
    pub errors: Vec<String>,
}

impl Round<'_> {
    /// Grades everyone, and shows the progress on a terminal. Once a stop is asked for, only kept grades
    /// are added.
    pub fn grade_all(&self) -> Result<Vec<StudentResult>> {
        let style =
            ProgressStyle::with_template("{elapsed_precise} {wide_bar} {pos} of {len} graded")?;
        let progress = ProgressBar::new(self.class.len() as u64)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        if !progress.is_hidden() {
            progress.enable_steady_tick(std::time::Duration::from_millis(250));
        }
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let usual_jobs = (JOBS_FOR_EACH_CORE * cores).min(MOST_USUAL_JOBS);
        let jobs = self.args.jobs.map_or(usual_jobs, usize::from).min(self.class.len());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
        let grade = |index: usize| {
            let result = self.grade_and_report(index);
            progress.inc(1);
            result
        };
        let everyone = (0..self.class.len()).into_par_iter().with_max_len(1);
        Ok(pool.context("cannot start the threads")?.install(|| everyone.map(grade).collect()))
    }

    fn grade_and_report(&self, index: usize) -> StudentResult {
        let mut result = self.find_or_grade(index);
        if let Some(marks) = &self.marks {
            result.grade = marks.applied_to(index, result.grade);
        }
        if let Some(file) = self.reports.get(index).filter(|_| result.grade.graded)
            && let Err(error) = file.write(&result.grade.report())
        {
            result.errors.push(format!("{error:#}"));
        }
        result
    }

    fn find_or_grade(&self, index: usize) -> StudentResult {
        let student = &self.class[index];
        // After a stop, work is unpacked only to look for the grade that was kept of it.
        let is_needed = self.kept.is_some() || !self.stop.is_asked();
        let work = self.submissions.get(index).filter(|_| is_needed).map(Submission::work);
        // Work that cannot be unpacked has no digest. The grader says why, and does so in each run.
        let store = self
            .kept
            .as_ref()
            .and_then(|kept| Some((kept, work.as_ref()?.as_ref().ok()?.digest())));
        let found = match &store {
            Some((kept, work)) => kept.find(student, work, self.grader.rubric()),
            None => Kept::Nothing,
        };
        let mut result = StudentResult {
            grade: student.clone(),
            was_kept: matches!(found, Kept::Current(_)),
            has_changed: matches!(found, Kept::OfOtherWork),
            errors: Vec::new(),
        };
        if let Kept::Current(grade) = found {
            return StudentResult { grade: grade.named_as(student), ..result };
        }
        if self.stop.is_asked() {
            return result;
        }

        let is_private = |path: &Path| self.own_paths.is_private(path);
        let graded = match work {
            Some(work) => self.grader.work(&student.student, student.id.as_deref(), work),
            None => self.grader.command(&student.student, &is_private),
        };
        // The signal that asks for a stop may also have hit a compiler.
        if self.stop.is_asked() {
            return result;
        }
        result.grade = graded.grade.named_as(student);
        result.errors.extend(graded.error);
        if let Some((kept, work)) = &store
            && graded.is_finished
            && !matches!(found, Kept::Unreadable)
            && let Err(error) = kept.keep(&result.grade, work)
        {
            result.errors.push(format!("{error:#}"));
        }
        result
    }
}
