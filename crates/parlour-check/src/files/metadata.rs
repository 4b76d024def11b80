//! The files in a folder that nobody has handed in.

/// Whether a file or folder of this `name` is hidden, or was left by a file manager.
pub fn is_metadata(name: &str) -> bool {
    (name.starts_with('.') && !["..", "."].contains(&name))
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}
