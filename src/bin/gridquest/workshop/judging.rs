//! Having an exercise of a workshop judged, and remembering the result.

use std::time::Duration;

use indicatif::ProgressBar;

use super::folder::Folder;
use super::{progress, records, submission};
use crate::exercise::{Exercise, FILLED_IN, Kind};
use crate::judge::Verdict;
use crate::outcome::Outcome;
use crate::paths::at;

/// Makes sure that there is a file to judge. A challenge's appears only when it is wanted, since it
/// does not compile at first.
pub fn hand_out(folder: &Folder, exercise: &Exercise) -> Outcome<()> {
    folder.require_root()?;
    let (file, package, examples) =
        (exercise.file(), exercise.package(), folder.root.join("examples"));
    let is_there = |file: &str| folder.root.join(file).symlink_metadata().is_ok();
    let why = match exercise.kind {
        _ if is_there(&file) => return Ok(()),
        Kind::Project if is_there(&exercise.manifest_file()) => return Ok(()),
        Kind::Project => format!(
            "{package} does not exist yet. Start it in the top folder of the workshop:\n\n  \
             cargo new {package} --vcs none"
        ),
        _ if !examples.exists() => {
            at(&examples, "this folder is missing.\nIf it was renamed or moved, put it back.")
        }
        Kind::Drill | Kind::Challenge => return folder.write(&file, exercise.starter.as_bytes()),
        Kind::Lab => format!(
            "{file} is missing. For a fresh one, run: gridquest workshop reset {}{}",
            exercise.id(),
            folder.upgrade_advice()
        ),
    };
    Err(why.into())
}

pub fn judge(folder: &Folder, exercise: &Exercise, seed: Option<u64>) -> Outcome<Verdict> {
    hand_out(folder, exercise)?;
    let busy = ProgressBar::new_spinner().with_message(format!("Building and running {exercise}."));
    busy.enable_steady_tick(Duration::from_millis(100));
    let submission = submission::read(&folder.root, &folder.course, exercise)?;
    let verdict = folder.judge()?.judge(&submission, seed)?;

    let fingerprint = submission.own.fingerprint();
    records::update(folder, exercise, fingerprint, |record| {
        // A lab that was filled in as a whole keeps what it had earned before.
        let earned = record.done.clone();
        record.note(&verdict);
        if submission.code().contains(FILLED_IN) {
            record.done = earned;
        }
        record.checked = Some(fingerprint);
    })?;
    Ok(verdict)
}

/// The labs that this exercise builds on, and that do not pass.
pub fn failing_earlier_labs<'a>(
    folder: &'a Folder,
    exercise: &Exercise,
) -> Outcome<Vec<&'a Exercise>> {
    let mut failing = Vec::new();
    for earlier in folder.course.builds_on(exercise) {
        match progress::standing(folder, earlier)?.passes {
            Some(true) => {}
            None if judge(folder, earlier, None)?.passed => {}
            _ => failing.push(earlier),
        }
    }
    Ok(failing)
}
