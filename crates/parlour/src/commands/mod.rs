//! One module for each command, and what the solver's commands share.

pub mod answers;
pub mod assist;
mod certificate;
pub mod check;
mod download;
#[cfg(unix)]
pub mod grade;
mod instructors_files;
pub mod jobs;
pub mod manual;
mod outcome;
pub mod play;
pub mod rank;
mod reports;
pub mod saved;
pub mod score;
mod search;
mod sheet;
pub mod show;
pub mod solve;
pub mod stats;
pub mod table;
pub mod verify;
