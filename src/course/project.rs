//! A project is checked from outside, by a file of milestones and their cases.
//!
//! ```text
//! Project after chapter 12: Minesweeper
//!
//! milestone counts (4 points): What the program must do to earn them.
//!
//! case a mine in the corner
//! file field.txt
//! | *.
//! run field.txt
//! input
//! | reveal 1 0
//! output
//! | #1
//! status 0
//! ```
//!
//! `run` gives the arguments. A case may have any number of files. With no `input` there is none,
//! with no `output` nothing may be printed, and with no `status` it is 0. `error` names a piece of
//! text that standard error must hold. After the files and the input, a line `crlf` ends their
//! lines as Windows does, and leaves the last with no ending.

use super::{Task, Work};

/// The milestones of a project, and its place in the course.
#[derive(Debug)]
pub struct Project {
    /// The chapter that it follows.
    pub after: usize,
    pub milestones: Vec<Milestone>,
}

/// A task, and the cases that it must pass.
#[derive(Debug)]
pub struct Milestone {
    pub task: Task,
    pub cases: Vec<Case>,
}

/// One run of the program.
#[derive(Debug, Default)]
pub struct Case {
    pub name: String,
    /// The name and the text of each file that lies in the current folder.
    pub files: Vec<(String, String)>,
    pub arguments: Vec<String>,
    pub input: String,
    pub output: String,
    pub error: String,
    pub status: i32,
}

/// Reads the file of a project's cases.
pub fn parse(file: &str) -> Result<Project, String> {
    let mut paragraphs = file.trim().split("\n\n");
    let heading = paragraphs.next().unwrap_or_default();
    let after = heading.strip_prefix("Project after chapter ").and_then(|r| r.split(':').next());
    let after = after.and_then(|number| number.parse().ok()).ok_or("it has no heading")?;

    let mut milestones: Vec<Milestone> = Vec::new();
    for paragraph in paragraphs {
        if let Some(task) = milestone(paragraph) {
            milestones.push(Milestone { task, cases: Vec::new() });
        } else {
            let last = milestones.last_mut().ok_or("a case comes before any milestone")?;
            last.cases.push(case(paragraph)?);
        }
    }
    Ok(Project { after, milestones })
}

fn milestone(paragraph: &str) -> Option<Task> {
    let (name, rest) = paragraph.strip_prefix("milestone ")?.split_once(" (")?;
    let (points, instruction) = rest.split_once("): ")?;
    let (name, instruction) = (name.to_string(), instruction.replace('\n', " "));
    Some(Task { name, points: super::points(points)?, instruction, work: Work::Write })
}

fn case(paragraph: &str) -> Result<Case, String> {
    let mut case = Case::default();
    let mut lines = paragraph.lines().peekable();
    while let Some(line) = lines.next() {
        let mut text = String::new();
        while let Some(row) = lines.next_if(|row| row.starts_with('|')) {
            text += &format!("{}\n", row.get(2..).unwrap_or_default());
        }
        match line.split_once(' ').unwrap_or((line, "")) {
            ("case", name) => case.name = name.to_string(),
            ("file", name) => case.files.push((name.to_string(), text)),
            ("run", words) => case.arguments = words.split_whitespace().map(String::from).collect(),
            ("input", "") => case.input = text,
            ("crlf", "") => {
                for text in case.files.iter_mut().map(|(_, text)| text).chain([&mut case.input]) {
                    *text = text.lines().collect::<Vec<_>>().join("\r\n");
                }
            }
            ("output", "") => case.output = text,
            ("error", words) => case.error = words.to_string(),
            ("status", number) => case.status = number.parse().map_err(|_| "a bad status")?,
            _ => return Err(format!("in the case {:?}, what is {line:?}?", case.name)),
        }
    }
    Ok(case)
}
