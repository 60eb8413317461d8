//! The steps of chapter 32 lead from `cargo new` to a crate that the contest runs.
//!
//! The commands and the files are read from the page, so that it cannot drift from what works.

use std::fs;
use std::path::PathBuf;

use crate::command::{Done, command, finish};
use crate::folder::Workshop;

const PAGE: &str = include_str!("../../book/src/chapter32.md");

/// Runs a command in this folder of the workshop. It must succeed.
fn run(workshop: &Workshop, folder: &str, line: &str) -> Done {
    if let Some(arguments) = line.strip_prefix("cargo ") {
        return workshop.cargo(folder, arguments.trim_end_matches(" --open"));
    }
    let words: Vec<&str> = line.split(' ').skip(1).chain(["--trust"]).collect();
    let done = finish(command(&workshop.root.join(folder), &words), b"");
    assert_eq!(done.status, Some(0), "{line}:\n{}{}", done.out, done.err);
    done
}

/// Goes down the page. It types each block of commands that names the package, from the top folder,
/// and saves each listing from the folder of that name. Returns what the commands printed.
fn follow(workshop: &Workshop, package: &str, after_cargo_new: impl Fn()) -> Vec<Done> {
    let listings = format!("{{{{#include ../../tests/course/chapter32/{package}/");
    let mut printed = Vec::new();
    for paragraph in PAGE.split("\n\n").filter(|paragraph| paragraph.contains(package)) {
        if let Some(block) = paragraph.strip_prefix("```sh\n") {
            let mut folder = PathBuf::new();
            for line in block.trim_end_matches('`').lines() {
                match line.strip_prefix("cd ") {
                    Some(other) => folder.push(other),
                    None => printed.push(run(workshop, folder.to_str().unwrap(), line)),
                }
            }
            assert!(workshop.root.join(folder).join(".gridquest").exists(), "it ends at the top");
            if block.starts_with("cargo new") {
                after_cargo_new();
            }
        } else if let Some(file) = paragraph.strip_prefix(&listings) {
            let file = file.trim_end_matches('}');
            let copy = workshop.root.join(format!("projects/{package}/{file}"));
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(format!("tests/course/chapter32/{package}/{file}"), copy).unwrap();
        }
    }
    printed
}

#[test]
#[ignore = "slow"]
fn the_lab_becomes_a_crate_that_passes_its_tests_and_plays() {
    let (workshop, _parent) = Workshop::for_judging();
    let lab = workshop.solution(32);
    let printed = follow(&workshop, "nutcracker", || {
        for module in ["protocol", "brain"] {
            let (_, rest) = lab.split_once(&format!("pub mod {module} {{\n")).unwrap();
            let (inside, _) = rest.split_once("\n}\n").unwrap();
            workshop.write(&format!("projects/nutcracker/src/{module}.rs"), inside);
        }
    });
    let tests = printed.iter().find(|done| done.out.contains("test result")).unwrap();
    assert!(tests.out.contains("ok. 3 passed") && tests.out.contains("ok. 1 passed"), "{tests:?}");
    insta::assert_snapshot!("standings", printed.last().unwrap().out);

    // The folder alone is enough, as on contest day.
    let class = tempfile::tempdir().unwrap();
    for (file, bytes) in (Workshop { root: workshop.root.join("projects/nutcracker") }).files() {
        let copy = class.path().join("entry").join(file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, bytes).unwrap();
    }
    let class = Workshop { root: class.path().to_path_buf() };
    assert_never_forfeits(&class, "entry");
}

#[test]
#[ignore = "slow"]
fn the_bot_of_chapter_30_can_be_entered_as_it_is() {
    let (workshop, _parent) = Workshop::for_judging();
    (28..=30).for_each(|lab| workshop.solve(lab));
    follow(&workshop, "forager", || {});
    assert_never_forfeits(&workshop, "projects/forager");
}

fn assert_never_forfeits(workshop: &Workshop, bot: &str) {
    let done =
        run(workshop, "", &format!("gridquest contest run {bot} idle --rounds 1 --seed 1 --json"));
    let best = &serde_json::from_str::<serde_json::Value>(&done.out).unwrap()["standings"][0];
    assert_eq!((&best["bot"], &best["wins"]), (&bot.into(), &2.into()), "{done:?}");
}
