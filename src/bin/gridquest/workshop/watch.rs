//! `watch`: checking again on every save.

use std::thread::sleep;
use std::time::Duration;

use super::check::check;
use super::exercise::Kind;
use super::judge::{self, fresh_seed};
use super::{Exercise, Folder, chosen, progress};
use crate::{Outcome, terminal};

/// Reading a few small files this often costs nothing, and it works with every editor and disk.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

pub fn run(folder: &Folder, name: Option<&str>) -> Outcome<String> {
    let mut current = chosen(folder, name)?;
    terminal::clear();
    while let Some(exercise) = current {
        judge::hand_out(folder, exercise)?;
        // Taken before the check, so that a save during the check is not missed.
        let before = sources(folder, exercise);
        match check(folder, exercise, fresh_seed()) {
            Ok((true, report)) => {
                terminal::show(format!("{report}\n\n{}", "─".repeat(60)))?;
                current = progress::next(folder, exercise)?;
                continue;
            }
            Ok((false, report)) => terminal::show(report)?,
            Err(error) => terminal::note(format!("error: {error}")),
        }
        let file = exercise.file();
        terminal::note(format!("\nWatching {file}. Save to check again; Ctrl+C stops."));
        if let Some(next) =
            progress::next(folder, exercise)?.filter(|next| next.name != exercise.name)
        {
            terminal::note(format!("To skip to {next}: gridquest workshop watch {}", next.id()));
        }
        wait_for_save(folder, exercise, before);
        terminal::clear();
    }
    Ok("There is nothing left to watch: every exercise is finished.".to_string())
}

type Sources = Vec<Option<Vec<u8>>>;

fn sources(folder: &Folder, exercise: &Exercise) -> Sources {
    let mut files: Vec<String> = folder.builds_on(exercise).iter().map(|lab| lab.file()).collect();
    files.push(exercise.file());
    if exercise.kind == Kind::Project {
        let project = format!("projects/{}", exercise.name);
        let modules = folder.files_in(&format!("{project}/src")).unwrap_or_default();
        files.extend(modules.into_iter().filter(|file| file.ends_with(".rs")));
        files.push(format!("{project}/Cargo.toml"));
    }
    files.iter().map(|file| folder.bytes(file).ok().flatten()).collect()
}

/// An editor may save in several steps, so this also waits for the files to lie still.
fn wait_for_save(folder: &Folder, exercise: &Exercise, before: Sources) {
    let mut last = before.clone();
    loop {
        sleep(POLL_INTERVAL);
        let now = sources(folder, exercise);
        if now == last && now != before {
            return;
        }
        last = now;
    }
}
