//! Files that Parlour writes and reads back.

pub mod atomic;
pub mod home;
pub mod job;
pub mod lock;
pub mod record;
pub mod save;
pub mod setup;
pub mod strategy;
