//! The descendants of a process, and whether they have work to do.
//!
//! This is asked after every line that is typed. Linux answers from a few small files, which is a
//! hundred times quicker than listing all the machine's processes.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// Linux lists the children of each thread, unless it was built not to.
static LISTS_CHILDREN: LazyLock<bool> =
    LazyLock::new(|| Path::new("/proc/thread-self/children").exists());

/// The ids of all that descend from `root`, which has one thread. Parents come before children.
pub fn descendants(root: u32) -> Vec<u32> {
    if *LISTS_CHILDREN {
        walk(children_of_thread(root, root), |parent| {
            threads(parent).into_iter().flat_map(|id| children_of_thread(parent, id)).collect()
        })
    } else {
        descendants_among_all(root)
    }
}

/// As [`descendants`], on any system.
fn descendants_among_all(root: u32) -> Vec<u32> {
    let system = processes(ProcessesToUpdate::All, ProcessRefreshKind::nothing());
    let children = |parent: u32| {
        let all = system.processes().values();
        all.filter(|process| process.parent().is_some_and(|id| id.as_u32() == parent))
            .map(|process| process.pid().as_u32())
            .collect()
    };
    walk(children(root), children)
}

/// Adds the descendants of those that are `found` to them.
fn walk(mut found: Vec<u32>, children: impl Fn(u32) -> Vec<u32>) -> Vec<u32> {
    let mut next = 0;
    while let Some(&parent) = found.get(next) {
        found.extend(children(parent));
        next += 1;
    }
    found
}

/// Whether the first thread of `process` runs, or waits for a core or a disk. Only Linux tells.
pub fn is_main_thread_busy(process: u32) -> bool {
    is_thread_busy(process, process)
}

/// As [`is_main_thread_busy`], for all its threads.
pub fn is_any_thread_busy(process: u32) -> bool {
    threads(process).into_iter().any(|thread| is_thread_busy(process, thread))
}

fn is_thread_busy(process: u32, thread: u32) -> bool {
    status_fields(process, thread).starts_with(['R', 'D'])
}

/// The processor time of the children of `process` that have ended. Only Linux tells.
pub fn time_of_ended_children(process: u32) -> Duration {
    // These are `cutime` and `cstime` in proc(5), in hundredths of a second.
    let fields = status_fields(process, process);
    let hundredths: u64 = fields.split(' ').skip(13).take(2).flat_map(str::parse::<u64>).sum();
    Duration::from_millis(10 * hundredths)
}

/// A thread's `stat` from its state on. Before that is its name, which may hold anything.
fn status_fields(process: u32, thread: u32) -> String {
    let stat = thread_file(process, thread, "stat");
    stat.rsplit_once(") ").map_or("", |(_, fields)| fields).into()
}

fn threads(process: u32) -> Vec<u32> {
    let entries = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

fn children_of_thread(process: u32, thread: u32) -> Vec<u32> {
    thread_file(process, thread, "children").split_whitespace().flat_map(str::parse).collect()
}

/// The first page of one of a thread's files, or nothing if the thread has gone.
fn thread_file(process: u32, thread: u32, name: &str) -> String {
    let mut page = [0; 4096];
    let length = File::open(format!("/proc/{process}/task/{thread}/{name}"))
        .and_then(|mut file| file.read(&mut page))
        .unwrap_or(0);
    String::from_utf8_lossy(&page[..length]).into_owned()
}

/// The `details` of some of the machine's processes.
pub fn processes(which: ProcessesToUpdate, details: ProcessRefreshKind) -> System {
    sysinfo::set_open_files_limit(0);
    let mut system = System::new();
    system.refresh_processes_specifics(which, true, details.without_tasks());
    system
}

/// Kills what still works in `folder`. Outside a sandbox, a daemon outlives its process group.
pub fn kill_all_in(folder: &Path) {
    let details = ProcessRefreshKind::nothing().with_cwd(UpdateKind::Always);
    for process in processes(ProcessesToUpdate::All, details).processes().values() {
        if process.cwd().is_some_and(|cwd| cwd.starts_with(folder)) {
            process.kill();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::process::{Command, Stdio};

    #[test]
    fn both_ways_find_a_child_and_then_a_grandchild() {
        let mut shell = Command::new("sh")
            .args(["-c", "sh -c 'sh -c \"echo; read line\"; :'; :"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        shell.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let found = descendants(shell.id());
        assert_eq!(found.len(), 2);
        assert_eq!(found, descendants_among_all(shell.id()));
        assert_eq!(descendants(found[0]), [found[1]]);
        shell.wait().unwrap();
    }
}
