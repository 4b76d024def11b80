//! Running a command in bubblewrap, with no network and few files.

use super::limits::MOST_DISK;
use super::scratch::Scratch;
use super::tools::Tool;
use lazy_regex::{Lazy, Regex, lazy_regex};
use std::path::{Path, PathBuf};
use std::process::Command;

/// What every program may read. The rest of `/etc` is left out.
const SYSTEM: [&str; 9] =
    ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store", "/gnu/store"];
static SETTINGS: Lazy<Regex> =
    lazy_regex!(r"^(alternatives|ld\.so.*|ld-musl.*|localtime|java.*|crypto-policies|python.*)$");
const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
/// Where a program finds itself.
const WORK: &str = "/submission";

/// A shell command, with what it needs from outside its folder.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub text: String,
    pub tools: Vec<Tool>,
    pub files: Vec<PathBuf>,
}

/// Bubblewrap, known to work here.
pub struct Sandbox {
    bubblewrap: PathBuf,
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
        let settings = settings.filter(|it| SETTINGS.is_match(&it.file_name().to_string_lossy()));
        let system = SYSTEM
            .map(PathBuf::from)
            .into_iter()
            .chain(settings.map(|it| it.path()))
            .filter(|it| it.exists());
        let hidden =
            [std::env::home_dir(), Some(std::env::temp_dir()), submissions.map(Path::to_path_buf)];
        let hidden = hidden.into_iter().filter_map(|path| path?.canonicalize().ok()).collect();
        let sandbox = Self { bubblewrap, system: system.collect(), hidden };
        let mut trial = sandbox.walls(&Script::default(), Command::new(&sandbox.bubblewrap));
        let output = trial
            .args(["/bin/sh", "-c", ":"])
            .output()
            .map_err(|error| format!("bubblewrap does not start: {error}"))?;
        match output.status.success() {
            true => Ok(sandbox),
            false => Err(format!(
                "bubblewrap does not work here ({})",
                String::from_utf8_lossy(&output.stderr).trim()
            )),
        }
    }

    /// Adds to `command` all that bubblewrap is told, but for where to write.
    fn walls(&self, script: &Script, mut command: Command) -> Command {
        command.args([
            "--unshare-all",
            "--cap-drop",
            "ALL",
            "--die-with-parent",
            "--new-session",
            "--proc",
            "/proc",
            "--dev",
            "/dev",
        ]);
        let show = |command: &mut Command, path: &Path| {
            command.arg("--ro-bind").args([path, path]);
        };
        let is_in_system = |path: &Path| self.system.iter().any(|shown| path.starts_with(shown));
        self.system.iter().for_each(|path| show(&mut command, path));
        for path in
            self.hidden.iter().filter(|path| is_in_system(path) && !self.system.contains(path))
        {
            match path.is_dir() {
                true => command.arg("--tmpfs").arg(path),
                false => command.args(["--ro-bind", "/dev/null"]).arg(path),
            };
        }
        // A tool may be installed straight into the home folder, or into ~/.local.
        let is_private = |folder: &Path| {
            folder.ends_with(".local") || self.hidden.iter().any(|it| it.starts_with(folder))
        };
        let installations =
            script.tools.iter().flat_map(|tool| &tool.installations).filter(|it| !is_private(it));
        let mut shown: Vec<&PathBuf> = Vec::new();
        for path in
            installations.chain(script.tools.iter().map(|tool| &tool.path)).chain(&script.files)
        {
            let is_there = is_in_system(path)
                && !self.hidden.iter().any(|it| is_in_system(it) && path.starts_with(it));
            if !is_there && !shown.iter().any(|folder| path.starts_with(folder)) {
                show(&mut command, path);
                shown.push(path);
            }
        }
        command
    }
}

/// The command that runs `script` in `scratch`, inside the `sandbox` if there is one.
pub fn command(sandbox: Option<&Sandbox>, script: &Script, scratch: &Scratch) -> Command {
    let bins = script.tools.iter().filter_map(|tool| tool.path.parent()).map(Path::to_path_buf);
    let (mut command, path, home): (_, Vec<_>, _) = match sandbox {
        Some(sandbox) => {
            let mut command = Command::new(&sandbox.bubblewrap);
            command.arg("--bind").arg(scratch.temporary()).arg("/tmp");
            let mut command = sandbox.walls(script, command);
            command.arg("--bind").arg(scratch.work()).args([WORK, "--chdir", WORK]);
            command.args(["--remount-ro", "/dev", "--remount-ro", "/", "/bin/sh"]);
            (command, SYSTEM_PATH.map(PathBuf::from).into(), "/tmp".into())
        }
        None => {
            let path =
                std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
            (Command::new("/bin/sh"), path, scratch.temporary())
        }
    };
    command.arg("-c").arg(format!("ulimit -c 0; ulimit -f {}; {}", MOST_DISK / 512, script.text));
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
