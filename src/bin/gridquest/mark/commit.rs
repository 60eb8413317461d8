//! The git commit of a folder.

use std::path::Path;
use std::time::Duration;

use crate::sandbox::{Ending, Job, Limits, MIB, Sandbox};

pub struct Commit {
    pub hash: String,
    /// Do the exercises' files differ from it?
    pub has_changes: bool,
}

/// Git runs in the sandbox, since a repository's settings can make it run any program.
pub fn of(sandbox: &Sandbox, folder: &Path) -> Option<Commit> {
    let folder = std::path::absolute(folder).ok()?;
    let folder = if cfg!(unix) { folder.canonicalize().ok()? } else { folder };
    let top = folder.ancestors().find(|top| top.join(".git").exists())?;
    let scratch = sandbox.scratch().ok()?;
    let mut job =
        Job::new("git", scratch.path(), Limits::program(Duration::from_secs(10), 256 * MIB));
    // A submodule's own files lie in the repository around it.
    job.readable = top.ancestors().map(|above| above.join(".git")).chain([top.into()]).collect();
    job.command.current_dir(&folder).args(["-c", "safe.directory=*", "--no-optional-locks"]);
    job.command.args("status --porcelain=v2 --branch -- examples projects".split(' '));
    let run = sandbox.run(&job, "", MIB).ok().filter(|run| run.ending == Ending::Status(0))?;
    let hash = run.output.lines().find_map(|line| line.strip_prefix("# branch.oid "))?;
    let has_changes = run.output.lines().any(|line| !line.starts_with('#'));
    hash.chars()
        .all(|digit| digit.is_ascii_hexdigit())
        .then(|| Commit { hash: hash.into(), has_changes })
}
