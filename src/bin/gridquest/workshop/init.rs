//! `init`: making a workshop.

use std::path::Path;
use std::{fs, io};

use super::contents::contents;
use super::folder::at;
use super::stamp::{STAMP, Stamp};
use crate::Outcome;

pub fn run(root: &Path) -> Outcome<String> {
    match fs::read_dir(root).map(|mut entries| entries.next().is_none()) {
        Ok(true) => {}
        Ok(false) => return Err(at(root, "it is not empty. Name a new or empty folder.").into()),
        Err(error) if error.kind() == io::ErrorKind::NotFound && root != "" => {}
        Err(error) => return Err(at(root, error).into()),
    }
    let write = |file: &str, text: &str| {
        let path = root.join(file);
        fs::create_dir_all(path.parent().unwrap_or(root))
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| at(&path, error))
    };
    let mut stamp = Stamp::new();
    for entry in contents()? {
        write(&entry.file, &entry.text)?;
        stamp.remember(&entry);
    }
    // This comes last, so that a half-made folder is never taken for a workshop.
    write(STAMP, &serde_json::to_string_pretty(&stamp)?)?;
    Ok(format!(
        "Your workshop is ready. Go in and start lab 1:\n\n  \
         cd \"{}\"\n  \
         gridquest workshop watch\n\n\
         The first check downloads and builds a few crates. After that you need no network.",
        root.display()
    ))
}
