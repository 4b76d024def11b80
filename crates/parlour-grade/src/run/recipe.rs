//! The commands that build and run one program.

use super::language::{Language, Source};
use super::sandbox::Script;
use super::sources::Project;
use super::tools::Tools;
use parlour_play::text::shell_word;
use std::path::Path;

/// What a compiler makes, in the submission's folder.
const BUILT: &str = ".built";
/// Java starts faster with these, and a genie is run hundreds of times.
const QUICK_JAVA: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmx512m";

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
    /// The recipe for the program that starts in `main`, or what must be installed for it.
    pub fn new(main: &Source, project: &Project, tools: &Tools) -> Result<Self, String> {
        let tool = main.language.tool(tools)?;
        let builds = build_arguments(main, project)
            .into_iter()
            .map(|arguments| format!("exec {} {arguments} </dev/null", quoted(&tool.path)));
        // Its data and its modules may be named relative to its own folder, or to one above.
        let runs = Path::new(&main.path).ancestors().skip(1).map(|folder| {
            format!(
                "top=$PWD; cd {} && exec {}",
                quoted(folder),
                run_command(main, &tool.path, folder)
            )
        });
        let linker = tools.find("cc").filter(|_| main.language == Language::Rust);
        let script = |text| Script {
            text,
            tools: [tool.clone()].into_iter().chain(linker.clone()).collect(),
            ..Script::default()
        };
        Ok(Self { builds: builds.map(script).collect(), runs: runs.map(script).collect() })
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
        Language::Python => vec![format!("-I -m py_compile {file}")],
    }
}

/// The command that runs `main` from `folder`, given its compiler or interpreter.
fn run_command(main: &Source, tool: &Path, folder: &Path) -> String {
    let inner = Path::new(&main.path).strip_prefix(folder).unwrap_or(main.path.as_ref());
    match main.language {
        Language::Java => {
            let (java, class) = (quoted(tool.with_file_name("java")), main.main_class());
            format!("{java} {QUICK_JAVA} -cp \"$top\"/{BUILT} {}", shell_word(&class))
        }
        Language::Python if main.text.lines().any(|line| line.starts_with("from .")) => {
            let module = inner.with_extension("").to_string_lossy().replace('/', ".");
            format!("{} -m {}", quoted(tool), shell_word(&module))
        }
        Language::Python => format!("env PYTHONPATH=. {} {}", quoted(tool), quoted(inner)),
        _ => format!("\"$top\"/{BUILT}"),
    }
}
