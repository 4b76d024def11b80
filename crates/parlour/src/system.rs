//! Asks the machine and the environment for what the libraries are handed: random numbers, the
//! date, a scoring kernel and the memory that may be used.

use crate::printer::warn;
use anyhow::{Context, Result};
use parlour_play::day::{Day, Moment};
use parlour_play::deal::{self, Origin};
use parlour_solver::Kernel;
use std::fs;
use std::path::Path;

/// A new random word, for use as a seed or as the id of a game.
pub fn random_word() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).context("the system has no random numbers to give")?;
    Ok(deal::random_word(bytes))
}

/// The user's `seed` if there is one, else a fresh one.
pub fn origin(seed: Option<&str>) -> Result<Origin> {
    Ok(match seed {
        Some(seed) => Origin::Seed(seed.into()),
        None => Origin::Chance(random_word()?),
    })
}

/// The time, and today's date in the local time zone.
pub fn now() -> Moment {
    let now = chrono::Local::now();
    Moment { day: Day(now.date_naive()), time: now.timestamp().try_into().unwrap_or(0) }
}

/// The day that the file in `path` was last written.
pub fn day_written(path: &Path) -> Option<Day> {
    let time = fs::metadata(path).and_then(|file| file.modified()).ok()?;
    Some(Day(chrono::DateTime::<chrono::Local>::from(time).date_naive()))
}

/// The kernel that `PARLOUR_KERNEL` names, or else the fastest.
pub fn kernel() -> Result<Kernel> {
    match std::env::var_os("PARLOUR_KERNEL").filter(|name| !name.is_empty()) {
        Some(name) => name.to_string_lossy().parse().context("PARLOUR_KERNEL"),
        None => Ok(Kernel::best()),
    }
}

/// As [`kernel`], but a bad name is only a warning, since every kernel gives the same advice.
pub fn kernel_for_coaching() -> Kernel {
    kernel().unwrap_or_else(|error| {
        warn(&format!("parlour: warning: {error:#}"));
        Kernel::best()
    })
}

/// The bytes of memory that this process may use.
pub fn memory() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let own_groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let limits = [
        cgroup_limit(&own_groups, Path::new("/sys/fs/cgroup")),
        #[cfg(unix)]
        rustix::process::getrlimit(rustix::process::Resource::As).current,
    ];
    limits.into_iter().flatten().fold(system.total_memory(), u64::min)
}

/// The lowest memory limit of this process's cgroups and their ancestors. `own_groups` is the text
/// of `/proc/self/cgroup`, and `root` is where the cgroups are mounted.
///
/// Slurm sets a limit for each job, and `sysinfo` sees only that of the whole container.
fn cgroup_limit(own_groups: &str, root: &Path) -> Option<u64> {
    let limit = |line: &str| {
        let (_hierarchy, rest) = line.split_once(':')?;
        let (controllers, group) = rest.split_once(":/")?;
        // Version 2 of cgroups names no controller, and version 1 has a folder for each.
        let (folder, file) = match controllers {
            "" => (root.into(), "memory.max"),
            _ if controllers.split(',').any(|controller| controller == "memory") => {
                (root.join("memory"), "memory.limit_in_bytes")
            }
            _ => return None,
        };
        let read = |group: &Path| fs::read_to_string(folder.join(group).join(file)).ok();
        Path::new(group).ancestors().filter_map(|group| read(group)?.trim().parse().ok()).min()
    };
    own_groups.lines().filter_map(limit).min()
}

/// Whether the console can be taken over. Git Bash without ConPTY passes for a terminal, but is
/// only a pipe.
pub fn has_a_screen() -> bool {
    #[cfg(windows)]
    if winapi_util::console::mode(winapi_util::HandleRef::stdin()).is_err() {
        return false;
    }
    std::env::var_os("TERM").map_or(cfg!(windows), |term| !term.is_empty() && term != "dumb")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_of_a_job_is_found_above_its_step_in_either_version_of_cgroups() {
        let root = tempfile::tempdir().unwrap();
        for (file, limit) in [
            ("slurm/job/step/memory.max", "max\n"),
            ("slurm/job/memory.max", "4000\n"),
            ("slurm/memory.max", "9000\n"),
            ("memory/slurm/job/memory.limit_in_bytes", "3000\n"),
        ] {
            fs::create_dir_all(root.path().join(file).parent().unwrap()).unwrap();
            fs::write(root.path().join(file), limit).unwrap();
        }
        let limits =
            ["0::/slurm/job/step\n", "5:cpu:/slurm\n4:memory:/slurm/job/step\n0::/\n", "0::/\n"]
                .map(|own| cgroup_limit(own, root.path()));
        assert_eq!(limits, [Some(4000), Some(3000), None]);
    }
}
