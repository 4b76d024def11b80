//! What a program and all its children are using.

use super::process_tree::{processes, time_of_ended_children};
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate};

/// The sums over some processes.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor: Duration,
    pub memory: u64,
    pub processes: usize,
}

impl Usage {
    /// The usage of the processes with these `ids`.
    pub fn of(ids: &[u32]) -> Self {
        let ids: Vec<Pid> = ids.iter().copied().map(Pid::from_u32).collect();
        let details = ProcessRefreshKind::nothing().with_cpu().with_memory();
        let mut usage = Self::default();
        for process in processes(ProcessesToUpdate::Some(&ids), details).processes().values() {
            usage.processor += Duration::from_millis(process.accumulated_cpu_time())
                + time_of_ended_children(process.pid().as_u32());
            usage.memory += process.memory();
            usage.processes += 1;
        }
        usage
    }
}
