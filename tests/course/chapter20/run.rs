//! Scripted runs of chapter 20. Its page shows parts of the snapshots.

use gridquest::console::transcript;

use super::chapter;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn it_draws_or_answers_each_operation() {
    let script = "remove n/push h/len/get 0/get 3/contains n/to_vec/remove n/push/push 42/\
        reverse/push s/reverse/quit/";
    snapshot("run", chapter::play, script);
}

#[test]
fn it_can_be_won() {
    let script = "remove n/push h/reverse/push s/reverse/remove h/push n/reverse/reverse/\
        remove t/push g/reverse/remove s/remove u/push a/push t/reverse/push o/reverse/";
    let text = transcript(7, &script.replace('/', "\n"), chapter::play);
    assert!(text.ends_with("You win!\n"), "{text}");
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(chapter::play);
}
