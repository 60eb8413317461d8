//! Fills the book's pages with listings, outputs and figures.
//!
//! mdBook's own `include` needs a pair of anchor comments around every listing, and says nothing
//! when one is missing. This one finds an item by its name, so the code that learners read stays
//! clean, and it fails on anything that it cannot find. The appendix "Working on the crate" lists
//! the directives.

mod answers;
mod excerpt;
mod figures;
mod plans;
pub mod quiz;
pub mod search;
mod session;
pub mod steps;

use std::fs;
use std::path::Path;

use gridquest::course::{Task, challenge, lab, project};

/// The text of a page with its directives carried out.
///
/// # Errors
///
/// A directive points at nothing. The error names its page and line.
pub fn expand(page: &Path, text: &str) -> Result<String, String> {
    let mut expanded = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        let result = if line.contains("{{#") && !line.contains("\\{{#") {
            directive(page, line)
        } else {
            Ok(line.to_string())
        };
        expanded += &result.map_err(|why| format!("{}:{number}: {why}", page.display()))?;
        expanded.push('\n');
    }
    Ok(expanded)
}

fn directive(page: &Path, line: &str) -> Result<String, String> {
    let inside = line.strip_prefix("{{#").and_then(|l| l.strip_suffix("}}"));
    let read = |file: &str| {
        fs::read_to_string(page.with_file_name(file)).map_err(|why| format!("{file}: {why}"))
    };
    match inside.and_then(|inside| inside.split_once(' ')) {
        Some(("quiz", chapter)) => {
            let chapter = chapter.parse().map_err(|_| "a quiz is named by its chapter's number")?;
            expand(page, &questions(page, chapter, "Question")?)
        }
        Some(("review", "quizzes")) => review(page),
        Some(("figure", name)) => figures::draw(name),
        Some(("steps", file)) => {
            let (program, sidecar) = (read(file)?, file.replace(".rs", ".steps"));
            let figures = steps::parse(&read(&sidecar)?)
                .and_then(|steps| figures::draw_steps(&program, &steps))
                .map_err(|why| format!("{sidecar}: {why}"))?;
            let listing = include(file, &program, "")?;
            Ok(format!("<div class=\"steps\">\n\n{listing}\n\n{figures}\n\n</div>"))
        }
        Some(("tasks", file)) if file.contains("/challenge") || file.contains("/drill") => {
            task_list(&read(file)?)
        }
        Some(("tasks", file)) => task_table(&read(file)?),
        Some(("session", target)) => {
            let (file, case) = target.split_once(':').unwrap_or((target, ""));
            session::show(&read(file)?, case).map_err(|why| format!("{file}: {why}"))
        }
        Some(("leader", note)) => leader(note),
        Some(("plan", plan)) => plans::table(page, plan),
        Some(("route", plan)) => plans::route(page, plan),
        Some(("meeting", plan)) => plans::meeting(page, plan),
        Some(("play", what)) => panel(page, what),
        Some(("include", target)) => {
            let (file, anchor) = target.split_once(':').unwrap_or((target, ""));
            include(file, &read(file)?, anchor).map_err(|why| format!("{file}: {why}"))
        }
        _ => Err("this is no directive, or is not alone on its line".to_string()),
    }
}

/// The questions of a chapter's quiz, each with this label before its number.
fn questions(page: &Path, chapter: u32, label: &str) -> Result<String, String> {
    let file = format!("../../tests/course/chapter{chapter}/quiz.md");
    let text = fs::read_to_string(page.with_file_name(&file)).map_err(|why| why.to_string());
    let questions = text.and_then(|text| quiz::parse(chapter, &text));
    let numbered = (1..).zip(questions.map_err(|why| format!("{file}: {why}"))?);
    let shown = numbered.map(|(number, question)| question.show(&format!("{label} {number}.")));
    Ok(shown.collect::<Vec<_>>().join("\n"))
}

/// Every question of the book. `book/web/quiz/review.js` keeps those that were missed.
fn review(page: &Path) -> Result<String, String> {
    let mut all = String::new();
    for chapter in 1.. {
        let file = format!("chapter{chapter}.md");
        let Ok(text) = fs::read_to_string(page.with_file_name(&file)) else { break };
        if text.contains("{{#quiz") {
            all += &questions(page, chapter, &format!("[Chapter {chapter}]({file}), question"))?;
            all.push('\n');
        }
    }
    expand(page, &format!("<div class=\"review\" hidden>\n\n{all}</div>"))
}

fn include(file: &str, text: &str, anchor: &str) -> Result<String, String> {
    // The fences are long because the waves of the ocean can look like a short one.
    let fence = "`".repeat(12);
    if !file.ends_with(".rs") {
        // A snapshot starts with a header between two lines of dashes.
        let header = text.strip_prefix("---\n").and_then(|t| t.split_once("---\n"));
        let output = excerpt::cut(header.map_or(text, |(_, body)| body), anchor)?;
        return Ok(format!("{fence}text\n{output}\n{fence}"));
    }
    let (text, mut is_answer) = answers::without_lab_markers(text);
    if answers::is_lesson(file) {
        is_answer = answers::function_bodies(&text);
    }
    let ranges = excerpt::ranges(&text, anchor)?;
    answers::refuse_solutions(file, &text, &ranges)?;
    let attribute = answers::lab_attribute(&is_answer, &ranges);
    let code = excerpt::cut(&text, anchor)?;
    let mut place = match file.strip_prefix("../../") {
        Some(from_root) => from_root.to_string(),
        None => file.replacen("..", "book", 1),
    };
    if !anchor.is_empty() && !anchor.starts_with('"') {
        place += &format!(" · {}", anchor.replace(',', ", "));
    }
    if let Some(item) = excerpt::enclosing_item(&text, anchor) {
        place += &format!(" · inside {}", figures::escape(&item));
    }
    Ok(format!("<p class=\"source\"{attribute}>{place}</p>\n\n{fence}rust,ignore\n{code}\n{fence}"))
}

/// A learner reads a task in a comment, where an address follows its item in brackets. Here the
/// item becomes a link.
fn with_links(instruction: &str) -> String {
    let Some((before, rest)) = instruction.split_once("` (https://") else {
        return instruction.to_string();
    };
    let (before, item) = before.rsplit_once('`').unwrap_or(("", before));
    let (address, after) = rest.split_once(')').unwrap_or((rest, ""));
    format!("{before}[`{item}`](https://{address}){}", with_links(after))
}

/// The tasks of a challenge, each with its whole instruction. A task is one slide.
fn task_list(challenge: &str) -> Result<String, String> {
    let describe = |(number, task): (usize, Task)| {
        let Task { name, points, instruction, work } = task;
        let work = format!("{work:?}").to_lowercase();
        let unit = if points == 1 { "point" } else { "points" };
        let heading = format!("**Task {number}: {work} `{name}`** ({points} {unit}).");
        format!("<div class=\"task\">\n\n{heading} {}\n\n</div>", with_links(&instruction))
    };
    let tasks: Vec<String> = (1..).zip(challenge::tasks(challenge)).map(describe).collect();
    if tasks.is_empty() { Err("the file has no tasks".to_string()) } else { Ok(tasks.join("\n\n")) }
}

/// The tasks of a lab, or the milestones of a project.
fn task_table(file: &str) -> Result<String, String> {
    let (heading, tasks) = match project::parse(file) {
        Ok(milestones) => ("milestone", milestones.into_iter().map(|one| one.task).collect()),
        Err(_) => ("write", lab::tasks(file)),
    };
    if tasks.is_empty() {
        return Err("the file has no tasks".to_string());
    }
    let mut table = format!("| {heading} | points | what to do |\n|---|---|---|\n");
    for task in tasks {
        let instruction = task.instruction.replace('|', "\\|");
        table += &format!("| `{}` | {} | {instruction} |\n", task.name, task.points);
    }
    Ok(table)
}

/// A note for whoever leads a class: the minutes that a section takes, and then some advice.
fn leader(note: &str) -> Result<String, String> {
    let (minutes, advice) = note.split_once(' ').unwrap_or((note, ""));
    let minutes: u32 = minutes.parse().map_err(|_| "a leader's note starts with its minutes")?;
    let advice = figures::escape(advice);
    Ok(format!(r#"<aside class="leader" data-minutes="{minutes}">{advice}</aside>"#))
}

/// The place where a chapter or a challenge plays inside its page.
fn panel(page: &Path, what: &str) -> Result<String, String> {
    let (example, rest) = what.split_once(' ').unwrap_or((what, "console"));
    let (kind, keys) = rest.split_once(' ').unwrap_or((rest, ""));
    if !["console", "ocean", "window"].contains(&kind) {
        return Err(format!("a panel is a console, an ocean or a window, not {kind:?}"));
    }
    for key in keys.split_whitespace() {
        let is_letter = key.len() == 1 && key.chars().all(|letter| letter.is_ascii_uppercase());
        if kind != "window" || !(is_letter || ["arrows", "Space", "right-click"].contains(&key)) {
            return Err(format!("a {kind} panel cannot have a button for {key:?}"));
        }
    }
    if !page.with_file_name(format!("../../examples/{example}.rs")).exists() {
        return Err(format!("there is no example {example:?}"));
    }
    let script = r#"<script type="module" src="play/panel.js"></script>"#;
    let data = format!(r#"data-example="{example}" data-kind="{kind}" data-keys="{keys}""#);
    Ok(format!(r#"<div class="panel" {data}>{script}</div>"#))
}
