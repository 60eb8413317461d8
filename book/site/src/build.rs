//! Building the pages, and the chapters and challenges that play inside them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use mdbook_driver::MDBook;

use crate::Outcome;

const TARGET: &str = "wasm32-unknown-unknown";

/// Builds the whole site, and returns its folder.
pub fn site(root: &Path) -> Outcome<PathBuf> {
    require_target()?;
    let examples = playable_examples(root)?;

    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--package", "gridquest", "--no-default-features", "--profile", "web"]);
    cargo.args(["--target", TARGET, "--target-dir", "target/wasm"]);
    cargo.args(examples.iter().flat_map(|example| ["--example", example]));
    run(cargo.current_dir(root))?;

    // mdBook empties the site's folder, so it goes before the copying.
    let mut book = MDBook::load(root.join("book"))?;
    book.config.set("preprocessor.gridquest.panels", true)?;
    book.build().map_err(|why| format!("{why:#}"))?;

    let site = root.join("target").join("book");
    let play = site.join("play");
    fs::create_dir_all(&play)?;
    for script in fs::read_dir(root.join("book/web/play"))? {
        let script = script?;
        fs::copy(script.path(), play.join(script.file_name()))?;
    }
    let built = root.join(format!("target/wasm/{TARGET}/web/examples"));
    for file in examples.iter().map(|example| format!("{example}.wasm")) {
        fs::copy(built.join(&file), play.join(&file))?;
    }
    // This comes last. By its date, the room knows whether the site is up to date.
    fs::write(play.join("built"), "")?;
    Ok(site)
}

/// The names of the chapters and the challenges. The projects, and a reader's own `scratch.rs`,
/// have no panel.
fn playable_examples(root: &Path) -> Outcome<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join("examples"))? {
        let file = entry?.file_name().display().to_string();
        let Some(name) = file.strip_suffix(".rs") else { continue };
        if matches!(name.trim_end_matches(char::is_numeric), "chapter" | "challenge") {
            names.push(name.to_string());
        }
    }
    Ok(names)
}

fn require_target() -> Outcome {
    let answer =
        Command::new("rustc").args(["--print=target-libdir", "--target", TARGET]).output()?;
    if Path::new(String::from_utf8_lossy(&answer.stdout).trim()).exists() {
        return Ok(());
    }
    Err(format!(
        "the book needs Rust's WebAssembly target. Add it with: rustup target add {TARGET}"
    )
    .into())
}

fn run(command: &mut Command) -> Outcome {
    let name = command.get_program().display().to_string();
    let status = command.status().map_err(|why| format!("cannot run {name}: {why}"))?;
    if status.success() { Ok(()) } else { Err(format!("{name} failed; see above").into()) }
}
