//! A scripted run of challenge 31, which the chapter's page shows.

use super::challenge;
use crate::script::{snapshot, survives_odd_lines};

#[test]
fn a_quarter_can_be_zoomed_in_on() {
    let text = snapshot("challenge", challenge::play, "5/2/0/");
    assert_eq!((text.matches("The scouts report").count(), text.matches("Sorry").count()), (2, 1));
}

#[test]
fn it_survives_odd_lines() {
    survives_odd_lines(challenge::play);
}
