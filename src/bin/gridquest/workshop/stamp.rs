//! The file that makes a folder a workshop, and says what was handed out in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::sources::fingerprint;

pub const STAMP: &str = ".gridquest/workshop.json";

/// The version of the folder's layout, and of the tasks' markers.
pub const FORMAT: u32 = 3;

/// The stamps of formats 1 and 2 left some files out. This has the fingerprint of each of those,
/// taken of its path and its text together.
const RELEASED_FILES: &str = include_str!("released_files.txt");

#[derive(Serialize, Deserialize)]
pub struct Stamp {
    pub format: u32,
    /// The version of gridquest that made the folder, or last upgraded it.
    pub version: String,
    /// Are the solutions of the challenges and projects held back?
    #[serde(default)]
    pub no_solutions: bool,
    /// Set while `upgrade` is at work, and so also after it was killed.
    #[serde(default)]
    pub upgrading: bool,
    /// The fingerprint of each file, as gridquest wrote it.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
}

fn in_hex(text: &str) -> String {
    format!("{:016x}", fingerprint(text))
}

impl Stamp {
    pub fn new(no_solutions: bool) -> Stamp {
        let version = env!("CARGO_PKG_VERSION").to_string();
        Stamp { format: FORMAT, version, no_solutions, upgrading: false, files: BTreeMap::new() }
    }

    pub fn remember(&mut self, file: &str, text: &str) {
        self.files.insert(file.to_string(), in_hex(text));
    }

    /// Is this the text that gridquest wrote into the file?
    pub fn wrote(&self, file: &str, text: &str) -> bool {
        self.files.get(file) == Some(&in_hex(text))
            || RELEASED_FILES.contains(&in_hex(&format!("{file}{text}")))
    }
}
