//! `init`: making a workshop.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use super::contents::contents;
use super::stamp::{STAMP, Stamp};
use crate::exercise::Course;
use crate::outcome::Outcome;
use crate::paths::{at, shown, unwritable};
use crate::terminal;

/// This folder is made first and removed last, so that an `init` that was killed can go on.
const UNFINISHED: &str = ".gridquest-unfinished";

/// What git, a file manager or an editor may leave in a folder that looks empty.
const HARMLESS: [&str; 11] = [
    ".git",
    ".gitattributes",
    ".gitkeep",
    ".hg",
    ".jj",
    ".DS_Store",
    ".directory",
    "Thumbs.db",
    "desktop.ini",
    ".idea",
    ".vscode",
];

pub fn run(root: &Path, course: &Course, no_solutions: bool) -> Outcome<String> {
    create(root, course, no_solutions)?;
    if let Some(warning) = outer_workspace_warning(root) {
        terminal::note(warning);
    }
    Ok(format!(
        "Your workshop is ready. Go in and start lab 1:\n\n  \
         cd \"{}\"\n  \
         gridquest workshop watch\n\n\
         The first check downloads and builds a few crates. After that you need no network.",
        shown(root)
    ))
}

fn create(root: &Path, course: &Course, no_solutions: bool) -> Outcome<()> {
    let unfinished = root.join(UNFINISHED);
    match fs::read_dir(root) {
        Ok(entries) if !unfinished.exists() => {
            let mut names = entries.flatten().map(|entry| entry.file_name());
            if let Some(name) = names.find(|name| !HARMLESS.iter().any(|known| name == *known)) {
                let why = format!("it is not empty: it holds {}", shown(name.as_ref()));
                return Err(at(root, format!("{why}. Name a new or empty folder.")).into());
            }
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            return Err(at(root, error).into());
        }
        _ => {}
    }
    fs::create_dir_all(&unfinished).map_err(|error| unwritable(root, error))?;

    let write = |file: &str, text: &str| {
        let path = root.join(file);
        // A file that is more than a part of this text was changed after the kill, and stays.
        if fs::read(&path).is_ok_and(|old| !text.as_bytes().starts_with(&old)) {
            return Ok(());
        }
        fs::create_dir_all(path.parent().unwrap_or(root))
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| unwritable(&path, error))
    };
    let mut stamp = Stamp::new(no_solutions);
    for (file, text) in contents(course) {
        write(&file, &text)?;
        stamp.remember(&file, &text);
    }
    // This comes last, so that a half-made folder is never taken for a workshop.
    write(STAMP, &serde_json::to_string_pretty(&stamp)?)?;
    Ok(fs::remove_dir(&unfinished).map_err(|error| unwritable(root, error))?)
}

/// A workspace around the workshop may claim it as a member, and then no longer builds.
fn outer_workspace_warning(root: &Path) -> Option<String> {
    let root = root.canonicalize().ok()?;
    let outer = root.ancestors().skip(1).find(|folder| {
        fs::read_to_string(folder.join("Cargo.toml")).is_ok_and(|text| text.contains("[workspace"))
    })?;
    let inner = root.strip_prefix(outer).ok()?;
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let cargo = Command::new("cargo").args(arguments).current_dir(outer).output().ok()?;
    let is_about_us =
        String::from_utf8_lossy(&cargo.stderr).contains(inner.iter().next()?.to_str()?);
    (!cargo.status.success() && is_about_us).then(|| {
        format!(
            "warning: the Cargo workspace in {} takes the workshop for one of its members,\n\
             and will not build until you move the workshop out, or add this line under\n\
             [workspace] in its Cargo.toml:\n\n  exclude = [{:?}]\n",
            shown(outer),
            inner.iter().next().unwrap_or_default()
        )
    })
}
