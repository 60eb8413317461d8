//! Changes to a solution, such as its wrong answers, written as in a diff.
//!
//! ```text
//! wrong flip: an optional note
//! - size.height - 1
//! + size.height
//! ```
//!
//! A blank line ends an edit. One edit may replace several pieces of the solution.

/// One other way to write a task.
#[derive(Debug, Clone)]
pub struct Edit {
    /// The first word, such as `wrong`.
    pub kind: String,
    pub task: String,
    pub note: String,
    /// Each old text, and the new. An empty old text stands for all of the code.
    pub replacements: Vec<(String, String)>,
}

/// The edits of a file, in order.
pub fn edits(file: &str) -> Result<Vec<Edit>, String> {
    file.split("\n\n").filter(|text| !text.trim().is_empty()).map(edit).collect()
}

fn edit(text: &str) -> Result<Edit, String> {
    let mut lines = text.trim().lines().peekable();
    let header = lines.next().unwrap_or_default();
    let (names, note) = header.split_once(": ").unwrap_or((header, ""));
    let (kind, task) = names.split_once(' ').ok_or(format!("{header:?} names no task"))?;

    let mut replacements = Vec::new();
    while let Some(&line) = lines.peek() {
        if !line.starts_with(['-', '+']) {
            return Err(format!("under {header:?}, {line:?} starts with neither - nor +"));
        }
        let [old, new] = ['-', '+'].map(|sign| {
            let mut side = Vec::new();
            while let Some(line) = lines.next_if(|line| line.starts_with(sign)) {
                side.push(line[1..].strip_prefix(' ').unwrap_or(&line[1..]));
            }
            side.join("\n")
        });
        replacements.push((old, new));
    }
    Ok(Edit { kind: kind.into(), task: task.into(), note: note.into(), replacements })
}

impl Edit {
    /// The code with this edit made. Each old text must stand in it exactly once.
    pub fn apply(&self, code: &str) -> Result<String, String> {
        let mut code = code.to_string();
        for (old, new) in &self.replacements {
            code = match code.matches(old).count() {
                _ if old.is_empty() => new.clone(),
                1 => code.replace(old, new),
                times => return Err(format!("{}: {old:?} is there {times} times", self.task)),
            };
        }
        Ok(code)
    }
}
