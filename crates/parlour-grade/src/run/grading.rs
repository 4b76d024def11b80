//! Grading one submission: choosing the commands that build and run it, and calling the referee.

use super::build::{BuildError, build, build_by_recipe};
use super::build_folder::BuildFolder;
use super::commands;
use super::fingerprint::fingerprint;
use super::input_detector::InputDetector;
use super::language::Source;
use super::limits::Limits;
use super::recipe::Recipe;
use super::roster::Submission;
use super::sandbox::Script;
use super::sources::Sources;
use crate::exercises::{BUILDS, Exercise};
use crate::grade::Grade;
use crate::profile::Profile;
use crate::referee::{Finding, Outcome, Program, Scorecard, Seed, Stop};
use parlour_games::Rng;
use std::io;
use std::path::{Path, PathBuf};

/// Of the programs in one submission, so many are tried.
const MOST_PROGRAMS: usize = 5;

/// The grading of one submission or command.
pub struct Grading<'a> {
    pub exercise: &'a Exercise,
    pub profile: &'a Profile,
    pub folder: BuildFolder<'a>,
    /// What the referee's choices come from. Unless it is given, it is taken from the work.
    pub seed: Option<String>,
}

impl Grading<'_> {
    /// Unpacks, builds and grades a submission.
    pub fn submission(&mut self, submission: &Submission) -> Result<Grade, BuildError> {
        let unreadable = submission.unpack(&self.folder.sources()).map_err(cannot_unpack)?;
        if self.seed.is_none() {
            self.seed = Some(fingerprint(&self.folder.sources()).map_err(cannot_unpack)?);
        }
        let result = match &self.profile.run {
            Some(run) => self.with_the_profiles_commands(run),
            None => self.best_program(),
        };
        // A file that could not be read may be why nothing builds.
        let has_built =
            result.as_ref().is_ok_and(|grade| grade.outcome(BUILDS) == Some(Outcome::Pass));
        if has_built || unreadable.is_empty() {
            return result;
        }
        let why = format!("{} cannot be read.", first_few(&unreadable));
        Err(BuildError::Submission(Finding::unknown(why)))
    }

    /// Grades the program that a shell `command` runs from the current folder.
    pub fn command(&mut self, command: &str) -> Result<Grade, BuildError> {
        self.seed.get_or_insert_with(|| command.into());
        let sources = self.folder.sources();
        let script = commands::from_current_folder(command, self.folder.tools, &sources)
            .map_err(|error| BuildError::Machine(error.to_string()))?;
        self.judge(&script, &sources, "There is nothing to build.")
    }

    fn with_the_profiles_commands(&mut self, run: &str) -> Result<Grade, BuildError> {
        let tools = self.folder.tools;
        let sources = innermost_folder(self.folder.sources(), run).map_err(cannot_unpack)?;
        let mut built = None;
        if let Some(command) = &self.profile.build {
            let script = commands::script(&format!("exec </dev/null; {command}"), tools);
            built = Some(build(&self.folder, &sources, &[script])?);
        }
        let folder = built.as_ref().map_or(sources, |built| built.work());
        let run = commands::pinned_if_plain(run, tools, &folder)
            .map_err(|error| BuildError::Machine(error.to_string()))?;
        self.judge(&run, &folder, "The profile's commands were used.")
    }

    /// Grades each program that may be the one meant, and gives the best grade. Short of full
    /// marks, an error of the machine's comes first, as the program that it hit may be the best.
    fn best_program(&mut self) -> Result<Grade, BuildError> {
        let sources = Sources::prepare(&self.folder.sources()).map_err(cannot_unpack)?;
        let mains = sources.mains(self.exercise);
        let mut best: Option<Grade> = None;
        let mut first_error = None;
        for main in mains.iter().take(MOST_PROGRAMS) {
            let grade = match self.one_program(&sources, main, &mains) {
                Ok(grade) => grade,
                Err(BuildError::Submission(finding)) => {
                    grade_of_unbuilt(self.exercise, self.profile, finding)
                }
                Err(error) => {
                    first_error.get_or_insert(error);
                    continue;
                }
            };
            if grade.is_full() {
                return Ok(grade);
            }
            if best.as_ref().is_none_or(|best| grade.points > best.points) {
                best = Some(grade);
            }
        }
        if let Some(error) = first_error {
            return Err(error);
        }
        best.ok_or_else(|| {
            BuildError::Submission(match &sources.others[..] {
                [] => Finding::fail("It holds no files, or only hidden ones."),
                others => Finding::unknown(format!(
                    "It holds no source in C, C++, Java, Rust or Python, only {}.",
                    first_few(others)
                )),
            })
        })
    }

    /// Builds and grades the program that starts in `main`, one of the `mains`.
    fn one_program(
        &mut self,
        sources: &Sources,
        main: &Source,
        mains: &[&Source],
    ) -> Result<Grade, BuildError> {
        let recipe =
            Recipe::new(main, &sources.project(main), &self.folder.sources(), self.folder.tools)
                .map_err(BuildError::Machine)?;
        let built = build_by_recipe(&self.folder, main.language, &recipe)?;
        let others: Vec<String> = mains
            .iter()
            .map(|other| other.path.clone())
            .filter(|path| *path != main.path)
            .collect();
        let note = if others.is_empty() {
            format!("{} builds.", main.path)
        } else {
            format!("{} builds, and did best. There is also {}.", main.path, first_few(&others))
        };
        let run = self.first_that_starts(&recipe.runs, &built.work());
        self.judge(run, &built.work(), &note)
    }

    /// The first of the `runs` that does not end at once with an error, or else the very first.
    fn first_that_starts<'s>(&self, runs: &'s [Script], built: &Path) -> &'s Script {
        let limits = Limits::of_a_run(self.exercise, self.profile);
        let starts = |run: &&Script| {
            let mut program = self.folder.program(run, built, limits, InputDetector::default());
            !matches!(program.start(Seed::default()).stop, Stop::Ended(1..))
        };
        match runs {
            [only] => only,
            _ => runs.iter().find(starts).unwrap_or(&runs[0]),
        }
    }

    /// Has the referee judge runs of `script` in copies of `built`. The `note` says what was built.
    fn judge(&mut self, script: &Script, built: &Path, note: &str) -> Result<Grade, BuildError> {
        let limits = Limits::of_a_run(self.exercise, self.profile);
        let mut program = self.folder.program(script, built, limits, InputDetector::default());
        let rng = || Rng::from_seed(self.seed.as_deref().unwrap_or_default());
        let mut card = self.exercise.judge(self.profile, &mut program, &mut rng());
        if program.was_typed_at_too_soon() {
            card = self.exercise.judge(self.profile, &mut program, &mut rng());
        }
        if let Some(error) = program.missing_command.take() {
            return Err(BuildError::Machine(error));
        }
        card.record(BUILDS, Finding::pass(note));
        Ok(Grade::new(self.exercise, self.profile, &card))
    }
}

/// The grade of a program that could not be run, with this `finding` for `builds`.
pub fn grade_of_unbuilt(exercise: &Exercise, profile: &Profile, finding: Finding) -> Grade {
    let mut card = Scorecard::default();
    card.record(BUILDS, finding);
    Grade::new(exercise, profile, &card)
}

/// A zip often holds one folder, which holds the work. This goes down through such folders, but
/// not into one that the command `run` names.
fn innermost_folder(mut folder: PathBuf, run: &str) -> io::Result<PathBuf> {
    while let [only] = &folder.read_dir()?.flatten().collect::<Vec<_>>()[..]
        && only.path().is_dir()
        && !run.contains(&format!("{}/", only.file_name().display()))
    {
        folder = only.path();
    }
    Ok(folder)
}

fn cannot_unpack(error: io::Error) -> BuildError {
    BuildError::Submission(Finding::unknown(format!("It cannot be unpacked: {error}.")))
}

/// The first few `names`, and how many more there are.
fn first_few(names: &[String]) -> String {
    const MOST: usize = 5;
    if names.len() <= MOST {
        names.join(", ")
    } else {
        format!("{} and {} more", names[..MOST].join(", "), names.len() - MOST)
    }
}
