//! Building one Rust file with the crates that a workshop has.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use super::crates::Crates;
use super::diagnostic::Build;
use super::toolchain::Compiler;
use crate::built_in::{self, SHARED_CHECKS};
use crate::outcome::Outcome;

const WEB: &str = "wasm32-unknown-unknown";

/// As in a workshop's manifest.
pub const UNUSED_IS_ALLOWED: [&str; 4] =
    ["-Adead_code", "-Aunused_imports", "-Aunused_mut", "-Aunused_variables"];

impl Compiler {
    /// The library, what the checks need, and what a learner's own tests may use.
    pub fn library(&self) -> Outcome<Crates> {
        let mut files = built_in::library();
        files.insert("Cargo.toml".into(), include_str!("checks.toml").into());
        let shared = built_in::under(SHARED_CHECKS);
        let harness =
            shared.filter(|(file, _)| ["check.rs", "drills.rs", "meeting.rs"].contains(file));
        files.extend(harness.map(|(file, text)| (file.to_string(), text.into())));
        Ok(self.crates(&files, &[])??)
    }

    /// The library for a page.
    pub fn web_library(&self) -> Outcome<Crates> {
        let mut files = built_in::library();
        files.insert("Cargo.toml".into(), include_str!("web.toml").into());
        files.insert("page_macros.rs".into(), include_str!("page_macros.rs").into());
        Ok(self.crates(&files, &["--release", "--target", WEB])??)
    }

    /// Builds the program whose root is this file of `scratch`.
    pub fn program_of(&self, scratch: &Path, root: &str, flags: &[&str]) -> Outcome<Build> {
        let mut job = self.job("rustc", scratch, 60);
        job.command.arg(root).args(flags).args(&self.linker_flags);
        // The macros of insta read it.
        job.command.env("CARGO_MANIFEST_DIR", ".");
        self.library()?.link(&mut job, &["check", "gridquest", "insta", "proptest", "rand"]);
        self.compile(job, &scratch.join(format!("exercise{EXE_SUFFIX}")))
    }

    /// What Clippy says of it. It builds nothing.
    pub fn lint(&self, scratch: &Path, root: &str) -> Outcome<Build> {
        let mut job = self.job("clippy-driver", scratch, 60);
        job.command.args([root, "--emit=metadata", "--cap-lints=warn"]);
        self.library()?.link(&mut job, &["gridquest", "rand"]);
        self.compile(job, &scratch.join("exercise.rmeta"))
    }

    /// The program for a page. It panics where a build for testing would.
    pub fn web_program_of(&self, scratch: &Path, root: &str) -> Outcome<Build> {
        let mut job = self.job("rustc", scratch, 60);
        job.command.args([root, "--target", WEB, "-Copt-level=1", "-Cdebug-assertions=on"]);
        job.command.args(UNUSED_IS_ALLOWED).arg(format!("-Clink-arg=--max-memory={}", 256 << 20));
        self.web_library()?.link(&mut job, &["gridquest", "page_macros", "rand"]);
        self.compile(job, &scratch.join("game.wasm"))
    }
}
