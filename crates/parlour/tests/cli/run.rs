//! Runs the program in a folder of its own, and checks what it prints.

use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// The root of the checkout.
pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// An empty working folder, which is also the program's home.
pub struct Place(TempDir);

impl Place {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program with `args`, which are split as a shell would split them.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        command.args(shlex::split(args).unwrap()).current_dir(self.0.path());
        command.env("PARLOUR_HOME", self.path("home"));
        command.env_remove("CLICOLOR_FORCE").env_remove("PARLOUR_KERNEL");
        command
    }

    /// Runs a script in which `parlour` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Command {
        let mut command = Command::new("sh");
        let folder = Path::new(env!("CARGO_BIN_EXE_parlour")).parent().unwrap().display();
        command
            .args(["-c", &format!("PATH='{folder}':$PATH; {script}")])
            .current_dir(self.0.path());
        command.env("PARLOUR_HOME", self.path("home"));
        command
    }

    /// Runs the program to its end, with `input` as its standard input.
    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Output {
        Output::of(self.command(args), input)
    }
}

/// Runs the program in a new folder.
pub fn parlour(args: &str, input: impl AsRef<[u8]>) -> Output {
    Place::new().run(args, input)
}

/// What a command printed, and its exit code.
#[derive(Debug)]
pub struct Output {
    pub out: String,
    pub err: String,
    pub code: i32,
}

impl Output {
    /// Runs `command` to its end, with `input` as its standard input.
    pub fn of(command: Command, input: impl AsRef<[u8]>) -> Self {
        let output =
            assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    /// Asserts that the output holds each of `parts`, in order. A space matches a line break.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        let flat = self.out.replace('\n', " ");
        let mut rest = flat.as_str();
        for part in parts {
            let Some((_, after)) = rest.split_once(&part.replace('\n', " ")) else {
                panic!("no {part:?} in its place in:\n{}{}", self.out, self.err)
            };
            rest = after;
        }
        self
    }

    #[track_caller]
    pub fn never_says(self, part: &str) -> Self {
        assert!(!self.out.contains(part), "{part:?} in:\n{}", self.out);
        self
    }

    /// Asserts that it exited with 2, and that standard error holds `reason`.
    #[track_caller]
    pub fn refused(self, reason: &str) -> Self {
        assert!(self.err.contains(reason), "no {reason:?} in: {}", self.err);
        self.exits(2)
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }
}
