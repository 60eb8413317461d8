//! A program with all that it starts: a process group, or on Windows a job object.

use std::io;
use std::process::{Child, Command};
use std::sync::Arc;

use super::cleaner::Cleaner;

/// Its processes are killed when it is dropped, and when this command ends in any way.
pub struct Group {
    #[cfg(unix)]
    id: u32,
    #[cfg(unix)]
    cleaner: Arc<Cleaner>,
    /// Windows kills a job's processes when its last handle is closed.
    #[cfg(windows)]
    _job: win32job::Job,
}

#[cfg(unix)]
impl Group {
    pub fn spawn(command: &mut Command, cleaner: Arc<Cleaner>) -> io::Result<(Group, Child)> {
        let child = std::os::unix::process::CommandExt::process_group(command, 0).spawn()?;
        cleaner.tell(child.id().into());
        Ok((Group { id: child.id(), cleaner }, child))
    }

    /// Where nothing confines it, a process may have left its group.
    pub fn kill_each(processes: &[u32]) {
        use rustix::process::{Pid, Signal, kill_process};
        for process in processes.iter().filter_map(|&id| Pid::from_raw(id as i32)) {
            let _ = kill_process(process, Signal::KILL);
        }
    }
}

#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        super::cleaner::signal_group(self.id, rustix::process::Signal::KILL);
        self.cleaner.tell(-i64::from(self.id));
    }
}

#[cfg(windows)]
impl Group {
    pub fn spawn(command: &mut Command, _: Arc<Cleaner>) -> io::Result<(Group, Child)> {
        use std::os::windows::io::AsRawHandle;
        use win32job::{ExtendedLimitInfo, Job};

        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // This fails if the program has ended already, and then there is nothing to stop.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((Group { _job: job }, child))
    }

    /// No process can leave a job.
    pub fn kill_each(_: &[u32]) {}
}
