//! Playing a chapter or a challenge from a script.

use std::panic::Location;
use std::path::Path;

use gridquest::console::{Console, transcript};

/// Plays with seed 7, and records the run. Each `/` in the script is a press of Enter.
#[track_caller]
pub fn snapshot(name: &str, play: fn(&mut Console), script: &str) -> String {
    let text = transcript(7, &script.replace('/', "\n"), play);
    record(name, &text);
    text
}

/// Holds the text to `NAME.snap`, in the folder of the test that calls this.
#[track_caller]
pub fn record(name: &str, text: &str) {
    let caller = Path::new(env!("CARGO_MANIFEST_DIR")).join(Location::caller().file());
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(caller.parent().unwrap());
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// Types lines that no game may trip over, whichever question they answer.
pub fn survives_odd_lines(play: fn(&mut Console)) {
    let (most, huge) = (usize::MAX.to_string(), "9".repeat(5000));
    for word in ["", "0", "quit", "help", "-1 0", "² 1", "\x1b[2J", &most, &huge] {
        for line in [word.to_string(), format!("{word} {word}")] {
            let text = transcript(7, &format!("{line}\n").repeat(6), play);
            assert!(!text.is_empty() && !text.contains('\x1b') && !text.contains(&huge));
        }
    }
}

/// The same, for a chapter that shows a search on the stage.
pub fn stage_survives_odd_lines(play: fn(&mut Console)) {
    let typed =
        format!("0\n-1 0\n² 1\n\x1b[2J\nwall\nwall 99 0\nnut 3 7\n{}\nhelp\n", "9".repeat(5000));
    let text = transcript(7, &typed, play);
    assert!(text.matches("Sorry").count() == 7 && !text.contains('\x1b'), "{text}");
}
