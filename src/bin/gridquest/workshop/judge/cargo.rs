//! Asking Cargo to build a program, and reading what the compiler says.

use std::path::{Path, PathBuf};

use super::{Diagnostic, Folder};
use crate::Outcome;

const NO_LINKER: &str = "Rust cannot link a program on this computer. Your code is not at fault.\n\
    Install a linker, and open a new terminal:\n  \
      Linux:    the package build-essential (Debian, Ubuntu) or gcc (others)\n  \
      macOS:    xcode-select --install\n  \
      Windows:  the Visual Studio C++ Build Tools";

pub struct Build {
    /// `None` if there are errors.
    pub program: Option<PathBuf>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// Builds one target of the package in `package`: `kind` is `test` or `bin`. The `flags` are for
/// the compiler.
pub fn build(
    folder: &Folder,
    package: &Path,
    kind: &str,
    name: &str,
    flags: &[&str],
) -> Outcome<Build> {
    let mut cargo = crate::cargo::command(package, &folder.root.join("target"));
    cargo.args(["rustc", "--quiet", "--message-format=json", &format!("--{kind}={name}")]);
    cargo.args(["--", "--diagnostic-width=80"]).args(flags);
    if folder.is_for_marking {
        cargo.env("CARGO_PROFILE_DEV_DEBUG", "false");
    }
    let (messages, cargo_errors) = crate::cargo::run(cargo, folder.is_for_marking)?;

    let mut build = Build { program: None, errors: Vec::new(), warnings: Vec::new() };
    for message in messages {
        let is_wanted = message["target"]["name"] == name && message["target"]["kind"][0] == kind;
        match (message["executable"].as_str(), message["message"]["level"].as_str()) {
            (Some(program), _) if is_wanted => build.program = Some(program.into()),
            (_, Some("error")) => build.errors.push(Diagnostic::new(&message["message"])),
            (_, Some("warning")) if is_wanted => {
                build.warnings.push(Diagnostic::new(&message["message"]))
            }
            _ => {}
        }
    }

    let is_in_code = build.errors.iter().any(|error| !error.places.is_empty());
    if build.program.is_none() && !is_in_code {
        let errors: String = build.errors.iter().map(|error| error.text.as_str()).collect();
        return Err(match errors.lines().find(|line| line.contains("link")) {
            Some(line) => format!("{NO_LINKER}\nThe compiler said: {line}"),
            None => {
                format!("cargo could not build {}:\n{errors}{cargo_errors}", package.display())
            }
        }
        .into());
    }
    Ok(build)
}
