//! Saving, and what becomes of the saved work.

use std::io::Cursor;
use std::process::Command;
use std::{env, fs};

use crate::client::{Caller, LAB, Room, server, solution};
use crate::fresh;

#[test]
fn a_save_replaces_only_the_version_that_it_names() {
    let (room, _parent) = fresh();
    let learner = room.join("first");
    let put = |header| learner.request("PUT", &format!("files/{LAB}"), header, "// stale").status;
    let old = learner.read(LAB).tag;
    learner.save(LAB, "// newer");
    assert_eq!(
        [("if-match", &*old), ("if-none-match", "*"), ("accept", "*/*")].map(put),
        [412, 412, 428]
    );
    assert_eq!(learner.read(LAB).text(), "// newer");
}

#[test]
fn a_file_and_a_folder_have_limits_and_a_full_folder_can_be_emptied() {
    let (room, _parent) = fresh();
    let learner = room.join("first");
    assert_eq!(learner.try_save(LAB, &"x".repeat((256 << 10) + 1)).status, 413);
    let large = |number| learner.try_save(&format!("scratch/{number}.txt"), &"x".repeat(256 << 10));
    let refusal = (0..17).map(large).find(|reply| reply.status != 204).unwrap();
    assert!(refusal.status == 413 && refusal.text().contains("folder is full"), "{refusal:?}");
    learner.save("scratch/0.txt", "");
    learner.save(LAB, &solution("chapter1"));
}

#[test]
fn a_room_that_is_killed_goes_on_with_its_learners_their_work_and_their_points() {
    let (room, parent) = fresh();
    let (learner, code) = (room.join("first"), room.code.clone());
    learner.save(LAB, &solution("chapter1"));
    learner.check("chapter1");
    learner.save("examples/challenge1.rs", "// the last save");
    drop(room);

    let room = Room::open(&parent.path().join("class"));
    let learner = Caller { url: room.leader.url.clone(), ..learner };
    assert_eq!(
        (learner.read("examples/challenge1.rs").text(), &room.code),
        ("// the last save".into(), &code)
    );
    assert_eq!(room.leader.call("GET", "board").json()["learners"][0]["points"], 5);
}

/// A room's folder of format 1, which must open in every later release.
#[test]
fn a_roster_of_format_1_opens() {
    let folder = tempfile::tempdir().unwrap();
    let roster = r#"{"format": 1, "id": "A", "code": "ACDEFG", "leader_token": "L", "is_door_open": false,
        "offers_solutions": false, "learners": [{"name": "first", "token": "T", "return_code": null,
        "status": {"exercise": "chapter1", "file": null, "points": 2, "active_at": 1, "hand_since": null,
        "failing": {"since": 1, "points": 2, "task": ["flip", "wrong answer"],
        "error": ["E0308", "mismatched types"]}}}]}"#;
    fs::create_dir(folder.path().join(".room")).unwrap();
    fs::write(folder.path().join(".room/room.json"), roster).unwrap();
    let room = Room::open(folder.path());
    let me = Caller { token: "T".into(), ..room.leader.clone() }.call("GET", "me").json();
    assert_eq!(
        (&*room.code, &me["points"], &me["solutions"]),
        ("ACDEFG", &2.into(), &false.into())
    );
}

/// The disk is a small one in memory, which only the server's own namespace has.
#[test]
fn a_full_disk_refuses_the_save_and_keeps_the_old_text() {
    let folder = tempfile::tempdir().unwrap();
    let (plain, mut small) = (server(folder.path()), Command::new("unshare"));
    let script = r#"mount -t tmpfs -o size=2500k disk "$2" && exec "$@""#;
    small.args(["--map-root-user", "--mount", "sh", "-c", script, "sh"]);
    small.arg(plain.get_program()).args(plain.get_args());
    let room = Room::of(small);
    let learner = room.join("first");
    learner.save(LAB, "// before");
    let fill =
        |number| learner.try_save(&format!("scratch/{number}.txt"), &"x".repeat(100_000)).status;
    assert_eq!((0..30).map(fill).find(|&status| status != 204), Some(507));
    let reply = learner.try_save(LAB, &"x".repeat(200_000));
    assert!(reply.status == 507 && reply.text().contains("full"), "{reply:?}");
    assert_eq!(learner.read(LAB).text(), "// before");
}

#[test]
fn the_download_is_a_workshop_with_the_work_and_the_points() {
    let (room, parent) = fresh();
    let learner = room.join("first");
    learner.save(LAB, &solution("chapter1"));
    learner.check("chapter1");
    learner.read("examples/challenge2.rs");
    let zip = learner.call("GET", "workshop.zip").bytes;
    zip::ZipArchive::new(Cursor::new(zip)).unwrap().extract(parent.path()).unwrap();
    let home = parent.path().join("my-games");
    let built = format!("{}/../../target/room/release/gridquest", env!("CARGO_MANIFEST_DIR"));
    let mut progress = Command::new(env::var("GRIDQUEST").unwrap_or(built));
    let table = progress.args(["workshop", "progress"]).current_dir(&home).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&table).contains("\n5 of "));
    // A challenge that was only looked at would keep the folder from compiling.
    assert!(!home.join("examples/challenge2.rs").exists() && !home.join("target").exists());
}
