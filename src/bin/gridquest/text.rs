//! Text for a screen.

/// The size of screen that reports are made for.
pub const COLUMNS: usize = 80;
pub const ROWS: usize = 24;

/// Text from elsewhere, made safe to show: no control characters, and not too much of it.
pub fn excerpt(text: &str) -> String {
    let lines = text.lines().take(100).map(|line| {
        let line = line.replace('\t', "  ").replace(char::is_control, "\u{fffd}");
        console::truncate_str(&line, 300, "…").into_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// A sentence broken into lines that fit the screen, with room for a small indent.
pub fn wrap(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line += word,
            Some(line) if line.chars().count() + word.chars().count() < COLUMNS - 2 => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_string()),
        }
    }
    lines.join("\n")
}

/// The word that may be a slip for this name. A different number is no slip.
pub fn nearest<'a>(name: &str, words: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |word: &str| word.to_lowercase().replace('_', "");
    let number = |word: &str| word.replace(|symbol: char| !symbol.is_ascii_digit(), "");
    let slips = |word: &str| strsim::osa_distance(&plain(word), &plain(name));
    let words =
        words.filter(|word| word.len().abs_diff(name.len()) < 4 && number(word) == number(name));
    words
        .min_by_key(|word| slips(word))
        .filter(|word| *word != name && slips(word) <= 2.min(name.len() / 4))
}
