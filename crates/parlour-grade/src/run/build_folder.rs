//! The temporary folder in which one submission is built and run.

use super::input_detector::InputDetector;
use super::limits::Limits;
use super::native_program::NativeProgram;
use super::process::Monitor;
use super::sandbox::{Sandbox, Script};
use super::tools::Tools;
use super::usage::kill_all_in;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// The most time by the clock for one submission.
const MOST_TIME: Duration = Duration::from_secs(600);

/// A temporary folder, and the means to run things in it. When it is dropped, its files and its
/// processes go too.
pub struct BuildFolder<'a> {
    pub tools: &'a Tools,
    sandbox: Option<&'a Sandbox>,
    root: TempDir,
    reason_to_stop: Box<dyn Fn() -> Option<String> + 'a>,
}

impl<'a> BuildFolder<'a> {
    /// Makes the folder. Whatever runs in it is stopped when its time is up, or `is_stopped` says so.
    pub fn create(
        tools: &'a Tools,
        sandbox: Option<&'a Sandbox>,
        is_stopped: &'a dyn Fn() -> bool,
    ) -> io::Result<Self> {
        let root = TempDir::with_prefix_in("parlour-", std::env::temp_dir().canonicalize()?)?;
        let created = Instant::now();
        let reason_to_stop = Box::new(move || {
            if created.elapsed() > MOST_TIME {
                Some(format!("the submission has had its {} minutes", MOST_TIME.as_secs() / 60))
            } else {
                is_stopped().then(|| "it was interrupted".into())
            }
        });
        let folder = Self { tools, sandbox, root, reason_to_stop };
        std::fs::create_dir(folder.sources())?;
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        self.root.path()
    }

    /// The folder for the copy of the submission.
    pub fn sources(&self) -> PathBuf {
        self.path().join("sources")
    }

    /// The program that `script` runs, each time in a fresh copy of `original`.
    pub fn program<'p>(
        &'p self,
        script: &'p Script,
        original: &'p Path,
        limits: Limits,
        detector: InputDetector,
    ) -> NativeProgram<'p> {
        let monitor = Monitor { limits, detector, reason_to_stop: &*self.reason_to_stop };
        NativeProgram::new(self.sandbox, script, original, self.path(), monitor)
    }
}

impl Drop for BuildFolder<'_> {
    fn drop(&mut self) {
        if self.sandbox.is_none() {
            kill_all_in(self.path());
        }
    }
}
