//! The book's small programs print, or fail, as their `.txt` files say.
//!
//! rustc's wording changes between versions, so by default only an error's code and a panic's
//! place are held. `BOOK_OUTPUT=exact` holds every word, and `BOOK_OUTPUT=write` records afresh.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, thread};

use crate::pages::files;

/// Compiles and runs a program under the name that a reader is told to give it. Beside it may lie
/// its input, in a `.in` file, and its arguments, one a line in a `.args` file.
fn output_of(program: &Path) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    fs::copy(program, folder.path().join("examples/scratch.rs")).unwrap();
    let mut output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--edition=2024", "--color=never", "examples/scratch.rs"])
        .current_dir(&folder)
        .output()
        .unwrap();
    if output.status.success() {
        assert!(output.stderr.is_empty(), "{} has warnings", program.display());
        let typed = File::open(program.with_extension("in")).map_or(Stdio::null(), Stdio::from);
        let mut command = Command::new(folder.path().join("scratch"));
        let arguments = fs::read_to_string(program.with_extension("args")).unwrap_or_default();
        command.args(arguments.lines()).current_dir(program.parent().unwrap());
        output = command.env("RUST_BACKTRACE", "0").stdin(typed).output().unwrap();
    }
    tidy(&String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// Leaves out the closing remarks, and what differs from run to run or from system to system.
fn tidy(output: &str) -> String {
    let remarks = ["error: aborting", "For more information", "note: run with"];
    let mut text = String::new();
    for line in output.replace("examples\\", "examples/").lines() {
        if let Some((_thread, place)) = line.split_once(" panicked at ") {
            text += &format!("thread 'main' panicked at {place}\n");
        } else if let Some((arrow, place)) = line.split_once("/rustc/") {
            let (_commit, file) = place.split_once('/').unwrap();
            text += &format!("{arrow}{file}\n");
        } else if !remarks.iter().any(|remark| line.starts_with(remark)) {
            text += &format!("{line}\n");
        }
    }
    format!("{}\n", text.trim_matches('\n'))
}

/// The part of an output that is the same under every version of Rust.
fn lasting(output: &str) -> Vec<&str> {
    let errors = output.lines().filter(|line| line.starts_with("error"));
    let codes: Vec<&str> = errors.filter_map(|line| line.split(':').next()).collect();
    if !codes.is_empty() {
        return codes;
    }
    let lines: Vec<&str> = output.lines().collect();
    let panic = lines.iter().position(|line| line.contains(" panicked at "));
    lines[..panic.map_or(lines.len(), |index| index + 1)].to_vec()
}

fn check(program: &Path) {
    let (output, record) = (output_of(program), program.with_extension("txt"));
    let recorded = fs::read_to_string(&record).unwrap_or_default();
    let advice = format!("{} differs; BOOK_OUTPUT=write records it", record.display());
    match env::var("BOOK_OUTPUT").as_deref() {
        Ok("write") => fs::write(&record, output).unwrap(),
        Ok("exact") => assert_eq!(output, recorded, "{advice}"),
        _ => assert_eq!(lasting(&output), lasting(&recorded), "{advice}"),
    }
}

#[test]
fn every_program_does_what_the_book_shows() {
    let programs = files("book/programs", "rs");
    assert!(!programs.is_empty());
    thread::scope(|scope| {
        for share in programs.chunks(programs.len().div_ceil(4)) {
            scope.spawn(|| share.iter().for_each(|(program, _)| check(program)));
        }
    });
}
