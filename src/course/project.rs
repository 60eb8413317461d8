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
//! lines as Windows does, and leaves the last with no ending. A case with a line `hidden` is
//! not handed out.
//!
//! Each line `first ARGUMENTS` is an earlier run in the same folder, with no input. Only the files
//! that it leaves count. With a line `atomic`, the program may replace the case's files, but may not
//! write into them.

use super::{Task, Work, paragraphs};

/// A task, and the cases that it must pass.
#[derive(Debug)]
pub struct Milestone {
    pub task: Task,
    pub cases: Vec<Case>,
}

/// One run of the program.
#[derive(Debug, Default, Clone)]
pub struct Case {
    pub name: String,
    /// The name and the text of each file that lies in the current folder.
    pub files: Vec<(String, String)>,
    /// The arguments of each run that comes before the one that is judged.
    pub earlier_runs: Vec<Vec<String>>,
    pub arguments: Vec<String>,
    pub input: String,
    pub output: String,
    pub error: String,
    pub status: i32,
    pub is_hidden: bool,
    pub is_atomic: bool,
}

impl Case {
    /// Adds a file with these lines, and the arguments `MODE FILE`. The number varies its name.
    pub fn with_file(mut self, mode: &str, name: &str, lines: &[String], number: usize) -> Case {
        let file = format!("{name}{number}.txt");
        self.arguments = vec![mode.to_string(), file.clone()];
        self.files.push((file, lines.join("\n") + "\n"));
        self
    }
}

/// Reads the file of a project's cases.
pub fn parse(file: &str) -> Result<Vec<Milestone>, String> {
    let mut milestones: Vec<Milestone> = Vec::new();
    for (line, paragraph) in paragraphs(file).skip(1) {
        let is_case = paragraph.starts_with("case ");
        match (milestone(paragraph), milestones.last_mut()) {
            (Some(task), _) => milestones.push(Milestone { task, cases: Vec::new() }),
            (None, Some(last)) if is_case => last.cases.push(case(line, paragraph)?),
            _ => {
                return Err(format!(
                    "{line}: a paragraph starts like \"milestone size (2 points): What to do.\" or, \
                     after one, with \"case\". An empty line of a file or an output is a lone |"
                ));
            }
        }
    }
    Ok(milestones)
}

/// The file of cases, as a learner gets it.
pub fn without_hidden_cases(file: &str) -> String {
    let is_hidden = |&(line, text): &(usize, &str)| case(line, text).is_ok_and(|c| c.is_hidden);
    paragraphs(file).filter(|one| !is_hidden(one)).map(|(_, text)| format!("{text}\n\n")).collect()
}

fn milestone(paragraph: &str) -> Option<Task> {
    let (name, rest) = paragraph.strip_prefix("milestone ")?.split_once(" (")?;
    let (points, instruction) = rest.split_once("): ")?;
    let (name, instruction) = (name.to_string(), instruction.replace('\n', " "));
    Some(Task { name, points: super::points(points)?, instruction, work: Work::Write })
}

fn case(first: usize, paragraph: &str) -> Result<Case, String> {
    let mut case = Case::default();
    let mut lines = (first..).zip(paragraph.lines()).peekable();
    while let Some((number, line)) = lines.next() {
        let mut text = String::new();
        while let Some((_, row)) = lines.next_if(|(_, row)| row.starts_with('|')) {
            text += &format!("{}\n", row[1..].strip_prefix(' ').unwrap_or(&row[1..]));
        }
        let line = line.trim_end();
        match line.split_once(' ').unwrap_or((line, "")) {
            ("case", name) => case.name = name.to_string(),
            ("file", name) if is_plain(name) => case.files.push((name.to_string(), text)),
            ("first", words) => case.earlier_runs.push(arguments(words)),
            ("run", words) => case.arguments = arguments(words),
            ("input", "") => case.input = text,
            ("crlf", "") => {
                for text in case.files.iter_mut().map(|(_, text)| text).chain([&mut case.input]) {
                    *text = text.lines().collect::<Vec<_>>().join("\r\n");
                }
            }
            ("output", "") => case.output = text,
            ("error", words) => case.error = words.to_string(),
            ("status", status) => {
                case.status = status.parse().map_err(|_| format!("{number}: it is no number"))?
            }
            ("hidden", "") => case.is_hidden = true,
            ("atomic", "") => case.is_atomic = true,
            _ => {
                return Err(format!(
                    "{number}: a case has only the lines file NAME, run ARGUMENTS, input, output, \
                     error TEXT, status NUMBER, first ARGUMENTS, atomic, crlf and hidden, and text \
                     after a |"
                ));
            }
        }
    }
    Ok(case)
}

/// The arguments in a line, which has spaces between them.
pub fn arguments(line: &str) -> Vec<String> {
    line.split_whitespace().map(String::from).collect()
}

/// Does this name stay inside the current folder?
fn is_plain(name: &str) -> bool {
    !name.contains(['\\', ':']) && name.split('/').all(|part| !["", ".", ".."].contains(&part))
}
