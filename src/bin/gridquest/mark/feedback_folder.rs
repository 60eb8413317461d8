//! The folder of `--feedback`. A file in it is replaced only if it is as this command wrote it, and
//! only after a copy has been kept.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::outcome::Outcome;
use crate::paths::{at, shown, unwritable};
use crate::sources::fingerprint;
use crate::terminal;

pub const SHEET: &str = "marks.csv";

/// What was written into the folder.
const LOG: &str = ".written.json";

#[derive(Default, Serialize, Deserialize)]
struct Written {
    /// The learner's folder that the file is about.
    about: String,
    fingerprints: Vec<u64>,
}

pub struct FeedbackFolder {
    path: PathBuf,
    log: BTreeMap<String, Written>,
    /// What each learner's file is called, without its `.md`.
    pub names: Vec<String>,
}

impl FeedbackFolder {
    /// Whatever is in the way is found now, before the long wait.
    pub fn open(path: &Path, learners: &[PathBuf]) -> Outcome<FeedbackFolder> {
        fs::create_dir_all(path).map_err(|error| unwritable(path, error))?;
        let log = match fs::read(path.join(LOG)) {
            Ok(bytes) => serde_json::from_slice(&bytes).map_err(|why| at(&path.join(LOG), why))?,
            Err(_) => BTreeMap::new(),
        };
        let mut folder = FeedbackFolder { path: path.into(), log, names: Vec::new() };
        let whole = |path: &PathBuf| path.canonicalize().or_else(|_| path::absolute(path));
        let learners = learners.iter().map(whole).collect::<io::Result<Vec<_>>>()?;
        for learner in &learners {
            folder.name(learner, &learners);
        }
        let files = folder.names.iter().map(|name| format!("{name}.md"));
        files.chain([SHEET.into()]).try_for_each(|file| folder.require_own(&file))?;
        Ok(folder)
    }

    /// Folders of the same name are told apart by those above them, as in `morning-seat1`.
    fn name(&mut self, learner: &Path, all: &[PathBuf]) {
        let about = learner.to_string_lossy();
        // Some systems take two names that differ only in case for one.
        let is_same = |name: &str, other: &str| name.to_lowercase() == other.to_lowercase();
        let is_free = |name: &String, depth| {
            let is_anothers = |(file, old): (&String, &Written)| {
                is_same(file, &format!("{name}.md"))
                    && old.about != about
                    && Path::new(&old.about).exists()
            };
            !all.iter().any(|other| other != learner && is_same(&last_parts(other, depth), name))
                && !self.names.iter().any(|other| is_same(other, name))
                && !self.log.iter().any(is_anothers)
        };
        let longer = (1..=3).map(|depth| (last_parts(learner, depth), depth));
        let numbered = (1..).map(|number| (format!("{}-{number}", last_parts(learner, 1)), 1));
        let found = longer.chain(numbered).find(|(name, depth)| is_free(name, *depth));
        let (name, _) = found.expect("the numbers have no end");
        self.log.entry(format!("{name}.md")).or_default().about = about.into();
        self.names.push(name);
    }

    fn require_own(&self, file: &str) -> Outcome<()> {
        let path = self.path.join(file);
        let known = self.log.get(file).map_or(&[][..], |written| &written.fingerprints);
        let is_known = |text: String| known.contains(&fingerprint(&text));
        if path.symlink_metadata().is_err()
            || path.is_file() && fs::read_to_string(&path).is_ok_and(is_known)
        {
            return Ok(());
        }
        Err(at(&path, "mark did not write this, or it has been changed since.\nMove it away, or name another folder.").into())
    }

    /// Marks may have been handed back already, so those that change are copied first.
    fn keep_earlier(&self, files: &[(String, String)]) -> io::Result<()> {
        let mut folders = (1..).map(|number| self.path.join(format!("earlier-{number}")));
        let kept = folders.find(|folder| !folder.exists()).expect("the numbers have no end");
        for (file, text) in files {
            if fs::read_to_string(self.path.join(file)).is_ok_and(|old| old != *text) {
                fs::create_dir_all(&kept)?;
                fs::copy(self.path.join(file), kept.join(file))?;
            }
        }
        if kept.exists() {
            terminal::note(format!(
                "note: the feedback has changed. The old is in {}.",
                shown(&kept)
            ));
        }
        Ok(())
    }

    /// The log comes first, so a kill leaves no file that it does not know.
    pub fn write(mut self, files: &[(String, String)]) -> Outcome<()> {
        for (file, text) in files {
            self.require_own(file)?;
            let known = &mut self.log.entry(file.clone()).or_default().fingerprints;
            known.retain(|old| *old != fingerprint(text));
            known.push(fingerprint(text));
        }
        self.keep_earlier(files).map_err(|error| unwritable(&self.path, error))?;
        let log = (LOG.to_string(), serde_json::to_string(&self.log)?);
        for (file, text) in [&log].into_iter().chain(files) {
            let write = || {
                let mut draft = tempfile::NamedTempFile::new_in(&self.path)?;
                draft.write_all(text.as_bytes())?;
                Ok(draft.persist(self.path.join(file)).map(drop)?)
            };
            write().map_err(|error| unwritable(&self.path.join(file), error))?;
        }
        Ok(())
    }
}

fn last_parts(path: &Path, count: usize) -> String {
    let parts = path.ancestors().take(count).filter_map(Path::file_name);
    let mut parts = Vec::from_iter(parts.map(|part| part.to_string_lossy()));
    parts.reverse();
    parts.join("-").replace(char::is_control, "_").chars().take(60).collect()
}
