//! Files that Parlour reads and writes. Their formats belong to the libraries.

pub mod atomic;
pub mod backup;
pub mod certificate;
pub mod draft;
pub mod file_kind;
pub mod game;
pub mod home;
pub mod job;
pub mod keep_beside;
pub mod lock;
pub mod own_files;
pub mod record;
pub mod save;
pub mod strategy;
pub mod text;
