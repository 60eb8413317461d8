//! Starting a program so that it can be stopped with all that it has started.
//!
//! The group is killed when it is dropped, and also when this command ends in any other way, such
//! as by Ctrl+C.

use std::io;
use std::process::{Child, Command};

/// A process group. Its leader is a shell, which waits for its input to end and then kills the
/// group. The system ends that input when this command dies, so no signal handler is needed.
#[cfg(unix)]
pub struct ProcessGroup {
    leader: Child,
}

#[cfg(unix)]
impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(ProcessGroup, Child)> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        let script = "trap '' HUP INT TERM TSTP TTIN TTOU; read line; kill -KILL 0";
        shell.args(["-c", script]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let group = ProcessGroup { leader: shell.spawn()? };
        let child = command.process_group(group.leader.id() as i32).spawn()?;
        Ok((group, child))
    }
}

#[cfg(unix)]
impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // This closes the leader's input first.
        let _ = self.leader.wait();
    }
}

/// A job object, whose processes Windows kills when its handle is closed.
#[cfg(windows)]
pub struct ProcessGroup {
    _job: win32job::Job,
}

#[cfg(windows)]
impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(ProcessGroup, Child)> {
        use std::os::windows::io::AsRawHandle;
        use win32job::{ExtendedLimitInfo, Job};

        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // This fails if the program has ended already, and then there is nothing to stop.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((ProcessGroup { _job: job }, child))
    }
}
