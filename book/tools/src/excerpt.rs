//! Cutting the part that an anchor names out of a file.

use std::ops::Range;

/// The part of the text that the anchor names, with an empty line between its items.
pub fn cut(text: &str, anchor: &str) -> Result<String, String> {
    let lines: Vec<&str> = text.lines().collect();
    let parts = ranges(text, anchor)?.into_iter().map(|range| unindent(&lines[range]));
    Ok(parts.collect::<Vec<_>>().join("\n\n"))
}

/// The indices of the lines that the anchor names:
///
/// - nothing: all of them;
/// - `Point,flip`: those Rust items, with their doc comments and attributes;
/// - `"from".."to"`: from the first line that holds `from` up to, but not with, the next line that
///   holds `to`. An empty `to` is the end of the text. A `}` that only closes the module or
///   `impl` around them is left out.
pub fn ranges(text: &str, anchor: &str) -> Result<Vec<Range<usize>>, String> {
    let lines: Vec<&str> = text.lines().collect();
    if anchor.is_empty() {
        return Ok(vec![trim(&lines, 0..lines.len())]);
    }
    if let Some(quoted) = anchor.strip_prefix('"').and_then(|a| a.strip_suffix('"')) {
        let (from, to) = quoted.split_once("\"..\"").ok_or("expected \"from\"..\"to\"")?;
        let mut range = trim(&lines, between(&lines, from, to)?);
        if let [inner @ .., "}"] = &lines[range.clone()]
            && inner.iter().all(|line| line.is_empty() || indent(line) > 0)
        {
            range.end -= 1;
        }
        return Ok(vec![range]);
    }
    anchor.split(',').map(|name| item(&lines, name)).collect()
}

/// The `impl`, function or module that the anchor's part lies in, if it lies in one.
pub fn enclosing_item(text: &str, anchor: &str) -> Option<String> {
    let lines: Vec<&str> = text.lines().collect();
    let first = match anchor.strip_prefix('"') {
        Some(quoted) => {
            let (from, _) = quoted.split_once("\"..\"")?;
            lines.iter().position(|line| line.contains(from))?
        }
        None => lines.iter().position(|line| anchor.split(',').any(|name| defines(line, name)))?,
    };
    let is_opening = |line: &&&str| line.starts_with(char::is_alphabetic) && **line != "where";
    let opening = lines[..first].iter().rfind(is_opening).filter(|_| indent(lines[first]) > 0)?;
    Some(opening.trim_start_matches("pub ").split(['(', '{']).next()?.trim().to_string())
}

fn between(lines: &[&str], from: &str, to: &str) -> Result<Range<usize>, String> {
    let find = |text: &str, first: usize| {
        (first..lines.len())
            .find(|&index| lines[index].contains(text))
            .ok_or(format!("no line holds {text:?}"))
    };
    let start = find(from, 0)?;
    let end = if to.is_empty() { lines.len() } else { find(to, start + 1)? };
    Ok(start..end)
}

/// This leans on rustfmt: an item ends at the first `}` or `]` indented as its first line is.
fn item(lines: &[&str], name: &str) -> Result<Range<usize>, String> {
    let found: Vec<usize> = (0..lines.len()).filter(|&i| defines(lines[i], name)).collect();
    let [first] = found[..] else {
        return Err(format!("{} items are named {name:?}", found.len()));
    };
    let is_attached = |line: &&&str| ["///", "#["].iter().any(|s| line.trim().starts_with(s));
    let start = first - lines[..first].iter().rev().take_while(is_attached).count();
    let closes =
        |line: &str| indent(line) == indent(lines[first]) && line.trim().starts_with(['}', ']']);
    let last = if lines[first].ends_with([';', '}']) {
        Some(first)
    } else {
        (first..lines.len()).find(|&index| closes(lines[index]))
    };
    Ok(start..last.ok_or(format!("{name:?} has no end"))? + 1)
}

fn defines(line: &str, name: &str) -> bool {
    let code = line.trim_start().trim_start_matches("pub ");
    let mut words = code.split([' ', '(', '<', ':', ';']);
    matches!(words.next(), Some("fn" | "struct" | "enum" | "const" | "type" | "trait"))
        && words.next() == Some(name)
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// The range without the empty lines at its ends.
fn trim(lines: &[&str], range: Range<usize>) -> Range<usize> {
    let mut filled = range.filter(|&index| !lines[index].is_empty());
    let Some(first) = filled.next() else { return 0..0 };
    first..filled.next_back().unwrap_or(first) + 1
}

fn unindent(lines: &[&str]) -> String {
    let filled = lines.iter().filter(|line| !line.trim().is_empty());
    let margin = filled.map(|line| indent(line)).min().unwrap_or(0);
    let lines = lines.iter().map(|line| line.get(margin..).unwrap_or(""));
    lines.collect::<Vec<_>>().join("\n")
}
