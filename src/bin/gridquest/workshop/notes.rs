//! The course's notes on the compiler's errors and on panics, which are in `notes.txt`.
//!
//! A note is a paragraph: its name, its conditions, and then its text. The first note whose
//! conditions all hold is shown. If its name is followed by the chapter that teaches what it says,
//! it is shown only from that chapter on. None depends on the compiler's wording.
//!
//! | condition | holds if a pattern matches |
//! |---|---|
//! | `if code` | the error's code, or `syntax` for an error that has none, or `panic` |
//! | `if line` | the line of source |
//! | `if span` | the part of it that is underlined |
//! | `if quotes` | a type or a name that the compiler has in backticks |
//! | `if macro` | the name of the macro whose expansion that part is in, with its `!` |
//! | `if removes`, `if inserts` | the old or the new text of a change that the compiler suggests |
//! | `if message` | the whole message of a panic |
//! | `if answer` | a line of the course's solution of the task that has the error |
//!
//! Patterns are separated by ` | `. One that starts or ends with `…` may have any text there. With
//! `unless` for `if`, none may match.

use gridquest::course::challenge::sections;

use crate::compiler::Diagnostic;
use crate::exercise::Exercise;
use crate::judge::items::task_function;

/// A program that is no exercise may get any note.
pub fn on_error(exercise: Option<&Exercise>, error: &Diagnostic) -> Option<String> {
    let answer = exercise.and_then(|exercise| answer(exercise, error.task.as_ref()?));
    include_str!("notes.txt").split("\n\n").find_map(|paragraph| {
        let mut lines = paragraph.lines().peekable();
        let chapter = lines.next()?.split_once(", chapter ").and_then(|(_, n)| n.parse().ok());
        if exercise.is_some_and(|exercise| Some(exercise.chapter) < chapter) {
            return None;
        }
        let is_condition = |line: &&str| line.starts_with("if ") || line.starts_with("unless ");
        while let Some(condition) = lines.next_if(is_condition) {
            let [word, subject, patterns] = *condition.splitn(3, ' ').collect::<Vec<_>>() else {
                return None;
            };
            let is_match = |text: &&str| patterns.split(" | ").any(|one| matches(one, text.trim()));
            if texts(error, answer, subject).iter().any(is_match) != (word == "if") {
                return None;
            }
        }
        let see = chapter.map(|chapter| format!(" See chapter {chapter}."));
        Some(lines.collect::<Vec<_>>().join(" ") + &see.unwrap_or_default())
    })
}

pub fn on_panic(exercise: &Exercise, message: &str) -> Option<String> {
    let panic = Diagnostic { code: Some("panic".into()), ..Diagnostic::refusal(message) };
    on_error(Some(exercise), &panic)
}

fn answer<'a>(exercise: &'a Exercise, task: &str) -> Option<&'a str> {
    let solution = exercise.solution.as_ref()?;
    let section = sections(solution).into_iter().find(|section| section.task.name == task);
    let bytes = section.map(|one| one.code).or_else(|| Some(task_function(solution, task)?.bytes));
    Some(&solution[bytes?])
}

fn texts<'a>(error: &'a Diagnostic, answer: Option<&'a str>, subject: &str) -> Vec<&'a str> {
    let suggestions = error.suggestions.iter();
    match subject {
        "code" => vec![error.code.as_deref().unwrap_or("syntax")],
        "line" => vec![&error.line],
        "span" => vec![&error.span],
        "quotes" => error.quotes.iter().map(String::as_str).collect(),
        "macro" => vec![&error.in_macro],
        "removes" => suggestions.filter(|(_, new)| new.is_empty()).map(|(old, _)| &**old).collect(),
        "inserts" => suggestions.map(|(_, new)| new.as_str()).collect(),
        "message" => vec![&error.text],
        "answer" => {
            answer.unwrap_or_default().lines().filter(|line| !line.contains("//")).collect()
        }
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
