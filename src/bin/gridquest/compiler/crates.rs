//! Fetching crates, and building them once for each computer.
//!
//! Cargo fetches outside the sandbox, with the user's own settings for the network, but from
//! manifests that this command wrote. It builds inside, and no learner's code is there yet.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use super::diagnostic::Diagnostic;
use super::toolchain::Compiler;
use crate::outcome::Outcome;
use crate::sandbox::{Ending, Job};
use crate::sources::{Files, write_all};

/// A crate that the course uses has the same version on every computer.
const VERSIONS: &str = include_str!("../../../../Cargo.lock");

/// What Cargo says if a manifest asks for a crate, a version or a feature that does not exist.
const UNKNOWN: [&str; 2] = ["no matching package", "failed to select a version"];

/// A workspace whose crates are built.
pub struct Crates {
    pub(super) folder: PathBuf,
    libraries: Vec<PathBuf>,
}

impl Crates {
    /// Lets a job of `rustc` use the crates of these names.
    pub(super) fn link(&self, rustc: &mut Job, names: &[&str]) {
        rustc.readable.push(self.folder.clone());
        let mut folders: Vec<_> = self.libraries.iter().filter_map(|file| file.parent()).collect();
        folders.sort();
        folders.dedup();
        for folder in folders {
            rustc.command.arg(format!("-Ldependency={}", folder.display()));
        }
        for file in &self.libraries {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let name = stem.split('-').next().and_then(|name| name.strip_prefix("lib"));
            if let Some(name) = name.filter(|name| names.contains(name)) {
                rustc.command.arg(format!("--extern={name}={}", file.display()));
            }
        }
    }

    /// Lets a job of Cargo find the sources of the crates.
    pub(super) fn offer(&self, cargo: &mut Job) {
        let sources = Value::from(self.folder.join("vendor").to_string_lossy());
        cargo.readable.push(self.folder.clone());
        cargo.command.arg("--config=source.crates-io.replace-with='fetched'");
        cargo.command.arg(format!("--config=source.fetched.directory={sources}"));
    }
}

impl Compiler {
    /// Builds the workspace of these files, with these flags of Cargo, unless that is done. The
    /// inner error is Cargo's reason why its manifests ask for what does not exist.
    pub(super) fn crates(&self, files: &Files, flags: &[&str]) -> Outcome<Result<Crates, String>> {
        let entry = self.cached("crates", (files, flags, VERSIONS), |folder| {
            (self.notify)(
                "Building the crates that this needs. That is done once on this computer.",
            );
            write_all(folder, files)?;
            if let Err(why) = self.fetch(folder)? {
                return Ok(Err(why));
            }
            self.build_crates(folder, flags).map(Ok)
        })?;
        Ok(entry.map(|(folder, libraries)| Crates { folder, libraries }))
    }

    /// Copies the sources of the crates into `vendor`. It uses the network only if it must.
    fn fetch(&self, folder: &Path) -> Outcome<Result<(), String>> {
        let mut errors = String::new();
        for offline in [Some("--offline"), None] {
            write_all(folder, &[("Cargo.lock".into(), VERSIONS.into())].into())?;
            let mut cargo = Command::new(self.program("cargo"));
            cargo.args(["vendor", "--respect-source-config", "--color=never"]).args(offline);
            cargo.current_dir(folder).env("RUSTC", self.program("rustc"));
            cargo.env("CARGO_TERM_QUIET", "false").env("CARGO_TERM_PROGRESS_WHEN", "never");
            let child = cargo.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
            let mut child = child.spawn().map_err(|error| format!("cannot run cargo: {error}"))?;
            errors.clear();
            for line in BufReader::new(child.stderr.take().expect("it is piped")).lines() {
                let line = line?;
                if line.contains("Blocking") {
                    (self.notify)(
                        "Waiting for another Cargo, which holds the lock on its downloads.",
                    );
                } else if line.starts_with("error") || !errors.is_empty() {
                    errors += &format!("{line}\n");
                }
            }
            if child.wait()?.success() {
                return Ok(Ok(()));
            }
        }
        match UNKNOWN.iter().any(|words| errors.contains(words)) {
            true => Ok(Err(errors
                .lines()
                .filter(|line| !line.contains("required by"))
                .collect::<Vec<_>>()
                .join("\n"))),
            false => Err(format!("cannot fetch the crates. Cargo said:\n{errors}").into()),
        }
    }

    fn build_crates(&self, folder: &Path, flags: &[&str]) -> Outcome<Vec<PathBuf>> {
        let target = folder.join("target");
        std::fs::create_dir(&target)?;
        let mut job = self.cargo("build", &folder.join("Cargo.toml"), &target, 3600);
        job.command.arg("--message-format=json").args(flags);
        job.limits.memory *= 4;
        Crates { folder: folder.into(), libraries: Vec::new() }.offer(&mut job);
        let run = self.run(&job)?;

        let messages: Vec<Value> = run.output.lines().flat_map(serde_json::from_str).collect();
        let error = messages.iter().find(|one| one["message"]["level"] == "error");
        match (run.ending, error) {
            (Ending::Status(0), _) => {
                let files = messages.iter().filter_map(|one| one["filenames"].as_array()).flatten();
                let files = files.filter_map(Value::as_str).filter(|file| file.ends_with(".rlib"));
                Ok(files.map(PathBuf::from).collect())
            }
            (Ending::Exceeded(limit), _) => Err(format!("the build of the crates {limit}").into()),
            (_, Some(error)) => Err(self.explain(&Diagnostic::new(&error["message"])).into()),
            _ => Err(format!("cannot build the crates. Cargo said:\n{}", run.errors).into()),
        }
    }
}
