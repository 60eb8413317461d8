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
    /// Where it starts in its file, and how it stands there.
    pub line: usize,
    pub text: String,
}

/// The edits of a file, in order.
pub fn edits(file: &str) -> Result<Vec<Edit>, String> {
    super::paragraphs(file).map(|(line, text)| edit(line, text)).collect()
}

fn edit(line: usize, text: &str) -> Result<Edit, String> {
    let mut lines = (line..).zip(text.lines()).peekable();
    let (_, header) = lines.next().unwrap_or_default();
    let (names, note) = header.split_once(": ").unwrap_or((header, ""));
    let (kind, task) = names.trim().split_once(' ').ok_or(format!("{line}: it names no task"))?;

    let mut replacements = Vec::new();
    while let Some(&(number, line)) = lines.peek() {
        if !line.starts_with(['-', '+']) {
            return Err(format!("{number}: a line of an edit starts with - or +"));
        }
        let [old, new] = ['-', '+'].map(|sign| {
            let mut side = Vec::new();
            while let Some((_, line)) = lines.next_if(|(_, line)| line.starts_with(sign)) {
                side.push(line[1..].strip_prefix(' ').unwrap_or(&line[1..]));
            }
            side.join("\n")
        });
        replacements.push((old, new));
    }
    let [kind, task, note, text] = [kind, task, note, text].map(String::from);
    Ok(Edit { kind, task, note, replacements, line, text })
}

impl Edit {
    /// The code with this edit made. Each old text must stand in it exactly once.
    pub fn apply(&self, code: &str) -> Result<String, String> {
        let mut code = code.to_string();
        for (old, new) in &self.replacements {
            code = match code.matches(old).count() {
                _ if old.is_empty() => new.clone(),
                1 => code.replace(old, new),
                times => {
                    return Err(format!(
                        "{}: {old:?} is in the code {times} times, not once",
                        self.line
                    ));
                }
            };
        }
        Ok(code)
    }
}
