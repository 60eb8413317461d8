//! What is built once for each computer. No program of a learner's can write there.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::toolchain::Compiler;
use crate::outcome::Outcome;
use crate::paths::unwritable;

/// It lists the files that an entry must have. It is written last, and touched at each use.
const DONE: &str = "done";

/// This many entries of a kind stay for a month after their last use, and the others for an hour.
const KEPT: usize = 8;
const HOUR: Duration = Duration::from_secs(3600);

impl Compiler {
    /// The folder that holds what `make` makes of this key, with this toolchain, and the files that
    /// `make` names. If it refuses, with a reason, nothing is kept.
    pub(super) fn cached<E>(
        &self,
        kind: &str,
        key: impl Hash,
        make: impl FnOnce(&Path) -> Outcome<Result<Vec<PathBuf>, E>>,
    ) -> Outcome<Result<(PathBuf, Vec<PathBuf>), E>> {
        let mut hasher = DefaultHasher::new();
        (key, &self.version, &self.sysroot, &self.linker_flags).hash(&mut hasher);
        let parent = etcetera::choose_base_strategy()?.cache_dir().join("gridquest").join(kind);
        let entry = parent.join(format!("{:016x}", hasher.finish()));
        if let Some(files) = finished(&entry) {
            return Ok(Ok((entry, files)));
        }

        let cannot_write = |error| unwritable(&entry, error);
        let mut private = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(&parent).map_err(cannot_write)?;
        let lock = File::create(entry.with_extension("lock")).map_err(cannot_write)?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            (self.notify)("Waiting for the lock of another build of the same crates.");
            lock.lock()?;
        }
        if let Some(files) = finished(&entry) {
            return Ok(Ok((entry, files)));
        }
        remove_unused(&parent);
        let _ = fs::remove_dir_all(&entry);
        fs::create_dir(&entry).map_err(cannot_write)?;
        let made = make(&entry);
        if let Ok(Ok(files)) = &made {
            let files: Vec<_> = files.iter().filter_map(|f| f.strip_prefix(&entry).ok()).collect();
            fs::write(entry.join(DONE), serde_json::to_vec(&files)?).map_err(cannot_write)?;
        } else {
            let _ = fs::remove_dir_all(&entry);
        }
        Ok(made?.map(|files| (entry, files)))
    }
}

/// The files of an entry, unless it is unfinished or something has cleaned a part of it away.
fn finished(entry: &Path) -> Option<Vec<PathBuf>> {
    let done = entry.join(DONE);
    let files: Vec<PathBuf> = serde_json::from_slice(&fs::read(&done).ok()?).ok()?;
    let _ = File::options().append(true).open(done).and_then(|f| f.set_modified(SystemTime::now()));
    files.iter().map(|file| Some(entry.join(file)).filter(|file| file.exists())).collect()
}

fn remove_unused(parent: &Path) {
    let age = |file: PathBuf| file.metadata().ok()?.modified().ok()?.elapsed().ok();
    let paths = fs::read_dir(parent).into_iter().flatten().flatten().map(|entry| entry.path());
    let entries = paths.filter(|path| path.extension().is_some()).map(|lock| {
        let entry = lock.with_extension("");
        (age(entry.join(DONE)).or(age(lock)).unwrap_or_default(), entry)
    });
    let mut entries = Vec::from_iter(entries);
    entries.sort();
    for (place, (age, entry)) in entries.into_iter().enumerate() {
        if age > if place < KEPT { 30 * 24 * HOUR } else { HOUR } {
            let _ = fs::remove_dir_all(&entry);
            let _ = fs::remove_file(entry.with_extension("lock"));
        }
    }
}
