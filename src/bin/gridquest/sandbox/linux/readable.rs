//! What every program in the sandbox may read: the system's programs, and what those need.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use crate::script;

/// `/proc/self` is the first process of the job. Its `mem` and its `environ` are not here.
pub const SETTINGS: [&str; 16] = [
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    "/etc/ld.so.conf.d",
    "/etc/localtime",
    "/etc/ssl/openssl.cnf",
    "/nix/store",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/self/cgroup",
    "/proc/self/maps",
    "/proc/self/stat",
    "/proc/self/statm",
    "/sys/devices/system/cpu",
];

/// The folders beside a `bin` in which its programs keep the rest of themselves.
const BESIDE_BIN: [&str; 8] =
    ["conf", "include", "lib", "lib32", "lib64", "libexec", "pyvenv.cfg", "share"];

/// The system's programs, and those that are installed on the `PATH`.
pub fn programs() -> &'static [PathBuf] {
    static PROGRAMS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let system = ["/bin", "/usr/bin", "/usr/local/bin"].map(PathBuf::from);
        let folders = system.into_iter().chain(search_path());
        let mut all: Vec<PathBuf> = folders.flat_map(|folder| installation(&folder)).collect();
        // Debian keeps a part of Java there.
        all.extend(entries("/etc".as_ref()).filter(|path| is_named(path, "java-")));
        all.retain(|path| path.exists());
        all.sort();
        all.dedup();
        all
    });
    &PROGRAMS
}

/// What a script needs of its interpreter, if that is on the `PATH`. It may be a link to elsewhere.
pub fn interpreter(script: &OsStr) -> Vec<PathBuf> {
    let is_on_path = |file: &PathBuf| search_path().any(|folder| file.parent() == Some(&folder));
    let found = script::interpreter(script.as_ref()).ok().flatten().filter(is_on_path);
    let Some(real) = found.and_then(|file| file.canonicalize().ok()) else {
        return Vec::new();
    };
    let mut all = real.parent().map(installation).unwrap_or_default();
    all.extend(Some(real).filter(|file| !is_named(file, "gridquest")));
    all
}

/// The programs in this folder, with their libraries. A user's own `bin` is no installation.
fn installation(folder: &Path) -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let is_personal = |top: &Path| top != "/" && (top == home || top == home.join(".local"));
    let Some(top) = folder.parent().filter(|top| !is_personal(top)) else {
        return Vec::new();
    };
    if folder.ends_with("shims") {
        // A version manager, such as pyenv, has the real programs somewhere beside its shims.
        return vec![top.into()];
    } else if !folder.ends_with("bin") {
        return Vec::new();
    }
    // This command holds the solutions, so of a folder that has it, only the other files count.
    let mut all = match folder.join("gridquest").exists() {
        true => entries(folder).filter(|file| !is_named(file, "gridquest")).collect(),
        false => vec![folder.to_path_buf()],
    };
    all.extend(BESIDE_BIN.map(|name| top.join(name)));
    all
}

fn search_path() -> impl Iterator<Item = PathBuf> {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.into_iter().filter(|folder| folder.is_absolute())
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_named(path: &Path, start: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start))
}
