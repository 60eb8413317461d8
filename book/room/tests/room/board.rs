//! What the leader sees.

use serde_json::{Value, json};

use crate::client::{LAB, solution};
use crate::fresh;

#[test]
fn the_board_has_hands_first_then_those_who_fail_and_what_holds_most_up() {
    let (room, _parent) = fresh();
    let right = solution("chapter1");
    let (wrong, typo) = (right.replace("- 1;", "- 0;"), right.replace("- 1;", "- true;"));
    for (name, code) in [("done", &right), ("wrong", &wrong), ("also", &wrong), ("typo", &typo)] {
        let learner = room.join(name);
        learner.save(LAB, code);
        learner.check("chapter1");
    }
    room.join("waving").send("PUT", "hand", json!(true));

    let board = room.leader.call("GET", "board").json();
    let column = |key| {
        Value::from_iter(board["learners"].as_array().unwrap().iter().map(|row| row[key].clone()))
    };
    assert_eq!((&column("name")[0], &column("name")[4]), (&json!("waving"), &json!("done")));
    assert_eq!((&column("points")[4], &column("exercise")[4]), (&json!(5), &json!("chapter1")));
    let flip =
        json!({"exercise": "chapter1", "task": "flip", "state": "wrong answer", "learners": 2});
    assert_eq!(board["tasks"][0], flip);
    assert!(board["errors"][0]["error"].as_str().unwrap().starts_with("error[E0277]"), "{board}");
    assert_eq!(room.leader.call("GET", &format!("board/learners/typo/files/{LAB}")).text(), typo);

    room.leader.call("DELETE", "board/learners/waving/hand");
    assert_eq!(room.leader.call("GET", "board").json()["learners"][4]["name"], "waving");
    room.join("away").call("POST", "catch-up/chapter2");
    assert_eq!(room.leader.call("GET", "board").json()["learners"][3]["exercise"], "chapter2");
}

#[test]
fn a_learners_first_vote_counts_and_only_the_leader_sees_the_count() {
    let (room, _parent) = fresh();
    let (one, other) = (room.join("one"), room.join("other"));
    for (learner, choice, status) in [(&one, 2, 204), (&one, 0, 204), (&other, 9, 400)] {
        assert_eq!(learner.send("PUT", "votes/1-last-let", json!(choice)).status, status);
    }
    assert_eq!(room.leader.call("GET", "board/votes/1-last-let").json(), json!([0, 0, 1, 0]));
    assert_eq!(other.call("GET", "board/votes/1-last-let").status, 403);
}
