//! Finding Rust on this computer, and running its programs in the sandbox.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::diagnostic::{Build, Diagnostic};
use crate::outcome::Outcome;
use crate::paths::{at, unwritable};
use crate::sandbox::{Ending, Job, Limits, MIB, Run, Sandbox};

const OLDEST_RUST: &str = env!("CARGO_PKG_RUST_VERSION");
const MAX_OUTPUT: u64 = 32 * MIB;

const NO_LINKER: &str = "Install a linker, and open a new terminal:\n  \
      Linux:    the package build-essential (Debian, Ubuntu) or gcc (others)\n  \
      macOS:    xcode-select --install\n  \
      Windows:  the Visual Studio C++ Build Tools";

/// Cargo starts the compiler through this, for two things that the sandbox does not let it do.
const WRAPPER: &str = r#"#!/bin/sh
# To stop waiting for Cargo's jobserver, it would send one of its threads a signal.
unset CARGO_MAKEFLAGS
# GNU ld makes a build script executable with chmod. So that is copied over an executable file.
case $CARGO_CRATE_NAME in build_script_*) ;; *) exec "$@" ;; esac
"$@" || exit
while [ "$1" != --out-dir ]; do shift; done
for file in "$2"/build_script_*; do
    [ -x "$file" ] || { cp "$0" "$2/new" && cat "$file" >"$2/new" && mv "$2/new" "$file"; } || exit
done
"#;

pub struct Compiler {
    /// It holds the wrapper. It is dropped before the sandbox, which it lies in.
    tools: TempDir,
    pub sandbox: Sandbox,
    /// Tells the user what they are waiting for.
    pub(super) notify: fn(&str),
    pub(super) sysroot: PathBuf,
    pub(super) version: String,
    pub(super) linker_flags: Vec<String>,
}

impl Compiler {
    pub fn find(notify: fn(&str)) -> Outcome<Compiler> {
        let sandbox = Sandbox::new()?;
        let tools = sandbox.scratch()?;
        // In this folder, no `rust-toolchain.toml` of a learner's has a say.
        let ask = |rustc: &Path, question| -> Outcome<String> {
            let answer = Command::new(rustc).arg(question).current_dir(&tools).output();
            let answer = answer
                .map_err(|error| format!("cannot run rustc ({error}). Is Rust installed?"))?;
            match answer.status.success() {
                true => Ok(String::from_utf8_lossy(&answer.stdout).trim().to_string()),
                false => Err(String::from_utf8_lossy(&answer.stderr).into()),
            }
        };
        let sysroot = PathBuf::from(ask("rustc".as_ref(), "--print=sysroot")?);
        let version = ask("rustc".as_ref(), "-vV")?;
        let field = |name| version.lines().find_map(|line| line.strip_prefix(name)).unwrap_or("");
        let minor = |release: &str| release.split('.').nth(1)?.parse::<u32>().ok();
        if minor(field("release: ")) < minor(OLDEST_RUST) {
            let found = format!("this computer has Rust {}", field("release: "));
            return Err(format!(
                "{found}, but {OLDEST_RUST} or later is needed. Run: rustup update"
            )
            .into());
        }
        let linker_flags = linker_flags(field("host: "));

        let wrapper = tools.path().join("wrapper");
        fs::write(&wrapper, WRAPPER).map_err(|error| unwritable(&wrapper, error))?;
        make_executable(&wrapper)?;
        Ok(Compiler { tools, sandbox, notify, sysroot, version, linker_flags })
    }

    pub(super) fn program(&self, name: &str) -> PathBuf {
        self.sysroot.join(format!("bin/{name}{EXE_SUFFIX}"))
    }

    /// A job for one of Rust's programs, which may take this many seconds.
    pub fn job(&self, name: &str, writable: &Path, seconds: u64) -> Job {
        let time = Duration::from_secs(seconds);
        let limits = Limits { time, memory: 2048 * MIB, disk: 2048 * MIB, processes: 64 };
        let mut job = Job::new(self.program(name), writable, limits);
        // Not all of the sysroot, which may be `/usr`.
        job.readable.extend(["lib", "lib64", "libexec"].map(|name| self.sysroot.join(name)));
        job.readable.extend([self.program("rustc"), self.tools.path().into()]);
        if !self.sysroot.starts_with("/usr") {
            job.readable.push(self.sysroot.clone());
        }
        job
    }

    /// Cargo, with no network and no settings but these. It builds into `target`.
    pub(super) fn cargo(&self, verb: &str, manifest: &Path, target: &Path, seconds: u64) -> Job {
        let mut job = self.job("cargo", target, seconds);
        // Cargo reads the settings in every folder above its current one.
        job.command.current_dir(target.ancestors().last().unwrap_or(target));
        job.command.args([verb, "--offline", "--quiet", "--color=never", "--manifest-path"]);
        job.command.arg(manifest).envs([
            ("CARGO_BUILD_JOBS", crate::parallel::cores().min(4).to_string()),
            ("CARGO_ENCODED_RUSTFLAGS", self.linker_flags.join("\x1f")),
            ("CARGO_INCREMENTAL", "0".into()),
            ("CARGO_PROFILE_DEV_DEBUG", "false".into()),
            ("CARGO_PROFILE_DEV_STRIP", "symbols".into()),
        ]);
        job.command.env("CARGO_HOME", target.join("home")).env("CARGO_TARGET_DIR", target);
        job.command.env("RUSTC", self.program("rustc"));
        if cfg!(target_os = "linux") {
            job.command.env("RUSTC_WRAPPER", self.tools.path().join("wrapper"));
        }
        job
    }

    pub(super) fn run(&self, job: &Job) -> Outcome<Run> {
        let run = self.sandbox.run(job, "", MAX_OUTPUT)?;
        if run.ending != Ending::Status(0) {
            self.sandbox.require_space()?;
        }
        Ok(Run { ending: run.ending.in_view_of(&run.errors), ..run })
    }

    /// Runs a job of `rustc` that is to make this program.
    pub(super) fn compile(&self, mut job: Job, program: &Path) -> Outcome<Build> {
        job.command.args(["--crate-name=exercise", "--edition=2024", "-Cstrip=symbols"]);
        job.command.args(["--error-format=json", "--diagnostic-width=80", "-o"]).arg(program);
        let run = self.run(&job)?;
        let messages = run.errors.lines().filter_map(|line| serde_json::from_str(line).ok());
        let build = self.conclude(&run, messages.collect(), Some(program), &job.writable)?;
        match build.program.is_none() && build.errors.is_empty() {
            true => Err(format!("the compiler failed:\n{}", run.errors).into()),
            false => Ok(build),
        }
    }

    /// What came of a build. It is an error if the fault lies not in the code.
    pub(super) fn conclude(
        &self,
        run: &Run,
        messages: Vec<serde_json::Value>,
        program: Option<&Path>,
        writable: &Path,
    ) -> Outcome<Build> {
        let of_level = |level| messages.iter().filter(move |message| message["level"] == level);
        let [mut errors, mut warnings] =
            ["error", "warning"].map(|level| Vec::from_iter(of_level(level).map(Diagnostic::new)));
        warnings.retain(Diagnostic::is_about_code);
        if let Ending::Exceeded(limit) = run.ending {
            return Ok(Build::refused(format!("The compiler {limit} on this code.")));
        } else if !errors.is_empty() && !errors.iter().any(Diagnostic::is_about_code) {
            return Err(self.explain(&errors[0]).into());
        }
        errors.retain(Diagnostic::is_about_code);
        let program = program.filter(|_| run.ending == Ending::Status(0));
        let program = program.map(|file| take_program(file, writable)).transpose()?;
        Ok(Build { program, errors, warnings })
    }

    /// The message for an error that is the computer's fault.
    pub(super) fn explain(&self, error: &Diagnostic) -> String {
        // The command line of the linker fills a screen, and tells nothing.
        let lines = error.text.lines().filter(|line| line.len() < 300 && !line.trim().is_empty());
        let reason = lines.take(12).collect::<Vec<_>>().join("\n");
        let advice = match self.linker_flags.join(" ") {
            flags if !flags.is_empty() => format!("The environment sets {flags}."),
            _ if reason.starts_with("error: linker `") => NO_LINKER.to_string(),
            _ => String::new(),
        };
        format!("Rust cannot build this here. The compiler said:\n{reason}\n{advice}")
    }
}

/// The flags in the environment that say how this computer links.
fn linker_flags(host: &str) -> Vec<String> {
    let variable = format!("CARGO_TARGET_{}_LINKER", host.to_uppercase().replace('-', "_"));
    let linker = env::var(variable).map(|linker| format!("-Clinker={linker}"));
    let flags = env::var("RUSTFLAGS").unwrap_or_default();
    let words = flags.split_whitespace().map(|word| word.trim_start_matches("-C"));
    let flags = words.filter(|word| word.starts_with("link")).map(|word| format!("-C{word}"));
    linker.into_iter().chain(flags).collect()
}

/// A build script could have left a link to any file in the program's place.
fn take_program(file: &Path, writable: &Path) -> Outcome<PathBuf> {
    let real = file.canonicalize().map_err(|error| at(file, error))?;
    if !real.starts_with(writable.canonicalize()?) || !real.is_file() {
        return Err("the build left no program".into());
    }
    make_executable(&real).map(|()| file.into())
}

/// On a disk that is mounted with `noexec`, that is not enough.
#[cfg(unix)]
fn make_executable(file: &Path) -> Outcome<()> {
    fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    let advice = "no program may run there. Set TMPDIR to another folder";
    Ok(rustix::fs::access(file, rustix::fs::Access::EXEC_OK).map_err(|_| at(file, advice))?)
}

#[cfg(not(unix))]
fn make_executable(_: &Path) -> Outcome<()> {
    Ok(())
}
