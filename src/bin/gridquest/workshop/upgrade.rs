//! `upgrade`: bringing an older workshop up to the course that is built into this program.
//!
//! Each step either writes one whole file or does nothing, and a file that is already new counts
//! as unchanged. So an upgrade that was killed can simply be run again.

use std::collections::HashSet;

use super::contents::{Entry, chapter_count, contents};
use super::exercise::Kind;
use super::stamp::{STAMP, Stamp};
use super::{Exercise, Folder, name_labs};
use crate::Outcome;

pub fn run(folder: &Folder) -> Outcome<String> {
    let entries = contents(folder.stamp.no_solutions)?;
    let mut changed = Vec::new();
    for entry in &entries {
        if is_changed(folder, entry)? {
            changed.push(entry);
        }
    }
    let begun = begun(folder, &changed)?;
    let stays = |entry: &Entry| {
        let is_begun = begun.iter().any(|begun| entry.exercise.as_ref() == Some(&begun.name));
        is_begun || changed.iter().any(|changed| changed.file == entry.file)
    };

    let (no_solutions, files) = (folder.stamp.no_solutions, folder.stamp.files.clone());
    let mut stamp = Stamp { upgrading: true, no_solutions, files, ..Stamp::new() };
    folder.write(STAMP, &serde_json::to_vec_pretty(&stamp)?)?;
    let mut written = 0;
    for entry in entries.iter().filter(|entry| !stays(entry)) {
        if folder.text(&entry.file)?.as_ref() != Some(&entry.text) {
            folder.write(&entry.file, entry.text.as_bytes())?;
            written += 1;
        }
        stamp.remember(entry);
    }
    let current: HashSet<&str> = entries.iter().map(|entry| entry.file.as_str()).collect();
    for file in folder.files_in(".gridquest/library/src")? {
        if !current.contains(file.as_str()) {
            folder.remove(&file)?;
        }
    }
    stamp.upgrading = false;
    folder.write(STAMP, &serde_json::to_vec_pretty(&stamp)?)?;

    if written == 0 && !folder.stamp.upgrading {
        return Ok("This workshop is up to date.".to_string());
    }
    let mut text = "The workshop is upgraded, with all your work and your points.\n".to_string();
    let labs: Vec<&Exercise> = begun.into_iter().filter(|one| one.kind == Kind::Lab).collect();
    if !labs.is_empty() {
        text += &format!("You have begun the part of {}, so those stay.\n", name_labs(&labs));
    }
    Ok(text + "The next check may need the network. To see what is new: gridquest workshop progress")
}

/// A line to end a message with, if the folder lacks some of the course. Otherwise nothing.
pub fn advice(folder: &Folder) -> String {
    let missing = match folder.stamp.format {
        1 => "the challenges, the projects and the newer chapters",
        _ if folder.of_kind(Kind::Lab).count() < chapter_count() => "the newer chapters",
        _ => return String::new(),
    };
    format!("\nTo add {missing}:\n  gridquest workshop upgrade")
}

/// Has the learner changed this file, or made one of its name? `.gridquest` is the course's own.
fn is_changed(folder: &Folder, entry: &Entry) -> Outcome<bool> {
    let is_changed = |text: String| text != entry.text && !folder.stamp.wrote(&entry.file, &text);
    Ok(!entry.file.starts_with(".gridquest/") && folder.text(&entry.file)?.is_some_and(is_changed))
}

/// The exercises that must stay as they are. Labs import one another, so a part stays whole.
fn begun<'a>(folder: &'a Folder, changed: &[&Entry]) -> Outcome<Vec<&'a Exercise>> {
    let is_changed =
        |lab: &&Exercise| changed.iter().any(|entry| entry.exercise.as_ref() == Some(&lab.name));
    let labs: Vec<&Exercise> = folder.of_kind(Kind::Lab).collect();
    let parts = labs.chunk_by(|_, next| next.continues());
    let mut begun: Vec<_> =
        parts.filter(|part| part.iter().any(is_changed)).flatten().copied().collect();
    for other in folder.exercises.iter().filter(|one| one.kind != Kind::Lab) {
        if folder.bytes(&other.file())?.is_some() {
            begun.push(other);
        }
    }
    Ok(begun)
}
