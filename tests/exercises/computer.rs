//! A fault of the computer is never a zero, and a setting of the user's changes no verdict.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use crate::command::{Done, finish};
use crate::folder::{ON_BOARD, Workshop};

/// Does the work while eight threads for each core spin.
pub fn under_load<T>(work: impl FnOnce() -> T + Send) -> T
where
    T: Send,
{
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..8 * thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let result = scope.spawn(work).join();
        is_done.store(true, Ordering::Relaxed);
        result.unwrap()
    })
}

#[track_caller]
pub fn eventually(is_so: impl Fn() -> bool) {
    let pause = |_: &i32| thread::sleep(Duration::from_millis(20));
    assert!((0..6000).inspect(pause).any(|_| is_so()));
}

fn solved() -> (Workshop, tempfile::TempDir) {
    let (workshop, parent) = Workshop::for_judging();
    workshop.solve(1);
    workshop.expect(0, "check 1");
    (workshop, parent)
}

fn run_with(workshop: &Workshop, arguments: &str, variables: &[(&str, &str)]) -> Done {
    let mut command = workshop.command(arguments);
    command.envs(variables.iter().copied());
    finish(command, b"")
}

/// Neither command gives a mark, both name the cause, and the points that were earned stay.
#[track_caller]
fn assert_not_judged(workshop: &Workshop, variables: &[(&str, &str)], cause: &str) -> String {
    let [check, mark] =
        ["check 1", "mark .. --only 1"].map(|line| run_with(workshop, line, variables));
    for done in [&check, &mark] {
        assert!(
            done.status == Some(2) && done.out.is_empty() && done.err.contains(cause),
            "{done:?}"
        );
    }
    assert_eq!(workshop.progress()["points"], 5);
    check.err
}

#[test]
#[ignore = "slow"]
fn cargos_settings_change_no_verdict() {
    let (workshop, _parent) = solved();
    workshop.solve_but(1, "size.height - 1;", "size.height - 1 - 9 + 9; let unused = ((1));");
    let plain = workshop.run("check 1").out;
    assert!(plain.contains("overflow"), "{plain}");
    let settings = [
        ("CARGO_BUILD_TARGET", "thumbv6m-none-eabi"),
        ("CARGO_TARGET_DIR", "/nowhere"),
        ("CARGO_TERM_COLOR", "always"),
        ("RUSTFLAGS", "-D warnings -C overflow-checks=off"),
    ];
    assert_eq!(run_with(&workshop, "check 1", &settings).out, plain);
}

#[test]
#[ignore = "slow"]
fn a_missing_linker_gets_the_compilers_own_reason() {
    let (workshop, _parent) = solved();
    let settings = [("RUSTFLAGS", "-C linker=no-such-cc"), ("CARGO_TERM_COLOR", "always")];
    let error = assert_not_judged(&workshop, &settings, "linker `no-such-cc` not found");
    assert!(!error.contains("Install a linker") && !error.contains("[0m"), "{error}");
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn an_old_rust_and_no_rust_are_named() {
    let (workshop, parent) = solved();
    let path = [("PATH", parent.path().to_str().unwrap())];
    assert_not_judged(&workshop, &path, "Is Rust installed?");
    crate::bots::script(&parent.path().join("rustc"), "echo 'release: 1.90.0'");
    assert_not_judged(&workshop, &path, "has Rust 1.90.0, but 1.91");
}

/// The disk is a small one in memory, which only the command's own namespace has.
#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn a_disk_that_fills_gives_no_mark() {
    let (workshop, parent) = solved();
    workshop.write(&workshop.new_project("life"), workshop.solution("life"));
    let disk = parent.path().join("disk");
    fs::create_dir(&disk).unwrap();
    for size in ["8k", "100k", "400k"] {
        let mark = workshop.command("mark .. --csv --only 1,18");
        let mut small = std::process::Command::new("unshare");
        let script = format!("mount -t tmpfs -o size={size} disk \"$TMPDIR\" && exec \"$@\"");
        small.args(["--map-root-user", "--mount", "sh", "-c", &script, "sh"]);
        small.arg(mark.get_program()).args(mark.get_args()).env("TMPDIR", &disk);
        small.envs(mark.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let done = small.current_dir(mark.get_current_dir().unwrap()).output().unwrap();
        let [sheet, error] = [&done.stdout, &done.stderr].map(|text| String::from_utf8_lossy(text));
        assert!(done.status.code() == Some(2) && error.contains("No space left"), "{done:?}");
        assert!(
            sheet.contains("\n\"..\",?,") && sheet.contains("?,\"lab 1: not judged"),
            "{sheet}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_wait_for_another_cargo_is_announced() {
    let (workshop, parent) = solved();
    let lock = File::create(parent.path().join(".package-cache")).unwrap();
    lock.lock().unwrap();
    let mut check = workshop.command("check 1");
    check.env("CARGO_HOME", parent.path()).env("XDG_CACHE_HOME", parent.path());
    let mut check = check.spawn().unwrap();
    let mut notes = BufReader::new(check.stderr.take().unwrap()).lines().map_while(Result::ok);
    assert!(notes.any(|note| note.contains("Waiting for another Cargo")));
    check.kill().unwrap();
    check.wait().unwrap();
}

#[test]
#[ignore = "slow"]
fn no_scratch_file_stays_when_mark_is_stopped() {
    let (workshop, parent) = solved();
    workshop.solve_but(1, ON_BOARD, "loop {}");
    let scratch = parent.path().join("scratch");
    fs::create_dir(&scratch).unwrap();
    let mut mark = workshop.command("mark ..").env("TMPDIR", &scratch).spawn().unwrap();
    eventually(|| {
        walkdir::WalkDir::new(&scratch)
            .into_iter()
            .flatten()
            .any(|file| file.file_name() == "exercise")
    });
    mark.kill().unwrap();
    mark.wait_with_output().unwrap();
    assert_eq!(fs::read_dir(scratch).unwrap().count(), 0);
}
