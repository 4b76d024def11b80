//! From a student's files to a grade: unpacking, building, and running for a referee.

mod build;
mod build_folder;
mod commands;
mod grader;
mod grading;
mod input_detector;
mod language;
mod limits;
mod names;
mod native_program;
mod pinning;
mod process;
mod recipe;
mod roster;
mod sandbox;
mod scratch;
mod sources;
mod terminal;
mod tools;
mod unpack;
mod usage;

pub use grader::{Graded, Grader};
pub use roster::Submission;
pub use sandbox::Sandbox;
