//! A computer with no sandbox, for the tests of the command and of the room.

use std::collections::BTreeMap;
use std::{env, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// The programs that this work starts run as on a computer whose kernel has no Landlock.
pub fn without_landlock<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let run = || {
        let calls = BTreeMap::from([(libc::SYS_landlock_create_ruleset, Vec::new())]);
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        let processor = env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor);
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        work()
    };
    // The filter holds only for the thread that applies it, and for what that starts.
    thread::scope(|scope| scope.spawn(run).join().unwrap())
}
