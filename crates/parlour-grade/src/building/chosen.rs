//! From a student's work to the one program that is built, with what the report says of that choice.

use super::choice::{Choice, choose};
use super::language::Source;
use super::plan::{BuildError, Plan};
use super::sources::{Project, Sources};
use crate::class::download::Work;
use crate::exercises::Exercise;
use crate::referee::{Finding, SourceFile};
use parlour_play::words::listed;
use std::io;

/// The program that is taken to be meant.
pub struct Chosen<'a> {
    /// All the student's files, with the sources as the compilers here need them.
    pub work: &'a Work,
    pub main: &'a Source,
    pub project: &'a Project<'a>,
    sources: &'a Sources,
}

impl Chosen<'_> {
    /// The files that the `plan` builds, as the student wrote them.
    pub fn originals(&self, plan: &Plan) -> Vec<SourceFile> {
        self.sources.originals(self.main, plan.companions())
    }
}

/// Has `build` make the program in `work` that fits the `exercise`. It gives what was made, and the
/// finding for `builds`.
pub fn build_chosen_program<T>(
    exercise: &Exercise,
    mut work: Work,
    build: impl FnOnce(&Chosen) -> Result<T, BuildError>,
) -> Result<(T, Finding), BuildError> {
    let sources = &Sources::prepare(&mut work);
    let without_a_program = |finding| excuse_unreadable(&work, BuildError::Submission(finding));
    // A source that could not be read may be the program, or the part that it lacks.
    let unread = sources.unread.first();
    let choice = choose(sources, exercise);
    let Some(choice) = choice.filter(|choice| choice.is_on_topic || unread.is_none()) else {
        return Err(without_a_program(why_there_is_no_program(sources)));
    };
    let explanation = explain(&choice) + &work.notes_to_append();
    let project = &sources.project(choice.main);
    match build(&Chosen { work: &work, main: choice.main, project, sources }) {
        Ok(built) => {
            let mut note = format!("{} builds.{explanation}", choice.main.path);
            note.extend(unread.map(|unread| format!(" {unread}")));
            Ok((built, Finding::pass(note)))
        }
        Err(BuildError::Submission(finding)) => {
            let mut finding = unread.map_or(finding, Finding::unknown);
            finding.why += &explanation;
            Err(without_a_program(finding))
        }
        Err(error) => Err(error),
    }
}

/// The sources of the likeliest program in `work`, for a build whose commands do not say.
pub fn likeliest_sources(exercise: &Exercise, work: &Work) -> Vec<SourceFile> {
    let sources = Sources::read(work);
    choose(&sources, exercise).map_or_else(Vec::new, |Choice { main, .. }| {
        sources.originals(main, sources.project(main).companions_in(0))
    })
}

/// The `error` of a build, unless a file of the `work` could not be read, which may be its cause.
pub fn excuse_unreadable(work: &Work, error: BuildError) -> BuildError {
    if work.unreadable.is_empty() {
        return error;
    }
    let why = format!("{} cannot be read.", first_few(&work.unreadable));
    BuildError::Submission(Finding::unknown(why))
}

pub fn cannot_unpack(error: io::Error) -> BuildError {
    BuildError::Submission(Finding::unknown(format!("It cannot be unpacked: {error}.")))
}

fn why_there_is_no_program(sources: &Sources) -> Finding {
    match (sources.unread.first(), &sources.others[..]) {
        (Some(unread), _) => Finding::unknown(unread),
        (None, []) => Finding::fail("It holds no files, or only hidden ones."),
        (None, others) => Finding::unknown(format!(
            "It holds no source in C, C++, Java, Rust or Python, only {}.",
            first_few(others)
        )),
    }
}

/// A sentence on why a program was chosen, with a space before it, if there were others.
fn explain(Choice { main, reason, others, .. }: &Choice) -> String {
    if others.is_empty() {
        return String::new();
    }
    format!(" Parlour took {} because {reason}; there is also {}.", main.path, first_few(others))
}

/// The first few `names`, and how many more there are.
fn first_few(names: &[String]) -> String {
    const MOST: usize = 5;
    let more = (names.len() > MOST).then(|| format!("{} more", names.len() - MOST));
    listed(names.iter().take(MOST).chain(&more))
}
