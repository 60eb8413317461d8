//! What code in the sandbox may do, and what it may not. These fail on a computer that has none.
//!
//! All that they reach for is their own: a file, a port and a process that the test has made.

#![cfg(target_os = "linux")]

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::tempdir;

use crate::bots::{WAITS, forfeit, forfeit_in, is_running, script, tournament};
use crate::command::{Done, finish};
use crate::computer::eventually;
use crate::folder::{ON_BOARD, Workshop};
use crate::old_kernel::without_landlock;

/// A block of Rust that panics unless each of the first list succeeds, and each of the second
/// fails.
fn probe(allowed: &[&str], denied: &[&str]) -> String {
    let line = |(code, is_ok): (&&str, bool)| {
        format!("assert_eq!({code}.is_ok(), {is_ok}, {{:?}}, {code:?});").replace("{:?}", "\"{}\"")
    };
    let all =
        allowed.iter().map(|code| (code, true)).chain(denied.iter().map(|code| (code, false)));
    let lines: String = all.map(line).collect();
    let sh = "let sh = |line: &str| Command::new(\"sh\").args([\"-c\", line]).output().ok().filter(|done| done.status.success()).ok_or(());";
    format!(
        "{{ use std::{{env, fs, net::*, os::unix::{{fs::*, net::*}}, process::Command, thread}}; {sh} {lines} }}"
    )
}

/// Runs the block in a lab, in a project, and in that project's build script.
#[track_caller]
fn assert_holds(workshop: &Workshop, block: &str) {
    let once = format!(
        "static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {block});"
    );
    workshop.solve_but(1, ON_BOARD, &format!("{once} {ON_BOARD}"));
    let main = workshop.new_project("life");
    workshop.write(&main, workshop.solution("life"));
    workshop.edit(
        &main,
        "fn load(name: &str) -> Result<Pattern, String> {",
        &format!("fn load(name: &str) -> Result<Pattern, String> {{ {block}"),
    );
    workshop.write("projects/life/build.rs", format!("fn main() {block}"));
    for exercise in ["1", "life"] {
        let mut check = workshop.command(&format!("check {exercise}"));
        check.env("EXAM", "the answers");
        let done = finish(check, b"");
        assert_eq!(done.status, Some(0), "{}{}", done.out, done.err);
    }
}

#[test]
#[ignore = "needs the sandbox"]
fn it_reads_and_writes_only_its_own() {
    let (workshop, parent) = Workshop::for_judging();
    let (exam, new) = (parent.path().join("exam.txt"), parent.path().join("new.txt"));
    fs::write(&exam, "the exam").unwrap();
    let before =
        format!("{:?}", fs::metadata(&exam).map(|about| (about.permissions(), about.modified())));
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache/gridquest");
    let allowed = [
        "fs::read(\"/bin/sh\")",
        "fs::read(env::current_exe().unwrap())",
        "fs::write(env::temp_dir().join(\"notes\"), \"mine\")",
        "sh(\"touch $TMPDIR/notes\")",
    ];
    let denied = [
        &format!("fs::read({exam:?})"),
        &format!("fs::read_dir({:?})", workshop.root),
        &format!("fs::read({:?})", env!("CARGO_BIN_EXE_gridquest")),
        &format!("fs::read_dir({:?})", cache.join("programs")),
        &format!("fs::write({exam:?}, \"\")"),
        &format!("fs::write({new:?}, \"\")"),
        &format!("fs::write({:?}, \"\")", cache.join("crates/new")),
        &format!("fs::remove_file({exam:?})"),
        &format!("fs::set_permissions({exam:?}, PermissionsExt::from_mode(0o777))"),
        &format!("sh(\"touch -d yesterday {}\")", exam.display()),
        &format!("fs::hard_link({exam:?}, env::temp_dir().join(\"link\"))"),
        &format!("sh(\"truncate -s 0 {}\")", exam.display()),
        "fs::read(\"/proc/self/mem\").or(fs::File::open(\"/proc/self/mem\").map(|_| Vec::new()))",
        "fs::read(format!(\"/proc/{}/environ\", std::os::unix::process::parent_id()))",
        "env::var(\"EXAM\").ok().or(option_env!(\"EXAM\").map(String::from)).ok_or(())",
    ];
    assert_holds(&workshop, &probe(&allowed, &denied));
    let after =
        format!("{:?}", fs::metadata(&exam).map(|about| (about.permissions(), about.modified())));
    assert_eq!((fs::read_to_string(&exam).unwrap(), after), ("the exam".to_string(), before));

    workshop.solve_but(1, ON_BOARD, &format!("include_str!(concat!({exam:?})).is_empty()"));
    assert!(workshop.expect(1, "check 1").contains("Permission denied"));
}

#[test]
#[ignore = "needs the sandbox"]
fn it_has_threads_and_processes_but_no_network_and_signals_no_other() {
    let (workshop, parent) = Workshop::for_judging();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let socket = parent.path().join("socket");
    let _listener = UnixListener::bind(&socket).unwrap();
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let denied = [
        &format!("TcpStream::connect(\"{}\")", tcp.local_addr().unwrap()),
        &format!(
            "UdpSocket::bind(\"127.0.0.1:0\").and_then(|own| own.connect(\"{}\"))",
            udp.local_addr().unwrap()
        ),
        &format!("UnixStream::connect({socket:?})"),
        "UnixDatagram::pair()",
        &format!("sh(\"kill {}\")", other.id()),
        "sh(\"setsid true\")",
    ];
    assert_holds(
        &workshop,
        &probe(&["thread::spawn(|| ()).join()", "sh(\"echo | cat\")"], &denied),
    );
    assert!(other.try_wait().unwrap().is_none());
    other.wait().unwrap();
}

#[test]
#[ignore = "needs the sandbox"]
fn a_check_has_256_mib_and_a_project_has_more() {
    let (workshop, _parent) = Workshop::for_judging();
    let takes = |mib| {
        format!(
            "static ALL: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new(); ALL.get_or_init(|| vec![1; {mib} << 20]);"
        )
    };
    for (mib, state) in [(200, "passed"), (400, "runaway memory"), (5000, "runaway memory")] {
        workshop.solve_but(1, ON_BOARD, &format!("{} {ON_BOARD}", takes(mib)));
        assert_eq!(workshop.json("check 1")["tasks"][0]["state"], state);
    }
    let main = workshop.new_project("life");
    for (mib, state) in [(400, "wrong answer"), (1500, "runaway memory")] {
        workshop.write(&main, format!("fn main() {{ {} }}", takes(mib)));
        assert_eq!(workshop.json("check life")["tasks"][0]["state"], state);
    }
}

#[test]
#[ignore = "needs the sandbox"]
fn a_bot_sees_its_own_file_or_folder_and_nothing_of_an_earlier_match() {
    let class = tempdir().unwrap();
    let at = |file| class.path().join(file);
    let fresh = "[ -e \"$TMPDIR/seen\" ] && exit 3; echo >\"$TMPDIR/seen\" || exit 4; [ -z \"$EXAM\" ] || exit 5";
    script(
        &at("file"),
        &format!("{fresh}; cat {} && exit 6\n{WAITS}", at("folder/play").display()),
    );
    script(&at("folder/play"), WAITS);
    script(
        &at("folder/run"),
        &format!("{fresh}; cat ../file && exit 6; touch new && exit 7; exec ./play"),
    );
    let mut contest = tournament(class.path(), "file folder --jobs 1");
    contest.env("EXAM", "the answers");
    let done = finish(contest, b"");
    assert_eq!(["file", "folder"].map(|bot| forfeit_in(&done.out, bot)), ["", ""]);
}

#[test]
#[ignore = "needs the sandbox"]
fn each_limit_counts_all_of_a_bots_processes_and_is_named() {
    let folder = tempdir().unwrap();
    let holds = "(head -c 400M /dev/zero; sleep 60) | tail";
    for (text, reason) in [
        (format!("({holds} &); ({holds} &); {holds}"), "it used too much memory"),
        ("for i in $(seq 40); do sleep 60 & done; wait".into(), "it started too many processes"),
        (
            "for i in 1 2 3; do head -c 30M /dev/zero >$i; done; sleep 60".into(),
            "it wrote too much",
        ),
        (
            "exec 3>a 4>b; rm a b; head -c 40M /dev/zero >&3; head -c 40M /dev/zero >&4; sleep 60"
                .into(),
            "it wrote too much",
        ),
    ] {
        script(&folder.path().join("bot"), &text);
        let why = forfeit(folder.path(), "bot --time 50");
        assert!(why.starts_with(reason), "{text}: {why}");
    }
}

#[test]
#[ignore = "needs the sandbox"]
fn a_bot_leaves_nothing_running_even_under_timeout() {
    let folder = tempdir().unwrap();
    let seconds = format!("600.{}", std::process::id());
    script(
        &folder.path().join("bot"),
        &format!("(timeout {seconds} sleep {seconds} >&- <&- &)\n{WAITS}"),
    );
    assert_eq!(forfeit(folder.path(), "bot"), "");
    eventually(|| !is_running(&seconds));
}

/// Runs the command as on a computer whose kernel has no Landlock.
fn without_sandbox(command: Command) -> Done {
    without_landlock(|| finish(command, b"yes\n"))
}

#[test]
#[ignore = "slow"]
fn with_no_sandbox_own_work_runs_within_limits_and_other_peoples_needs_trust() {
    let (workshop, _parent) = Workshop::for_judging();
    workshop.solve_but(1, ON_BOARD, "let mut all = Vec::new(); loop { all.push([point; 99]) }");
    assert!(without_sandbox(workshop.command("check 1")).out.contains("runaway memory"));

    script(&workshop.root.join("bot"), WAITS);
    for flag in ["", " --trust"] {
        for command in [
            workshop.command(&format!("mark ..{flag}")),
            tournament(&workshop.root, &format!("bot{flag}")),
        ] {
            let done = without_sandbox(command);
            let is_refused = done.status == Some(2)
                && done.err.contains("Landlock")
                && done.err.contains("--trust");
            assert!(if flag.is_empty() { is_refused } else { done.status == Some(0) }, "{done:?}");
        }
    }
    assert_eq!(without_sandbox(tournament(&workshop.root, "greedy")).status, Some(0));
}
