//! What a program and all its children are using.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

/// The sums over a process and its descendants.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor: Duration,
    pub memory: u64,
    /// How many there are, without the sandbox's own.
    pub processes: usize,
    /// Whether any of them has work to do.
    pub is_busy: bool,
}

fn processes(details: ProcessRefreshKind) -> System {
    sysinfo::set_open_files_limit(0);
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details.without_tasks());
    system
}

impl Usage {
    /// The usage of the process `root` and its descendants.
    pub fn of(root: u32) -> Self {
        let system = processes(ProcessRefreshKind::nothing().with_cpu().with_memory());
        let mut children = HashMap::<_, Vec<_>>::new();
        for process in system.processes().values() {
            children.entry(process.parent()).or_default().push(process);
        }
        let mut usage = Self::default();
        let mut uncounted: Vec<_> = system.process(Pid::from_u32(root)).into_iter().collect();
        while let Some(process) = uncounted.pop() {
            usage.processor += Duration::from_millis(process.accumulated_cpu_time());
            usage.memory += process.memory();
            usage.processes += usize::from(process.name() != "bwrap");
            usage.is_busy |= matches!(
                process.status(),
                ProcessStatus::Run | ProcessStatus::UninterruptibleDiskSleep
            );
            uncounted.extend(children.remove(&Some(process.pid())).unwrap_or_default());
        }
        usage
    }
}

/// Kills what still works in `folder`. Outside a sandbox, a daemon outlives its process group.
pub fn kill_all_in(folder: &Path) {
    let system = processes(ProcessRefreshKind::nothing().with_cwd(UpdateKind::Always));
    for process in system.processes().values() {
        if process.cwd().is_some_and(|cwd| cwd.starts_with(folder)) {
            process.kill();
        }
    }
}
