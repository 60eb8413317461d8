//! The files of a new workshop, made from the copy of the course that is built into this program.

use gridquest::course::{challenge, edits};

use super::exercise::{Exercise, cases_file, challenge_file, hints_file, solution_file};
use crate::Outcome;

/// The library, the examples, and all that `tests/course` has in folders named `workshop`.
const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

/// The manifests have other names here, since `cargo package` drops a folder with a `Cargo.toml`.
const FIXED: [(&str, &str); 12] = [
    ("Cargo.toml", include_str!("template/workshop.toml")),
    ("Cargo.lock", include_str!("template/workshop.lock")),
    ("README.md", include_str!("template/README.md")),
    (".rustfmt.toml", include_str!("../../../../.rustfmt.toml")),
    (".gitignore", "target/\n.DS_Store\n"),
    ("tests/challenge.rs", include_str!("template/challenge.rs")),
    // Cargo refuses `members = ["projects/*"]` if that matches nothing at all.
    ("projects/README.md", "In the folder above: `cargo new projects/life --vcs none`\n"),
    ("race/Cargo.toml", include_str!("template/race.toml")),
    ("race/Cargo.lock", include_str!("template/race.lock")),
    (".gridquest/library/Cargo.toml", include_str!("template/library.toml")),
    (".gridquest/LICENSE-MIT", include_str!("../../../../LICENSE-MIT")),
    (".gridquest/LICENSE-APACHE", include_str!("../../../../LICENSE-APACHE")),
];

/// The checks of a lab are a module of the course's tests, but a program of their own here.
const OWN_CHECK_MODULE: &str =
    "\n#[allow(dead_code)]\n#[path = \"checks/check.rs\"]\npub mod check;\n";

pub struct Entry {
    /// Its place, from the top of the workshop.
    pub file: String,
    pub text: String,
    /// The name of the exercise that it belongs to, if it belongs to one.
    pub exercise: Option<String>,
}

/// With `no_solutions`, only the labs have theirs.
pub fn contents(no_solutions: bool) -> Outcome<Vec<Entry>> {
    let mut shared: Vec<_> = FIXED.map(|(file, text)| (file.to_string(), text.to_string())).into();
    let mut all = Vec::new();
    for &(file, text) in SHIPPED {
        let parts: Vec<&str> = file.split('/').collect();
        let (name, files) = match parts[..] {
            ["tests", "course", name, "workshop", "lab.rs"] => (name.into(), lab(name, text)?),
            ["tests", "course", name, "workshop", "cases.txt"] => {
                (name.into(), project(name, text)?)
            }
            ["tests", "course", folder, "workshop", "challenge.rs"] => {
                let name = folder.replace("chapter", "challenge");
                (name.clone(), challenge(folder, &name, text)?)
            }
            ["tests", "course", "workshop", name] => {
                shared.push((format!("tests/checks/{name}"), text.into()));
                continue;
            }
            ["src", ..] => {
                shared.push((format!(".gridquest/library/{file}"), text.into()));
                continue;
            }
            _ => continue,
        };
        let exercise = Some(name);
        all.extend(files.into_iter().map(|(file, text)| Entry {
            file,
            text,
            exercise: exercise.clone(),
        }));
    }
    all.extend(shared.into_iter().map(|(file, text)| Entry { file, text, exercise: None }));
    let is_held_back = |entry: &Entry| match &entry.exercise {
        Some(name) => entry.file == solution_file(name) && !name.starts_with("chapter"),
        None => false,
    };
    all.retain(|entry| !(no_solutions && is_held_back(entry)));
    Ok(all)
}

/// How many chapters the built-in course has.
pub fn chapter_count() -> usize {
    SHIPPED.iter().filter(|(file, _)| file.ends_with("/workshop/lab.rs")).count()
}

type Files = Vec<(String, String)>;

fn lab(name: &str, checks: &str) -> Outcome<Files> {
    let solution = built_in(&format!("examples/{name}.rs"))?;
    let lab = Exercise::lab(name.trim_start_matches("chapter").parse()?, &solution);
    let checks = checks.replace("../../../../", "../").replace("../../workshop", "checks");
    let mut files = vec![
        (lab.file(), lab.starter),
        (format!("tests/{name}.rs"), checks + OWN_CHECK_MODULE),
        (hints_file(name), built_in(&format!("tests/course/{name}/workshop/lab_hints.txt"))?),
        (solution_file(name), solution),
    ];
    let race = include_str!("template/race.rs");
    if race.contains(&format!("mod {name};")) {
        files.push(("race/race.rs".into(), race.into()));
    }
    Ok(files)
}

fn challenge(folder: &str, name: &str, checks: &str) -> Outcome<Files> {
    let beside = |file| built_in(&format!("tests/course/{folder}/workshop/challenge_{file}.txt"));
    let solution = built_in(&format!("examples/{name}.rs"))?;
    let given = edits::edits(&beside("given").unwrap_or_default())?;
    Ok(vec![
        (challenge_file(name, "starter.rs"), challenge::starter(&solution, &given)?),
        (challenge_file(name, "checks.rs"), checks.into()),
        (challenge_file(name, "mutants.txt"), beside("mutants").unwrap_or_default()),
        (hints_file(name), beside("hints")?),
        (solution_file(name), solution),
    ])
}

fn project(name: &str, cases: &str) -> Outcome<Files> {
    Ok(vec![
        (cases_file(name), cases.into()),
        (hints_file(name), built_in(&format!("tests/course/{name}/workshop/hints.txt"))?),
        (solution_file(name), built_in(&format!("examples/{name}.rs"))?),
    ])
}

fn built_in(file: &str) -> Outcome<String> {
    let found = SHIPPED.iter().find(|(name, _)| *name == file);
    Ok(found.ok_or(format!("{file} is not built into this program"))?.1.replace("\r\n", "\n"))
}
