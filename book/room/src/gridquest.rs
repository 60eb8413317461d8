//! Running the `gridquest` command.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use axum::http::StatusCode;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::problem::{Answer, refuse};

pub struct Gridquest {
    pub program: PathBuf,
    /// The folders of the leader's own exercises.
    pub added: Vec<PathBuf>,
}

impl Gridquest {
    pub fn command(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(&self.program);
        command.args(arguments);
        if let [_, "course" | "prepare" | "init" | "upgrade", ..] = arguments {
            command.args(self.added.iter().flat_map(|folder| [Path::new("--add"), folder]));
        }
        command
    }

    /// What it prints in this folder. That may be a verdict against the learner; an error is not.
    pub async fn run(&self, folder: &Path, arguments: &[&str], input: &[u8]) -> Answer<Vec<u8>> {
        let mut command = Command::from(self.command(arguments));
        // No learner's manifest may make the room ask another host for anything.
        command.current_dir(folder).env("CARGO_NET_OFFLINE", "true");
        command.env("CLICOLOR_FORCE", "0");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn()?;
        // A job reads all of its input before it prints, or else has failed.
        let _ = child.stdin.take().expect("it is piped").write_all(input).await;
        let done = child.wait_with_output().await?;
        if let Some(0 | 1) = done.status.code() {
            return Ok(done.stdout);
        }
        let errors = String::from_utf8_lossy(&done.stderr);
        let why = errors.split_once("error: ").map_or(&*errors, |(_, why)| why);
        refuse(
            StatusCode::SERVICE_UNAVAILABLE,
            format!("The room could not do that: {}", why.trim()),
        )
    }
}
