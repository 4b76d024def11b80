//! Where and how games are played.

use crate::art::{Line, Look, paragraph};
use crate::background::Chores;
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
    pub chores: Rc<Chores>,
}

impl PlayContext {
    /// The player's record in lines of `width`, after any warning about it.
    pub fn record_page(&self, width: usize, look: Look) -> Result<Vec<Line>> {
        let (stats, warning) = record::read(self.home.record().as_deref(), self.kernel)?;
        let warning = warning.iter().flat_map(|warning| paragraph(warning, width));
        Ok(warning.chain(layout::stats::lines(&stats, width, look)).collect())
    }

    /// One in which nothing is kept.
    pub fn nowhere() -> Self {
        Self {
            home: Home::at(None).into(),
            at_terminal: false,
            reveal: false,
            kernel: Kernel::best(),
            deck: None,
            chores: Rc::default(),
        }
    }
}
