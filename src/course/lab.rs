//! A lab is a chapter's own file with the bodies of its tasks cut out.
//!
//! A task is a function whose body starts with a line like `// Lab (3 points): what to do.`

use super::{Task, Work};

/// The points and the instruction, if the line is a marker.
pub fn marker(line: &str) -> Option<(u32, &str)> {
    let (points, instruction) = line.trim().strip_prefix("// Lab (")?.split_once("): ")?;
    Some((super::points(points)?, instruction))
}

/// The tasks of a chapter, in order.
pub fn tasks(chapter: &str) -> Vec<Task> {
    let mut tasks = Vec::new();
    let mut function = "";
    for line in chapter.lines() {
        let code = line.trim_start().trim_start_matches("pub ");
        if let Some(signature) = code.strip_prefix("fn ") {
            function = signature.split(['(', '<']).next().unwrap_or_default();
        } else if let Some((points, instruction)) = marker(line) {
            let (name, instruction) = (function.to_string(), instruction.to_string());
            tasks.push(Task { name, points, instruction, work: Work::Write });
        }
    }
    tasks
}

/// The file as the learner first sees it.
pub fn starter(chapter: &str) -> String {
    let mut text = String::new();
    let mut lines = chapter.lines().peekable();
    while let Some(line) = lines.next() {
        text += &format!("{line}\n");
        if marker(line).is_some() {
            // The body is every line that is indented as far as its marker.
            let indent = &line[..line.len() - line.trim_start().len()];
            while lines.next_if(|l| l.is_empty() || l.starts_with(indent)).is_some() {}
            text += &format!("{indent}todo!()\n");
        }
    }
    text
}
