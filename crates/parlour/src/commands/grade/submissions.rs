//! Finding the work that the command line names.

use super::own_paths::OwnPaths;
use crate::args::GradeArgs;
use crate::commands::download;
use anyhow::{Context, Result};
use parlour_grade::class::download::{Download, Form};
use parlour_grade::disk::entry_at;
use std::path::Path;

/// The class, or the one submission. For `--run` there is none. Of a class, it says how it was read.
pub fn read(args: &GradeArgs, own: &OwnPaths) -> Result<Download> {
    let form = args.download.from;
    let cannot_read = |path: &Path| format!("cannot read {}", path.display());
    match (&args.class, &args.submission) {
        (Some(path), _) => {
            let is_left_out = |entry: &Path| own.is_the_instructors(entry);
            let class =
                download::read(path, form, is_left_out).with_context(|| cannot_read(path))?;
            download::announce(path, &class);
            Ok(class)
        }
        (_, Some(path)) => entry_at(path, |entry| own.is_named(entry))
            .and_then(|entry| Download::of_one(entry, form))
            .with_context(|| cannot_read(path)),
        _ => Ok(Download { form: Form::Plain, submissions: Vec::new(), warnings: Vec::new() }),
    }
}
