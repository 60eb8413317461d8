//! From the files of a course to its exercises. An error starts with the file that is at fault.

use std::collections::BTreeMap;
use std::path::Path;

use gridquest::course::edits::edits;
use gridquest::course::{self, Work, challenge, lab, project};
use walkdir::WalkDir;

use super::{Exercise, Kind};
use crate::outcome::Outcome;
use crate::paths::at;

/// The files of a course, by their paths in its folder.
pub type Texts = BTreeMap<String, String>;

/// What `cargo new` writes.
const HELLO: &str = "fn main() {\n    println!(\"Hello, world!\");\n}\n";

const MAX_FILE_BYTES: u64 = 1 << 20;

pub fn folder(top: &Path) -> Outcome<Texts> {
    top.read_dir().map_err(|error| at(top, error))?;
    let parts = ["examples", "tests/course", "book/src"].map(|part| top.join(part));
    let mut files = Texts::new();
    for entry in parts.iter().filter(|part| part.exists()).flat_map(WalkDir::new) {
        let path = entry?.into_path();
        let is_text =
            path.extension().is_some_and(|end| end == "rs" || end == "txt" || end == "md");
        if is_text && path.is_file() {
            if path.metadata()?.len() > MAX_FILE_BYTES {
                return Err(at(&path, "it is larger than 1 MiB").into());
            }
            let file = path.strip_prefix(top)?.to_string_lossy().replace('\\', "/");
            let bytes = std::fs::read(&path).map_err(|error| at(&path, error))?;
            files.insert(file, gridquest::files::decode(&bytes));
        }
    }
    Ok(files)
}

/// There is one for each file of checks or of cases.
pub fn exercises(files: &Texts) -> Result<Vec<Exercise>, String> {
    let read = |file: &String| {
        let (folder, name) = file.strip_prefix("tests/course/")?.split_once("/tasks/")?;
        let kind = match name {
            "lab.rs" => Kind::Lab,
            "drill.rs" => Kind::Drill,
            "challenge.rs" => Kind::Challenge,
            "cases.txt" => Kind::Project,
            _ => return None,
        };
        Some(exercise(files, kind, folder, file))
    };
    files.keys().filter_map(read).collect()
}

fn exercise(
    files: &Texts,
    kind: Kind,
    folder: &str,
    checks_file: &str,
) -> Result<Exercise, String> {
    let name = match folder.strip_prefix("chapter") {
        Some(number) if kind != Kind::Lab => format!("{kind}{number}"),
        _ => folder.to_string(),
    };
    let is_plain = |symbol: char| matches!(symbol, 'a'..='z' | '0'..='9' | '_');
    if !name.starts_with(|first: char| first.is_ascii_lowercase()) || !name.chars().all(is_plain) {
        let rule = "a name starts with a small letter, and has only those, digits and _";
        return Err(format!("tests/course/{}: {rule}", folder.escape_debug()));
    }
    let mut exercise =
        Exercise { kind, name, checks_file: checks_file.into(), ..Exercise::default() };
    let need = |file: &str| files.get(file).cloned().ok_or(format!("{file}: it is missing"));
    let [hints, given, mutants, crates] =
        ["hints", "given", "mutants", "dependencies"].map(|what| exercise.beside_checks(what));
    let edits_in =
        |file: &str| edits(&need(file).unwrap_or_default()).map_err(|why| format!("{file}:{why}"));
    (exercise.checks, exercise.hints) = (need(checks_file)?, need(&hints)?);

    // A teacher hands out the starter in place of the solution.
    let file = exercise.solution_file();
    let starter = files.get(&exercise.starter_file());
    let code = starter.cloned().map_or_else(|| need(&file), Ok)?;
    let mut heading = (&*file, course::heading(&code));
    match kind {
        Kind::Lab => (exercise.starter, exercise.tasks) = (lab::starter(&code), lab::tasks(&code)),
        Kind::Drill | Kind::Challenge => {
            challenge::check(&code).map_err(|why| format!("{file}:{why}"))?;
            (exercise.tasks, exercise.mutants) = (challenge::tasks(&code), edits_in(&mutants)?);
            exercise.starter = match starter {
                Some(starter) => starter.clone(),
                None => challenge::starter(&code, &edits_in(&given)?)
                    .map_err(|why| format!("{given}:{why}"))?,
            };
        }
        Kind::Project => {
            heading = (checks_file, course::heading(&files[checks_file]));
            let milestones = project::parse(&exercise.checks);
            exercise.milestones = milestones.map_err(|why| format!("{checks_file}:{why}"))?;
            exercise.tasks = exercise.milestones.iter().map(|one| one.task.clone()).collect();
            exercise.starter = HELLO.to_string();
            exercise.manifest = format!(
                "[package]\nname = {:?}\nversion = \"0.1.0\"\nedition = \"2024\"\n\n[dependencies]\n{}",
                exercise.name,
                need(&crates).unwrap_or_default()
            );
        }
    }
    let (file, Some((chapter, title))) = heading else {
        let example = "Challenge 3: Title, or Project after chapter 3: Title";
        return Err(format!(
            "{}:1: the first line names a chapter and a title, as in {example}",
            heading.0
        ));
    };
    (exercise.chapter, exercise.title) = (chapter, title.to_string());
    exercise.solution = starter.is_none().then(|| code.clone());
    exercise.description = need(&format!("book/src/{}.md", exercise.name)).ok();
    require_parts(&exercise, file).map(|()| exercise)
}

fn require_parts(exercise: &Exercise, file: &str) -> Result<(), String> {
    if exercise.tasks.is_empty() {
        return Err(format!("{file}: it has no tasks"));
    }
    for (index, task) in exercise.tasks.iter().enumerate() {
        let (name, module) = (&task.name, format!("pub mod {} ", task.name.to_lowercase()));
        let is_tested = task.work == Work::Test;
        return Err(if exercise.tasks[..index].iter().any(|other| other.name == *name) {
            format!("{file}: two tasks are named {name}")
        } else if exercise.hints_for(name).is_empty() {
            let how = "write its name on a line, and then hints that start with \"- \"";
            format!("{}: {name} has no hints: {how}", exercise.beside_checks("hints"))
        } else if is_tested && !exercise.mutants.iter().any(|edit| edit.task == *name) {
            format!("{}: it has no mutant {name}", exercise.beside_checks("mutants"))
        } else if exercise.kind.has_sections() && !is_tested && !exercise.checks.contains(&module) {
            format!("{}: it has no {module}{{ … }}", exercise.checks_file)
        } else {
            continue;
        });
    }
    Ok(())
}
