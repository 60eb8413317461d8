//! `upgrade`: bringing an older workshop up to this program's course.
//!
//! Each step either writes or removes one whole file, or does nothing. So an upgrade that was
//! killed can simply be run again.

use super::contents::contents;
use super::folder::{Folder, older_solution};
use super::stamp::{STAMP, Stamp};
use crate::exercise::added::ADDED;
use crate::exercise::{Course, Exercise, Kind};
use crate::outcome::Outcome;

/// What is the learner's own or their teacher's, under `.gridquest`.
const OWN: [&str; 4] = [STAMP, ADDED, ".gridquest/local/", ".gridquest/progress"];

/// An exercise that was added earlier stays, unless this course has a newer version of it.
pub fn run(folder: &Folder, course: &Course) -> Outcome<String> {
    let mut wanted = contents(course);
    let is_edited = |file: &str, new: Option<&String>| -> Outcome<bool> {
        let is_edited = |text: String| Some(&text) != new && !folder.stamp.wrote(file, &text);
        Ok(folder.text(file)?.is_some_and(is_edited))
    };

    // Labs import one another, so a part in which one is begun stays whole.
    let labs: Vec<&Exercise> = folder.course.of_kind(Kind::Lab).collect();
    let mut staying = Vec::new();
    for part in labs.chunk_by(|_, next| next.continues()) {
        let edited = part.iter().map(|lab| is_edited(&lab.file(), Some(&lab.starter)));
        if edited.collect::<Outcome<Vec<_>>>()?.contains(&true) {
            for lab in part.iter().filter(|lab| folder.root.join(lab.file()).exists()) {
                wanted.remove(&lab.file());
                staying.extend(
                    (Some(folder.solution(lab)?) != lab.solution).then(|| older_solution(lab)),
                );
            }
        }
    }

    let mut stamp = Stamp { upgrading: true, ..Stamp::new(folder.stamp.no_solutions) };
    stamp.files = folder.stamp.files.clone();
    folder.write(STAMP, &serde_json::to_vec_pretty(&stamp)?)?;
    let (mut changes, mut kept) = (0, String::new());
    let mut files = [folder.files_in(".gridquest")?, folder.files_in("tests")?].concat();
    files.retain(|file| !wanted.contains_key(file) && !staying.contains(file));
    files.retain(|file| !OWN.iter().any(|own| file.starts_with(own)));
    for file in files.iter().chain(wanted.keys()) {
        let new = wanted.get(file);
        if is_edited(file, new)? {
            // A learner's edit stays, unless it is in a file that only the course has a use for.
            let is_a_check = new.is_none() && is_course_check(file);
            let Some(name) = file.strip_prefix(".gridquest/").or(is_a_check.then_some(file)) else {
                continue;
            };
            kept += &format!("Your {file} is kept in {}.\n", folder.keep(file, name)?);
        }
        changes += usize::from(folder.text(file)?.as_ref() != new);
        match new {
            Some(text) if folder.text(file)?.as_ref() == new => stamp.remember(file, text),
            Some(text) => {
                folder.write(file, text.as_bytes()).map(|()| stamp.remember(file, text))?
            }
            None => folder.remove(file)?,
        }
    }
    stamp.files.retain(|file, _| folder.root.join(file).exists());
    stamp.upgrading = false;
    folder.write(STAMP, &serde_json::to_vec_pretty(&stamp)?)?;

    if changes == 0 && !folder.stamp.upgrading {
        return Ok("This workshop is up to date.".to_string());
    }
    Ok(format!("{kept}The workshop is upgraded, with all your work and your points."))
}

/// Formats 1 and 2 have the checks in `tests`, where a learner may have tests of their own too.
fn is_course_check(file: &str) -> bool {
    let name = file.trim_end_matches(".rs").trim_end_matches(|c: char| c.is_ascii_digit());
    ["tests/chapter", "tests/challenge"].contains(&name) || file.starts_with("tests/checks/")
}
