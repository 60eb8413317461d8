//! Who is in the room. It is one file in the class's folder, beside the learners' workshops.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::problem::Outcome;

/// The room's own files. Git ignores them, and so does a `*`.
pub const OWN: &str = ".room";
const FORMAT: u32 = 1;

/// Letters and digits that nobody takes for one another.
const SYMBOLS: &[u8] = b"ACDEFGHJKLMNPQRTUVWXY34679";

#[derive(Clone, Serialize, Deserialize)]
pub struct Roster {
    format: u32,
    /// It tells this room from another that has had the same address.
    pub id: String,
    pub code: String,
    pub leader_token: String,
    pub is_door_open: bool,
    pub offers_solutions: bool,
    pub learners: Vec<Learner>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Learner {
    /// It is also the name of their folder.
    pub name: String,
    pub token: String,
    /// A code from the leader that lets them back in, and the time until which it does.
    pub return_code: Option<(String, u64)>,
    pub status: Status,
    #[serde(skip)]
    pub locks: Arc<Locks>,
}

/// What the board shows of a learner. Times are in seconds since 1970.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    pub exercise: Option<String>,
    /// The file that they last saved, and the first line of it that changed.
    pub file: Option<String>,
    pub line: usize,
    pub points: u64,
    pub active_at: u64,
    pub hand_since: Option<u64>,
    pub failing: Option<Failing>,
    /// Their choice in each question of a quiz that they have answered.
    pub votes: BTreeMap<String, usize>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Failing {
    /// When they began to fail this exercise, or last earned a point in it.
    pub since: u64,
    pub points: u64,
    /// The name of the task to look at, and its state.
    pub task: Option<(String, String)>,
    /// The code and the first line of the compiler's error.
    pub error: Option<(String, String)>,
}

#[derive(Default)]
pub struct Locks {
    /// Held by whatever changes their files.
    pub files: tokio::sync::Mutex<()>,
    /// Held by their one job, from when it joins the queue.
    pub job: tokio::sync::Mutex<()>,
    pub requests: std::sync::atomic::AtomicUsize,
}

pub fn random(length: usize) -> String {
    let mut rng = rand::rng();
    (0..length).map(|_| char::from(*SYMBOLS.choose(&mut rng).expect("there are some"))).collect()
}

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

pub struct Store {
    pub folder: PathBuf,
    roster: Mutex<Roster>,
    /// Keeps a second server out of the folder.
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path) -> Outcome<Store> {
        let at = |why: &dyn std::fmt::Display| format!("{}: {why}", folder.display());
        let own = folder.join(OWN);
        let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
        if !own.exists()
            && entries.any(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        {
            return Err(at(&"it is not a room's folder, and is not empty. Name a new one.").into());
        }
        let lock = prepare(&own).map_err(|why| at(&why))?;
        lock.try_lock().map_err(|_| at(&"another room is serving this folder already"))?;
        // A kill may have left a draft.
        let _ = fs::remove_dir_all(own.join("drafts"));
        fs::create_dir(own.join("drafts")).map_err(|why| at(&why))?;

        let file = own.join("room.json");
        let damaged = |why: &dyn std::fmt::Display| format!("{}: {why}", file.display());
        let roster = match fs::read(&file) {
            Ok(bytes) => read(&bytes).map_err(|why| damaged(&why))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Roster {
                format: FORMAT,
                id: random(8),
                code: random(6),
                leader_token: random(32),
                is_door_open: true,
                offers_solutions: true,
                learners: Vec::new(),
            },
            Err(error) => return Err(damaged(&error).into()),
        };
        let store =
            Store { folder: std::path::absolute(folder)?, roster: roster.into(), _lock: lock };
        store.change(|_| ()).map_err(|why| damaged(&why))?;
        Ok(store)
    }

    pub fn read<T>(&self, look: impl FnOnce(&Roster) -> T) -> T {
        look(&self.roster.lock().expect("no change panics"))
    }

    /// Makes a change that counts only once it is on the disk.
    pub fn change<T>(&self, change: impl FnOnce(&mut Roster) -> T) -> io::Result<T> {
        let mut roster = self.roster.lock().expect("no change panics");
        let mut changed = roster.clone();
        let result = change(&mut changed);
        self.write(&self.folder.join(OWN).join("room.json"), &serde_json::to_vec(&changed)?)?;
        *roster = changed;
        Ok(result)
    }

    /// Changes what the board shows. That goes to the disk with the next change that matters.
    pub fn note(&self, learner: &Learner, change: impl FnOnce(&mut Status)) {
        let mut roster = self.roster.lock().expect("no change panics");
        if let Some(own) = roster.learners.iter_mut().find(|one| one.token == learner.token) {
            change(&mut own.status);
        }
    }

    /// Writes a file all at once: whenever the power fails, it is the old one or the new.
    pub fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let parent = file.parent().unwrap_or(&self.folder);
        let mut draft = tempfile::NamedTempFile::new_in(self.folder.join(OWN).join("drafts"))?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        fs::create_dir_all(parent)?;
        draft.persist(file)?;
        if cfg!(unix) { File::open(parent)?.sync_all() } else { Ok(()) }
    }
}

/// Makes the room's own folder, which holds the tokens, and opens its lock.
fn prepare(own: &Path) -> io::Result<File> {
    fs::create_dir_all(own)?;
    #[cfg(unix)]
    fs::set_permissions(own, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    fs::write(own.join(".gitignore"), "*\n")?;
    File::create(own.join("lock"))
}

fn read(bytes: &[u8]) -> Outcome<Roster> {
    let json: serde_json::Value = serde_json::from_slice(bytes)?;
    match json["format"].as_u64() {
        Some(format) if format > FORMAT.into() => {
            Err(format!("this room has format {format}. Get a newer gridquest to serve it").into())
        }
        _ => Ok(serde_json::from_value(json)?),
    }
}
