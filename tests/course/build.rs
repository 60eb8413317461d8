//! The build script. It lists the files of the course, so that nobody has to keep a list by hand.
//!
//! It writes `shipped.rs`, with all that `gridquest workshop init` copies, and `modules.rs`, with a
//! module for each chapter and project of the test program in this folder.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    let course = Path::new("tests/course");
    watch("tests/course");
    let mut shipped = Vec::new();
    let mut modules = String::new();

    for name in names("src").into_iter().filter(|name| name != "bin") {
        watch(&format!("src/{name}"));
        shipped.extend(files(&format!("src/{name}")));
    }
    shipped.extend(files("tests/course/workshop"));
    for name in names("tests/course") {
        if course.join(&name).join("workshop").is_dir() {
            shipped.extend(files(&format!("tests/course/{name}/workshop")));
            shipped.push(format!("examples/{name}.rs"));
        }
        if let Some(number) = name.strip_prefix("chapter") {
            modules += &chapter_module(number, &mut shipped);
        } else if course.join(&name).join("workshop/cases.txt").exists() {
            // A project's solution has unit tests of its own.
            let solution = full(&format!("examples/{name}.rs"));
            modules += &format!("#[allow(dead_code)] #[path = {solution}] mod {name};\n");
        }
    }

    let rows = shipped.iter().map(|file| format!("({file:?}, include_str!({})),\n", full(file)));
    write("shipped.rs", &format!("&[\n{}]", rows.collect::<String>()));
    write("modules.rs", &modules);
}

/// The checks of a chapter, and every other Rust file in its folder.
fn chapter_module(number: &str, shipped: &mut Vec<String>) -> String {
    let folder = format!("tests/course/chapter{number}");
    let module = |name: &str, file: &str| {
        format!("#[path = {}] mod {name};\n", full(&format!("{folder}/{file}")))
    };
    let mut inside = module("lab", "workshop/lab.rs") + "pub use lab::chapter;\n";
    for file in names(&folder) {
        if let Some(name) = file.strip_suffix(".rs") {
            inside += &module(name, &file);
        }
    }
    if Path::new(&folder).join("workshop/challenge.rs").exists() {
        let example = format!("examples/challenge{number}.rs");
        inside += &format!(
            "#[allow(dead_code)] mod challenge {{
                include!({});
                #[allow(unused_imports)] mod yours {{ pub(super) use super::*; }}
                {}
            }}",
            full(&example),
            module("checks", "workshop/challenge.rs")
        );
        shipped.push(example);
    }
    format!("mod chapter{number} {{\n{inside}}}\n")
}

/// The names in a folder, in order, without the hidden files and backups that editors leave.
fn names(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder}: {error}"));
    let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let mut names: Vec<String> = names.collect();
    names.retain(|name| !name.starts_with(['.', '#']) && !name.ends_with('~'));
    names.sort();
    names
}

/// This file, or all the files in this folder.
fn files(path: &str) -> Vec<String> {
    if !Path::new(path).is_dir() {
        return vec![path.to_string()];
    }
    names(path).iter().flat_map(|name| files(&format!("{path}/{name}"))).collect()
}

/// Makes Cargo run this script again when a file changes. The script writes full paths, so it
/// watches by full paths too. Then moving or copying the repository counts as a change.
fn watch(file: &str) {
    println!("cargo::rerun-if-changed={}", full_path(file).display());
}

fn full_path(file: &str) -> PathBuf {
    Path::new(&env::var("CARGO_MANIFEST_DIR").unwrap()).join(file)
}

/// The full path of a file, as a string literal.
fn full(file: &str) -> String {
    format!("{:?}", full_path(file))
}

fn write(file: &str, text: &str) {
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join(file), text).unwrap();
}
