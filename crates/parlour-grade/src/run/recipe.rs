//! The commands that build and run one program.

use super::language::{Language, Source};
use super::pinning::{self, PinnedCommand};
use super::sandbox::Script;
use super::sources::Project;
use super::tools::{Tool, Tools};
use parlour_play::text::shell_word;
use std::path::Path;

/// What a compiler makes, in the submission's folder.
const BUILT: &str = ".built";
/// Java starts faster with these, and a genie is run hundreds of times.
const QUICK_JAVA: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmx512m";
/// With this flag, a variable that is never set holds 0 on every machine.
const ZEROED: &str = "-ftrivial-auto-var-init=zero";

/// Ways to build a program, and to run it. Of each, the first that works is taken.
pub struct Recipe {
    pub builds: Vec<Script>,
    pub runs: Vec<Script>,
}

/// A path for the shell, which no compiler takes for a flag.
fn quoted(path: impl AsRef<Path>) -> String {
    shell_word(&Path::new(".").join(path).to_string_lossy()).into_owned()
}

impl Recipe {
    /// The recipe for the program that starts in `main`, or what must be installed for it. What
    /// pins the program is put into `sources`, the folder that it is built from.
    pub fn new(
        main: &Source,
        project: &Project,
        sources: &Path,
        tools: &Tools,
    ) -> Result<Self, String> {
        let tool = main.language.tool(tools)?;
        let is_pinned = match main.language {
            Language::C | Language::Cpp => pinning::add_object(sources, tools),
            Language::Python => pinning::add_launcher(sources).map(|()| true),
            Language::Java | Language::Rust => Ok(false),
        };
        let is_pinned = is_pinned.map_err(|error| error.to_string())?;
        let mut extras = String::new();
        if is_pinned && main.language != Language::Python {
            extras = pinning::OBJECT.into();
            if tools.accepts(&tool, &[ZEROED, "-fsyntax-only", "-xc", "/dev/null"]) {
                extras += &format!(" {ZEROED}");
            }
        }
        let linker = tools.find("cc").filter(|_| main.language == Language::Rust);
        let needed: Vec<Tool> = [tool.clone()].into_iter().chain(linker).collect();
        let script = |text| Script { text, tools: needed.clone(), ..Script::default() };
        // With a date set, Python's bytecode stays valid in a copy that has other file times.
        let builds = build_arguments(main, project).into_iter().map(|arguments| {
            let compiler = quoted(&tool.path);
            script(format!("SOURCE_DATE_EPOCH=1 exec {compiler} {arguments} {extras} </dev/null"))
        });
        // Its data and its modules may be named relative to its own folder, or to one above.
        let runs = Path::new(&main.path).ancestors().skip(1).map(|folder| {
            let command = run_command(main, &tool, folder);
            if is_pinned {
                command.script(needed.clone(), tools)
            } else {
                script(format!("top=$PWD; cd {} && exec {}", command.folder, command.words))
            }
        });
        Ok(Self { builds: builds.collect(), runs: runs.collect() })
    }
}

/// What to give the compiler: each set of files, and then other editions of the language.
fn build_arguments(main: &Source, project: &Project) -> Vec<String> {
    let with_main = |others: &Vec<&Source>| {
        let paths: Vec<String> =
            [main].iter().chain(others).map(|source| quoted(&source.path)).collect();
        paths.join(" ")
    };
    let mut sets: Vec<String> =
        project.companions.iter().chain([&Vec::new()]).map(with_main).collect();
    sets.dedup();
    let file = quoted(&main.path);
    let headers: String =
        project.header_folders.iter().map(|folder| format!("-I{} ", quoted(folder))).collect();
    match main.language {
        Language::C => sets.iter().map(|set| format!("{headers}{set} -o {BUILT} -lm")).collect(),
        Language::Cpp => {
            let editions = ["2a", "14"].map(|edition| format!("-std=gnu++{edition} {}", sets[0]));
            sets.iter().chain(&editions).map(|set| format!("{headers}{set} -o {BUILT}")).collect()
        }
        Language::Java => {
            let folder = quoted(Path::new(&main.path).with_file_name(""));
            sets.iter()
                .map(|set| {
                    format!(
                        "-J-XX:+UseSerialGC -encoding UTF-8 -d {BUILT} -sourcepath {folder} {set}"
                    )
                })
                .collect()
        }
        Language::Rust => [2021, 2024]
            .map(|edition| {
                format!("--edition {edition} --crate-name game -A warnings {file} -o {BUILT}")
            })
            .into(),
        Language::Python => vec![format!("-I -S -m py_compile {file} {}", pinning::LAUNCHER)],
    }
}

/// The command that runs `main` from `folder`, given its compiler or interpreter.
fn run_command(main: &Source, tool: &Tool, folder: &Path) -> PinnedCommand {
    let inner = Path::new(&main.path).strip_prefix(folder).unwrap_or(main.path.as_ref());
    let words = match main.language {
        Language::Java => {
            let (java, class) = (quoted(tool.path.with_file_name("java")), main.main_class());
            format!("{java} {QUICK_JAVA} -cp \"$top\"/{BUILT} {}", shell_word(&class))
        }
        Language::Python => {
            let is_in_a_package = main.text.lines().any(|line| line.starts_with("from ."));
            let package = inner.parent().filter(|_| is_in_a_package).unwrap_or("".as_ref());
            let package = package.to_string_lossy().replace('/', ".");
            let script = inner.to_string_lossy();
            return PinnedCommand::python(tool, quoted(folder), &package, &shell_word(&script));
        }
        _ => format!("\"$top\"/{BUILT}"),
    };
    PinnedCommand { folder: quoted(folder), environment: String::new(), words }
}
