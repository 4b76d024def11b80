//! What every game in one run of the program shares: the home, the kernel, and how it was started.

use crate::art::{Line, Look, paragraph};
use crate::background::JoinGuard;
use crate::layout;
use crate::store::home::Home;
use crate::store::record;
use anyhow::Result;
use parlour_solver::Kernel;
use std::rc::Rc;

/// Where and how games are played, which decides what is kept of them.
#[derive(Clone)]
pub struct PlayContext {
    pub home: Rc<Home>,
    /// Only games at a terminal are saved unasked, and only they count.
    pub at_terminal: bool,
    /// Whether the secret is shown first.
    pub reveal: bool,
    pub kernel: Kernel,
    /// The file that the deck came from, as it was named.
    pub deck: Option<String>,
    /// Judging that writes to the record, which the program waits for before it ends.
    pub join_guard: Rc<JoinGuard>,
}

impl PlayContext {
    /// The player's record in lines of `width`, after any warning about it.
    pub fn record_page(&self, width: usize, look: Look) -> Result<Vec<Line>> {
        let (stats, warning) = record::read(self.home.record().as_deref(), self.kernel)?;
        let warning = warning.iter().flat_map(|warning| paragraph(warning, width));
        Ok(warning.chain(layout::render(&stats.report(), width, look)).collect())
    }

    /// A context in which nothing is saved or recorded.
    pub fn nowhere() -> Self {
        Self {
            home: Home::at(None).into(),
            at_terminal: false,
            reveal: false,
            kernel: Kernel::best(),
            deck: None,
            join_guard: Rc::default(),
        }
    }
}
