//! The quest in a real window.

use std::process::Command;

use crate::screen::Screen;

#[test]
#[ignore = "needs Xvfb"]
fn the_arrow_keys_walk_the_squirrel_to_the_nut() {
    let screen = Screen::gridquest(&["quest"]);
    screen.press("Down Left r h Up Right Right Right Right Up Up Up Up Up Up Up Up Left");
    assert_eq!(screen.close(), "You win! The nut took 12 moves, with 8 fuel left.\n");
}

/// On macOS, Cmd+Q makes the same request.
#[test]
#[ignore = "needs Xvfb and Python"]
fn the_result_is_printed_when_the_system_closes_the_window() {
    let screen = Screen::gridquest(&["quest"]);
    screen.press("Right Right Right Right Up Up Up Up Up Up Up Up");
    assert_eq!(screen.request_close(), "You win! The nut took 12 moves, with 8 fuel left.\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn solve_draws_in_a_window_and_not_in_the_console() {
    let printed = Screen::gridquest(&["solve", "1", "1", "17", "13", "--window"]).close();
    assert!(printed.starts_with("The shortest path has 28 moves."), "{printed}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_wall_drawn_with_the_mouse_stops_both_searches_of_chapter_26() {
    let build = ["build", "--quiet", "--example", "chapter26"];
    assert!(Command::new(env!("CARGO")).args(build).status().unwrap().success());
    let mut chapter = Command::new(env!("CARGO"));
    chapter.args(["run", "--quiet", "--example", "chapter26", "--", "--seed", "7"]);
    let screen = Screen::show(chapter);
    // From the top of the left board to its bottom, between the cup and the nut.
    screen.xdotool("mousemove 324 92 mousedown 1 mousemove 324 442 mouseup 1");
    assert_eq!(screen.close().matches("There is no path.").count(), 2);
}
