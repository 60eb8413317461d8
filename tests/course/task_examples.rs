//! Each task begins with a call and its result. `build.rs` turns those into tests.

/// The tasks that have none.
const EXCEPTIONS: &[(&str, &str)] = &[
    // It needs a `Console`, which only a running game has, and its result is a random draw.
    ("chapter15", "aim"),
    // A trait has nothing to call until the next task implements it.
    ("challenge15", "Bot"),
];

pub fn require(exercise: &str, task: &str, examples: usize) {
    if EXCEPTIONS.contains(&(exercise, task)) {
        assert_eq!(examples, 0, "{task} of {exercise} has an example, so it is no exception");
    } else {
        assert!(examples > 0, "{task} of {exercise} must begin with: `CALL` gives `RESULT`.");
    }
}
