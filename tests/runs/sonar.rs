//! Part I.

#[path = "../../examples/chapter1.rs"]
mod chapter1;
#[path = "../../examples/chapter10.rs"]
mod chapter10;
#[path = "../../examples/chapter11.rs"]
mod chapter11;
#[path = "../../examples/chapter12.rs"]
mod chapter12;
#[path = "../../examples/chapter2.rs"]
mod chapter2;
#[path = "../../examples/chapter3.rs"]
mod chapter3;
#[path = "../../examples/chapter4.rs"]
mod chapter4;
#[path = "../../examples/chapter5.rs"]
mod chapter5;
#[path = "../../examples/chapter6.rs"]
mod chapter6;
#[path = "../../examples/chapter7.rs"]
mod chapter7;
#[path = "../../examples/chapter8.rs"]
mod chapter8;
#[path = "../../examples/chapter9.rs"]
mod chapter9;

use std::env;
use std::process::Command;

use gridquest::console::transcript;

use crate::{record, snapshot, survives_odd_lines};

#[test]
fn chapter1_plots_a_point_or_refuses_it() {
    snapshot("chapter1", chapter1::play, "8/3/");
    snapshot("chapter1_corner", chapter1::play, "60/15/");
}

#[test]
fn chapter2_dives_for_chests() {
    snapshot("chapter2", chapter2::play, "17/8/4/4/17/8/////");
}

#[test]
fn chapter3_shows_the_raw_ocean() {
    snapshot("chapter3", chapter3::play, "7/1/");
}

#[test]
fn chapter4_draws_the_rulers() {
    snapshot("chapter4", chapter4::play, "0/0/");
}

#[test]
fn chapter5_hides_as_many_chests_as_fit() {
    snapshot("chapter5", chapter5::play, "3/y/901/y/900/n/");
}

#[test]
fn chapter6_draws_both_kinds_of_ring() {
    snapshot("chapter6", chapter6::play, "21 0/0 0/quit/");
}

#[test]
fn chapter7_listens_again_after_a_find() {
    snapshot("chapter7", chapter7::play, "n/10 3/40 5/8 1/quit/");
}

#[test]
fn chapter8_says_what_is_wrong_with_a_line() {
    let script = "help/3/forty 2/-1 0/60 0/99999999999999999999 1/(10, 3)/10 3/² 1/ QUIT/";
    snapshot("chapter8", chapter8::play, script);
    snapshot("chapter8_comma", chapter8::play, "3, 4,/quit/");
}

#[test]
fn chapter9_is_won() {
    let text = snapshot(
        "chapter9_won",
        chapter9::play,
        "yes///10 7/30 7/38 6/50 7/35 2/45 12/46 10/52 3/49 0/no/",
    );
    assert!(text.contains("You win!"));
}

#[test]
fn chapter9_is_lost() {
    let moves: String = (0..20).map(|turn| format!("{} 7/", 3 * turn)).collect();
    let text = transcript(7, &format!("no/{moves}no/").replace('/', "\n"), chapter9::play);
    let last_turn = &text[text.rfind("You have").unwrap()..];
    record("chapter9_lost", last_turn);
}

#[test]
fn chapter10_finds_the_planted_bug() {
    snapshot("chapter10", chapter10::play, "3/");
}

#[test]
fn chapter10_shrinks_the_planted_bug() {
    let test = "sonar::chapter10::tests::careless_is_fine_too";
    let mut this_program = Command::new(env::current_exe().unwrap());
    let output = this_program.args(["--ignored", "--exact", test]).output().unwrap();
    assert!(!output.status.success());
    let text = String::from_utf8(output.stdout).unwrap().replace('\\', "/");
    let report = &text[text.find("Test failed").unwrap()..text.find("\tsuccesses").unwrap()];
    record("chapter10_shrunk", &report.replace("tests/runs/../../", ""));
}

#[test]
fn chapter11_plays_by_the_players_settings() {
    snapshot("chapter11", chapter11::play, "y/30/7/2/2/14 3/14 3/");
    snapshot("chapter11_refused", chapter11::play, "n/2/2/5//");
}

#[test]
fn chapter12_lets_the_bot_play() {
    snapshot("chapter12", chapter12::play, "y/n/");
}

#[test]
fn every_chapter_survives_odd_lines_and_the_end_of_input() {
    survives_odd_lines(&[
        chapter1::play,
        chapter2::play,
        chapter3::play,
        chapter4::play,
        chapter5::play,
        chapter6::play,
        chapter7::play,
        chapter8::play,
        chapter9::play,
        chapter10::play,
        chapter11::play,
    ]);
}
