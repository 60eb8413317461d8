//! `init`: making a workshop from the copy of the course that is built into this program.

use std::path::{Path, PathBuf};
use std::{fs, io};

use include_dir::{Dir, DirEntry, include_dir};

use super::Lab;
use super::folder::{FORMAT, STAMP, Stamp, at, hints_file, solution_file};
use crate::Outcome;

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples");
static TESTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests");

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
    copy(&SOURCE, Path::new(".gridquest/library/src"), &mut files);
    copy(TESTS.get_dir("support").ok_or("no checks are built in")?, Path::new("tests"), &mut files);

    for number in 1.. {
        let name = format!("chapter{number}");
        let Ok(chapter) = built_in(&EXAMPLES, &format!("{name}.rs")) else {
            break;
        };
        let lab = Lab::new(number, chapter);
        let checks = built_in(&TESTS, &format!("{name}.rs"))?;
        let hints = built_in(&SOURCE, &format!("bin/gridquest/workshop/hints/{name}.txt"))?;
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

fn built_in(dir: &Dir<'static>, file: &str) -> Outcome<&'static str> {
    let text = dir.get_file(file).and_then(|file| str::from_utf8(file.contents()).ok());
    Ok(text.ok_or(format!("{file} is not built into this program"))?)
}

/// Adds all of a folder, apart from the source of this command.
fn copy(dir: &Dir, to: &Path, files: &mut Files) {
    for entry in dir.entries() {
        match entry {
            _ if entry.path() == "bin" => {}
            DirEntry::Dir(inner) => copy(inner, to, files),
            DirEntry::File(file) => files.push((to.join(file.path()), file.contents().into())),
        }
    }
}
