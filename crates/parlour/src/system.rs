//! What the libraries are handed: random numbers, the kernel, and a share of the memory.

use crate::printer::warn;
use anyhow::{Context, Result};
use parlour_play::deal::{self, Origin};
use parlour_solver::Kernel;

/// A seed or an id that nobody has had before.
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

/// The kernel that `PARLOUR_KERNEL` names, or else the fastest.
pub fn kernel() -> Result<Kernel> {
    match std::env::var_os("PARLOUR_KERNEL").filter(|name| !name.is_empty()) {
        Some(name) => name.to_string_lossy().parse().context("PARLOUR_KERNEL"),
        None => Ok(Kernel::best()),
    }
}

/// As [`kernel`], where a bad name is no reason to stop: every kernel gives the same advice.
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
    let allowed = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    system.total_memory().min(allowed)
}
