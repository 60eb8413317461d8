//! Playing a chapter or a challenge from a script.

use std::panic::Location;
use std::path::Path;

use gridquest::console::{Console, transcript};

/// Plays with seed 7, and records the run. Each `/` in the script is a press of Enter.
#[track_caller]
pub fn snapshot(name: &str, play: fn(&mut Console), script: &str) -> String {
    let text = transcript(7, &script.replace('/', "\n"), play);
    record(name, &text);
    typos_change_nothing(play, script, &text);
    text
}

/// Plays the script again, in capitals, with a typo and `help` before each answer. Every line of
/// the clean run must come again, in its order.
#[track_caller]
fn typos_change_nothing(play: fn(&mut Console), script: &str, clean: &str) {
    let with_typos = |answer: &str| match answer {
        // This may end a pause, which any line would.
        "" => String::from("\n"),
        _ => format!("?!\nhelp\n {} \n", answer.to_uppercase()),
    };
    let typed: String = script.split_terminator('/').map(with_typos).collect();
    let text = transcript(7, &typed, play);
    let mut lines = text.lines();
    for wanted in clean.lines() {
        let is_there = lines.any(|line| line.to_lowercase() == wanted.to_lowercase());
        assert!(is_there, "after a typo or help, {wanted:?} is missing from:\n{text}");
    }
}

/// Types `refused` before the answer at `index` in the script. It must be asked for again, and
/// cost nothing: the rest of the run is the same.
#[track_caller]
pub fn asks_again(play: fn(&mut Console), script: &str, index: usize, refused: &str) {
    let mut answers: Vec<&str> = script.split('/').collect();
    let clean = transcript(7, &answers.join("\n"), play);
    answers.insert(index, refused);
    let text = transcript(7, &answers.join("\n"), play);

    let mut lines: Vec<&str> = text.lines().collect();
    let clean: Vec<&str> = clean.lines().collect();
    let prompt = lines.iter().zip(&clean).take_while(|(a, b)| a == b).count();
    // Take out the prompt with its refused answer, and the line that says why.
    lines.drain(prompt..prompt + 2);
    assert_eq!(lines, clean, "{text}");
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
