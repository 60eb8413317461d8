//! Which answers a listing may show. A lab's are marked, so that a reader can hide them. Those of a
//! challenge or a project are refused.

use std::ops::Range;

use gridquest::course::{challenge, lab};

/// The file without its lab markers and their examples, and for each line that is left, whether it
/// is in a task's body.
pub fn without_lab_markers(file: &str) -> (String, Vec<bool>) {
    let (mut lines, mut is_answer) = (Vec::new(), Vec::new());
    let mut body_indent = None;
    for line in file.lines() {
        if lab::marker(line).is_some() {
            lines.truncate(lines.len() - lab::example(&lines).len());
            is_answer.truncate(lines.len());
            body_indent = line.strip_suffix(line.trim_start());
            continue;
        }
        body_indent = body_indent.filter(|&indent| line.is_empty() || line.starts_with(indent));
        is_answer.push(body_indent.is_some());
        lines.push(line);
    }
    (lines.iter().map(|line| format!("{line}\n")).collect(), is_answer)
}

/// Whether this file is a lesson's module in the library. Its functions answer that lesson's lab.
pub fn is_lesson(file: &str) -> bool {
    const LESSONS: [&str; 8] =
        ["coordinates", "lists", "distance", "digits", "grid", "dllist", "path", "bfs"];
    let module = file.strip_prefix("../../src/").and_then(|path| path.split(['/', '.']).next());
    module.is_some_and(|module| LESSONS.contains(&module))
}

/// For each line of a file, whether it is in the body of a function. This leans on rustfmt.
pub fn function_bodies(file: &str) -> Vec<bool> {
    let (mut is_in_signature, mut closing) = (false, None);
    let is_in_body = |line: &str| {
        closing = closing.take().filter(|closing| line != closing);
        if closing.is_some() {
            return true;
        }
        let code = line.trim_start();
        is_in_signature |= !code.starts_with("//") && code.split(' ').any(|word| word == "fn");
        if is_in_signature && code.ends_with('{') {
            is_in_signature = false;
            closing = Some(line.replace(code, "}"));
        }
        false
    };
    file.lines().map(is_in_body).collect()
}

/// The attribute that tells `answers.js` which lines of a listing to fold, such as
/// ` data-answers="3-5 9-9"`, or nothing. The lines count from 1.
pub fn lab_attribute(is_answer: &[bool], ranges: &[Range<usize>]) -> String {
    let parts: Vec<&[bool]> = ranges.iter().map(|range| &is_answer[range.clone()]).collect();
    // An empty line stands between the parts of a listing.
    let listing = parts.join(&false);

    let mut bodies = Vec::new();
    let mut first = 1;
    for run in listing.chunk_by(|a, b| a == b) {
        if run[0] {
            bodies.push(format!("{first}-{}", first + run.len() - 1));
        }
        first += run.len();
    }
    if bodies.is_empty() {
        String::new()
    } else {
        format!(" data-answers=\"{}\"", bodies.join(" "))
    }
}

/// Fails if any of these lines solves a project, or a task of a challenge.
pub fn refuse_solutions(file: &str, text: &str, ranges: &[Range<usize>]) -> Result<(), String> {
    if file.starts_with("../my-exercises/") {
        return Ok(());
    }
    let example = file.rsplit_once("examples/").map(|(_, name)| name);
    let is_project = |name: &str| !name.contains(char::is_numeric);
    if example.is_some_and(is_project) || file.ends_with("/other_solution.rs") {
        return Err("no page may show the solution of a project".to_string());
    }
    let line_at = |byte: usize| text[..byte].lines().count();
    for section in challenge::sections(text) {
        let (start, end) = (line_at(section.code.start), line_at(section.code.end));
        if ranges.iter().any(|range| range.start < end && start < range.end) {
            return Err(format!("no page may show the solution of the task {}", section.task.name));
        }
    }
    Ok(())
}
