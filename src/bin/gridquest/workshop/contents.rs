//! The files of a new workshop.

use std::collections::BTreeMap;

use crate::built_in;
use crate::exercise::{Course, Kind, added};

/// The manifests have other names here, since `cargo package` drops a folder with a `Cargo.toml`.
const FIXED: [(&str, &str); 16] = [
    ("Cargo.toml", include_str!("template/workshop.toml")),
    ("Cargo.lock", include_str!("template/workshop.lock")),
    ("README.md", include_str!("template/README.md")),
    (".rustfmt.toml", include_str!("../../../../.rustfmt.toml")),
    (".gitignore", "target/\n.DS_Store\n"),
    (".devcontainer/devcontainer.json", include_str!("template/devcontainer.json")),
    (".devcontainer/install.sh", include_str!("template/install.sh")),
    (".devcontainer/repository.txt", concat!(env!("GRIDQUEST_REPOSITORY"), "\n")),
    (".devcontainer/.gitattributes", "*.sh eol=lf\n"),
    (".github/workflows/check.yml", include_str!("template/workflow.yml")),
    ("projects/README.md", "In the folder above: `cargo new projects/life --vcs none`\n"),
    ("race/Cargo.toml", include_str!("template/race.toml")),
    ("race/Cargo.lock", include_str!("template/race.lock")),
    ("race/race.rs", include_str!("template/race.rs")),
    (".gridquest/LICENSE-MIT", include_str!("../../../../LICENSE-MIT")),
    (".gridquest/LICENSE-APACHE", include_str!("../../../../LICENSE-APACHE")),
];

/// Each file's path, and its text.
pub fn contents(course: &Course) -> BTreeMap<String, String> {
    let fixed = FIXED.map(|(file, text)| (file.to_string(), text.replace("\r\n", "\n")));
    let labs = course.of_kind(Kind::Lab).map(|lab| (lab.file(), lab.starter.clone()));
    let library = built_in::library().into_iter();
    let library = library.map(|(file, bytes)| (file, String::from_utf8_lossy(&bytes).into_owned()));
    let added = course.exercises.iter().filter(|one| one.is_added).flat_map(added::to_hand_out);
    labs.chain(fixed).chain(library).chain(added).collect()
}
