//! `parlour grade`: one submission, one command, or a class.

mod output;

use super::reports::ReportFolder;
use crate::args::{GradeArgs, GradeFormat};
use crate::art::Line;
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::signals::StopRequests;
use crate::{layout, store, system};
use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_games::Rng;
use parlour_grade::grade::Grade;
use parlour_grade::profile::Profile;
use parlour_grade::run::{Graded, Grader, Sandbox, Submission};
use rayon::prelude::*;
use std::collections::BTreeSet;

/// Most of a job's time goes into waiting for a program or for the clock.
const JOBS_FOR_EACH_CORE: usize = 4;
const MOST_USUAL_JOBS: usize = 32;

/// Grades everyone. What goes wrong for one student does not stop the rest.
pub fn run(args: &GradeArgs, out: &mut Printer) -> Result<Exit> {
    if args.print_profile {
        out.say_all(args.exercise.default_profile().lines().map(Line::from))?;
        return Ok(Exit::Done);
    }
    let profile = read_profile(args)?;
    output::check(args)?;
    let submissions = submissions(args)?;
    let sandbox = sandbox(args)?;
    let mut reports =
        args.reports.as_deref().map(|it| ReportFolder::create(it, "grade")).transpose()?;
    let stop = StopRequests::listen()?;
    let is_stopped = || stop.is_asked();
    let grader = Grader::new(args.exercise, profile, sandbox, &is_stopped);
    let all = grade_all(args, &grader, &submissions)?;
    ensure!(!stop.is_asked(), "interrupted; no grades were written");

    let (grades, errors): (Vec<Grade>, BTreeSet<_>) =
        all.into_iter().map(|it| (it.grade, it.error)).unzip();
    let mut errors = Vec::from_iter(errors.into_iter().flatten());
    out.say_all(output::lines(args, args.format.unwrap_or(GradeFormat::Text), &grades)?)?;
    std::io::Write::flush(out)?;
    let written = grades.iter().filter_map(|grade| {
        Some(reports.as_mut()?.write(&file_stem(grade), |_| layout::grade::report(grade)))
    });
    let written = written.chain(args.out.iter().map(|path| output::write(args, path, &grades)));
    errors.extend(written.filter_map(Result::err).map(|error| format!("{error:#}")));
    layout::grade::reminder(&grades, args.reports.as_deref())
        .filter(|_| args.class.is_some())
        .iter()
        .for_each(|it| warn(it));
    errors.iter().for_each(|error| warn(&format!("parlour: {error}")));
    Ok(if errors.is_empty() {
        Exit::from_check(grades.iter().all(Grade::is_full))
    } else {
        Exit::BadInput
    })
}

fn read_profile(args: &GradeArgs) -> Result<Profile> {
    let Some(path) = &args.profile else { return Ok(Profile::default()) };
    args.exercise
        .read_profile(&store::text::read(path, 1)?)
        .with_context(|| path.display().to_string())
}

fn submissions(args: &GradeArgs) -> Result<Vec<Submission>> {
    let (path, submissions) = match (&args.class, &args.submission) {
        (Some(path), _) => {
            (path, Submission::class(path, |it| output::is_the_instructors(args, it)))
        }
        (_, Some(path)) => (path, Submission::at(path).map(|one| vec![one])),
        _ => return Ok(Vec::new()),
    };
    submissions.with_context(|| format!("cannot read {}", path.display()))
}

/// The sandbox. One program, which is most likely the user's own, is run even if there is none.
fn sandbox(args: &GradeArgs) -> Result<Option<Sandbox>> {
    if args.no_sandbox {
        return Ok(None);
    }
    let risk = "can read and change your files, and use the network";
    match Sandbox::new(args.class.as_deref().or(args.submission.as_deref())) {
        Ok(sandbox) => return Ok(Some(sandbox)),
        Err(reason) if args.class.is_some() => {
            bail!(
                "there is no sandbox: {reason}. Without one, students' programs {risk}; to allow that, add --no-sandbox"
            )
        }
        Err(reason) => {
            warn(&format!("parlour: warning: there is no sandbox: {reason}. The program {risk}."))
        }
    }
    Ok(None)
}

/// Grades side by side, and shows the progress on a terminal.
fn grade_all(args: &GradeArgs, grader: &Grader, submissions: &[Submission]) -> Result<Vec<Graded>> {
    let style = ProgressStyle::with_template("{elapsed_precise} {wide_bar} {pos} of {len} graded")?;
    let progress = ProgressBar::new(submissions.len().max(1) as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(std::time::Duration::from_millis(250));
    let seed = system::random_word()?;
    if let Some(command) = &args.run {
        return Ok(vec![grader.command(command, &mut Rng::from_seed(&seed))]);
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = args.jobs.map_or((JOBS_FOR_EACH_CORE * cores).min(MOST_USUAL_JOBS), usize::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.min(submissions.len())).build();
    let grade = |submission: &Submission| {
        let graded = grader
            .submission(submission, &mut Rng::from_seed(&(seed.clone() + &submission.student)));
        progress.inc(1);
        graded
    };
    Ok(pool
        .context("cannot start the threads")?
        .install(|| submissions.par_iter().with_max_len(1).map(grade).collect()))
}

/// The student's name, as far as it suits a file.
fn file_stem(grade: &Grade) -> String {
    let name =
        grade.student.replace(|it: char| !it.is_alphanumeric() && !" ()_-.".contains(it), "_");
    name.trim_start_matches(['.', '_', '-']).chars().take(50).collect()
}
