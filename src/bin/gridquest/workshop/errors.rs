//! The compiler's errors as a learner is told them: one at a time, with a note under it.

use console::{measure_text_width, style};

use super::notes;
use crate::compiler::Diagnostic;
use crate::exercise::Exercise;
use crate::text::{COLUMNS, excerpt, wrap};

/// The compiler's text in at most this many rows. The snippet of the learner's code comes
/// first. Of the parts under it, a `help` gets room before a `note`.
fn fitted(diagnostic: &Diagnostic, most: usize) -> String {
    let mut parts: Vec<Vec<String>> = Vec::new();
    for line in excerpt(diagnostic.text.trim_end()).lines() {
        let starts_part = ["help:", "note:", "= "].iter().any(|s| line.trim().starts_with(s));
        match parts.last_mut() {
            _ if line.trim() == "|" => {}
            Some(part) if !starts_part => part.extend(rows(line)),
            _ => parts.push(rows(line)),
        }
    }
    let mut shown = parts.first().cloned().unwrap_or_default();
    if shown.len() > most {
        // The end is kept, since the line that is at fault usually comes last.
        let is_source = |row: &String| row.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let head = shown.iter().position(is_source).unwrap_or(2).min(3);
        let earliest = shown.len() + head + 1 - most;
        let tail = (earliest..shown.len()).find(|&row| is_source(&shown[row]));
        shown.splice(head..tail.unwrap_or(earliest), ["...".to_string()]);
    }
    let is_about_lint = |part: &Vec<String>| {
        ["#[warn(", "#[deny(", "further information"].iter().any(|s| part[0].contains(s))
    };
    let mut others: Vec<_> = parts.iter().skip(1).filter(|part| !is_about_lint(part)).collect();
    others.sort_by_key(|part| !part[0].contains("help:"));
    for part in others {
        if shown.len() + part.len() <= most {
            shown.extend(part.iter().cloned());
        }
    }
    if let Some(heading) = shown.first_mut() {
        let bold = style(&*heading).bold();
        *heading =
            if heading.starts_with("error") { bold.red() } else { bold.yellow() }.to_string();
    }
    shown.join("\n")
}

/// One line of the compiler's, as rows that fit the screen. A line of a snippet keeps its margin.
fn rows(line: &str) -> Vec<String> {
    let margin = match line.split_once(" |") {
        Some((number, _))
            if number.trim().chars().all(|c| c.is_ascii_digit()) && number.len() < 8 =>
        {
            format!("{} |     ", " ".repeat(number.len()))
        }
        _ => "      ".to_string(),
    };
    let mut rows = vec![String::new()];
    for word in line.split_inclusive(' ') {
        let last = rows.len() - 1;
        if measure_text_width(&rows[last]) + measure_text_width(word.trim_end()) > COLUMNS {
            rows.push(margin.clone() + word);
        } else {
            rows[last] += word;
        }
    }
    rows.iter()
        .map(|row| console::truncate_str(row.trim_end(), COLUMNS, "…").into_owned())
        .collect()
}

/// The first error, and what to do about it, in at most this many rows.
pub fn first_error(exercise: Option<&Exercise>, errors: &[Diagnostic], most: usize) -> String {
    let Some(first) = errors.first() else {
        return String::new();
    };
    if first.is_refusal() {
        let rows: Vec<String> = excerpt(&first.text).lines().flat_map(rows).take(most).collect();
        return rows.join("\n");
    }
    // `rustc --explain` knows no lints.
    let code = first.code.as_ref().filter(|code| code.starts_with('E'));
    let note = match (notes::on_error(exercise, first), code) {
        (Some(note), _) => note,
        (_, Some(code)) => format!("For an explanation with examples, run: rustc --explain {code}"),
        _ => "Read the message to its end. If the marked place looks right, try the line above."
            .to_string(),
    };
    let more = match errors.len() {
        1 => "Fix it, and save.".to_string(),
        2 => "There is 1 more error. Fix this one first: the other may go with it.".to_string(),
        all => {
            format!("There are {} more errors. Fix this one first: others may go with it.", all - 1)
        }
    };
    let advice = format!("{}\n{more}", wrap(&note));
    let room = most.saturating_sub(advice.lines().count() + 1).max(6);
    format!("{}\n\n{advice}", fitted(first, room))
}

/// The first warning, and how many there are, in at most this many rows.
pub fn first_warning(warnings: &[Diagnostic], most: usize) -> String {
    let Some(first) = warnings.first() else {
        return String::new();
    };
    let count = match warnings.len() {
        1 => "The compiler has a warning about your code:".to_string(),
        all => format!("The compiler has {all} warnings about your code. The first:"),
    };
    format!("{count}\n{}", fitted(first, most.saturating_sub(1).max(6)))
}

pub fn advice(lint: &Diagnostic, most: usize) -> String {
    let heading = "Clippy, Rust's linter, has some advice. It costs no points:";
    format!("{heading}\n{}", fitted(lint, most.saturating_sub(1).max(6)))
}
