//! `watch`: checking again on every save.

use std::thread::sleep;
use std::time::Duration;

use super::check::check;
use super::judge::fresh_seed;
use super::{Folder, Lab, chosen, progress};
use crate::{Outcome, terminal};

/// Reading a few small files this often costs nothing, and it works with every editor and disk.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

pub fn run(folder: &Folder, number: Option<&str>) -> Outcome<String> {
    let mut current = chosen(folder, number)?;
    terminal::clear();
    while let Some(lab) = current {
        // Taken before the check, so that a save during the check is not missed.
        let before = sources(folder, lab);
        match check(folder, lab, fresh_seed()) {
            Ok((true, report)) => {
                terminal::show(format!("{report}\n\n{}", "─".repeat(60)))?;
                current = progress::next_lab(folder, lab.number)?;
                continue;
            }
            Ok((false, report)) => terminal::show(report)?,
            Err(error) => terminal::note(format!("error: {error}")),
        }
        terminal::note(format!("\nWatching {}. Save to check again; Ctrl+C stops.", lab.file()));
        wait_for_save(folder, lab, before);
        terminal::clear();
    }
    Ok("There is nothing left to watch: every lab is finished.".to_string())
}

type Sources = Vec<Option<Vec<u8>>>;

fn sources(folder: &Folder, lab: &Lab) -> Sources {
    let labs = folder.builds_on(lab).iter().chain([lab]);
    labs.map(|lab| folder.bytes(&lab.file()).ok().flatten()).collect()
}

/// An editor may save in several steps, so this also waits for the files to lie still.
fn wait_for_save(folder: &Folder, lab: &Lab, before: Sources) {
    let mut last = before.clone();
    loop {
        sleep(POLL_INTERVAL);
        let now = sources(folder, lab);
        if now == last && now != before {
            return;
        }
        last = now;
    }
}
