//! `init`: making a workshop from the copy of the course that is built into this program.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Lab;
use super::folder::{FORMAT, STAMP, Stamp, at, hints_file, solution_file};
use crate::Outcome;

/// The library, the examples, and all that `tests/course` has in folders named `workshop`.
const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

/// The manifests have other names here, since `cargo package` drops a folder with a `Cargo.toml`.
const FIXED: [(&str, &str); 11] = [
    ("Cargo.toml", include_str!("template/workshop.toml")),
    ("Cargo.lock", include_str!("../../../../Cargo.lock")),
    ("README.md", include_str!("template/README.md")),
    (".rustfmt.toml", include_str!("../../../../.rustfmt.toml")),
    (".gitignore", "/target\n/race/target\n"),
    ("race/Cargo.toml", include_str!("template/race.toml")),
    ("race/Cargo.lock", include_str!("../../../../Cargo.lock")),
    ("race/race.rs", include_str!("template/race.rs")),
    (".gridquest/library/Cargo.toml", include_str!("template/library.toml")),
    (".gridquest/LICENSE-MIT", include_str!("../../../../LICENSE-MIT")),
    (".gridquest/LICENSE-APACHE", include_str!("../../../../LICENSE-APACHE")),
];

type Files = Vec<(PathBuf, Vec<u8>)>;

pub fn run(root: &Path) -> Outcome<String> {
    match fs::read_dir(root).map(|mut entries| entries.next().is_none()) {
        Ok(true) => {}
        Ok(false) => return Err(at(root, "it is not empty. Name a new or empty folder.").into()),
        Err(error) if error.kind() == io::ErrorKind::NotFound && root != "" => {}
        Err(error) => return Err(at(root, error).into()),
    }
    for (file, bytes) in files()? {
        let path = root.join(file);
        fs::create_dir_all(path.parent().unwrap_or(root))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|error| at(&path, error))?;
    }
    Ok(format!(
        "Your workshop is ready. Go in and start lab 1:\n\n  \
         cd \"{}\"\n  \
         gridquest workshop watch\n\n\
         The first check downloads and builds a few crates. After that you need no network.",
        root.display()
    ))
}

fn files() -> Outcome<Files> {
    let mut files: Files = FIXED.map(|(file, text)| (file.into(), text.into())).into();
    for (file, text) in SHIPPED {
        if file.starts_with("src/") {
            files.push((format!(".gridquest/library/{file}").into(), (*text).into()));
        } else if let Some(name) = file.strip_prefix("tests/course/workshop/") {
            files.push((format!("tests/checks/{name}").into(), (*text).into()));
        }
    }

    for number in 1.. {
        let name = format!("chapter{number}");
        let Ok(chapter) = built_in(&format!("examples/{name}.rs")) else {
            break;
        };
        let lab = Lab::new(number, chapter);
        let checks = built_in(&format!("tests/course/{name}/workshop/lab.rs"))?;
        let checks = checks.replace("../../../../", "../").replace("../../workshop", "checks")
            + "\n#[allow(dead_code)]\n#[path = \"checks/check.rs\"]\npub mod check;\n";
        let hints = built_in(&format!("tests/course/{name}/workshop/lab_hints.txt"))?;
        files.push((lab.file().into(), lab.untouched().into()));
        files.push((format!("tests/{name}.rs").into(), checks.into()));
        files.push((hints_file(number).into(), hints.into()));
        files.push((solution_file(number).into(), lab.solution.into()));
    }

    // This comes last, so that a half-made folder is never taken for a workshop.
    let version = env!("CARGO_PKG_VERSION").to_string();
    let stamp = serde_json::to_vec(&Stamp { format: FORMAT, version })?;
    files.push((STAMP.into(), stamp));
    Ok(files)
}

fn built_in(file: &str) -> Outcome<&'static str> {
    let found = SHIPPED.iter().find(|(name, _)| *name == file);
    Ok(found.ok_or(format!("{file} is not built into this program"))?.1)
}
