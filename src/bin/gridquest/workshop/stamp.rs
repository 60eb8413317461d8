//! The file that makes a folder a workshop, and says which course it holds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::contents::Entry;

pub const STAMP: &str = ".gridquest/workshop.json";

/// The version of the folder's layout, of the tasks' markers and of the checks' reports.
pub const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct Stamp {
    pub format: u32,
    /// The version of gridquest that made the folder, or last upgraded it.
    pub version: String,
    /// Were the solutions of the challenges and projects left out?
    #[serde(default)]
    pub no_solutions: bool,
    /// Set while `upgrade` is at work, and so also after it was killed.
    #[serde(default)]
    pub upgrading: bool,
    /// The fingerprint of each file outside `.gridquest`, as gridquest wrote it.
    #[serde(default = "files_of_format_1")]
    pub files: BTreeMap<String, String>,
}

/// A folder of format 1 has no fingerprints, but all such folders were made with the same files.
fn files_of_format_1() -> BTreeMap<String, String> {
    let rows = include_str!("template/format1.txt").lines().filter_map(|row| row.split_once(' '));
    rows.map(|(fingerprint, file)| (file.into(), fingerprint.into())).collect()
}

impl Stamp {
    pub fn new() -> Stamp {
        let version = env!("CARGO_PKG_VERSION").to_string();
        Stamp {
            format: FORMAT,
            version,
            no_solutions: false,
            upgrading: false,
            files: BTreeMap::new(),
        }
    }

    pub fn remember(&mut self, entry: &Entry) {
        if !entry.file.starts_with(".gridquest/") {
            self.files.insert(entry.file.clone(), format!("{:016x}", fingerprint(&entry.text)));
        }
    }

    /// Is this the text that gridquest wrote into the file?
    pub fn wrote(&self, file: &str, text: &str) -> bool {
        self.files.get(file) == Some(&format!("{:016x}", fingerprint(text)))
    }
}

/// The FNV-1a hash. Unlike the standard library's, it is the same in every version of Rust.
pub fn fingerprint(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().filter(|&byte| byte != b'\r').fold(0xcbf2_9ce4_8422_2325, step)
}
