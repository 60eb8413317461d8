//! Building the program of a Cargo package.
//!
//! Its crates are built first, for empty packages that ask for the same ones. The package's own
//! build then starts from links to those, so it can use them, but cannot change them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use super::diagnostic::Build;
use super::toolchain::Compiler;
use crate::built_in::{self, LIBRARY};
use crate::outcome::Outcome;
use crate::paths::unwritable;
use crate::sandbox::{Ending, Run};
use crate::sources::{Files, write_all};

const WHAT_IS_TAKEN: &str =
    "A package may depend on crates.io, on packages inside it, and on .gridquest/library.";

#[derive(Clone, Copy, Hash)]
pub enum Profile {
    Dev,
    /// The program of its unit tests.
    Test,
    Release,
    /// With Clippy's warnings.
    Lint,
}

impl Compiler {
    /// Builds the package that these files have in `package`, such as `projects/life`. The files
    /// and the program are put into `scratch`.
    pub fn package(
        &self,
        files: &Files,
        package: &str,
        profile: Profile,
        scratch: &Path,
    ) -> Outcome<Build> {
        let (root, target) = (scratch.join("source"), scratch.join("target"));
        let manifest = root.join(package).join("Cargo.toml");
        let workspace = format!("workspace = {{ members = [{package:?}], resolver = '3' }}");
        write_all(&root, files)?;
        write_all(&root, &[("Cargo.toml".into(), workspace.into())].into())?;
        let text = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).into_owned();
        let has_library = files
            .iter()
            .any(|(file, bytes)| file.ends_with("Cargo.toml") && text(bytes).contains(LIBRARY));
        if has_library {
            write_all(&root, &built_in::library())?;
        }
        fs::create_dir(&target).map_err(|error| unwritable(&target, error))?;

        let (verb, flags, seconds): (_, &[&str], _) = match profile {
            Profile::Dev | Profile::Lint => ("build", &[], 60),
            Profile::Test => ("test", &[], 60),
            Profile::Release => ("build", &["--release"], 300),
        };
        // Cargo writes a lock file beside the manifest.
        let cargo = |verb| {
            let job = self.cargo(verb, &manifest, &target, seconds);
            crate::sandbox::Job { writable: scratch.into(), ..job }
        };
        let refuse = |why: &str| {
            let why = why.replace(&format!("{}{}", root.display(), std::path::MAIN_SEPARATOR), "");
            Ok(Build::refused(why.replace(&*scratch.to_string_lossy(), "")))
        };

        let mut job = cargo("metadata");
        job.command.args(["--no-deps", "--format-version=1"]);
        let run = self.run(&job)?;
        let Ok(about) = serde_json::from_str(&run.output) else {
            return refuse(&own_fault(&run)?);
        };
        let mut job = cargo(verb);
        job.command.args(["--bins", "--message-format=json"]).args(flags);
        job.command.args((verb == "test").then_some("--no-run"));
        if let Profile::Lint = profile {
            job.readable.push(self.program("clippy-driver"));
            job.command.env("RUSTC_WORKSPACE_WRAPPER", self.program("clippy-driver"));
            job.command.env("CLIPPY_ARGS", "--cap-lints=warn");
        }
        match empty_packages(&about, has_library) {
            Err(why) => return refuse(&why),
            Ok(None) => {}
            Ok(Some(files)) => match self.crates(&files, flags)? {
                Err(why) => return refuse(&why),
                Ok(crates) => {
                    crates.offer(&mut job);
                    let built = crates.folder.join("target");
                    link_all(&built, &target).map_err(|error| unwritable(&target, error))?;
                }
            },
        }

        let run = self.run(&job)?;
        let messages: Vec<Value> = run.output.lines().flat_map(serde_json::from_str).collect();
        let is_own =
            |one: &&Value| one["package_id"].as_str().is_some_and(|id| id.starts_with("path"));
        let said = messages.iter().filter(is_own).map(|one| one["message"].clone()).collect();
        let build = self.conclude(&run, said, program(&messages), scratch)?;
        match run.ending {
            _ if build.program.is_some() || !build.errors.is_empty() => Ok(build),
            Ending::Status(0) => refuse("It must have exactly one program, in src/main.rs."),
            _ if messages.iter().any(|one| one["message"]["level"] == "error") => {
                Err(format!("a crate that it uses does not compile:\n{}", run.errors).into())
            }
            _ => refuse(&own_fault(&run)?),
        }
    }

    /// The same, but a program is kept, and is not built again from the same files.
    pub fn kept_package(&self, files: &Files, package: &str, profile: Profile) -> Outcome<Build> {
        let key = (files, profile, built_in::library());
        let entry = self.cached("programs", key, |folder| {
            let scratch = self.sandbox.scratch()?;
            let build = self.package(files, package, profile, scratch.path())?;
            let Some(program) = &build.program else {
                return Ok(Err(build));
            };
            let kept = folder.join(format!("program{}", std::env::consts::EXE_SUFFIX));
            fs::copy(program, &kept).map_err(|error| unwritable(&kept, error))?;
            Ok(Ok(vec![kept]))
        })?;
        Ok(entry.map_or_else(
            |build| build,
            |(_, mut files)| Build { program: files.pop(), ..Build::default() },
        ))
    }
}

/// Cargo's own complaint about the package. It is an error if the complaint is about the computer.
fn own_fault(run: &Run) -> Outcome<String> {
    const NO_ROOM: [&str; 4] =
        ["No space left", "quota exceeded", "Cannot allocate memory", "temporarily unavailable"];
    let errors = run.errors.trim();
    match run.ending {
        Ending::Exceeded(limit) => Ok(format!("Cargo {limit} on this package.")),
        _ if errors.contains("failed to run custom build command") => Ok(errors.into()),
        Ending::Status(101) if !NO_ROOM.iter().any(|words| errors.contains(words)) => {
            match errors.contains("dependency") {
                true => Ok(format!("{WHAT_IS_TAKEN}\n{errors}")),
                false => Ok(errors.into()),
            }
        }
        _ => Err(format!("Cargo failed:\n{errors}").into()),
    }
}

/// The only program that was built, or else the one of `src/main.rs`.
fn program(messages: &[Value]) -> Option<&Path> {
    let mut programs: Vec<_> =
        messages.iter().filter(|one| one["executable"].is_string()).collect();
    if programs.len() > 1 {
        let source = |message: &Value| message["target"]["src_path"].as_str().map(PathBuf::from);
        programs.retain(|one| source(one).is_some_and(|file| file.ends_with("src/main.rs")));
    }
    match programs[..] {
        [program] => program["executable"].as_str().map(Path::new),
        _ => None,
    }
}

/// A workspace of empty packages that ask for the same crates as these, if they ask for any.
fn empty_packages(about: &Value, has_library: bool) -> Result<Option<Files>, String> {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let mut manifests = Vec::new();
    for package in list(&about["packages"]).iter().filter(|one| one["name"] != "gridquest") {
        let mut crates = list(&package["dependencies"]);
        crates.retain(|one| one["path"].is_null());
        manifests.push(crates.iter().map(dependency).collect::<Result<String, _>>()?);
    }
    if !has_library && manifests.iter().all(String::is_empty) {
        return Ok(None);
    }

    let mut files = if has_library { built_in::library() } else { Files::new() };
    let mut members = Vec::new();
    for (number, crates) in manifests.iter().enumerate() {
        let name = format!("empty{number}");
        let manifest = format!("package = {{ name = {name:?}, edition = '2024' }}\n{crates}");
        files.insert(format!("{name}/Cargo.toml"), manifest.into());
        files.insert(format!("{name}/src/lib.rs"), Vec::new());
        members.push(name);
    }
    // The crates of the library are fetched too, but are built with the package.
    let all = [&members[..], &Vec::from_iter(has_library.then(|| LIBRARY.to_string()))].concat();
    let root =
        format!("[workspace]\nmembers = {all:?}\ndefault-members = {members:?}\nresolver = '3'");
    files.insert("Cargo.toml".into(), root.into());
    Ok(Some(files))
}

/// A dependency from `cargo metadata`, as a table of a manifest. TOML reads JSON's values.
fn dependency(one: &Value) -> Result<String, String> {
    if one["source"] != "registry+https://github.com/rust-lang/crates.io-index" {
        return Err(format!("The crate {} is not from crates.io. {WHAT_IS_TAKEN}", one["name"]));
    }
    let target =
        one["target"].as_str().map_or(String::new(), |_| format!("target.{}.", one["target"]));
    let kind = one["kind"].as_str().map_or(String::new(), |kind| format!("{kind}-"));
    let key = if one["rename"].is_null() { &one["name"] } else { &one["rename"] };
    let mut table = format!("[{target}{kind}dependencies.{key}]\n");
    for (key, from) in [
        ("package", "name"),
        ("version", "req"),
        ("features", "features"),
        ("default-features", "uses_default_features"),
        ("optional", "optional"),
    ] {
        table += &format!("{key} = {}\n", one[from]);
    }
    Ok(table)
}

/// Cargo rewrites some of its small files, so those are copies. They keep their times, by which it
/// knows that nothing needs to be built again.
fn link_all(from: &Path, to: &Path) -> std::io::Result<()> {
    for entry in WalkDir::new(from).min_depth(1) {
        let entry = entry?;
        let (about, copy) =
            (entry.metadata()?, to.join(entry.path().strip_prefix(from).unwrap_or(to)));
        if about.is_dir() {
            fs::create_dir_all(copy)?;
        } else if cfg!(unix) && about.len() > 64 << 10 {
            #[cfg(unix)]
            std::os::unix::fs::symlink(entry.path(), copy)?;
        } else if about.is_file() {
            fs::copy(entry.path(), &copy)?;
            File::options().append(true).open(copy)?.set_modified(about.modified()?)?;
        }
    }
    Ok(())
}
