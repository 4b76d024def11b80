//! Building a program, and telling a student's error from the machine's.

use super::language::Language;
use super::limits::Limits;
use super::recipe::Recipe;
use super::sandbox::Script;
use super::scratch::Scratch;
use super::sources::Project;
use super::waits::Waits;
use super::workshop::Workshop;
use crate::referee::{Finding, Program, Stop, Transcript};
use lazy_regex::regex;
use std::fs;
use std::path::Path;

/// The lines of a compiler's complaint that are shown.
const ERROR_LINES: usize = 12;

/// Why there is no program to run.
pub enum Unbuilt {
    /// Something about the submission.
    Result(Finding),
    /// Something about this machine, which whoever runs Parlour must put right.
    Error(String),
}

impl Workshop<'_> {
    /// Builds a copy of `folder` in the first of the ways that works, or gives the first complaint.
    pub fn build(&self, folder: &Path, builds: &[Script]) -> Result<Scratch, Unbuilt> {
        let mut complaint = None;
        for script in builds {
            let mut runs = self.runs(script, folder, Limits::BUILD, Waits::never());
            let reply = runs.start();
            if let Some(error) = runs.missing_command.take() {
                return Err(Unbuilt::Error(error));
            }
            let cause = match reply.stop {
                Stop::Ended(0) => {
                    return runs
                        .into_scratch()
                        .ok_or(Unbuilt::Error("the build left nothing".into()));
                }
                Stop::Ended(_) => {
                    complaint.get_or_insert(reply.text);
                    continue;
                }
                Stop::Waiting | Stop::Asleep(_) => "it waited for something".into(),
                Stop::Crashed(crash) => format!("the compiler crashed with {crash}"),
                Stop::Runaway(excess) => format!("it {excess}"),
                Stop::Unknown(cause) => cause,
            };
            return Err(Unbuilt::Result(Finding::unknown(format!(
                "The build was stopped: {cause}."
            ))));
        }
        Err(Unbuilt::Result(compile_error(&complaint.unwrap_or_default())))
    }

    /// As [`Workshop::build`], and blames the machine if it cannot build any program in `language`.
    pub fn build_in(
        &self,
        language: Language,
        folder: &Path,
        recipe: &Recipe,
    ) -> Result<Scratch, Unbuilt> {
        let built = self.build(folder, &recipe.builds);
        if matches!(&built, Err(Unbuilt::Result(finding)) if finding.is_fail()) {
            self.least_build(language).map_err(Unbuilt::Error)?;
        }
        built
    }

    fn least_build(&self, language: Language) -> Result<(), String> {
        let least = language.least_program();
        let folder = tempfile::tempdir_in(self.folder()).map_err(|error| error.to_string())?;
        fs::write(folder.path().join(&least.path), &least.text)
            .map_err(|error| error.to_string())?;
        match self
            .build(folder.path(), &Recipe::new(&least, &Project::default(), self.tools)?.builds)
        {
            Ok(_) => Ok(()),
            Err(Unbuilt::Error(error)) => Err(error),
            Err(Unbuilt::Result(finding)) => Err(format!(
                "the compiler here cannot build even an empty program. {}",
                finding.why
            )),
        }
    }
}

/// What to make of a compiler's `complaint`.
fn compile_error(complaint: &str) -> Finding {
    let lines = Vec::from_iter(complaint.lines());
    let first = lines.iter().position(|line| {
        regex!(r"(?i)error|undefined reference|multiple definition").is_match(line)
    });
    let cause =
        first.or(lines.len().checked_sub(1)).map_or("The build failed.", |line| lines[line].trim());
    // Python shows the place first.
    let start = if cause.contains("SyntaxError") { 0 } else { first.unwrap_or(0) };
    let shown = Transcript::of(&lines[start..lines.len().min(start + ERROR_LINES)].join("\n"));
    let finding = Finding::fail(String::from_iter(cause.chars().take(300))).showing(shown);
    #[rustfmt::skip]
    let needs = [
        (regex!(r"(?i)\b(windows|conio|stdafx|pch|tchar)\.h\b.*(no such|not found)|\b(scanf|gets|strcpy)_s\b"), "It was written for Windows, and may build there."),
        (regex!(r"(unresolved import|undeclared|unlinked) (crate or module |crate )?`(rand|fastrand)"), "It uses a crate that is not here: build it with Cargo, and use --run."),
        (regex!(r"SyntaxError: f-string"), "It has an f-string that a later Python may accept."),
        (regex!(r"multiple definition"), "Parlour may have built files together that belong apart."),
        (regex!(r"(?i)no space left|cannot allocate memory|out of memory|killed signal"), "The machine ran short."),
    ];
    match needs.iter().find(|need| need.0.is_match(complaint)) {
        Some((_, reason)) => Finding { why: reason.to_string(), ..finding }.into_unknown(),
        None => finding,
    }
}
