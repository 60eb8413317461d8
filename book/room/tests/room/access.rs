//! Who gets in, and what they can reach.

use std::time::Instant;
use std::{fs, thread};

use serde_json::json;

use crate::client::{Caller, LAB, Room, server};
use crate::fresh;
use crate::old_kernel::without_landlock;

#[test]
fn a_name_is_taken_however_it_is_spelled_and_is_never_a_path() {
    let (room, parent) = fresh();
    room.join(" Zoë   N. ");
    assert!(parent.path().join("class/Zoë N./examples").is_dir());
    assert_eq!(room.try_join(&room.code.to_lowercase(), "ZOE\u{308} n.").status, 409);
    for name in [
        "",
        "../out",
        "a/b",
        ".room",
        "-rf",
        "=1+1",
        "<b>",
        "a\x1b[2J",
        "a\u{202e}b",
        &"x".repeat(41),
    ] {
        assert_eq!(room.try_join(&room.code, name).status, 400, "{name:?}");
    }
    assert_eq!(fs::read_dir(parent.path().join("class")).unwrap().count(), 2);
}

#[test]
fn guesses_at_the_code_take_turns() {
    let (room, _parent) = fresh();
    let start = Instant::now();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(room.try_join("AAAAAA", "guesser").status, 403));
        }
    });
    // Only a wait can make this take longer, so no load makes it fail.
    assert!(start.elapsed().as_secs() >= 3);
}

#[test]
fn nobody_reaches_the_board_or_any_file_but_their_own_work() {
    let (room, _parent) = fresh();
    let (learner, other) = (room.join("first"), room.join("second"));
    other.save(LAB, "// second's");
    let stranger = Caller { token: String::new(), ..learner.clone() };
    assert_eq!(
        [stranger.read(LAB).status, stranger.call("POST", "check/chapter1").status],
        [401, 401]
    );
    for (method, path) in [
        ("GET", "board"),
        ("GET", "board/code.svg"),
        ("GET", "board/learners/second/files/examples/chapter1.rs"),
        ("POST", "board/learners/second/return-code"),
        ("DELETE", "board/learners/second"),
    ] {
        assert_eq!(
            [&learner, &stranger].map(|who| who.call(method, path).status),
            [403, 403],
            "{path}"
        );
    }
    for file in [
        "../second/examples/chapter1.rs",
        "examples/%2e%2e/%2e%2e/second/examples/chapter1.rs",
        "examples/..%2f..%2f.room/room.json",
        ".gridquest/workshop.json",
        "projects/life/.cargo/config.toml",
        "Cargo.toml",
    ] {
        let statuses = [learner.read(file).status, learner.try_save(file, "").status];
        assert!(statuses.iter().all(|status| (400..500).contains(status)), "{file}: {statuses:?}");
    }
    for path in ["check/--all", "run/scratch/../../second/examples/chapter1.rs"] {
        assert_eq!(learner.send("POST", path, json!({})).status, 404);
    }
}

#[test]
fn no_build_of_any_kind_can_include_anothers_work() {
    let (room, parent) = fresh();
    let (learner, other) = (room.join("first"), room.join("second"));
    other.save(LAB, "// second's");
    let theirs = parent.path().join("class/second").join(LAB);
    let code = format!("fn main() {{ compile_error!(include_str!(concat!({theirs:?}))) }}");
    for (file, path) in [
        (LAB, "check/chapter1"),
        (LAB, "game/chapter1"),
        ("scratch/hello.rs", "run/scratch/hello.rs"),
        ("projects/life/src/main.rs", "run/life"),
    ] {
        learner.save(file, &code);
        let said = learner.send("POST", path, json!({})).text();
        assert!(said.contains("Permission denied") && !said.contains("second's"), "{said}");
    }
}

#[test]
fn the_leader_closes_the_door_lets_someone_back_in_and_removes_them() {
    let (room, parent) = fresh();
    let learner = room.join("first");
    learner.save(LAB, "// mine");
    room.leader.send("PUT", "board", json!({"door_open": false}));
    assert!(room.try_join(&room.code, "late").text().contains("closed the door"));

    let code = room.leader.call("POST", "board/learners/first/return-code").json();
    let code = code["code"].as_str().unwrap();
    assert_eq!(room.try_join(code, "late").status, 403);
    assert_eq!(room.try_join(code, "First").json()["token"], learner.token);
    assert_eq!(room.try_join(code, "first").status, 403);

    assert_eq!(room.leader.call("DELETE", "board/learners/first").status, 204);
    assert_eq!(learner.read(LAB).status, 401);
    let kept = parent.path().join("class/.removed/first-1").join(LAB);
    assert_eq!(fs::read_to_string(kept).unwrap(), "// mine");
}

#[test]
fn a_folder_that_is_in_use_or_holds_something_else_is_refused() {
    let (_room, parent) = fresh();
    fs::create_dir_all(parent.path().join("newer/.room")).unwrap();
    fs::write(parent.path().join("newer/.room/room.json"), r#"{"format": 2}"#).unwrap();
    for (folder, cause) in [("class", "already"), ("", "is not empty"), ("newer", "format 2")] {
        let done = server(&parent.path().join(folder)).output().unwrap();
        let error = String::from_utf8_lossy(&done.stderr);
        assert!(done.status.code() == Some(2) && error.contains(cause), "{error}");
    }
}

#[test]
fn with_no_sandbox_it_serves_this_computer_alone_and_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let mut open = std::process::Command::new(server(folder.path()).get_program());
    open.arg(folder.path()).args(["--at=127.0.0.2:0", "--url=https://rust.example.org", "--json"]);
    open.stderr(std::process::Stdio::piped());
    let mut room = without_landlock(|| Room::of(open));
    assert!(room.leader.url.starts_with("http://127.0.0.1:"));
    let notes = room.server.stderr.take().unwrap();
    drop(room);
    assert!(std::io::read_to_string(notes).unwrap().contains("There is no sandbox"));
}
