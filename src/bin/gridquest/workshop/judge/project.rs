//! Judging a project from outside: by its arguments, input, output and exit status.

use std::io;
use std::path::Path;
use std::process::Command;

use gridquest::course::project::{self, Case, Milestone};

use super::cargo;
use super::{Exercise, Folder, Judgement, Trial, Verdict, try_each};
use crate::Outcome;
use crate::limited::{self, Ending, Run};
use crate::terminal::wrap;
use crate::workshop::exercise::cases_file;

/// How many lines of right output are shown above the first wrong one.
const CONTEXT: usize = 6;

/// How many characters of a wrong line are shown.
const WIDTH: usize = 100;

/// The status with which a Rust program ends when it panics.
const PANIC: i32 = 101;

/// An error that says how to start the project, unless the learner has done so.
pub fn require_project(folder: &Folder, project: &Exercise) -> Outcome<()> {
    let path = format!("projects/{}", project.name);
    if folder.bytes(&format!("{path}/Cargo.toml"))?.is_some() {
        return Ok(());
    }
    let advice =
        format!("Start it in the top folder of the workshop:\n\n  cargo new {path} --vcs none");
    Err(format!("{path} does not exist yet. {advice}").into())
}

pub fn judge(folder: &Folder, project: &Exercise) -> Outcome<Judgement> {
    require_project(folder, project)?;
    let milestones = project::parse(&folder.own_text(&cases_file(&project.name))?)?.milestones;
    let path = folder.root.join("projects").join(&project.name);
    let code = folder.source(project)?;
    let build = cargo::build(folder, &path, "bin", &project.name, &[])?;
    let Some(program) = build.program else {
        return Ok(Judgement { errors: build.errors, ..Judgement::default() });
    };
    let is_untouched = code == project.starter;
    let trials = try_each(&milestones, |milestone| {
        if is_untouched {
            let Milestone { task, .. } = milestone;
            let next = format!("Next, write the milestone {}: {}", task.name, task.instruction);
            return Ok(Trial::new(Verdict::Unwritten, wrap(&next)));
        }
        try_milestone(&program, &project.name, milestone)
    })?;
    Ok(Judgement { trials, errors: Vec::new(), warnings: build.warnings })
}

fn try_milestone(program: &Path, name: &str, milestone: &Milestone) -> io::Result<Trial> {
    for case in &milestone.cases {
        let mut command = Command::new(program);
        command.args(&case.arguments);
        let run = limited::run(command, &case.files, &case.input)?;
        if let Some((verdict, fault)) = fault(case, &run) {
            let detail = format!(
                "{}: {}\n\n{}\n{fault}",
                milestone.task.name,
                case.name,
                describe(name, case)
            );
            return Ok(Trial { printed: run.errors, ..Trial::new(verdict, detail) });
        }
    }
    Ok(Trial::new(Verdict::Passed, ""))
}

/// All that the program was given.
fn describe(name: &str, case: &Case) -> String {
    let indented = |text: &str| {
        let text = text.replace("\r\n", "\\r\\n\n");
        text.lines().map(|line| format!("  {line}\n")).collect::<String>()
    };
    let mut text =
        format!("Command: {name} {}", case.arguments.join(" ")).trim_end().to_string() + "\n";
    for (file, contents) in &case.files {
        text += &match contents.as_str() {
            "" => format!("File {file} is empty.\n"),
            _ => format!("File {file}:\n{}", indented(contents)),
        };
    }
    if !case.input.is_empty() {
        text += &format!("Input:\n{}", indented(&case.input));
    }
    if case.input.contains('\r') || case.files.iter().any(|(_, text)| text.contains('\r')) {
        text += "The lines end in \\r\\n, as on Windows, and the last has no ending.\n";
    }
    text
}

fn fault(case: &Case, run: &Run) -> Option<(Verdict, String)> {
    let status = match run.ending {
        Ending::TooSlow => return Some((Verdict::Endless, String::new())),
        Ending::TooMuchOutput => return Some((Verdict::Flood, String::new())),
        _ if run.errors.contains("overflowed its stack") => {
            return Some((Verdict::StackOverflow, String::new()));
        }
        Ending::Status(Some(PANIC)) => return Some((Verdict::Panicked, String::new())),
        Ending::Status(status) => status,
    };
    let fault = if let Some(difference) = difference(&case.output, &run.output) {
        match case.error.as_str() {
            "" => difference,
            _ => format!("This is bad input, whose message goes to standard error.\n{difference}"),
        }
    } else if status != Some(case.status) {
        let got = status.map_or("none, since it crashed".to_string(), |code| code.to_string());
        format!(
            "The output is right, but the exit status is not.\nExpected: {}\nGot:      {got}",
            case.status
        )
    } else if !run.errors.contains(&case.error) {
        let exactly = "Capital letters count.";
        format!("Standard error should hold a message with {:?} in it.\n{exactly}", case.error)
    } else {
        return None;
    };
    Some((Verdict::Wrong, fault))
}

/// The first place at which two outputs differ, apart from line endings and spaces at their ends.
fn difference(expected: &str, got: &str) -> Option<String> {
    let [expected, got] =
        [expected, got].map(|text| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>());
    let line = (0..expected.len().max(got.len())).find(|&i| expected.get(i) != got.get(i))?;

    let mut text = format!("The output first differs on line {}:\n", line + 1);
    for same in &expected[line.saturating_sub(CONTEXT)..line] {
        text += &format!("          {same}\n");
    }
    for (label, lines) in [("Expected:", &expected), ("Got:     ", &got)] {
        let shown = match lines.get(line..).unwrap_or_default() {
            [] => "(the end of the output)".to_string(),
            // What follows the empty line may be the real difference.
            ["", rest @ ..] => match rest.iter().find(|line| !line.is_empty()) {
                Some(next) => format!("(an empty line, and then more: {next})"),
                None => "(an empty line)".to_string(),
            },
            [text, ..] => text.to_string(),
        };
        // A carriage return inside a line would be invisible.
        text += &format!("{label} {:.WIDTH$}\n", shown.replace('\r', "\\r"));
    }
    if let (Some(expected), Some(got)) = (expected.get(line), got.get(line)) {
        let column = expected.chars().zip(got.chars()).take_while(|(a, b)| a == b).count();
        text += &format!("          {}^", " ".repeat(column));
    }
    Some(text)
}
