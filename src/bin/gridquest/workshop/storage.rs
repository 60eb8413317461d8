//! Reading the files of a workshop, and writing them without losing anything.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::Folder;
use crate::Outcome;
use crate::paths::{at, unwritable};

/// What only this copy of the workshop needs. Git ignores it.
const LOCAL: &str = ".gridquest/local";

impl Folder {
    /// The files in a folder and in those below it, in order. A missing folder has none.
    pub fn files_in(&self, folder: &str) -> Outcome<Vec<String>> {
        let path = self.root.join(folder);
        let entries = match fs::read_dir(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            other => other.map_err(|error| at(&path, error))?,
        };
        let mut files = Vec::new();
        for entry in entries {
            let entry = entry.map_err(|error| at(&path, error))?;
            let file = format!("{folder}/{}", entry.file_name().display());
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                files.extend(self.files_in(&file)?);
            } else {
                files.push(file);
            }
        }
        files.sort();
        Ok(files)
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
        Ok(self.text(file)?.ok_or_else(|| self.missing(file))?)
    }

    pub fn damaged(&self, file: &str, why: impl Display) -> String {
        let advice = "Make a new workshop with init, and copy your examples folder into it.";
        at(&self.root.join(file), format!("{why}. {advice}"))
    }

    /// The error for a file that `init` made, and that is gone.
    pub fn missing(&self, file: &str) -> String {
        self.missing_folder(file).unwrap_or_else(|| self.damaged(file, "it is missing"))
    }

    /// The real cause, if a whole folder above this file is gone.
    pub fn missing_folder(&self, file: &str) -> Option<String> {
        let top = self.root.join(file.split('/').next()?);
        match self.require_root() {
            Err(error) => Some(error.to_string()),
            Ok(()) if top.exists() => None,
            Ok(()) => {
                Some(at(&top, "this folder is missing.\nIf it was renamed or moved, put it back."))
            }
        }
    }

    /// An error if the whole workshop has gone from its place since this command began.
    pub fn require_root(&self) -> Outcome<()> {
        let why = "the workshop was renamed or moved.\nGo to its new place, and start again there.";
        if self.root.exists() { Ok(()) } else { Err(at(&self.root, why).into()) }
    }

    /// Makes other commands wait at the lock of this name, for as long as the result lives.
    pub fn lock(&self, name: &str) -> Outcome<File> {
        self.require_root()?;
        let local = self.root.join(LOCAL);
        let lock = || {
            fs::create_dir_all(&local)?;
            let file = File::create(local.join(format!("{name}.lock")))?;
            file.lock()?;
            if fs::read(local.join(".gitignore")).unwrap_or_default().is_empty() {
                fs::write(local.join(".gitignore"), "*\n")?;
            }
            Ok(file)
        };
        Ok(lock().map_err(|error| unwritable(&self.root, error))?)
    }

    /// Writes a file all at once: whenever the program is killed, it is the old one or the new.
    /// The draft always has the same name, so the next write clears up after a kill.
    pub fn write(&self, file: &str, bytes: &[u8]) -> Outcome<()> {
        let _lock = self.lock("draft")?;
        let (path, draft) = (self.root.join(file), self.root.join(LOCAL).join("draft"));
        let write = || -> io::Result<()> {
            let mut file = File::create(&draft)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            rename(&draft, &path)
        };
        Ok(write().map_err(|error| unwritable(&path, error))?)
    }

    pub fn remove(&self, file: &str) -> Outcome<()> {
        let path = self.root.join(file);
        Ok(fs::remove_file(&path).map_err(|error| at(&path, error))?)
    }

    /// Copies a file into `kept`, under a name like `name` that is still free, and returns that.
    pub fn keep(&self, file: &str, name: &str) -> Outcome<String> {
        let bytes = self.bytes(file)?.unwrap_or_default();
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

/// Windows will not replace a file while another command, an editor or a virus scanner is reading
/// it. That soon passes, so there this tries again for up to two seconds.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 100 } else { 0 };
    for _ in 0..retries {
        match fs::rename(from, to) {
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                thread::sleep(Duration::from_millis(20));
            }
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}
