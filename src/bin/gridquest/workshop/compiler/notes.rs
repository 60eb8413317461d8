//! The course's notes on the compiler's errors, which are in `notes.txt`.
//!
//! A note is a paragraph: its name and its chapter, its conditions, and then its text. The first
//! note whose conditions all hold is shown. None depends on the compiler's wording.
//!
//! | condition | holds if a pattern matches |
//! |---|---|
//! | `if code` | the error's code, or `syntax` for an error that has none |
//! | `if line` | the line of source |
//! | `if span` | the part of it that is underlined |
//! | `if macro` | the name of the macro whose expansion that part is in, with its `!` |
//! | `if removes`, `if inserts` | the old or the new text of a change that the compiler suggests |
//!
//! Patterns are separated by ` | `. One that starts or ends with `…` may have any text there.

use super::Diagnostic;

pub struct Note {
    pub chapter: &'static str,
    pub text: String,
}

pub fn find(error: &Diagnostic) -> Option<Note> {
    include_str!("notes.txt").split("\n\n").find_map(|paragraph| {
        let mut lines = paragraph.lines().peekable();
        let (_name, chapter) = lines.next()?.split_once(", chapter ")?;
        while let Some(condition) = lines.next_if(|line| line.starts_with("if ")) {
            let (subject, patterns) = condition["if ".len()..].split_once(' ')?;
            let is_match = |text: &&str| patterns.split(" | ").any(|one| matches(one, text.trim()));
            texts(error, subject).iter().find(|text| is_match(text))?;
        }
        Some(Note { chapter, text: lines.collect::<Vec<_>>().join(" ") })
    })
}

fn texts<'a>(error: &'a Diagnostic, subject: &str) -> Vec<&'a str> {
    let suggestions = error.suggestions.iter();
    match subject {
        "code" => vec![error.code.as_deref().unwrap_or("syntax")],
        "line" => vec![&error.line],
        "span" => vec![&error.span],
        "macro" => vec![&error.in_macro],
        "removes" => suggestions.filter(|(_, new)| new.is_empty()).map(|(old, _)| &**old).collect(),
        "inserts" => suggestions.map(|(_, new)| new.as_str()).collect(),
        _ => Vec::new(),
    }
}

fn matches(pattern: &str, text: &str) -> bool {
    let core = pattern.trim_matches('…');
    match (pattern.starts_with('…'), pattern.ends_with('…')) {
        (true, true) => text.contains(core),
        (true, false) => text.ends_with(core),
        (false, true) => text.starts_with(core),
        (false, false) => text == core,
    }
}
