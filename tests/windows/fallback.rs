//! Where no window can open, a game says why and plays in the console.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::command::finish;
use crate::screen::Screen;

/// Plays the quest with these variables and no other display, and returns its notes.
fn notes(variables: &[(&str, &str)]) -> String {
    // If a window opens after all, nobody will close it.
    let mut quest = Command::new("timeout");
    quest.args(["30", env!("CARGO_BIN_EXE_gridquest"), "quest"]);
    quest.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    quest.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").envs(variables.iter().copied());
    let done = finish(quest, b"rrrruuuuuuuu\n");
    assert!(done.status == Some(0) && done.out.contains("You win!"), "{done:?}");
    assert!(done.err.ends_with(", so this runs in the console.\n"), "{done:?}");
    done.err
}

/// The same on a working screen, with empty files in the place of some libraries.
fn notes_without(libraries: &[&str]) -> String {
    let (screen, folder) = (Screen::new(), TempDir::new().unwrap());
    for library in libraries {
        for version in ["", ".0", ".0.0.0", ".0.0.0.0", ".1", ".6"] {
            fs::write(folder.path().join(format!("{library}.so{version}")), "").unwrap();
        }
    }
    notes(&[("DISPLAY", &screen.display), ("LD_LIBRARY_PATH", folder.path().to_str().unwrap())])
}

#[test]
fn wayland_alone_that_does_not_answer_is_named() {
    let folder = TempDir::new().unwrap();
    let socket = folder.path().join("wayland-0");
    assert!(notes(&[("WAYLAND_DISPLAY", socket.to_str().unwrap())]).contains("Wayland does not"));
}

#[test]
#[ignore = "needs X11's libraries"]
fn a_display_that_does_not_answer_is_named() {
    // This names no server, so it cannot reach that of another test.
    assert!(notes(&[("DISPLAY", ":none")]).starts_with("The display that DISPLAY names"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_named() {
    for library in ["libxkbcommon", "libX11", "libXi"] {
        assert!(notes_without(&[library]).starts_with(&format!("A window needs {library}")));
    }
    assert!(notes_without(&["libGL", "libEGL"]).contains("for lack of OpenGL"));
}
