//! A second process, which clears up after this one.
//!
//! The system ends the cleaner's input when this command ends, even by Ctrl+C or a kill. The
//! cleaner then kills the jobs that are left, and removes the scratch files. So no signal handler
//! is needed.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Duration;
use std::{fs, io, thread};

use crate::outcome::Outcome;
use crate::paths::this_program;

const POLL_INTERVAL: Duration = Duration::from_millis(25);

pub struct Cleaner {
    /// It holds all the scratch files of this command.
    pub folder: PathBuf,
    process: Child,
}

impl Cleaner {
    pub fn start() -> io::Result<Cleaner> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("gridquest-").tempdir()?;

        let mut command = Command::new(this_program()?);
        command.args(["sandbox", "clean-up"]).arg(folder.path());
        // Ctrl+C does not reach a process in a group of its own.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x200);
        let process = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        Ok(Cleaner { folder: folder.keep(), process })
    }

    /// Tells it of a process group that has begun, or with a minus sign of one that has ended.
    #[cfg(unix)]
    pub fn tell(&self, group: i64) {
        if let Some(mut input) = self.process.stdin.as_ref() {
            let _ = io::Write::write_all(&mut input, format!("{group}\n").as_bytes());
        }
    }

    /// A path of its input, which can be opened only while this command lives.
    #[cfg(target_os = "linux")]
    pub fn input(&self) -> PathBuf {
        let input = self.process.stdin.as_ref().expect("it is piped");
        format!("/proc/{}/fd/{}", std::process::id(), std::os::fd::AsRawFd::as_raw_fd(input)).into()
    }
}

impl Drop for Cleaner {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.process.wait();
    }
}

/// The cleaner's own `main`.
pub fn run(folder: &Path) -> Outcome {
    #[cfg(unix)]
    follow_groups();
    #[cfg(windows)]
    io::read_to_string(io::stdin())?;

    // A program that has just been killed may still hold a file, or be making one.
    for _ in 0..100 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            break;
        }
        thread::sleep(POLL_INTERVAL);
    }
    Ok(ExitCode::SUCCESS)
}

/// Returns when the input ends, and kills the groups that are left. While Ctrl+Z has suspended the
/// command, nothing holds its jobs to their limits, so they are suspended too.
#[cfg(unix)]
fn follow_groups() {
    use rustix::process::Signal;
    use std::sync::mpsc::{self, RecvTimeoutError};

    let (sender, news) = mpsc::channel::<i64>();
    let groups = || io::stdin().lines().map_while(|line| line.ok()?.parse().ok());
    thread::spawn(move || groups().try_for_each(|group| sender.send(group)));

    let command = std::os::unix::process::parent_id();
    let (mut groups, mut was_suspended) = (std::collections::HashSet::new(), false);
    loop {
        match news.recv_timeout(POLL_INTERVAL) {
            Ok(group @ 0..) => _ = groups.insert(group as u32),
            Ok(ended) => _ = groups.remove(&(-ended as u32)),
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {}
        }
        if !groups.is_empty() && was_suspended != super::usage::is_suspended(command) {
            was_suspended = !was_suspended;
            let signal = if was_suspended { Signal::STOP } else { Signal::CONT };
            groups.iter().for_each(|&group| signal_group(group, signal));
        }
    }
    groups.iter().for_each(|&group| signal_group(group, Signal::KILL));
}

#[cfg(unix)]
pub fn signal_group(group: u32, signal: rustix::process::Signal) {
    if let Some(group) = rustix::process::Pid::from_raw(group as i32) {
        let _ = rustix::process::kill_process_group(group, signal);
    }
}
