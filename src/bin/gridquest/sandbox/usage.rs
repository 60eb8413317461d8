//! What a process and all its descendants use at this moment.

use std::path::Path;
use std::time::Duration;

use walkdir::WalkDir;

#[derive(Default)]
pub struct Usage {
    pub ids: Vec<u32>,
    pub threads: usize,
    pub on_processor: Duration,
    /// In bytes.
    pub memory: u64,
    /// The bytes in files that are deleted, but still open.
    pub deleted_files: u64,
    /// That of its busiest thread.
    pub activity: Activity,
}

#[derive(Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux tells them apart"))]
pub enum Activity {
    #[default]
    Asleep,
    /// It waits for the system, usually for a disk.
    Uninterruptible,
    /// It runs, or waits for a processor.
    Runnable,
}

/// Does this folder hold at least this many bytes? One that is too deep to measure does.
pub fn exceeds(folder: &Path, limit: u64) -> bool {
    const SMALLEST_FILE: u64 = 4096;
    let mut total = 0;
    WalkDir::new(folder).into_iter().any(|entry| {
        total += match entry.and_then(|entry| entry.metadata()) {
            Ok(about) => about.len().max(SMALLEST_FILE),
            Err(error) => match error.io_error().map(std::io::Error::kind) {
                Some(std::io::ErrorKind::InvalidFilename) => limit,
                _ => 0,
            },
        };
        total >= limit
    })
}

/// The files of `/proc` are described in `man 5 proc`. A process may end while they are read.
#[cfg(target_os = "linux")]
pub fn of(root: u32) -> Usage {
    use std::fs;
    use std::os::unix::fs::MetadataExt;

    let read = |file: &Path| String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into();
    let list = |folder| fs::read_dir(folder).into_iter().flatten().flatten().map(|e| e.path());
    let (mut usage, mut unvisited) = (Usage::default(), vec![root]);
    while let Some(id) = unvisited.pop() {
        usage.ids.push(id);
        // In hundredths of a second: its own time, and that of the children that have ended.
        let ticks = stat(id).into_iter().skip(11).take(4).filter_map(|f| f.parse::<u64>().ok());
        usage.on_processor += Duration::from_millis(10 * ticks.sum::<u64>());

        let mut peak_memory = 0;
        for thread in list(format!("/proc/{id}/task")) {
            let [status, children]: [String; 2] =
                ["status", "children"].map(|file| read(&thread.join(file)));
            let field = |name| status.split_once(name)?.1.split_whitespace().next();
            peak_memory = field("\nVmHWM:").and_then(|kib| kib.parse().ok()).unwrap_or(peak_memory);
            usage.activity = usage.activity.max(match field("\nState:") {
                Some("R") => Activity::Runnable,
                Some("D") => Activity::Uninterruptible,
                _ => Activity::Asleep,
            });
            usage.threads += 1;
            unvisited.extend(children.split_whitespace().filter_map(|id| id.parse::<u32>().ok()));
        }
        usage.memory += 1024 * peak_memory;

        let open = list(format!("/proc/{id}/fd")).filter_map(|file| file.metadata().ok());
        let deleted = open.filter(|file| file.is_file() && file.nlink() == 0);
        usage.deleted_files += deleted.map(|file| file.len()).sum::<u64>();
    }
    usage
}

#[cfg(target_os = "linux")]
pub fn is_suspended(id: u32) -> bool {
    stat(id).first().is_some_and(|state| state == "T")
}

/// The fields after the program's name, which may itself hold spaces and brackets.
#[cfg(target_os = "linux")]
fn stat(id: u32) -> Vec<String> {
    let bytes = std::fs::read(format!("/proc/{id}/stat")).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    text.rsplit(')').next().unwrap_or_default().split_whitespace().map(String::from).collect()
}

#[cfg(not(target_os = "linux"))]
pub fn of(root: u32) -> Usage {
    use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

    let (mut system, nothing) = (System::new(), ProcessRefreshKind::nothing());
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, nothing);
    let (mut ids, mut unvisited) = (Vec::new(), vec![Pid::from_u32(root)]);
    while let Some(id) = unvisited.pop() {
        ids.push(id);
        // On Windows, an old process may name a parent whose id has been used again.
        let born = system.process(id).map_or(u64::MAX, sysinfo::Process::start_time);
        let all = system.processes().values();
        let children = all.filter(|one| one.parent() == Some(id) && one.start_time() >= born);
        unvisited.extend(children.map(sysinfo::Process::pid).filter(|id| !ids.contains(id)));
    }
    let wanted = nothing.with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), false, wanted);

    let mut usage = Usage::default();
    for process in ids.iter().filter_map(|&id| system.process(id)) {
        usage.ids.push(process.pid().as_u32());
        usage.on_processor += Duration::from_millis(process.accumulated_cpu_time());
        usage.memory += process.memory();
    }
    usage
}

#[cfg(all(unix, not(target_os = "linux")))]
pub fn is_suspended(id: u32) -> bool {
    let (mut system, id) = (sysinfo::System::new(), sysinfo::Pid::from_u32(id));
    system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[id]), false);
    system.process(id).is_some_and(|process| process.status() == sysinfo::ProcessStatus::Stop)
}
