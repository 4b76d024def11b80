//! A seed for Parlour's own choices that depends on a submission's contents alone.

use sha2::{Digest, Sha256};
use std::fs::File;
use std::io;
use std::path::Path;
use walkdir::WalkDir;

/// A digest of the bytes of the files in `folder`. Their names are left out, since a student's
/// name, and the way that the work was packed, show in them.
pub fn fingerprint(folder: &Path) -> io::Result<String> {
    let mut digests = Vec::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let mut hasher = Sha256::new();
            io::copy(&mut File::open(entry.path())?, &mut hasher)?;
            digests.push(hasher.finalize());
        }
    }
    digests.sort();
    Ok(format!("{:x}", Sha256::digest(digests.concat())))
}
