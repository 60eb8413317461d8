//! Chapters 19 and 20.

#[path = "../../examples/chapter19.rs"]
mod chapter19;
#[path = "../../examples/chapter20.rs"]
mod chapter20;

use gridquest::console::transcript;

use crate::{snapshot, survives_odd_lines};

#[test]
fn chapter19_is_won_after_going_back() {
    let text = snapshot("chapter19", chapter19::play, "rrdd/bb/ullllddd/rurdrru/");
    assert!(text.contains("You win!"));
}

#[test]
fn chapter19_refuses_a_hop_and_keeps_the_trail() {
    let text = snapshot("chapter19_refused", chapter19::play, "b/l/U U/d/help/QUIT/");
    assert_eq!(text.matches("head -> (2, 0) -> (2, 1) -> None").count(), 3);
}

#[test]
fn chapter20_draws_or_answers_each_operation() {
    let script = "remove n/push h/len/get 0/get 3/contains n/to_vec/remove n/push/push 42/\
        reverse/push s/reverse/quit/";
    snapshot("chapter20", chapter20::play, script);
}

#[test]
fn chapter20_can_be_won() {
    let script = "remove n/push h/reverse/push s/reverse/remove h/push n/reverse/reverse/\
        remove t/push g/reverse/remove s/remove u/push a/push t/reverse/push o/reverse/";
    let text = transcript(7, &script.replace('/', "\n"), chapter20::play);
    assert!(text.ends_with("You win!\n"), "{text}");
}

#[test]
fn no_odd_line_trips_a_list() {
    survives_odd_lines(&[chapter19::play, chapter20::play]);
}
