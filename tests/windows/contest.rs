//! The contest in a real window.

use std::process::Command;

use gridquest::contest::{Arena, Practice};
use gridquest::window::{Button, Frame};

use crate::screen::{AREA, Screen};

#[test]
#[ignore = "needs Xvfb"]
fn keys_and_buttons_lead_the_squirrel_to_the_nut() {
    let picture = Practice::new(Arena::parse("1n").unwrap()).frame(&Frame::new(AREA, []));
    let (wait, _) = picture.texts().find(|(_, text)| text.starts_with("Wait")).unwrap();

    let mut command = Command::new(env!("CARGO_BIN_EXE_gridquest"));
    command.args(["contest", "play", "--level", "meadow", "--seed", "7"]);
    let screen = Screen::show(command);
    screen.press("w r Right Right Right Right");
    screen.click(Button::Left, wait.centre());
    screen.press("Up Up Up Up Up Up Up Up");
    assert_eq!(screen.close(), "You won! That took 13 turns, with 8 fuel left.\n");
}
