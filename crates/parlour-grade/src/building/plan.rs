//! Which files to build a program from, with which remedies, and what to try next when that fails.

use super::build_errors::{excuse_for, judge_output};
use super::language::{Language, Source};
use super::remedies::Remedies;
use super::sources::Project;
use crate::exercises::with_only_a_build;
use crate::referee::{Finding, Scorecard};
use lazy_regex::regex;
use std::io;

/// Why there is no program to run.
pub enum BuildError {
    /// Something about the submission, with the finding for `builds`.
    Submission(Finding),
    /// Something about this machine, which whoever runs Parlour must put right.
    Machine(String),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Machine(error.to_string())
    }
}

impl BuildError {
    /// The findings on a program that was not run for this reason.
    pub fn scorecard(&self) -> Scorecard {
        let finding = match self {
            Self::Submission(finding) => finding.clone(),
            Self::Machine(error) => Finding::unknown(format!("Parlour could not try it: {error}.")),
        };
        with_only_a_build(finding)
    }
}

/// What has come of a build that ran to its end.
pub enum Attempt<T> {
    Succeeded(T),
    /// It has failed with this output.
    Failed(String),
}

/// A way to build a program, which changes with each failure that can be helped.
pub struct Plan<'a> {
    pub main: &'a Source,
    pub project: &'a Project<'a>,
    /// The place of the set in use among the project's sets of companions.
    set: usize,
    pub rust_edition: u32,
    pub remedies: Remedies,
    /// The compiler's output in the failed attempt that is nearest to the truth.
    pub errors: String,
}

/// How a plan has changed after a failure.
#[derive(PartialEq)]
enum Change {
    /// The errors are dealt with, and any further ones are nearer to the truth.
    Remedy,
    /// It is only another guess, whose errors may be the guess's own.
    Guess,
}

impl<'a> Plan<'a> {
    /// The first plan for the program that starts in `main`.
    pub fn new(main: &'a Source, project: &'a Project<'a>) -> Self {
        let remedies = Remedies::foreseen(&project.code());
        Self { main, project, set: 0, rust_edition: 2021, remedies, errors: String::new() }
    }

    /// Makes an `attempt`, and another for as long as a change may help.
    pub fn carry_out<T>(
        &mut self,
        mut attempt: impl FnMut(&Self) -> Result<Attempt<T>, BuildError>,
    ) -> Result<T, BuildError> {
        let mut has_guessed = false;
        loop {
            let output = match attempt(self)? {
                Attempt::Succeeded(built) => return Ok(built),
                Attempt::Failed(output) => output,
            };
            let change = self.change_for(&output);
            if !has_guessed {
                has_guessed = change == Some(Change::Guess);
                self.errors = output;
            }
            if change.is_none() {
                let excuse = excuse_for(self.main, &self.remedies, &self.errors);
                return Err(BuildError::Submission(judge_output(&self.errors, excuse)));
            }
        }
    }

    /// Changes the plan after a build has failed with this `output`, if any change may help.
    fn change_for(&mut self, output: &str) -> Option<Change> {
        match self.main.language {
            Language::Python => None,
            Language::Rust => {
                let may_help = self.rust_edition < 2024 && output.contains("2024");
                self.rust_edition = 2024;
                may_help.then_some(Change::Remedy)
            }
            Language::Java => self.try_other_files(output),
            Language::C | Language::Cpp => {
                // A function that the linker lacks may be the student's own, in another file.
                if self.try_further_files(output)
                    || self.remedies.add_for(output, self.main.language)
                {
                    Some(Change::Remedy)
                } else {
                    self.try_other_files(output)
                }
            }
        }
    }

    /// The further files that are built with the first.
    pub fn companions(&self) -> &'a [&'a Source] {
        self.project.companions_in(self.set)
    }

    /// Goes on to the next set of companions that `may_help`.
    fn try_a_set(&mut self, may_help: impl Fn(&[&Source]) -> bool) -> bool {
        let mut later = self.project.companions.iter().enumerate().skip(self.set + 1);
        let next = later.find(|(_, set)| may_help(set));
        self.set = next.map_or(self.set, |(place, _)| place);
        next.is_some()
    }

    /// Tries a set with a further file that names something which the linker lacks.
    fn try_further_files(&mut self, output: &str) -> bool {
        let missing = regex!(
            r#"undefined reference to .(?:\w+ for |\w+::)*~?(\w+)|"_?(?:\w+::)*(\w+).*", referenced from"#
        );
        let missing: Vec<&str> =
            missing.captures_iter(output).map(|found| found.extract::<1>().1[0]).collect();
        let current = self.companions();
        self.try_a_set(|set| {
            let mut further = set.iter().filter(|file| !holds(current, file));
            further.any(|file| missing.iter().any(|name| file.code.contains(name)))
        })
    }

    /// Tries a set without a file that has errors, or with fewer files if some clash. It cannot help
    /// with an error in the first file.
    fn try_other_files(&mut self, output: &str) -> Option<Change> {
        let has_errors = |file: &Source| {
            let place = format!("./{}:", file.path);
            output.lines().any(|line| line.starts_with(&place) && line.contains("error"))
        };
        if has_errors(self.main) {
            return None;
        }
        let do_clash = regex!(r"multiple definition|duplicate symbol").is_match(output);
        let current = self.companions();
        self.try_a_set(|set| {
            current.iter().any(|file| !holds(set, file) && (do_clash || has_errors(file)))
        })
        .then_some(Change::Guess)
    }
}

fn holds(set: &[&Source], file: &Source) -> bool {
    set.iter().any(|member| member.path == file.path)
}
