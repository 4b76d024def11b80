//! Which commands a submission is built and run with, and grading by them.

use super::build::Unbuilt;
use super::commands;
use super::grader::{Grader, listed, unreadable};
use super::language::Source;
use super::limits::Limits;
use super::recipe::Recipe;
use super::sandbox::Script;
use super::sources::Sources;
use super::waits::Waits;
use super::workshop::Workshop;
use crate::exercises::BUILDS;
use crate::grade::Grade;
use crate::referee::{Finding, Program, Stop};
use parlour_games::Rng;
use std::path::Path;

/// Of the programs in one submission, so many are tried.
const MOST_PROGRAMS: usize = 5;

impl Grader<'_> {
    /// Builds and runs with the profile's commands.
    pub(super) fn by_the_profile(
        &self,
        workshop: &Workshop,
        run: &str,
        rng: &mut Rng,
    ) -> Result<Grade, Unbuilt> {
        // A zip often holds one folder, which holds the work.
        let mut folder = workshop.sources();
        while let [only] = &Vec::from_iter(folder.read_dir().map_err(unreadable)?.flatten())[..]
            && only.path().is_dir()
            && !run.contains(&format!("{}/", only.file_name().display()))
        {
            folder = only.path();
        }
        let build = self
            .profile
            .build
            .as_ref()
            .map(|build| commands::script(&format!("exec </dev/null; {build}"), &self.tools));
        let built = build.map(|script| workshop.build(&folder, &[script])).transpose()?;
        let folder = built.as_ref().map_or(folder, |built| built.work());
        self.play(
            workshop,
            &commands::script(run, &self.tools),
            &folder,
            "The profile's commands were used.".into(),
            rng,
        )
    }

    /// Grades each program that may be the one meant, and gives the best grade.
    pub(super) fn best_program(
        &self,
        workshop: &Workshop,
        rng: &mut Rng,
    ) -> Result<Grade, Unbuilt> {
        let sources = Sources::prepare(&workshop.sources()).map_err(unreadable)?;
        let mains = sources.mains(self.exercise);
        let (mut best, mut error): (Option<Grade>, _) = (None, None);
        for main in mains.iter().take(MOST_PROGRAMS) {
            let grade = match self.one_program(workshop, &sources, main, &mains, rng) {
                Ok(grade) => grade,
                Err(Unbuilt::Result(finding)) => self.unbuilt(finding),
                Err(unbuilt) => {
                    error.get_or_insert(unbuilt);
                    continue;
                }
            };
            if grade.is_full() {
                return Ok(grade);
            }
            best = best.filter(|best| best.points >= grade.points).or(Some(grade));
        }
        if let Some(error) = error {
            return Err(error);
        }
        best.ok_or_else(|| {
            Unbuilt::Result(match &sources.others[..] {
                [] => Finding::fail("It holds no files, or only hidden ones."),
                others => Finding::unknown(format!(
                    "It holds no source in C, C++, Java, Rust or Python, only {}.",
                    listed(others)
                )),
            })
        })
    }

    /// Builds and grades the program that starts in `main`, one of the `mains`.
    fn one_program(
        &self,
        workshop: &Workshop,
        sources: &Sources,
        main: &Source,
        mains: &[&Source],
        rng: &mut Rng,
    ) -> Result<Grade, Unbuilt> {
        let recipe =
            Recipe::new(main, &sources.project(main), &self.tools).map_err(Unbuilt::Error)?;
        let built = workshop.build_in(main.language, &workshop.sources(), &recipe)?;
        let others = Vec::from_iter(
            mains.iter().filter(|it| it.path != main.path).map(|it| it.path.clone()),
        );
        let note = match others.is_empty() {
            true => format!("{} builds.", main.path),
            false => {
                format!("{} builds, and did best. There is also {}.", main.path, listed(&others))
            }
        };
        let (folder, limits) = (built.work(), Limits::of_a_run(self.exercise, &self.profile));
        let starts = |run: &&Script| {
            !matches!(
                workshop.runs(run, &folder, limits, Waits::default()).start().stop,
                Stop::Ended(1..)
            )
        };
        let run = recipe.runs.iter().filter(|_| recipe.runs.len() > 1).find(starts);
        self.play(workshop, run.unwrap_or(&recipe.runs[0]), &folder, note, rng)
    }

    /// Has the referee judge runs of `script` in `folder`. The `note` says what was built.
    pub(super) fn play(
        &self,
        workshop: &Workshop,
        script: &Script,
        folder: &Path,
        note: String,
        rng: &mut Rng,
    ) -> Result<Grade, Unbuilt> {
        let limits = Limits::of_a_run(self.exercise, &self.profile);
        let mut runs = workshop.runs(script, folder, limits, Waits::default());
        let mut card = self.exercise.judge(&self.profile, &mut runs, rng);
        if runs.were_rushed() {
            card = self.exercise.judge(&self.profile, &mut runs, rng);
        }
        card.record(BUILDS, Finding::pass(note));
        runs.missing_command
            .take()
            .map_or_else(|| Ok(self.grade(&card)), |error| Err(Unbuilt::Error(error)))
    }
}
