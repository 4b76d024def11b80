//! Finds the cost of a position by branch and bound.

mod branch_and_bound;
mod outermost;
mod quick_bounds;
mod state;

pub(super) use branch_and_bound::Trial;
pub use outermost::Trying;
#[cfg(test)]
pub(super) use state::SHARED_FROM;
pub(super) use state::{Search, SharedState, Stopped, WIDTHS};
