//! The contest in a real window.

use std::fs;

use gridquest::contest::bots::{Greedy, Idle};
use gridquest::contest::{Arena, Practice, Replay, play_match};
use gridquest::window::{Button, Frame};

use crate::screen::{AREA, Screen};

#[test]
#[ignore = "needs Xvfb"]
fn keys_and_buttons_lead_the_squirrel_to_the_nut() {
    let picture = Practice::new(Arena::parse("1n").unwrap()).frame(&Frame::new(AREA, []));
    let (wait, _) = picture.texts().find(|(_, text)| text.starts_with("Wait")).unwrap();

    let screen = Screen::gridquest(&["contest", "play", "--level", "meadow", "--seed", "7"]);
    screen.press("w r r Right Right Right Right");
    screen.click(Button::Left, wait.centre());
    screen.press("Up Up Up Up Up Up Up Up");
    assert_eq!(screen.close(), "You won! That took 13 turns, with 8 fuel left.\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_replay_opens_and_tells_its_result_when_it_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    let game = play_match(&Arena::parse("1.n.2").unwrap(), [&mut Greedy, &mut Idle]);
    let file = folder.path().join("final");
    fs::write(&file, Replay::new(game, ["ant", "bee"]).to_string()).unwrap();

    let screen = Screen::gridquest(&["contest", "replay", file.to_str().unwrap()]);
    screen.press("space Right Left e r s");
    assert_eq!(screen.close(), "ant won! It ended 1 to 0 in nuts, after 2 turns.\n");
}
