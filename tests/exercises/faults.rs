//! What goes wrong around the exercises: with folders, files and other commands.

use std::{fs, thread};

use tempfile::tempdir;

use crate::command::{command, finish};
use crate::folder::{Workshop, init, lab_file};

#[test]
fn init_accepts_a_folder_that_only_looks_used() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join(".git")).unwrap();
    fs::write(folder.path().join(".DS_Store"), "").unwrap();
    assert_eq!(init(folder.path(), ".").status, Some(0));
}

#[test]
fn an_init_that_was_killed_finishes_and_keeps_what_was_typed_since() {
    let (whole, parent) = Workshop::fresh();
    let mut whole = whole.files();
    whole.insert(lab_file(1).into(), b"// mine".into());
    let half = Workshop { root: parent.path().join("half") };
    // The kill may come too late, and then it is tried again.
    while !half.root.exists() || half.root.join(".gridquest/workshop.json").exists() {
        let _ = fs::remove_dir_all(&half.root);
        let mut child = command(parent.path(), &["workshop", "init", "half"]).spawn().unwrap();
        while !half.root.join(lab_file(1)).exists() && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        child.wait().unwrap();
    }
    half.write(&lab_file(1), "// mine");
    assert_eq!(init(parent.path(), "half").status, Some(0));
    assert!(half.files() == whole);
}

#[test]
#[cfg(unix)]
fn control_characters_in_a_name_are_shown_as_text() {
    let parent = tempdir().unwrap();
    for status in [0, 2] {
        let done = init(parent.path(), "a\x1b[2J\nb");
        assert_eq!(done.status, Some(status));
        assert!((done.out + &done.err).contains(r"a\u{1b}[2J\nb"));
    }
}

#[test]
fn init_warns_when_it_breaks_the_workspace_around_it() {
    let outer = tempdir().unwrap();
    let manifest = outer.path().join("Cargo.toml");
    fs::write(&manifest, "[workspace]\nmembers = [\"*\"]\n").unwrap();
    let warning = init(outer.path(), "labs").err;
    let way_out = warning.lines().find(|line| line.contains("exclude")).expect(&warning);

    fs::write(&manifest, format!("[workspace]\nmembers = [\"*\"]\n{way_out}\n")).unwrap();
    fs::remove_dir_all(outer.path().join("labs")).unwrap();
    assert_eq!(init(outer.path(), "labs").err, "");
}

#[test]
fn a_renamed_folder_is_given_as_the_cause() {
    for (folder, advice) in [("examples", "renamed or moved"), (".gridquest", "was renamed")] {
        let (Workshop { root }, _parent) = Workshop::fresh();
        fs::rename(root.join(folder), root.join("other")).unwrap();
        let done = finish(command(&root, &["workshop", "check"]), b"");
        assert!(done.status == Some(2) && done.err.contains(advice), "{done:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_read_only_folder_is_given_as_the_cause() {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    let (workshop, parent) = Workshop::fresh();
    let chmod =
        |mode| Command::new("chmod").args(["-R", mode]).arg(parent.path()).status().unwrap();
    // Root may write anywhere, so it becomes nobody, with a command that nobody can reach.
    let program = parent.path().join("gridquest");
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_gridquest"))
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    chmod("a+rX,a-w");
    let run = |word| {
        let mut command = Command::new(&program);
        if fs::metadata(&program).unwrap().uid() == 0 {
            command.uid(65534);
        }
        command.args(["workshop", word]).current_dir(&workshop.root).output().unwrap()
    };
    let (check, progress) = (run("check"), run("progress"));
    chmod("u+w");
    assert!(String::from_utf8_lossy(&check.stderr).contains("read-only"), "{check:?}");
    assert!(progress.status.success());
}

#[test]
fn commands_that_run_at_once_lose_no_update_and_leave_no_draft() {
    let (workshop, _parent) = &Workshop::fresh();
    fs::create_dir(workshop.root.join(".gridquest/local")).unwrap();
    workshop.write(".gridquest/local/draft", "as a kill would leave it");
    thread::scope(|scope| {
        for lab in [1, 2, 3, 4, 1, 2, 3, 4] {
            scope.spawn(move || workshop.expect(0, &format!("hint {lab}")));
        }
    });
    let labs = &workshop.progress()["labs"];
    assert!((0..4).all(|lab| labs[lab]["hints"] == 2), "{labs}");
    assert!(!workshop.root.join(".gridquest/local/draft").exists());
}
