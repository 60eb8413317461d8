//! A running job, and the thread that holds it to its limits.

use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use tempfile::NamedTempFile;

use super::cleaner::Cleaner;
use super::group::Group;
use super::job::{CANNOT_START, CannotStart, Ending, Job, Limit, Limits};
use super::usage::{self, Activity, Usage};
use crate::outcome::Outcome;

/// On the other systems, a sample goes through all the processes of the computer.
const SAMPLE_INTERVAL: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 10 } else { 50 });
const MAX_THREADS: usize = 512;

/// Dropping it stops the program, with all that it started.
pub struct Process {
    shared: Arc<Shared>,
    id: u32,
}

struct Shared {
    state: Mutex<State>,
    /// Wakes the monitor when the job is to stop, and the others when it has ended.
    changed: Condvar,
}

#[derive(Default)]
struct State {
    on_processor: Duration,
    asleep: Duration,
    is_idle: bool,
    must_stop: bool,
    exceeded: Option<Limit>,
    ending: Option<Ending>,
    /// Why that ending is not the program's own.
    failure: String,
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("the monitor does not panic")
    }
}

impl Process {
    /// A command that cannot start its program writes the reason into `failure`.
    pub(super) fn start(
        mut command: Command,
        job: &Job,
        failure: NamedTempFile,
        cleaner: Arc<Cleaner>,
    ) -> io::Result<Process> {
        let (group, child) = Group::spawn(&mut command, cleaner)?;
        let shared = Arc::new(Shared { state: Mutex::default(), changed: Condvar::new() });
        let process = Process { shared: shared.clone(), id: child.id() };
        let (limits, folder) = (job.limits, job.writable.clone());
        thread::Builder::new().spawn(move || {
            let is_disk_full = |more| usage::exceeds(&folder, limits.disk.saturating_sub(more));
            let status = monitor(child, group, &shared, limits, is_disk_full);
            let failure = fs::read_to_string(failure).unwrap_or_default();
            let mut state = shared.state();
            if is_disk_full(0) {
                state.exceeded.get_or_insert(Limit::Disk);
            }
            state.failure = match &status {
                Err(error) => error.to_string(),
                Ok(status) if was_killed(*status) && !state.must_stop => {
                    "the system killed a program, as it does when memory runs out".into()
                }
                Ok(_) => failure,
            };
            let code = status.ok().and_then(|status| status.code());
            state.ending = Some(code.map_or(Ending::Crashed, Ending::Status));
            shared.changed.notify_all();
        })?;
        Ok(process)
    }

    pub fn time_used(&self) -> Duration {
        let state = self.shared.state();
        state.on_processor + state.asleep
    }

    /// While nothing is asked of a program, its sleep does not count as its time.
    pub fn set_idle(&self, is_idle: bool) {
        self.shared.state().is_idle = is_idle;
    }

    pub fn is_asleep(&self) -> bool {
        usage::of(self.id).activity == Activity::Asleep
    }

    /// Stops it. Its ending then names this limit, if one is given.
    pub fn stop(&self, limit: Option<Limit>) {
        let mut state = self.shared.state();
        (state.must_stop, state.exceeded) = (true, state.exceeded.or(limit));
        self.shared.changed.notify_all();
    }

    /// Waits for its end, for at most this long.
    pub fn wait_for(&self, time: Duration) -> Outcome<Option<Ending>> {
        let is_running = |state: &mut State| state.ending.is_none();
        let waited = self.shared.changed.wait_timeout_while(self.shared.state(), time, is_running);
        let (state, _) = waited.expect("the monitor does not panic");
        match (state.ending, state.failure.clone()) {
            (ending, why) if why.is_empty() => {
                Ok(ending.map(|ending| state.exceeded.map_or(ending, Ending::Exceeded)))
            }
            (ending, why) if ending == Some(Ending::Status(CANNOT_START.into())) => {
                Err(CannotStart(why).into())
            }
            (_, why) => Err(why.into()),
        }
    }

    pub fn wait(&self) -> Outcome<Ending> {
        Ok(self.wait_for(Duration::MAX)?.expect("that is longer than any job"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop(None);
        let _ = self.wait();
    }
}

/// Samples what the program uses until it ends or must stop. Then it kills the whole group.
fn monitor(
    mut child: Child,
    group: Group,
    shared: &Shared,
    limits: Limits,
    is_disk_full: impl Fn(u64) -> bool,
) -> io::Result<ExitStatus> {
    let (start, mut sampled, mut samples) = (Instant::now(), Instant::now(), 0);
    while child.try_wait()?.is_none() {
        if sampled.elapsed() >= SAMPLE_INTERVAL {
            let usage = usage::of(child.id());
            samples += 1;
            // Measuring a compiler's folder takes much longer than the rest.
            let is_disk_full = samples % 8 == 1 && is_disk_full(usage.deleted_files);
            let mut state = shared.state();
            // A long gap means that this command was suspended, which is not the program's doing.
            state.count(&usage, sampled.elapsed().min(2 * SAMPLE_INTERVAL));
            sampled = Instant::now();
            let passed = [
                (usage.memory > limits.memory, Limit::Memory),
                (usage.ids.len() > limits.processes, Limit::Processes),
                (usage.threads > MAX_THREADS, Limit::Processes),
                (is_disk_full, Limit::Disk),
                (state.on_processor + state.asleep > limits.time, Limit::Time),
            ];
            if let Some(&(_, limit)) = passed.iter().find(|(is_passed, _)| *is_passed) {
                (state.must_stop, state.exceeded) = (true, state.exceeded.or(Some(limit)));
            }
        }
        // Most programs end within a few milliseconds, so the first waits are short.
        let pause =
            (start.elapsed() / 16).clamp(Duration::from_micros(250), Duration::from_millis(10));
        let waited = shared.changed.wait_timeout_while(shared.state(), pause, |s| !s.must_stop);
        if waited.is_ok_and(|(state, _)| state.must_stop) {
            Group::kill_each(&usage::of(child.id()).ids);
            break;
        }
    }
    drop(group);
    child.wait()
}

impl State {
    fn count(&mut self, usage: &Usage, elapsed: Duration) {
        if usage.on_processor > self.on_processor {
            self.on_processor = usage.on_processor;
        } else if !self.is_idle {
            self.asleep += match usage.activity {
                Activity::Asleep => elapsed,
                // That is nearly always a slow disk. But a program can also stay there for ever.
                Activity::Uninterruptible => elapsed / 20,
                Activity::Runnable => Duration::ZERO,
            };
        }
    }
}

#[cfg(unix)]
fn was_killed(status: ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;
    status.signal() == Some(rustix::process::Signal::KILL.as_raw())
}

#[cfg(not(unix))]
fn was_killed(_: ExitStatus) -> bool {
    false
}
