//! Telling that the machine, and not the program, is why a run went wrong.

use super::limits::MOST_MEMORY;
use crate::referee::{Reply, Stop};
use lazy_regex::regex;
use std::path::Path;

/// A disk with less room than this is full.
const LEAST_FREE_BYTES: u64 = 64 * 1024;

/// What the machine ran short of, if that may have shaped this `reply` of a program in `folder`.
pub fn shortage(reply: &Reply, folder: &Path) -> Option<&'static str> {
    let no_disk = regex!(r"[:\](] ?(No space left on device|Dis[ck] quota exceeded)");
    let no_process = regex!(
        r"Cannot fork|(fork|spawnp?|\]|what\(\)):? +(retry: )?Resource temporarily unavailable|unable to create (new )?native thread|can't start new thread|pthread_create failed"
    );
    let no_memory = regex!(
        r"[:\]] Cannot allocate memory|insufficient memory for the Java|Error occurred during initialization of VM|failed to map segment|out of memory allocating|Killed signal terminated"
    );
    let has_failed = matches!(reply.stop, Stop::Ended(1..) | Stop::Crashed(_));
    let complains = |pattern: &lazy_regex::Regex| has_failed && pattern.is_match(&reply.text);
    // A program may not check for errors at all, so the machine is looked at as well.
    let may_lack_memory = matches!(reply.stop, Stop::Crashed(_)) || was_refused_memory(reply);
    if matches!(reply.stop, Stop::Runaway(_)) {
        None
    } else if complains(no_disk) || is_full(folder) {
        Some("disk space")
    } else if complains(no_memory) || (may_lack_memory && !has_memory_to_spare()) {
        Some("memory")
    } else if complains(no_process) {
        Some("processes")
    } else {
        None
    }
}

/// Whether a program has died of a request for memory. The request may have been absurd.
pub fn was_refused_memory(reply: &Reply) -> bool {
    let refusal = regex!(
        r"(?m)(instance of '|of type )std::bad_alloc|^MemoryError|^memory allocation of \d+ bytes failed"
    );
    matches!(reply.stop, Stop::Ended(1..) | Stop::Crashed(_)) && refusal.is_match(&reply.text)
}

/// Whether a program could have all the memory that it is allowed. It inherits Parlour's own
/// limits, so Parlour asks for as much. Memory that is never touched costs nothing.
fn has_memory_to_spare() -> bool {
    let mut room = Vec::<u8>::new();
    let is_granted = room.try_reserve_exact(MOST_MEMORY as usize).is_ok();
    std::hint::black_box(&room);
    is_granted
}

fn is_full(folder: &Path) -> bool {
    // A file system that keeps no count of its blocks or its files says that it has none.
    rustix::fs::statvfs(folder).is_ok_and(|disk| {
        (disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < LEAST_FREE_BYTES)
            || (disk.f_files > 0 && disk.f_favail == 0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_runtimes_complaint_counts_but_a_quoted_source_line_does_not() {
        for (text, lacking) in [
            ("OSError: [Errno 28] No space left on device", Some("disk space")),
            ("fatal error: error writing to /tmp/a.s: No space left on device", Some("disk space")),
            ("g++: fatal error: Killed signal terminated program cc1plus", Some("memory")),
            ("Error occurred during initialization of VM", Some("memory")),
            ("sh: 1: Cannot fork", Some("processes")),
            (
                "g++: fatal error: cannot execute 'cc1plus': vfork: Resource temporarily unavailable",
                Some("processes"),
            ),
            ("BlockingIOError: [Errno 11] Resource temporarily unavailable", Some("processes")),
            ("java.lang.OutOfMemoryError: unable to create native thread", Some("processes")),
            ("java.lang.OutOfMemoryError: Java heap space", None),
            ("   12 |     } catch (std::bad_alloc& error) {", None),
        ] {
            let ended = |code| Reply { text: text.into(), stop: Stop::Ended(code) };
            assert_eq!(shortage(&ended(1), &std::env::temp_dir()), lacking, "{text}");
            assert_eq!(shortage(&ended(0), &std::env::temp_dir()), None, "{text}");
        }
    }
}
