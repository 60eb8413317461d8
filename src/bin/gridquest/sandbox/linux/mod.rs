//! Confining a program on Linux.
//!
//! This command starts itself again, as `gridquest sandbox enter`. That process gives up its rights
//! for good, and then becomes the program. Landlock says which files it may use, and seccomp which
//! system calls. Neither needs any privilege, so both work in a container too.

mod readable;
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
mod system_calls;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, path_beneath_rules,
};
use rustix::process::{self, Resource, Rlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::job::{CANNOT_START, Job};
use crate::outcome::Outcome;
use crate::paths::{at, this_program};

/// The first version in which Landlock guards every way to change what a file holds.
const LANDLOCK: ABI = ABI::V3;

#[derive(clap::Args)]
pub struct Options {
    /// Without this, only the limits are set.
    #[arg(long)]
    confine: bool,
    #[arg(long)]
    read: Vec<PathBuf>,
    #[arg(long)]
    write: PathBuf,
    #[arg(long)]
    memory: u64,
    #[arg(long)]
    disk: u64,
    /// The file for the reason why the program could not be started.
    #[arg(long)]
    failure: PathBuf,
    #[arg(long)]
    cleaner: PathBuf,
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub fn is_available() -> bool {
    let can_find_children = Path::new("/proc/thread-self/children").exists();
    cfg!(any(target_arch = "aarch64", target_arch = "x86_64"))
        && can_find_children
        && ruleset().is_ok()
}

/// The command that runs the job's program, which still lacks that program's arguments.
pub fn command(job: &Job, confine: bool, failure: &Path, cleaner: &Path) -> io::Result<Command> {
    let mut command = Command::new(this_program()?);
    command.args(["sandbox", "enter"]).args(confine.then_some("--confine"));
    for path in job.readable.iter().chain(&readable::interpreter(job.command.get_program())) {
        command.arg("--read").arg(path);
    }
    for path in readable::programs() {
        command.arg("--read").arg(path);
    }
    command.arg("--write").arg(&job.writable).arg("--failure").arg(failure);
    command.arg("--cleaner").arg(cleaner);
    command.arg(format!("--memory={}", job.limits.memory));
    command.arg(format!("--disk={}", job.limits.disk));
    command.arg("--").arg(job.command.get_program());
    Ok(command)
}

/// The `main` of `gridquest sandbox enter`. It returns only if the program could not be started.
pub fn enter(options: &Options) -> Outcome {
    let mut failure = File::create(&options.failure)?;
    let (program, arguments) = (Path::new(&options.command[0]), &options.command[1..]);
    let (why, status) = match restrict(options) {
        Ok(()) => (at(program, Command::new(program).args(arguments).exec()), CANNOT_START),
        Err(error) => (format!("the sandbox cannot be set up: {error}"), 2),
    };
    failure.write_all(why.as_bytes())?;
    Ok(ExitCode::from(status))
}

fn restrict(options: &Options) -> Outcome<()> {
    // The command may be killed before it has told the cleaner of this job.
    std::fs::write(&options.cleaner, format!("{}\n", std::process::id()))?;
    // An orphan then becomes the program's own child, where the monitor finds it.
    process::set_child_subreaper(Some(process::getpid()))?;
    // The monitor counts the memory that is in use. Programs set aside far more than they use.
    for (resource, most) in [
        (Resource::Data, 4 * options.memory),
        (Resource::Fsize, options.disk),
        (Resource::Nofile, 1024),
        (Resource::Core, 0),
    ] {
        let most = Some(process::getrlimit(resource).maximum.unwrap_or(most).min(most));
        process::setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    if !options.confine {
        return Ok(());
    }

    close_fds::set_fds_cloexec(3, &[]);
    process::umask(0o077.into());
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    let read = AccessFs::from_read(LANDLOCK);
    ruleset()?
        .add_rules(path_beneath_rules(readable::SETTINGS, read))?
        .add_rules(path_beneath_rules(&options.read, read))?
        .add_rules(path_beneath_rules(["/dev/null"], AccessFs::from_file(LANDLOCK)))?
        .add_rules(path_beneath_rules([&options.write], AccessFs::from_all(LANDLOCK)))?
        .restrict_self()?;
    #[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
    system_calls::restrict()?;
    Ok(())
}

fn ruleset() -> Result<RulesetCreated, RulesetError> {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::from_all(LANDLOCK))?.create()
}
