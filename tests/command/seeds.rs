//! What a seed gives in every version. These are the results of the first release, commit e84bd2b,
//! so a failure here is no reason to record them again.

use crate::command::gridquest;

#[test]
fn a_seed_keeps_its_ocean_and_its_chests() {
    let text = gridquest("sonar --seed 7 --devices 1", b"n\n0 0\n").out;
    assert!(text.contains("(12, 4), (44, 5), (39, 10)"), "{text}");
    let rows: Vec<&str> = text.lines().filter(|line| line.contains('~')).take(15).collect();
    insta::assert_snapshot!("ocean", rows.join("\n"));
}

#[test]
fn a_seed_keeps_both_fleets() {
    let text = gridquest("submarines --seed 7", b"show\n\n0 0 0\nshow\n\n").out;
    let has_piece = |line: &&str| line.contains("....") && line.contains(['S', 'D', 'J', 'G']);
    insta::assert_snapshot!(
        "fleets",
        text.lines().filter(has_piece).collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn a_seed_keeps_its_puzzle_at_every_level() {
    let mut ids = String::new();
    for (level, size) in [("easy", 6), ("medium", 8), ("hard", 10)] {
        let flags = format!("--seed 7 --level {level} --size {size} --json");
        let json = gridquest(&format!("binary generate {flags}"), b"").out;
        let puzzles: serde_json::Value = serde_json::from_str(&json).unwrap();
        ids += &format!("{level} {}\n", puzzles[0]["id"].as_str().unwrap());
    }
    insta::assert_snapshot!("puzzles", ids);
}
