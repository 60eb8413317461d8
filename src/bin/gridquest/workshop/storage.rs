//! Reading the files of a workshop, and writing them without losing anything.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use walkdir::WalkDir;

use super::folder::Folder;
use crate::outcome::Outcome;
use crate::paths::{at, unwritable};

/// What only this copy of the workshop needs. Git ignores it.
const LOCAL: &str = ".gridquest/local";

impl Folder {
    /// The files in a folder and in those below it, in order. A missing folder has none.
    pub fn files_in(&self, folder: &str) -> Outcome<Vec<String>> {
        let (top, mut files) = (self.root.join(folder), Vec::new());
        for entry in WalkDir::new(&top).sort_by_file_name().into_iter().filter(|_| top.is_dir()) {
            let entry = entry.map_err(|error| at(&top, error))?;
            if entry.path().is_file() {
                let file = entry.path().strip_prefix(&self.root)?.to_string_lossy();
                files.push(file.replace(std::path::MAIN_SEPARATOR, "/"));
            }
        }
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

    /// Removes a file, and the folders that this leaves empty.
    pub fn remove(&self, file: &str) -> Outcome<()> {
        let path = self.root.join(file);
        fs::remove_file(&path).map_err(|error| at(&path, error))?;
        let _ = path.ancestors().skip(1).try_for_each(fs::remove_dir);
        Ok(())
    }

    /// Copies a file into `kept`, under a name like `name` that is still free, and returns that.
    pub fn keep(&self, file: &str, name: &str) -> Outcome<String> {
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let mut names = (1..).map(|copy| format!("kept/{stem}-{copy}{extension}"));
        let kept = names.find(|kept| !self.root.join(kept).exists()).expect("there is no end");
        self.write(&kept, &self.bytes(file)?.unwrap_or_default())?;
        Ok(kept)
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
