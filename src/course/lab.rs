//! A lab is a chapter's own file with the bodies of its tasks cut out.
//!
//! A task is a function whose body starts with an example, and then its marker:
//!
//! ```text
//! // `double(4)` gives `8`.
//! // Lab (3 points): what to do, in one line.
//! ```
//!
//! The marker is how a task is found in a learner's file, which may be older than its example.

use super::{Task, Work};

/// The points and the instruction, if the line is a marker.
pub fn marker(line: &str) -> Option<(u32, &str)> {
    let (points, instruction) = line.trim().strip_prefix("// Lab (")?.split_once("): ")?;
    Some((super::points(points)?, instruction))
}

/// The words of the comment that ends these lines, one item for each of its lines. Just above a
/// marker, that is the task's example.
pub fn example<'a>(above: &[&'a str]) -> Vec<&'a str> {
    let comment = above.iter().rev().map_while(|line| line.trim().strip_prefix("// "));
    Vec::from_iter(comment).into_iter().rev().collect()
}

/// The tasks of a chapter, in order. An instruction starts with its example.
pub fn tasks(chapter: &str) -> Vec<Task> {
    let mut tasks = Vec::new();
    let mut function = "";
    let lines = Vec::from_iter(chapter.lines());
    for (index, line) in lines.iter().enumerate() {
        let code = line.trim_start().trim_start_matches("pub ");
        if let Some(signature) = code.strip_prefix("fn ") {
            function = signature.split(['(', '<']).next().unwrap_or_default();
        } else if let Some((points, instruction)) = marker(line) {
            let words = [example(&lines[..index]).join(" "), capitalized(instruction)].join(" ");
            let (name, instruction) = (function.to_string(), words.trim_start().to_string());
            tasks.push(Task { name, points, instruction, work: Work::Write });
        }
    }
    tasks
}

/// The text as a sentence of its own. A name such as `x` or `index_of` keeps its small letter.
fn capitalized(text: &str) -> String {
    let word = text.split(' ').next().unwrap_or_default();
    let is_name = word.contains('_') || word.len() == 1 && word != "a";
    match text.split_at_checked(1) {
        Some((first, rest)) if !is_name => first.to_uppercase() + rest,
        _ => text.to_string(),
    }
}

/// The file as the learner first sees it.
pub fn starter(chapter: &str) -> String {
    with_bodies_of(chapter, "")
}

/// The chapter with the bodies that its tasks have in an attempt at it, which need not be valid
/// Rust. A task that is not found there gets a `todo!()`.
pub fn with_bodies_of(chapter: &str, attempt: &str) -> String {
    let mut text = String::new();
    let mut lines = chapter.lines().peekable();
    while let Some(line) = lines.next() {
        text += &format!("{line}\n");
        if marker(line).is_some() {
            // The body is every line that is indented as far as its marker.
            let indent = &line[..line.len() - line.trim_start().len()];
            let is_inside = |line: &&str| line.is_empty() || line.starts_with(indent);
            while lines.next_if(is_inside).is_some() {}
            let body = attempt.lines().skip_while(|other| *other != line).skip(1);
            match body.take_while(is_inside).collect::<Vec<_>>().join("\n") {
                body if body.is_empty() => text += &format!("{indent}todo!()\n"),
                body => text += &format!("{body}\n"),
            }
        }
    }
    text
}
