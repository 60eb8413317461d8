//! Which answers a listing may show. A lab's are marked, so that a reader can hide them. Those of a
//! challenge or a project are refused.

use std::ops::Range;

use gridquest::course::{challenge, lab};

/// The file without its lab markers, and for each line that is left, whether it is in a task's body.
pub fn without_lab_markers(file: &str) -> (String, Vec<bool>) {
    let (mut text, mut is_answer) = (String::new(), Vec::new());
    let mut body_indent = None;
    for line in file.lines() {
        if lab::marker(line).is_some() {
            body_indent = line.strip_suffix(line.trim_start());
            continue;
        }
        body_indent = body_indent.filter(|&indent| line.is_empty() || line.starts_with(indent));
        is_answer.push(body_indent.is_some());
        text += &format!("{line}\n");
    }
    (text, is_answer)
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
    let example = file.rsplit_once("examples/").map(|(_, name)| name);
    let is_project = |name: &str| !name.starts_with("chapter") && !name.starts_with("challenge");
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
