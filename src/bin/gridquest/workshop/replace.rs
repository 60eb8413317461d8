//! `reset` and `catch-up`: the two commands that write over a lab. Both keep a copy first.

use super::judge::{fresh_seed, judge};
use super::progress::{self, Record, State};
use super::{Folder, Lab, name_labs};
use crate::Outcome;

pub fn reset(folder: &Folder, number: &str) -> Outcome<String> {
    let lab = folder.lab(number)?;
    let kept = replace(folder, lab, &lab.untouched())?;
    progress::update(folder, lab, |record| *record = Record::default())?;
    Ok(format!("{kept}{} is ready for a fresh start.", lab.file()))
}

pub fn catch_up(folder: &Folder, number: &str) -> Outcome<String> {
    let goal = folder.lab(number)?;
    let (mut text, mut filled) = (String::new(), Vec::new());
    for lab in folder.builds_on(goal) {
        let standing = progress::standing(folder, lab)?;
        let is_attempt = !matches!(standing.state, State::Missing | State::Untouched);
        // An attempt may be right without ever having been checked, and then it stays.
        if standing.passes == Some(true) || is_attempt && judge(folder, lab, fresh_seed())?.passed()
        {
            continue;
        }
        text += &replace(folder, lab, &lab.filled_in())?;
        filled.push(lab);
    }
    text += &match filled[..] {
        [] => "There was nothing to fill in.".to_string(),
        _ => format!("Filled in {}, for no points.", name_labs(&filled)),
    };
    let (file, number) = (goal.file(), goal.number);
    Ok(format!("{text}\nOpen {file}, and run: gridquest workshop watch {number}"))
}

/// Writes the lab's file, and says where the old one went if it held any work.
fn replace(folder: &Folder, lab: &Lab, new: &str) -> Outcome<String> {
    let file = lab.file();
    let mut note = String::new();
    if folder.text(&file)?.is_some_and(|old| old != lab.untouched() && old != lab.filled_in()) {
        note = format!("Your work on lab {} is kept in {}.\n", lab.number, folder.keep(&file)?);
    }
    folder.write(&file, new.as_bytes())?;
    Ok(note)
}
