//! What the compiler says, and how a learner is told: one error at a time, with a note under it.

mod notes;

use console::{measure_text_width, style};
use serde_json::Value;

use crate::terminal::{COLUMNS, excerpt, wrap};

/// An error or a warning.
#[derive(Clone)]
pub struct Diagnostic {
    /// As the compiler prints it.
    pub text: String,
    /// The file and the line that it is about, and then those of the macro calls around that.
    pub places: Vec<(String, usize)>,
    /// Such as `E0308`, or the name of a lint. A syntax error has none.
    code: Option<String>,
    /// The first line of source that it is about, and the part that is underlined there.
    line: String,
    span: String,
    /// The macro whose expansion that part is in, such as `repeat!`, or else nothing.
    in_macro: String,
    /// The changes that the compiler suggests: each old text, and the new.
    suggestions: Vec<(String, String)>,
}

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_string()
}

fn underlined(span: &Value) -> String {
    let line = &span["text"][0];
    let column = |key| line[key].as_u64().unwrap_or(1) as usize - 1;
    let line = text(&line["text"]);
    line.chars().take(column("highlight_end")).skip(column("highlight_start")).collect()
}

/// The checks reach the learner's files by a roundabout path.
pub fn direct_paths(text: &str) -> String {
    text.replace("tests/../", "").replace("tests\\../", "")
}

impl Diagnostic {
    /// Reads one of the compiler's JSON messages.
    pub fn new(message: &Value) -> Diagnostic {
        let primary = each(&message["spans"]).find(|span| span["is_primary"] == true);
        let primary = primary.unwrap_or(&Value::Null);
        let (mut places, mut span) = (Vec::new(), primary);
        while let Some(line) = span["line_start"].as_u64() {
            places
                .push((direct_paths(&text(&span["file_name"])).replace('\\', "/"), line as usize));
            span = &span["expansion"]["span"];
        }
        let spans = each(&message["children"]).flat_map(|child| each(&child["spans"]));
        let suggestion =
            |span: &Value| Some((underlined(span), span["suggested_replacement"].as_str()?.into()));
        Diagnostic {
            text: direct_paths(&text(&message["rendered"])),
            places,
            code: message["code"]["code"].as_str().map(String::from),
            line: text(&primary["text"][0]["text"]),
            span: underlined(primary),
            in_macro: text(&primary["expansion"]["macro_decl_name"]),
            suggestions: spans.filter_map(suggestion).collect(),
        }
    }

    /// The line of this file that it is about, if there is one.
    pub fn line_in(&self, file: &str) -> Option<usize> {
        self.places.iter().find(|(name, _)| name.ends_with(file)).map(|&(_, line)| line)
    }

    /// Is it about a file that the learner writes?
    fn is_learners(&self) -> bool {
        let is_own =
            |name: &str| ["examples/", "projects/", "src/"].iter().any(|f| name.starts_with(f));
        self.places.iter().any(|(name, _)| is_own(name))
    }

    /// The compiler's text in at most this many rows. The snippet of the learner's code comes
    /// first. Of the parts under it, a `help` gets room before a `note`.
    fn fitted(&self, most: usize) -> String {
        let mut parts: Vec<Vec<String>> = Vec::new();
        for line in excerpt(self.text.trim_end()).lines() {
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
            let is_source =
                |row: &String| row.trim_start().starts_with(|c: char| c.is_ascii_digit());
            let head = shown.iter().position(is_source).unwrap_or(2).min(3);
            let earliest = shown.len() + head + 1 - most;
            let tail = (earliest..shown.len()).find(|&row| is_source(&shown[row]));
            shown.splice(head..tail.unwrap_or(earliest), ["...".to_string()]);
        }
        let is_in_std = |part: &Vec<String>| part.iter().any(|row| row.contains("library/"));
        let mut others: Vec<_> = parts.iter().skip(1).filter(|part| !is_in_std(part)).collect();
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

/// The first error in the learner's own code, and what to do about it, in at most this many rows.
pub fn first_error(errors: &[Diagnostic], most: usize) -> String {
    let own: Vec<&Diagnostic> = errors.iter().filter(|error| error.is_learners()).collect();
    let Some(first) = own.first().copied().or(errors.first()) else {
        return String::new();
    };
    // `rustc --explain` knows no lints.
    let code = first.code.as_ref().filter(|code| code.starts_with('E'));
    let note = match (notes::find(first), code) {
        _ if own.is_empty() => {
            "The checks need each name, `pub` and type to stay as it was. Change only what is \
             between a function's braces."
                .to_string()
        }
        (Some(note), _) => format!("{} See chapter {}.", note.text, note.chapter),
        (_, Some(code)) => format!("For an explanation with examples, run: rustc --explain {code}"),
        _ => "Read the message to its end. If the marked place looks right, try the line above."
            .to_string(),
    };
    let more = match own.len() {
        0 | 1 => "Fix it, and save.".to_string(),
        2 => "There is 1 more error. Fix this one first: the other may go with it.".to_string(),
        all => {
            format!("There are {} more errors. Fix this one first: others may go with it.", all - 1)
        }
    };
    let advice = format!("{}\n{more}", wrap(&note));
    let room = most.saturating_sub(advice.lines().count() + 1).max(6);
    format!("{}\n\n{advice}", first.fitted(room))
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
    format!("{count}\n{}", first.fitted(most.saturating_sub(1).max(6)))
}
