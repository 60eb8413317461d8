//! The system calls that a program in the sandbox may make. Any other fails as if it did not exist.
//!
//! So there are no sockets, no signals to other processes, no way out of the process group, and no
//! memory that the monitor cannot see.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use crate::outcome::Outcome;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files. Landlock decides which ones.
    SYS_chdir, SYS_close, SYS_close_range, SYS_copy_file_range, SYS_dup, SYS_dup3, SYS_faccessat,
    SYS_faccessat2, SYS_fchdir, SYS_fdatasync, SYS_flock, SYS_fstat, SYS_fstatfs, SYS_fsync,
    SYS_ftruncate, SYS_getcwd, SYS_getdents64, SYS_linkat, SYS_lseek, SYS_newfstatat, SYS_openat,
    SYS_pipe2, SYS_pread64, SYS_preadv, SYS_pwrite64, SYS_pwritev, SYS_read, SYS_readlinkat,
    SYS_readv, SYS_renameat, SYS_renameat2, SYS_statfs, SYS_statx, SYS_symlinkat, SYS_unlinkat,
    SYS_write, SYS_writev,
    // Memory.
    SYS_brk, SYS_madvise, SYS_membarrier, SYS_mprotect, SYS_mremap, SYS_msync, SYS_munmap,
    // Its own processes and threads.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_futex, SYS_rseq, SYS_sched_getaffinity,
    SYS_sched_yield, SYS_set_robust_list, SYS_set_tid_address, SYS_wait4, SYS_waitid,
    // Signals that come to it.
    SYS_restart_syscall, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack,
    // Time, and waiting.
    SYS_clock_getres, SYS_clock_gettime, SYS_clock_nanosleep, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_eventfd2, SYS_gettimeofday, SYS_nanosleep, SYS_ppoll, SYS_pselect6,
    SYS_setitimer, SYS_timerfd_create, SYS_timerfd_settime, SYS_times,
    // Facts.
    SYS_getegid, SYS_geteuid, SYS_getgid, SYS_getgroups, SYS_getpgid, SYS_getpid, SYS_getppid,
    SYS_getrandom, SYS_getrusage, SYS_gettid, SYS_getuid, SYS_sysinfo, SYS_uname,
    // The two ends of a `socketpair`, which languages use in place of a pipe.
    SYS_getsockname, SYS_getsockopt, SYS_recvfrom, SYS_sendto, SYS_shutdown,
];

/// The older forms of those calls, which newer processors do without.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_access, SYS_alarm, SYS_arch_prctl, SYS_dup2, SYS_epoll_wait, SYS_fork, SYS_getpgrp, SYS_link,
    SYS_lstat, SYS_open, SYS_pause, SYS_pipe, SYS_poll, SYS_readlink, SYS_rename, SYS_rmdir,
    SYS_select, SYS_stat, SYS_symlink, SYS_time, SYS_unlink, SYS_vfork,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

/// The number of an argument, and what must hold of it.
type Condition = (u8, SeccompCmpOp, c_int);

/// The calls that are allowed only with certain arguments. One list of conditions must hold whole.
fn conditional() -> Vec<(c_long, Vec<Vec<Condition>>)> {
    let one_of = |argument, values: &[c_int]| {
        values.iter().map(|&value| vec![(argument, Eq, value)]).collect()
    };
    let lacks = |argument, bits: c_int| vec![(argument, MaskedEq(bits as u64), 0)];
    let itself = std::process::id() as c_int;
    let escapes = CLONE_PARENT | CLONE_NEWUSER;
    let controls = [FIOCLEX, FIONBIO, FIONCLEX, FIONREAD].map(|request| request as c_int);
    let descriptors = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_SETLK];
    // A pair of any other type can send to any socket on the computer.
    let pairs = [SOCK_STREAM, SOCK_SEQPACKET].map(|kind| vec![(1, MaskedEq(0xf), kind)]);
    // The monitor could not look into a folder that its owner may not read.
    let is_readable = |argument| vec![vec![(argument, MaskedEq(0o700), 0o700)]];
    vec![
        (SYS_clone, vec![lacks(0, escapes)]),
        (SYS_fcntl, one_of(1, &descriptors)),
        (SYS_ioctl, one_of(1, &controls)),
        (SYS_kill, vec![vec![(0, Eq, itself), (1, Ne, SIGKILL)]]),
        #[cfg(target_arch = "x86_64")]
        (SYS_mkdir, is_readable(1)),
        (SYS_mkdirat, is_readable(2)),
        (SYS_mmap, vec![lacks(3, MAP_SHARED), lacks(3, MAP_ANONYMOUS)]),
        (SYS_prctl, one_of(0, &[PR_GET_NAME, PR_SET_NAME])),
        (SYS_prlimit64, one_of(0, &[0])),
        (SYS_socketpair, pairs.into()),
        (SYS_tgkill, vec![vec![(0, Eq, itself), (2, Ne, SIGKILL)]]),
    ]
}

/// Of several filters, the strictest answer counts.
pub fn restrict() -> Outcome<()> {
    // Landlock does not guard a file's mode or its times, so nothing may set those. But copying a
    // file does, and gives up if it cannot. So for a file that is open, these succeed and do
    // nothing.
    let ignored = BTreeMap::from([
        (SYS_fchmod, Vec::new()),
        (SYS_umask, Vec::new()),
        (SYS_utimensat, vec![rule(vec![(1, Eq, 0)])?]),
    ]);
    let mut allowed = ignored.clone();
    allowed.extend(ALLOWED.iter().chain(OLDER).map(|&call| (call, Vec::new())));
    for (call, cases) in conditional() {
        allowed.insert(call, cases.into_iter().map(rule).collect::<Result<_, _>>()?);
    }
    for (calls, listed, other) in [
        (ignored, SeccompAction::Errno(0), SeccompAction::Allow),
        (allowed, SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32)),
    ] {
        let filter = SeccompFilter::new(calls, other, listed, std::env::consts::ARCH.try_into()?)?;
        seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?;
    }
    Ok(())
}

fn rule(conditions: Vec<Condition>) -> Result<SeccompRule, BackendError> {
    let condition = |(argument, test, value)| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)
    };
    SeccompRule::new(conditions.into_iter().map(condition).collect::<Result<_, _>>()?)
}
