//! Parlour as a static web page. It promises no stable API.
//!
//! It is two programs. The [`page`] draws, and makes moves. The [`worker`] does all that can take a
//! while, so the solver and the checker are never part of the first download.

mod messages;
pub mod page;
pub mod worker;
