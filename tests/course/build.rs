//! The build script. It lists the files of the course, so that nobody has to keep a list by hand.
//!
//! | it writes | which has |
//! |---|---|
//! | `built_in.rs` | the files that are built into the command |
//! | `generators.rs` | what draws the cases of each project, for the command too |
//! | `modules.rs` | a module for each chapter and project of the test program in this folder |

#[allow(dead_code)]
#[path = "../../src/course/mod.rs"]
mod course;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use course::{Task, challenge, lab};

fn main() {
    // The judge sets it for a lab from a workshop of format 1.
    println!("cargo::rustc-check-cfg=cfg(format1)");
    println!("cargo::rustc-env=GRIDQUEST_REPOSITORY={}", repository().unwrap_or_default());
    watch("tests/course");
    let mut built_in = files("tests/course/checks");
    let (mut modules, mut generators) = (String::new(), String::new());

    for name in names("src").into_iter().filter(|name| name != "bin") {
        watch(&format!("src/{name}"));
        built_in.extend(files(&format!("src/{name}")));
    }
    for name in names("tests/course") {
        let (tasks, solution) =
            (format!("tests/course/{name}/tasks"), format!("examples/{name}.rs"));
        if let Some(number) = name.strip_prefix("chapter") {
            modules += &chapter_module(number, &mut built_in);
        } else if Path::new(&tasks).is_dir() {
            modules += &project_module(&name, &solution);
            let generator = module(&name, &format!("{tasks}/generator.rs"));
            generators += &format!("({name:?}, {{ {generator} {name}::case }}),\n");
        } else {
            continue;
        }
        built_in.extend(files(&tasks).into_iter().chain([solution]));
    }

    let rows = built_in.iter().map(|file| format!("({file:?}, include_str!({})),\n", full(file)));
    write("built_in.rs", &format!("&[\n{}]", rows.collect::<String>()));
    write("generators.rs", &format!("&[\n{generators}]"));
    write("modules.rs", &modules);
}

/// Where a workshop's dev container can install the command from: the address that this folder was
/// cloned from, if that is on the web and holds no password.
fn repository() -> Option<String> {
    let git =
        Command::new("git").args(["config", "--file=.git/config", "remote.origin.url"]).output();
    let address = String::from_utf8(git.ok()?.stdout).ok()?.trim().to_string();
    (address.starts_with("https://") && !address.contains(['@', '?', '\n'])).then_some(address)
}

fn module(name: &str, file: &str) -> String {
    format!("#[path = {}] mod {name};\n", full(file))
}

/// A chapter with its checks, its drill and its challenge, and every other Rust file in its folder.
fn chapter_module(number: &str, built_in: &mut Vec<String>) -> String {
    let folder = format!("tests/course/chapter{number}");
    let chapter = full(&format!("examples/chapter{number}.rs"));
    let mut inside = format!("#[allow(dead_code)] #[path = {chapter}] pub mod chapter;\n");
    inside += &checks(&format!("{folder}/tasks/lab.rs"));
    inside += &lab_examples(&format!("chapter{number}"));
    for file in names(&folder) {
        if let Some(name) = file.strip_suffix(".rs") {
            inside += &module(name, &format!("{folder}/{file}"));
        }
    }
    for kind in ["drill", "challenge"] {
        let example = format!("examples/{kind}{number}.rs");
        if !Path::new(&format!("{folder}/tasks/{kind}.rs")).exists() {
            continue;
        }
        inside += &format!(
            "#[allow(dead_code)] mod {kind} {{
            include!({});
            #[allow(unused_imports)] mod yours {{ pub(super) use super::*; }}
            {}
            {}
        }}",
            full(&example),
            checks(&format!("{folder}/tasks/{kind}.rs")),
            example_tests(&format!("{kind}{number}"), challenge::tasks(&read(&example))),
        );
        built_in.push(example);
    }
    format!("mod chapter{number} {{\n{inside}}}\n")
}

/// A project's solution, which has unit tests of its own, and the tests of its page if it has any.
fn project_module(name: &str, solution: &str) -> String {
    let mut inside = format!("#[allow(dead_code)] {}", module("solution", solution));
    let page = format!("tests/course/{name}/page.rs");
    if Path::new(&page).exists() {
        inside += &module("page", &page);
    }
    // Most of the crates that a solution may use come with the command.
    let has_crates = Path::new(&format!("tests/course/{name}/tasks/dependencies.txt")).exists();
    let condition = if has_crates { r#"#[cfg(feature = "cli")]"# } else { "" };
    format!("{condition} mod {name} {{\n{inside}}}\n")
}

/// A file of checks as a module, and a test for each check in it.
fn checks(file: &str) -> String {
    let mut text = module("checks", file);
    for line in fs::read_to_string(file).unwrap().lines() {
        let (task, function) = match line.split([' ', '(']).collect::<Vec<_>>()[..] {
            ["pub", "fn", name, ..] => (name.trim_start_matches("check_"), name.to_string()),
            ["pub", "mod", name, "{"] => (name, format!("{name}::check")),
            _ => continue,
        };
        let call = format!("checks::{function}(crate::check::Task::for_test())");
        text += &format!("#[test] fn {task}_passes_its_check() {{ {call} }}\n");
    }
    text
}

/// An example may use what is private, so its test stands in a copy of the chapter.
fn lab_examples(name: &str) -> String {
    let chapter = read(&format!("examples/{name}.rs"));
    let mut copy = String::new();
    for line in chapter.lines().filter(|line| !line.starts_with("#[path")) {
        copy += &match line.strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';')) {
            Some(earlier) => format!("use crate::{earlier}::chapter as {earlier};\n"),
            None => format!("{line}\n"),
        };
    }
    let tests = example_tests(name, lab::tasks(&chapter));
    format!("#[allow(dead_code, unused_imports)] mod lab {{\n{copy}{tests}}}\n")
}

/// For each task, a test of the examples that start its instruction.
fn example_tests(exercise: &str, tasks: Vec<Task>) -> String {
    let mut tests = String::new();
    for Task { name, instruction, .. } in tasks {
        let instruction = instruction.replace('\n', " ");
        let (mut rest, mut body, mut count) = (instruction.as_str(), String::new(), 0);
        while let Some(([set_up, call, result], after)) = example(rest) {
            body += &format!("{{ {set_up} assert_eq!(format!(\"{{:?}}\", {call}), {result:?}); }}");
            (rest, count) = (after.trim_start(), count + 1);
        }
        body += &format!("crate::task_examples::require({exercise:?}, {name:?}, {count});");
        let test = format!("{}_does_as_its_example_says", name.to_lowercase());
        tests += &format!("#[test] #[allow(clippy::all)] fn {test}() {{ {body} }}\n");
    }
    tests
}

/// The three parts of "After `SET-UP`, `CALL` gives `RESULT`", and what follows that sentence. The
/// set-up may be left out.
fn example(text: &str) -> Option<([&str; 3], &str)> {
    let (set_up, text) = match text.strip_prefix("After `") {
        Some(rest) => rest.split_once("`, ")?,
        None => ("", text),
    };
    let (call, rest) = text.strip_prefix('`')?.split_once('`')?;
    let (result, rest) = rest.strip_prefix(" gives `")?.split_once('`')?;
    Some(([set_up, call, result], rest.strip_prefix('.')?))
}

/// The text of a file, whichever line endings git has given it.
fn read(file: &str) -> String {
    watch(file);
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{file}: {error}")).replace('\r', "")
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
