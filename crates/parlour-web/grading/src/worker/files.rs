//! The files that were dropped, as one student's work or as a class's download.

use parlour_grade::class::download::{
    Download, Entry, Form, Work, entries_of_files, is_an_archive, unpack_folder,
};
use parlour_web::worker::files::{FileBytes, archive_entries};
use std::io;
use web_sys::File;

fn entries(files: Vec<File>) -> io::Result<Vec<Entry>> {
    entries_of_files(files.into_iter().map(|file| (file.name(), FileBytes::of(&file))))
}

/// The `files` as one student's, out of their archives.
pub fn work(files: Vec<File>) -> io::Result<Work> {
    unpack_folder(&entries(files)?, &|_| false)
}

/// The `files` as a class's folder, or as its archive if they are just that.
pub fn download(files: Vec<File>, form: Option<Form>) -> io::Result<Download> {
    match &files[..] {
        [file] if is_an_archive(&file.name()) => {
            Download::read_archive(archive_entries(file)?, form)
        }
        _ => Download::read(entries(files)?, form),
    }
}
