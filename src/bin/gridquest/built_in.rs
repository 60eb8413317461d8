//! The files of the course that are built into this command.

use crate::sources::Files;

/// The library, the examples, the tasks of each chapter and project, and what their checks share.
/// Each has its path in the repository.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// Where a workshop has the library.
pub const LIBRARY: &str = ".gridquest/library";

/// What the checks of the labs and the challenges share.
pub const SHARED_CHECKS: &str = "tests/course/checks/";

/// The files whose paths start like this, without that start.
pub fn under(start: &str) -> impl Iterator<Item = (&str, String)> {
    FILES.iter().filter_map(move |(file, text)| {
        Some((file.strip_prefix(start)?, text.replace("\r\n", "\n")))
    })
}

/// The library as a package of its own, in its place in a workshop.
pub fn library() -> Files {
    let sources = under("src/").map(|(file, text)| (format!("src/{file}"), text));
    let manifest = ("Cargo.toml".to_string(), include_str!("library.toml").to_string());
    sources
        .chain([manifest])
        .map(|(file, text)| (format!("{LIBRARY}/{file}"), text.into()))
        .collect()
}
