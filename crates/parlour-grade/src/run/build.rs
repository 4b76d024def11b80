//! Building a program, and telling a student's error from the machine's.

use super::build_folder::BuildFolder;
use super::input_detector::InputDetector;
use super::language::Language;
use super::limits::Limits;
use super::recipe::Recipe;
use super::sandbox::Script;
use super::scratch::Scratch;
use super::sources::Project;
use crate::referee::{Finding, Program, Seed, Stop, Transcript};
use lazy_regex::regex;
use std::fs;
use std::path::Path;

/// The lines of a compiler's output that are shown.
const ERROR_LINES: usize = 12;

/// Why there is no program to run.
pub enum BuildError {
    /// Something about the submission, with the finding for `builds`.
    Submission(Finding),
    /// Something about this machine, which whoever runs Parlour must put right.
    Machine(String),
}

/// Builds a copy of `sources` with the first of the `scripts` that works. If none does, the errors
/// of the first are given.
pub fn build(
    folder: &BuildFolder,
    sources: &Path,
    scripts: &[Script],
) -> Result<Scratch, BuildError> {
    let mut first_errors = None;
    for script in scripts {
        let mut compiler =
            folder.program(script, sources, Limits::BUILD, InputDetector::for_a_build());
        let reply = compiler.start(Seed::default());
        if let Some(error) = compiler.missing_command.take() {
            return Err(BuildError::Machine(error));
        }
        let cause = match reply.stop {
            Stop::Ended(0) => {
                return compiler
                    .into_scratch()
                    .ok_or(BuildError::Machine("the build left nothing".into()));
            }
            Stop::Ended(_) => {
                first_errors.get_or_insert(reply.text);
                continue;
            }
            Stop::Waiting | Stop::Asleep(_) => "it waited for something".into(),
            Stop::Crashed(crash) => format!("the compiler crashed with {crash}"),
            Stop::Runaway(excess) => format!("it {excess}"),
            Stop::Unknown(cause) => cause,
        };
        let why = format!("The build was stopped: {cause}.");
        return Err(BuildError::Submission(Finding::unknown(why)));
    }
    Err(BuildError::Submission(judge_compiler_output(&first_errors.unwrap_or_default())))
}

/// Builds the folder's sources by `recipe`. A failure is the student's only if this machine can
/// build an empty program in `language`.
pub fn build_by_recipe(
    folder: &BuildFolder,
    language: Language,
    recipe: &Recipe,
) -> Result<Scratch, BuildError> {
    let built = build(folder, &folder.sources(), &recipe.builds);
    if matches!(&built, Err(BuildError::Submission(finding)) if finding.is_fail()) {
        build_an_empty_program(folder, language).map_err(BuildError::Machine)?;
    }
    built
}

fn build_an_empty_program(folder: &BuildFolder, language: Language) -> Result<(), String> {
    let empty = language.empty_program();
    let sources = tempfile::tempdir_in(folder.path()).map_err(|error| error.to_string())?;
    fs::write(sources.path().join(&empty.path), &empty.text).map_err(|error| error.to_string())?;
    let recipe = Recipe::new(&empty, &Project::default(), sources.path(), folder.tools)?;
    match build(folder, sources.path(), &recipe.builds) {
        Ok(_) => Ok(()),
        Err(BuildError::Machine(error)) => Err(error),
        Err(BuildError::Submission(finding)) => {
            Err(format!("the compiler here cannot build even an empty program. {}", finding.why))
        }
    }
}

/// The finding for a build that failed with this `output`. It is unknown if the program may well
/// build on the student's machine.
fn judge_compiler_output(output: &str) -> Finding {
    let lines: Vec<&str> = output.lines().collect();
    let is_an_error =
        |line: &&str| regex!(r"(?i)error|undefined reference|multiple definition").is_match(line);
    let first_error = lines.iter().position(is_an_error);
    let cause = first_error.map(|index| &lines[index]).or(lines.last());
    let cause = cause.map_or("The build failed.", |line| line.trim());
    // Python shows the place of an error before the error.
    let start = if cause.contains("SyntaxError") { 0 } else { first_error.unwrap_or(0) };
    let shown = Transcript::of(&lines[start..lines.len().min(start + ERROR_LINES)].join("\n"));
    #[rustfmt::skip]
    let excuses = [
        (regex!(r"(?i)\b(windows|conio|stdafx|pch|tchar)\.h\b.*(no such|not found)|\b(scanf|gets|strcpy)_s\b"), "It was written for Windows, and may build there."),
        (regex!(r"(unresolved import|undeclared|unlinked) (crate or module |crate )?`(rand|fastrand)"), "It uses a crate that is not here: build it with Cargo, and use --run."),
        (regex!(r"SyntaxError: f-string"), "It has an f-string that a later Python may accept."),
        (regex!(r"multiple definition"), "Parlour may have built files together that belong apart."),
        (regex!(r"(?i)no space left|cannot allocate memory|out of memory|killed signal"), "The machine ran short."),
    ];
    match excuses.into_iter().find(|(pattern, _)| pattern.is_match(output)) {
        Some((_, excuse)) => Finding::unknown(excuse).showing(shown),
        None => Finding::fail(cause.chars().take(300).collect::<String>()).showing(shown),
    }
}
