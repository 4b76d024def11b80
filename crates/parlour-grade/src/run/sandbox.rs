//! Running a command in bubblewrap, with no network and few files.

use super::scratch::Scratch;
use super::tools::Tool;
use lazy_regex::{Lazy, Regex, lazy_regex, regex};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The folders that every program may read.
const SYSTEM: [&str; 9] =
    ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store", "/gnu/store"];
/// The names in `/etc` that every program may read. The rest of that folder is left out.
static SETTINGS: Lazy<Regex> =
    lazy_regex!(r"^(alternatives|ld\.so.*|ld-musl.*|localtime|java.*|crypto-policies|python.*)$");
const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
/// The program's own folder, as it sees it.
const WORK: &str = "/submission";
/// The environment variable that holds a run's seed, in decimal.
pub const SEED_VARIABLE: &str = "PARLOUR_RUN_SEED";
/// A variable that was never set often holds part of an address, which Linux picks anew for each
/// run. Under this shell it picks the same ones, so that such a program too repeats itself.
const SHELL_WITH_FIXED_ADDRESSES: [&str; 3] = ["/usr/bin/setarch", "-R", "/bin/sh"];
/// Whether that shell works here. A container may forbid it.
pub static CAN_FIX_ADDRESSES: LazyLock<bool> = LazyLock::new(|| {
    let [program, arguments @ ..] = SHELL_WITH_FIXED_ADDRESSES;
    let tried = Command::new(program).args(arguments).args(["-c", ":"]).output();
    tried.is_ok_and(|output| output.status.success())
});

/// A shell command, with what it needs from outside its folder.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub text: String,
    pub tools: Vec<Tool>,
    pub files: Vec<PathBuf>,
    /// Whether the program sets its clock and its random numbers from [`SEED_VARIABLE`].
    pub is_pinned: bool,
}

/// Bubblewrap, known to work here.
pub struct Sandbox {
    bubblewrap: PathBuf,
    /// What every program may read.
    system: Vec<PathBuf>,
    /// What no program may see, even inside a folder that it may.
    hidden: Vec<PathBuf>,
}

impl Sandbox {
    /// A sandbox that hides the home folder and the `submissions`, or why there is none here.
    pub fn new(submissions: Option<&Path>) -> Result<Self, String> {
        if !cfg!(target_os = "linux") {
            return Err("the sandbox, bubblewrap, exists only on Linux".into());
        }
        let bubblewrap =
            which::which("bwrap").map_err(|_| "bubblewrap (bwrap) is not installed")?;
        let settings = std::fs::read_dir("/etc").into_iter().flatten().flatten();
        let settings =
            settings.filter(|entry| SETTINGS.is_match(&entry.file_name().to_string_lossy()));
        let system = SYSTEM
            .map(PathBuf::from)
            .into_iter()
            .chain(settings.map(|entry| entry.path()))
            .filter(|path| path.exists())
            .collect();
        let hidden =
            [std::env::home_dir(), Some(std::env::temp_dir()), submissions.map(Path::to_path_buf)];
        let hidden = hidden.into_iter().filter_map(|path| path?.canonicalize().ok()).collect();
        let sandbox = Self { bubblewrap, system, hidden };
        sandbox.try_an_empty_command()?;
        Ok(sandbox)
    }

    fn try_an_empty_command(&self) -> Result<(), String> {
        let mut command = Command::new(&self.bubblewrap);
        self.add_isolation(&mut command, &Script::default());
        let output = command
            .args(["/bin/sh", "-c", ":"])
            .output()
            .map_err(|error| format!("bubblewrap does not start: {error}"))?;
        if output.status.success() {
            return Ok(());
        }
        let complaint = String::from_utf8_lossy(&output.stderr);
        Err(format!("bubblewrap does not work here ({})", complaint.trim()))
    }

    /// Adds the arguments that cut a program off from everything but the system's files and what
    /// `script` needs, all of which it can only read.
    fn add_isolation(&self, command: &mut Command, script: &Script) {
        command.args(["--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session"]);
        // The first process of a sandbox adopts its orphans, and none of them can kill it.
        command.args(["--as-pid-1", "--proc", "/proc", "--dev", "/dev"]);
        for path in &self.system {
            command.arg("--ro-bind").args([path, path]);
        }

        // What must be hidden but lies among the system's files is covered with something empty.
        let is_in_system = |path: &Path| self.system.iter().any(|shown| path.starts_with(shown));
        let hidden_in_system = || self.hidden.iter().filter(|path| is_in_system(path));
        for path in hidden_in_system().filter(|path| !self.system.contains(path)) {
            if path.is_dir() {
                command.arg("--tmpfs").arg(path);
            } else {
                command.args(["--ro-bind", "/dev/null"]).arg(path);
            }
        }

        // A tool may be installed straight into the home folder or ~/.local, which stay hidden.
        let is_private = |folder: &Path| {
            folder.ends_with(".local")
                || self.hidden.iter().any(|hidden| hidden.starts_with(folder))
        };
        let installations = script.tools.iter().flat_map(|tool| &tool.installations);
        let needed = installations
            .filter(|folder| !is_private(folder))
            .chain(script.tools.iter().map(|tool| &tool.path))
            .chain(&script.files);
        let mut shown: Vec<&PathBuf> = Vec::new();
        for path in needed {
            let is_visible =
                is_in_system(path) && !hidden_in_system().any(|hidden| path.starts_with(hidden));
            if !is_visible && !shown.iter().any(|folder| path.starts_with(folder)) {
                command.arg("--ro-bind").args([path, path]);
                shown.push(path);
            }
        }
    }
}

/// The command for a shell that can run `script` in `scratch`, inside the `sandbox` if there is one.
pub fn shell(sandbox: Option<&Sandbox>, script: &Script, scratch: &Scratch) -> Command {
    let bins = script.tools.iter().filter_map(|tool| tool.path.parent()).map(Path::to_path_buf);
    let shell: &[&str] = if script.is_pinned && *CAN_FIX_ADDRESSES {
        &SHELL_WITH_FIXED_ADDRESSES
    } else {
        &["/bin/sh"]
    };
    let (mut command, path, home): (_, Vec<_>, _) = match sandbox {
        Some(sandbox) => {
            let mut command = Command::new(&sandbox.bubblewrap);
            command.arg("--bind").arg(scratch.temporary()).arg("/tmp");
            sandbox.add_isolation(&mut command, script);
            command.arg("--bind").arg(scratch.work()).args([WORK, "--chdir", WORK]);
            command.args(["--remount-ro", "/dev", "--remount-ro", "/"]).args(shell);
            (command, SYSTEM_PATH.map(PathBuf::from).into(), "/tmp".into())
        }
        None => {
            let path =
                std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
            let mut command = Command::new(shell[0]);
            command.args(&shell[1..]);
            (command, path, scratch.temporary())
        }
    };
    command.current_dir(scratch.work()).env_clear().envs([("HOME", &home), ("TMPDIR", &home)]);
    command.env("PATH", std::env::join_paths(bins.chain(path)).unwrap_or_default());
    command.envs([
        ("LANG", "C.UTF-8"),
        ("USER", "student"),
        ("TERM", "dumb"),
        ("NO_COLOR", "1"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
    ]);
    command
}

/// What a program in `scratch` has printed, without the names that differ from one grading to the
/// next. Its folders are called what they are in a sandbox, and a compiler's files get one name.
pub fn without_temporary_paths(text: &str, scratch: &Scratch) -> String {
    if !text.contains('/') {
        return text.into();
    }
    let text = text
        .replace(&*scratch.work().to_string_lossy(), WORK)
        .replace(&*scratch.temporary().to_string_lossy(), "/tmp");
    regex!(r"/tmp/(cc\w{6}|[\w.+-]+-[0-9a-f]{6})\.([os])\b")
        .replace_all(&text, "/tmp/compiled.$2")
        .into_owned()
}
