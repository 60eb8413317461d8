//! Small helpers for the text of messages.

/// The start of a word in quotes, with control characters spelled out so that they stay text.
pub fn quote(word: &str) -> String {
    let start: String = word.chars().take(24).collect();
    let more = if start == word { "" } else { "…" };
    format!("{start:?}{more}")
}

/// A number with its noun: "1 chest", "3 chests".
pub fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}
