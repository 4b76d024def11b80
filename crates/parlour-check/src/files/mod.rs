//! The files that people hand in, as folders of [`Entry`]s: out of an archive, or from a list of paths.

mod archive;
mod entry;
mod listing;
mod metadata;

pub use archive::{archive_stem, entries_of_an_archive, is_an_archive, list_archive};
pub use entry::{Content, Entry, Folder, StoredFile};
pub use listing::{Allowance, entries_of_files};
pub use metadata::is_metadata;
