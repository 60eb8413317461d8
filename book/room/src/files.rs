//! The files of one learner's workshop, as far as their page may reach them.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Cursor, Write};
use std::path::PathBuf;

use axum::http::StatusCode;
use walkdir::WalkDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::course::Course;
use crate::problem::{Answer, refuse};
use crate::roster::Store;

pub const MAX_FILE_BYTES: usize = 256 << 10;
const MAX_BYTES: u64 = 4 << 20;
const MAX_FILES: usize = 500;

/// The folders that hold a learner's own work.
const FOLDERS: [&str; 4] = ["examples", "kept", "projects", "scratch"];

pub struct Workshop<'a> {
    pub root: PathBuf,
    pub store: &'a Store,
    pub course: &'a Course,
}

/// What tells one version of a file from another.
pub fn tag(text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

impl Workshop<'_> {
    fn path(&self, file: &str) -> Answer<PathBuf> {
        let is_plain = |part: &&str| {
            let is_allowed =
                |symbol: char| symbol.is_ascii_alphanumeric() || "_-.".contains(symbol);
            (1..=60).contains(&part.len()) && part.chars().all(is_allowed) && !part.starts_with('.')
        };
        let parts: Vec<&str> = file.split('/').collect();
        if !FOLDERS.contains(&parts[0]) || !(2..=6).contains(&parts.len()) {
            refuse(
                StatusCode::FORBIDDEN,
                "A file of yours must lie in examples, projects or scratch.",
            )
        } else if !parts.iter().all(is_plain) || parts.contains(&"target") {
            let rule = "A file's name may have letters, digits, _, - and dots, and cannot start with a dot.";
            refuse(StatusCode::BAD_REQUEST, rule)
        } else {
            Ok(self.root.join(file))
        }
    }

    /// Its text, or the one that it starts with. `None` if there is no such file.
    pub fn read(&self, file: &str) -> Answer<Option<String>> {
        match self.path(file)? {
            path if path.is_file() => Ok(Some(String::from_utf8_lossy(&fs::read(path)?).into())),
            _ => Ok(self.course.starter(file).cloned()),
        }
    }

    pub fn write(&self, file: &str, text: &str) -> Answer<()> {
        let path = self.path(file)?;
        if path.is_dir() || path.ancestors().skip(1).any(|folder| folder.is_file()) {
            return refuse(StatusCode::CONFLICT, "A file and a folder cannot have the same name.");
        }
        // A full folder can always be made smaller.
        if path.metadata().map_or(true, |old| old.len() < text.len() as u64) {
            self.require_room(text.len())?;
        }
        Ok(self.store.write(&path, text.as_bytes())?)
    }

    pub fn require_room(&self, bytes: usize) -> Answer<()> {
        let files = self.own_files();
        let used: u64 = files.iter().map(|(_, size)| size).sum();
        if files.len() < MAX_FILES && used + bytes as u64 <= MAX_BYTES {
            return Ok(());
        }
        let most = format!("{MAX_FILES} files or {} MiB", MAX_BYTES >> 20);
        refuse(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("Your folder is full, at {most}. Delete some earlier versions."),
        )
    }

    /// Writes these files, unless they are there.
    pub fn hand_out<'a>(&self, files: impl IntoIterator<Item = &'a String>) -> Answer<()> {
        for file in files.into_iter().filter(|file| !self.root.join(file).exists()) {
            self.write(file, self.course.starter(file).map_or("", |text| text))?;
        }
        Ok(())
    }

    /// Saves a version of a file under `kept`, as `reset` does, and says where.
    pub fn keep(&self, file: &str, text: &str) -> Answer<String> {
        let parts: Vec<&str> = file.split('/').collect();
        let name = match parts[..] {
            ["projects", project, "src", "main.rs"] => format!("{project}.rs"),
            ["projects", project, .., name] => format!("{project}/{name}"),
            _ => parts[parts.len() - 1].to_string(),
        };
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        for copy in 1.. {
            let kept = format!("kept/{}-{copy}{extension}", &stem[..stem.floor_char_boundary(50)]);
            match self.read(&kept)? {
                Some(old) if old != text => continue,
                Some(_) => return Ok(kept),
                None => return self.write(&kept, text).map(|()| kept),
            }
        }
        unreachable!("a folder has only so many files")
    }

    /// A copy is kept, unless it is such a copy.
    pub fn remove(&self, file: &str) -> Answer<()> {
        let path = self.path(file)?;
        if let Some(text) = self.read(file)?.filter(|_| path.is_file()) {
            if !file.starts_with("kept/") {
                self.keep(file, &text)?;
            }
            fs::remove_file(&path)?;
            let mut folders = path.ancestors().skip(1).take(file.matches('/').count() - 1);
            let _ = folders.try_for_each(fs::remove_dir);
        }
        Ok(())
    }

    /// Each file's path and size.
    pub fn own_files(&self) -> Vec<(String, u64)> {
        FOLDERS.iter().flat_map(|top| self.files_in(top)).collect()
    }

    fn files_in(&self, folder: &str) -> impl Iterator<Item = (String, u64)> {
        // The leader may have run Cargo here.
        let all = WalkDir::new(self.root.join(folder)).sort_by_file_name().into_iter();
        let is_wanted = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !["target", ".git"].iter().any(|name| entry.file_name() == *name)
        };
        all.filter_entry(is_wanted).flatten().filter_map(|entry| {
            let about = entry.metadata().ok().filter(|about| about.is_file())?;
            let file = entry.path().strip_prefix(&self.root).ok()?.to_str()?;
            Some((file.replace('\\', "/"), about.len()))
        })
    }

    /// The whole workshop, in a folder named `my-games`.
    pub fn zip(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (file, _) in
            self.files_in("").filter(|(file, _)| !file.starts_with(".gridquest/local/"))
        {
            zip.start_file(format!("my-games/{file}"), SimpleFileOptions::default())?;
            zip.write_all(&fs::read(self.root.join(file))?)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}
