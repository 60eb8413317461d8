//! A workshop's folder: finding it, reading it, and writing to it without losing anything.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::Lab;
use crate::Outcome;

/// The file that makes a folder a workshop.
pub const STAMP: &str = ".gridquest/workshop.json";

/// The version of the folder's layout, of the lab markers and of the checks' reports.
pub const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Stamp {
    pub format: u32,
    /// The version of gridquest that made the folder.
    pub version: String,
}

pub struct Folder {
    pub root: PathBuf,
    pub stamp: Stamp,
    pub labs: Vec<Lab>,
}

/// Where a folder keeps its copy of a chapter.
pub fn solution_file(number: usize) -> String {
    format!(".gridquest/solutions/chapter{number}.rs")
}

/// Where a folder keeps the hints of a lab.
pub fn hints_file(number: usize) -> String {
    format!(".gridquest/hints/chapter{number}.txt")
}

/// An error that names the file.
pub fn at(path: &Path, error: impl Display) -> String {
    format!("{}: {error}", path.display())
}

impl Folder {
    /// The workshop that the current folder is in.
    pub fn find() -> Outcome<Folder> {
        let here = env::current_dir()?;
        let Some(root) = here.ancestors().find(|dir| dir.join(STAMP).exists()) else {
            let advice = "Go into one with cd, or make one: gridquest workshop init DIR";
            return Err(format!("{} is not inside a workshop. {advice}", here.display()).into());
        };
        let mut folder = Folder {
            root: root.to_path_buf(),
            stamp: Stamp { format: FORMAT, version: String::new() },
            labs: Vec::new(),
        };
        folder.stamp = serde_json::from_str(&folder.own_text(STAMP)?)
            .map_err(|error| folder.damaged(STAMP, error))?;
        if folder.stamp.format != FORMAT {
            let format = folder.stamp.format;
            return Err(format!(
                "this workshop has format {format}, but this gridquest knows only format {FORMAT}. \
                 Install a newer gridquest."
            )
            .into());
        }
        // A lab exists if either of its two fixed files does, so that losing one is noticed.
        for number in 1.. {
            let file = solution_file(number);
            if number > 1 && !root.join(&file).exists() && !root.join(hints_file(number)).exists() {
                break;
            }
            let lab = Lab::new(number, &folder.own_text(&file)?);
            if lab.tasks.is_empty() {
                return Err(folder.damaged(&file, "it has no tasks").into());
            }
            folder.labs.push(lab);
        }
        Ok(folder)
    }

    /// The lab that the learner named, as `6` or as `chapter6`.
    pub fn lab(&self, name: &str) -> Outcome<&Lab> {
        let number = name.strip_prefix("chapter").unwrap_or(name).parse();
        let found = self.labs.iter().find(|lab| number == Ok(lab.number));
        let last = self.labs.len();
        Ok(found.ok_or(format!("there is no lab {name:?}: this workshop has labs 1 to {last}"))?)
    }

    /// The earlier labs whose code is part of this one, oldest first.
    pub fn builds_on(&self, lab: &Lab) -> &[Lab] {
        let so_far = &self.labs[..lab.number];
        let first = so_far.iter().rposition(|lab| !lab.continues());
        &so_far[first.unwrap_or(0)..lab.number - 1]
    }

    /// A file's bytes, or `None` if it is not there.
    pub fn bytes(&self, file: &str) -> Outcome<Option<Vec<u8>>> {
        let path = self.root.join(file);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(at(&path, error).into()),
        }
    }

    /// A file's text, whichever system saved it, or `None` if it is not there.
    pub fn text(&self, file: &str) -> Outcome<Option<String>> {
        Ok(self.bytes(file)?.map(|bytes| gridquest::files::decode(&bytes)))
    }

    /// The text of a file that `init` made and the learner has no reason to touch.
    pub fn own_text(&self, file: &str) -> Outcome<String> {
        Ok(self.text(file)?.ok_or_else(|| self.damaged(file, "it is missing"))?)
    }

    pub fn damaged(&self, file: &str, why: impl Display) -> String {
        let advice = "Make a new workshop with init, and copy your examples folder into it.";
        at(&self.root.join(file), format!("{why}. {advice}"))
    }

    /// Writes a file all at once: whenever the program is killed, it is the old one or the new.
    pub fn write(&self, file: &str, bytes: &[u8]) -> Outcome<()> {
        let path = self.root.join(file);
        let write = || -> io::Result<()> {
            let mut draft = NamedTempFile::new_in(self.root.join(".gridquest"))?;
            draft.write_all(bytes)?;
            draft.as_file().sync_all()?;
            // A temporary file is private, and this one should be like its neighbours.
            let usual = fs::metadata(self.root.join(STAMP))?.permissions();
            draft.as_file().set_permissions(usual)?;
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            draft.persist(&path)?;
            Ok(())
        };
        Ok(write().map_err(|error| at(&path, error))?)
    }

    /// Copies a file into `kept`, under a name that is still free, and returns that name.
    pub fn keep(&self, file: &str) -> Outcome<String> {
        let bytes = self.bytes(file)?.unwrap_or_default();
        let name = file.rsplit('/').next().unwrap_or(file);
        let mut copy = 1;
        loop {
            let kept = format!("kept/{}", name.replacen('.', &format!("-{copy}."), 1));
            if !self.root.join(&kept).exists() {
                self.write(&kept, &bytes)?;
                return Ok(kept);
            }
            copy += 1;
        }
    }
}
