//! Whose files are whose, in what a course site gives for an assignment.
//!
//! A front end lists a folder, an archive or files in memory as [`Entry`]s. [`Download::read`] sorts
//! those by student, and [`Submission::work`] unpacks one student's into memory.

mod blackboard;
mod brightspace;
mod canvas;
mod form;
mod gradescope;
mod moodle;
mod recognise;
mod renamed;
mod roster;
mod submission;
mod unpack;
mod upload;
mod work;

pub use form::Form;
pub use parlour_check::files::{
    Content, Entry, Folder, StoredFile, entries_of_an_archive, entries_of_files, is_an_archive,
};
pub use recognise::Download;
pub use submission::Submission;
pub use unpack::unpack_folder;
pub use work::{Work, WorkFile, path_within};
