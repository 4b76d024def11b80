//! `parlour grade`: one submission, one command, or a class.

mod class;
mod gradebook_file;
mod kept_grades;
mod marks_file;
mod output;
mod own_paths;
mod round;
mod student_files;
mod submissions;

use super::reports::ReportFolder;
use super::sheet::{format_of, save_and_keep};
use crate::args::GradeArgs;
use crate::art::Line;
use crate::exit::Exit;
use crate::printer::{Printer, warn};
use crate::signals::StopRequests;
use crate::store;
use anyhow::{Context, Result, bail};
use kept_grades::KeptGrades;
use own_paths::OwnPaths;
use parlour_grade::class::download::Submission;
use parlour_grade::class::gradebook::Gradebook;
use parlour_grade::grade::{Grade, Rubric, kept};
use parlour_grade::profile::Profile;
use parlour_grade::run::{Grader, Sandbox};
use parlour_play::study::RowFormat;
use parlour_play::words::counted;
use round::Round;
use std::collections::BTreeSet;

/// Grades everyone. What goes wrong for one student does not stop the rest.
pub fn run(args: &GradeArgs, out: &mut Printer) -> Result<Exit> {
    if args.print_profile {
        out.say_all(args.exercise.default_profile().lines().map(Line::from))?;
        return Ok(Exit::Done);
    }
    // Whatever can be refused is refused before anyone is graded.
    let (profile, profile_text) = read_profile(args)?;
    own_paths::check(args)?;
    let own_paths = &OwnPaths::new(args);
    let download = submissions::read(args, own_paths)?;
    if args.class.is_some() {
        warn_of_unmatched_students(&profile, &download.submissions);
    }
    let rubric = &Rubric::new(args.exercise, &profile);
    let class = &not_graded(args, rubric, &download.submissions);
    let marks =
        args.marks.as_ref().map(|path| marks_file::read(path, rubric, class)).transpose()?;
    let gradebook = gradebook_file::read(args, download.form, class)?;
    let sandbox = sandbox(args)?;
    let mut dialogs = args.dialogs.as_deref().map(ReportFolder::for_test_runs).transpose()?;
    let (mut reports, mut kept) = (Vec::new(), None);
    if let Some(path) = &args.reports {
        let mut folder = ReportFolder::create(path, "grade")?;
        reports =
            class.iter().map(|grade| folder.claim(&student_files::file_stem(grade))).collect();
        let settings =
            kept::settings_digest(args.exercise.name, &profile_text, args.seed.as_deref());
        kept = Some(KeptGrades::open(path, settings)?);
    }

    let stop = &StopRequests::listen()?;
    let is_stopped = || stop.is_asked();
    let grader =
        &Grader::new(args.exercise, profile, rubric, args.seed.clone(), sandbox, &is_stopped);
    let submissions = &download.submissions;
    let round = Round { args, own_paths, grader, stop, class, submissions, reports, kept, marks };
    let results = round.grade_all()?;
    let mut notes = class::notes_on_the_round(&round, &results);
    // One missing compiler is told of once, however many students it has hit.
    let mut errors: BTreeSet<String> =
        results.iter().flat_map(|result| result.errors.clone()).collect();
    let grades: Vec<Grade> = results.into_iter().map(|result| result.grade).collect();
    let not_graded = grades.iter().filter(|grade| !grade.graded).count();
    if not_graded == grades.len() {
        bail!("interrupted; no grades were written");
    }

    // The files come first, as there may be no terminal any more to print on.
    let mut written = vec![
        save_out(args, rubric, gradebook.as_ref(), &grades, &mut notes),
        add_to_the_marks(args, rubric, &grades, &mut notes),
    ];
    if let Some(folder) = &mut dialogs {
        let graded = grades.iter().filter(|grade| grade.graded);
        written.extend(graded.map(|grade| student_files::save_test_runs(args, folder, grade)));
    }
    errors.extend(written.into_iter().filter_map(Result::err).map(|error| format!("{error:#}")));
    if not_graded > 0 {
        errors
            .insert(format!("interrupted, with {} not graded", counted(not_graded, "submission")));
    }

    out.say_all(output::sheet(args, rubric, RowFormat::Text, &grades)?.finish())?;
    std::io::Write::flush(out)?;
    for note in class::summary(args, &grades).iter().chain(&notes) {
        warn(note);
    }
    for error in &errors {
        warn(&format!("parlour: {error}"));
    }
    Ok(if errors.is_empty() {
        Exit::from_check(grades.iter().all(Grade::is_full))
    } else {
        Exit::BadInput
    })
}

/// The profile, and its text.
fn read_profile(args: &GradeArgs) -> Result<(Profile, String)> {
    let Some(path) = &args.profile else { return Ok(Default::default()) };
    let text = store::text::read(path, 1)?;
    let profile = args.exercise.read_profile(&text).with_context(|| path.display().to_string())?;
    Ok((profile, text))
}

/// Everyone who is to be graded. The program of `--run` is named by its command.
fn not_graded(args: &GradeArgs, rubric: &Rubric, submissions: &[Submission]) -> Vec<Grade> {
    let nobody = Grade::not_graded(rubric);
    let students = submissions.iter().map(|Submission { student, id, late, .. }| Grade {
        student: student.clone(),
        id: id.clone(),
        late: *late,
        ..nobody.clone()
    });
    let command = args.run.clone().map(|student| Grade { student, ..nobody.clone() });
    students.chain(command).collect()
}

/// Writes the gradebook's import to `--out`, or else the sheet, and adds to the `notes`.
fn save_out(
    args: &GradeArgs,
    rubric: &Rubric,
    gradebook: Option<&Gradebook>,
    grades: &[Grade],
    notes: &mut Vec<String>,
) -> Result<()> {
    let Some(path) = &args.out else { return Ok(()) };
    let Some(gradebook) = gradebook else {
        return output::sheet(args, rubric, format_of(path), grades)?.save(path);
    };
    let import = gradebook.filled(grades);
    save_and_keep(path, import.text.as_bytes())?;
    notes.extend(import.notes);
    Ok(())
}

fn add_to_the_marks(
    args: &GradeArgs,
    rubric: &Rubric,
    grades: &[Grade],
    notes: &mut Vec<String>,
) -> Result<()> {
    let Some(path) = &args.marks else { return Ok(()) };
    let added = marks_file::add_rows(path, rubric, grades)?;
    if added > 0 {
        notes.push(format!("Added {} to {}.", counted(added, "empty row"), path.display()));
    }
    Ok(())
}

fn warn_of_unmatched_students(profile: &Profile, class: &[Submission]) {
    let names = class.iter().map(|submission| submission.student.as_str());
    let ids = class.iter().filter_map(|submission| submission.id.as_deref());
    for name in profile.unmatched_students(&names.chain(ids).collect::<Vec<_>>()) {
        warn(&format!(
            "parlour: warning: the profile's [students.{name:?}] matches no name or id in the class."
        ));
    }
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
