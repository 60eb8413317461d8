//! The plans for a class. Their minutes come from the leader's notes on the pages.
//!
//! A plan is its length, and then steps with `; ` between them. A step is `chapter 6`, `quiz 6`,
//! `lab 6`, `drill 6`, `challenge 6` or `project life`, or else some minutes and a text. One that
//! starts with `home` is homework, and does not count towards the length. Several steps can be made
//! one, with a text of its own, as in `Sonar = chapter 1-9 + lab 1-9`.

use std::fs;
use std::path::Path;

struct Step {
    text: String,
    minutes: u32,
    is_homework: bool,
}

/// A plan as a table, with a row for each step.
pub fn table(page: &Path, plan: &str) -> Result<String, String> {
    let mut table = String::from("| minutes | what |\n|---|---|\n");
    for Step { text, minutes, .. } in steps(page, plan)? {
        table += &format!("| {minutes} | {text} |\n");
    }
    Ok(table)
}

/// The same table, with the sum in its last row.
pub fn route(page: &Path, plan: &str) -> Result<String, String> {
    let sum: u32 = steps(page, plan)?.iter().map(|step| step.minutes).sum();
    Ok(format!("{}| **{sum}** | **about {} hours** |\n", table(page, plan)?, (sum + 30) / 60))
}

/// A plan as one item of a numbered list.
pub fn meeting(page: &Path, plan: &str) -> Result<String, String> {
    let steps = steps(page, plan)?;
    let list = |is_homework| {
        let chosen = steps.iter().filter(|step| step.is_homework == is_homework);
        chosen
            .map(|step| format!("{} ({})", step.text, step.minutes))
            .collect::<Vec<_>>()
            .join(", ")
    };
    Ok(match list(true).as_str() {
        "" => format!("1. {}.", list(false)),
        homework => format!("1. {}. *At home:* {homework}.", list(false)),
    })
}

fn steps(page: &Path, plan: &str) -> Result<Vec<Step>, String> {
    let (length, steps) = minutes_and_text(plan).ok_or("a plan starts with its minutes")?;
    let steps = steps.split("; ").map(|text| step(page, text)).collect::<Result<Vec<_>, _>>()?;
    let sum: u32 = steps.iter().filter(|step| !step.is_homework).map(|step| step.minutes).sum();
    if sum > length {
        return Err(format!("this plan takes {sum} minutes, but has only {length}"));
    }
    Ok(steps)
}

fn minutes_and_text(text: &str) -> Option<(u32, &str)> {
    let (minutes, rest) = text.split_once(' ')?;
    Some((minutes.parse().ok()?, rest))
}

/// The steps that one such as `lab 1-9` stands for.
fn each_in_range(text: &str) -> Vec<String> {
    let range = || {
        let (kind, range) = text.split_once(' ')?;
        let (first, last) = range.split_once('-')?;
        let numbers = first.parse::<u32>().ok()?..=last.parse().ok()?;
        Some(numbers.map(|number| format!("{kind} {number}")).collect())
    };
    range().unwrap_or_else(|| vec![text.to_string()])
}

fn step(page: &Path, text: &str) -> Result<Step, String> {
    let is_homework = text.starts_with("home ");
    let text = text.trim_start_matches("home ");
    if let Some((minutes, text)) = minutes_and_text(text) {
        return Ok(Step { text: text.to_string(), minutes, is_homework });
    }
    if let Some((text, parts)) = text.split_once(" = ") {
        let mut minutes = 0;
        for part in parts.split(" + ").flat_map(each_in_range) {
            minutes += step(page, &part)?.minutes;
        }
        return Ok(Step { text: text.to_string(), minutes, is_homework });
    }
    let (kind, name) = text.split_once(' ').unwrap_or_default();
    let file = match kind {
        "chapter" | "quiz" | "lab" | "challenge" => format!("chapter{name}.md"),
        "drill" => format!("drill{name}.md"),
        "project" => format!("{name}.md"),
        _ => return Err(format!("{text:?} is no step of a plan")),
    };
    let notes = fs::read_to_string(page.with_file_name(&file));
    let notes = notes.map_err(|why| format!("{file}: {why}"))?;
    let is_wanted = |section: &&str| match section.lines().next() {
        Some("The quiz") => kind == "quiz",
        Some("The lab") => kind == "lab",
        Some("The challenge") => kind == "challenge",
        _ => matches!(kind, "chapter" | "drill" | "project"),
    };
    let lines = notes.split("\n## ").filter(is_wanted).flat_map(str::lines);
    let minutes =
        lines.filter_map(|line| Some(minutes_and_text(line.strip_prefix("{{#leader ")?)?.0));
    Ok(Step { text: format!("[{text}]({file})"), minutes: minutes.sum(), is_homework })
}
