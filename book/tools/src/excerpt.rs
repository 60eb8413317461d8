//! Cutting the part that an anchor names out of a file.

/// The part of the text that the anchor names:
///
/// - nothing: all of it;
/// - `Point,flip`: those Rust items, with their doc comments and attributes;
/// - `"from".."to"`: from the first line that holds `from` up to, but not with, the next line that
///   holds `to`. An empty `to` is the end of the text.
pub fn cut(text: &str, anchor: &str) -> Result<String, String> {
    let lines: Vec<&str> = text.lines().collect();
    if anchor.is_empty() {
        return Ok(unindent(&lines));
    }
    if let Some(quoted) = anchor.strip_prefix('"').and_then(|a| a.strip_suffix('"')) {
        let (from, to) = quoted.split_once("\"..\"").ok_or("expected \"from\"..\"to\"")?;
        return between(&lines, from, to).map(unindent);
    }
    let items = anchor.split(',').map(|name| item(&lines, name).map(unindent));
    Ok(items.collect::<Result<Vec<_>, _>>()?.join("\n\n"))
}

/// The `impl`, function or module that the anchor's part lies in, if it lies in one.
pub fn home(text: &str, anchor: &str) -> Option<String> {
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

fn between<'a>(lines: &'a [&'a str], from: &str, to: &str) -> Result<&'a [&'a str], String> {
    let find = |text: &str, first: usize| {
        (first..lines.len())
            .find(|&index| lines[index].contains(text))
            .ok_or(format!("no line holds {text:?}"))
    };
    let start = find(from, 0)?;
    let end = if to.is_empty() { lines.len() } else { find(to, start + 1)? };
    Ok(&lines[start..end])
}

/// This leans on rustfmt: an item ends at the first `}` that is indented as its first line is.
fn item<'a>(lines: &'a [&'a str], name: &str) -> Result<&'a [&'a str], String> {
    let found: Vec<usize> = (0..lines.len()).filter(|&i| defines(lines[i], name)).collect();
    let [first] = found[..] else {
        return Err(format!("{} items are named {name:?}", found.len()));
    };
    let is_attached = |line: &&&str| ["///", "#["].iter().any(|s| line.trim().starts_with(s));
    let start = first - lines[..first].iter().rev().take_while(is_attached).count();
    let closes = |line: &str| indent(line) == indent(lines[first]) && line.trim().starts_with('}');
    let last = if lines[first].ends_with([';', '}']) {
        Some(first)
    } else {
        (first..lines.len()).find(|&index| closes(lines[index]))
    };
    Ok(&lines[start..=last.ok_or(format!("{name:?} has no end"))?])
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

fn unindent(lines: &[&str]) -> String {
    let filled = lines.iter().filter(|line| !line.trim().is_empty());
    let margin = filled.map(|line| indent(line)).min().unwrap_or(0);
    let lines = lines.iter().map(|line| line.get(margin..).unwrap_or(""));
    lines.collect::<Vec<_>>().join("\n").trim_matches('\n').to_string()
}
