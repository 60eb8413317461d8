//! Naming a file or a folder.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// A path as text that a terminal cannot obey.
pub fn shown(path: &Path) -> String {
    gridquest::files::printable(&path.to_string_lossy())
}

/// An error that names the file.
pub fn at(path: &Path, error: impl Display) -> String {
    format!("{}: {error}", shown(path))
}

/// The error for a file that cannot be written.
pub fn unwritable(path: &Path, error: io::Error) -> String {
    let advice = match error.kind() {
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            ".\nIt is read-only for you. Choose another place, or work in a copy of the folder."
        }
        _ => "",
    };
    at(path, format!("cannot write there: {error}{advice}"))
}

/// The file of this command. On Linux it is found even after a newer one has been installed over
/// it.
pub fn this_program() -> io::Result<PathBuf> {
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { std::env::current_exe() }
}
