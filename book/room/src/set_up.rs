//! Building what the room serves and runs. Each step is quick when nothing has changed.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use walkdir::WalkDir;

use crate::gridquest::Gridquest;
use crate::problem::Outcome;
use crate::roster::Store;

/// The top of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this package lies in book/")
}

pub fn command() -> Outcome<PathBuf> {
    eprintln!("Step 1 of 3: the gridquest command.");
    if let Some(given) = env::var_os("GRIDQUEST").map(PathBuf::from) {
        // Each job runs in a learner's folder.
        return Ok(if given.exists() { std::path::absolute(given)? } else { given });
    }
    let flags = "--release --no-default-features --features=cli --target-dir=target/room";
    run(cargo().args(["build", "--package=gridquest"]).args(flags.split(' ')))?;
    Ok(root().join(format!("target/room/release/gridquest{EXE_SUFFIX}")))
}

/// The book with its games. Another room may be serving it, so it is built only if it is out of
/// date.
pub fn site() -> Outcome<PathBuf> {
    eprintln!("Step 2 of 3: the book and its games.");
    let site = root().join("target/book");
    fs::create_dir_all(&site)?;
    let lock = File::create(site.with_extension("lock"))?;
    lock.lock()?;

    let is_source = |entry: &walkdir::DirEntry| {
        !["node_modules", "room", "tests"].iter().any(|name| entry.file_name() == *name)
    };
    let sources =
        ["book", "examples", "src", "tests/course"].map(|top| WalkDir::new(root().join(top)));
    let files =
        sources.into_iter().flat_map(|top| top.into_iter().filter_entry(is_source)).flatten();
    let modified = |file: &Path| file.metadata().and_then(|about| about.modified()).ok();
    if files.map(|file| modified(file.path())).max() > Some(modified(&site.join("play/built"))) {
        run(cargo().arg("book"))?;
    }
    Ok(site)
}

pub fn crates(gridquest: &Gridquest) -> Outcome<()> {
    eprintln!("Step 3 of 3: the crates that the exercises use.");
    run(&mut gridquest.command(&["job", "prepare"]))
}

/// Gives those who have joined earlier what is new in the course.
pub fn upgrade(gridquest: &Gridquest, store: &Store) {
    for learner in store.read(|roster| roster.learners.clone()) {
        let mut upgrade = gridquest.command(&["workshop", "upgrade"]);
        let done = upgrade.current_dir(store.folder.join(&learner.name)).output();
        if !done.as_ref().is_ok_and(|done| done.status.success()) {
            let why = done.map_or_else(
                |why| why.to_string(),
                |done| String::from_utf8_lossy(&done.stderr).into(),
            );
            eprintln!("warning: the folder of {} is not up to date. {}", learner.name, why.trim());
        }
    }
}

fn cargo() -> Command {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(root());
    cargo
}

/// What it prints is progress, and so goes to standard error.
fn run(command: &mut Command) -> Outcome<()> {
    let name = command.get_program().display().to_string();
    let status = command.stdout(std::io::stderr()).status();
    match status.map_err(|why| format!("cannot run {name}: {why}"))?.success() {
        true => Ok(()),
        false => Err("that step failed; see above".into()),
    }
}
