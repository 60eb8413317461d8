//! A scratch workshop, in which one learner's files are judged after another's.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

use super::{Marks, format1};
use crate::Outcome;
use crate::paths::at;
use crate::workshop::exercise::{FILLED_IN, Kind};
use crate::workshop::judge::{self, task_function};
use crate::workshop::progress::{State, state_of};
use crate::workshop::records::Record;
use crate::workshop::stamp::Stamp;
use crate::workshop::{Exercise, Folder, init};

/// No exercise comes near this many bytes.
const SIZE_LIMIT: u64 = 1 << 20;

pub struct Scratch {
    pub folder: Folder,
    /// The text of each lab's checks, in order.
    checks: Vec<String>,
    _removed_when_dropped: TempDir,
}

impl Scratch {
    pub fn new() -> Outcome<Scratch> {
        let root = tempfile::tempdir()?;
        init::create(root.path(), true)?;
        // Here a project stands alone, so that a broken one cannot break the whole workspace. And
        // no check opens a window, so the crates for that need not be built.
        let manifest = root.path().join("Cargo.toml");
        let text = fs::read_to_string(&manifest)?.replace("\"projects/*\"", "");
        fs::write(
            &manifest,
            text.replace("/library\" }", "/library\", default-features = false }"),
        )?;
        Scratch::open(root)
    }

    fn open(root: TempDir) -> Outcome<Scratch> {
        let folder = Folder { is_for_marking: true, ..Folder::open(root.path())? };
        let checks = folder.of_kind(Kind::Lab).map(|lab| folder.own_text(&checks_file(lab)));
        Ok(Scratch { checks: checks.collect::<Outcome<_>>()?, folder, _removed_when_dropped: root })
    }

    /// Builds what all the checks depend on. A fault of this computer shows here, and not as marks.
    pub fn build_crates(&self) -> Outcome<()> {
        judge::try_exercise(&self.folder, &self.folder.exercises[0], 0).map(drop)
    }

    /// Another workshop that starts with all that this one has built.
    pub fn copy(&self) -> Outcome<Scratch> {
        let root = tempfile::tempdir()?;
        copy_folder(&self.folder.root, root.path())?;
        Scratch::open(root)
    }

    pub fn mark(&self, learner: &Path, exercises: &[&Exercise], seed: u64) -> Marks {
        let mut marks = Marks { folder: learner.into(), results: Vec::new(), problems: Vec::new() };
        let source = Folder {
            root: learner.into(),
            stamp: Stamp::new(),
            exercises: Vec::new(),
            is_for_marking: true,
        };
        let is_workshop = learner.join("examples").is_dir();
        if !is_workshop {
            marks.problems.push("it is no workshop: it has no examples folder".to_string());
        }
        for exercise in exercises {
            let result = match is_workshop {
                true => self.mark_one(&source, exercise, seed),
                false => Ok((State::Missing, Record::default())),
            };
            marks.results.push(result.unwrap_or_else(|error| {
                let error = error.to_string().replace(&self.folder.root.display().to_string(), "");
                marks
                    .problems
                    .push(format!("{exercise}: {}", error.lines().next().unwrap_or_default()));
                (State::DoesNotCompile, Record::default())
            }));
        }
        marks
    }

    fn mark_one(
        &self,
        learner: &Folder,
        exercise: &Exercise,
        seed: u64,
    ) -> Outcome<(State, Record)> {
        let mut record = Record::default();
        let Some(text) = self.take(learner, exercise)? else {
            let state = if exercise.kind == Kind::Lab { State::Missing } else { State::Untouched };
            return Ok((state, record));
        };
        let is_todo = |name| task_function(&text, name).is_some_and(|task| task.is_only_todo());
        if text == exercise.starter || exercise.tasks.iter().all(|task| is_todo(&task.name)) {
            return Ok((State::Untouched, record));
        } else if text.contains(FILLED_IN) {
            return Ok((State::FilledIn, record));
        }

        if exercise.kind == Kind::Lab {
            let mut code = text.clone();
            for earlier in self.folder.builds_on(exercise) {
                code += &self.take(learner, earlier)?.unwrap_or_default();
            }
            let checks = format1::adapt(&self.checks[exercise.chapter - 1], &code);
            self.put(&checks_file(exercise), checks.as_bytes())?;
        }
        judge::try_exercise(&self.folder, exercise, seed)?.write_into(&mut record, exercise);
        Ok((state_of(&record, &text), record))
    }

    /// Copies the learner's files of an exercise here, and returns the text of the main one.
    fn take(&self, learner: &Folder, exercise: &Exercise) -> Outcome<Option<String>> {
        let name = &exercise.name;
        let mut files = vec![exercise.file()];
        if exercise.kind == Kind::Project {
            let _ = fs::remove_dir_all(self.folder.root.join(format!("projects/{name}/src")));
            let manifest =
                format!("package = {{ name = {name:?}, edition = \"2024\" }}\nworkspace = {{}}\n");
            self.put(&format!("projects/{name}/Cargo.toml"), manifest.as_bytes())?;
            files.extend(learner.project_sources(exercise)?);
        }
        for file in files {
            let path = learner.root.join(&file);
            match fs::symlink_metadata(&path) {
                Ok(about) if about.is_file() && about.len() <= SIZE_LIMIT => {
                    self.put(&file, &learner.bytes(&file)?.unwrap_or_default())?;
                }
                Ok(_) => return Err(format!("{file} is a link, or too large, or no file").into()),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    self.put(&file, exercise.starter.as_bytes())?;
                    return Ok(None);
                }
                Err(error) => return Err(at(&path, error).into()),
            }
        }
        self.folder.text(&exercise.file())
    }

    fn put(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.root.join(file);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(path, bytes)
    }
}

fn checks_file(lab: &Exercise) -> String {
    format!("tests/{}.rs", lab.name)
}

/// The copies keep their times, so that Cargo builds none of them again.
fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else {
            fs::copy(entry.path(), &copy)?;
            File::options().append(true).open(copy)?.set_modified(entry.metadata()?.modified()?)?;
        }
    }
    Ok(())
}
