//! Files that Parlour reads and writes. Their formats belong to the libraries.

pub mod atomic;
pub mod home;
pub mod job;
pub mod lock;
pub mod record;
pub mod save;
pub mod strategy;
pub mod text;
