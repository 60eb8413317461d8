//! A challenge or a drill is a program in which each task has a section of its own.
//!
//! ```text
//! // Task 1: Rectangle (write, 2 points)
//! // What to do, in as many lines as it takes.
//!
//! struct Rectangle { ... }
//!
//! // End of task 1.
//! ```

use std::ops::Range;

use super::edits::Edit;
use super::{Task, Work};

/// A task, and where it is in a file.
pub struct Section {
    pub task: Task,
    /// The line of its heading, from 1.
    pub line: usize,
    /// The bytes between its instruction and its end.
    pub code: Range<usize>,
}

/// The sections of a challenge, in order.
pub fn sections(file: &str) -> Vec<Section> {
    let starts = file.match_indices("\n// Task ").map(|(newline, _)| newline + 1);
    starts.filter_map(|start| section(file, start)).collect()
}

/// An error for a section that is not as above. Its code could be handed out by mistake.
pub fn check(file: &str) -> Result<(), String> {
    let sections = sections(file);
    let mut is_inside = false;
    for (number, line) in (1..).zip(file.lines()) {
        let comment = line.trim().trim_start_matches('/').trim().to_lowercase();
        let is_heading = line.contains("//") && comment.starts_with("task ");
        let section = sections.iter().find(|section| section.line == number);
        let why = match (is_heading && comment.contains(':'), section) {
            (true, _) if is_inside => "the task above has no line \"// End of task\"",
            (true, None) => {
                "a task starts like \"// Task 1: area (write, 2 points)\", or with fix, debug or \
                 test. Its instruction, an empty line, its code and \"// End of task 1.\" follow"
            }
            (_, Some(one)) if one.task.instruction.is_empty() => "the task has no instruction",
            (_, Some(_)) => {
                is_inside = true;
                continue;
            }
            _ if !line.contains("// End of task") || std::mem::take(&mut is_inside) => continue,
            _ => "this ends no task",
        };
        return Err(format!("{number}: {why}"));
    }
    Ok(())
}

fn section(file: &str, start: usize) -> Option<Section> {
    let (comment, _) = file[start..].split_once("\n\n")?;
    let lines = comment.lines().map(|line| line.strip_prefix("//"));
    let mut lines = lines.collect::<Option<Vec<_>>>()?.into_iter();
    let (name, details) = lines.next()?.split_once(": ")?.1.split_once(" (")?;
    let (work, points) = details.split_once(", ")?;
    let work = match work {
        "write" => Work::Write,
        "fix" => Work::Fix,
        "debug" => Work::Debug,
        "test" => Work::Test,
        _ => return None,
    };
    let instruction: Vec<&str> = lines.map(|line| line.strip_prefix(' ').unwrap_or(line)).collect();
    let (name, instruction) = (name.to_string(), instruction.join("\n"));
    let task = Task { name, points: super::points(points)?, instruction, work };

    let first = start + comment.len() + "\n".len();
    let code = first..first + file[first..].find("// End of task")?;
    Some(Section { task, line: file[..start].lines().count() + 1, code })
}

/// The tasks of a challenge, in order.
pub fn tasks(file: &str) -> Vec<Task> {
    sections(file).into_iter().map(|section| section.task).collect()
}

/// The file with an edit made in the section of its task.
pub fn edited(file: &str, edit: &Edit) -> Result<String, String> {
    let section = sections(file).into_iter().find(|section| section.task.name == edit.task);
    let code = section.ok_or(format!("{}: there is no task {}", edit.line, edit.task))?.code;
    let new = edit.apply(&file[code.clone()])?;
    Ok(format!("{}\n{}\n\n{}", &file[..code.start], new.trim_matches('\n'), &file[code.end..]))
}

/// The file as the learner first sees it. Each section holds what its edit makes of it, or else
/// nothing.
pub fn starter(solution: &str, edits: &[Edit]) -> Result<String, String> {
    let mut file = solution.to_string();
    for edit in edits {
        edited(solution, edit)?;
    }
    // From the last to the first, so that the places of the others stay true.
    for Section { task, code, .. } in sections(solution).into_iter().rev() {
        match edits.iter().find(|edit| edit.task == task.name) {
            Some(edit) => file = edited(&file, edit)?,
            None => file.replace_range(code, "\n"),
        }
    }
    Ok(file)
}
