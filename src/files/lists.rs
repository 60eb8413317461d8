//! A grid that is a list of lists or a list of strings, as in JSON, Python or C.

use super::error::Note;

/// What follows the first bracket that opens such a list, outside comments. A program that prints
/// a row at a time leaves that bracket out.
pub fn find(text: &str) -> Option<&str> {
    if text.contains("]\n[") && !text.contains("[[") {
        return Some(&text[text.find('[')?..]);
    }
    let mut is_comment = false;
    text.char_indices().find_map(|(index, mark)| {
        is_comment = mark == '#' || is_comment && mark != '\n';
        let rest = (!is_comment && matches!(mark, '[' | '{')).then(|| &text[index + 1..])?;
        let next = rest.trim_start().chars().next()?;
        (next == mark || mark == '[' && "\"'(".contains(next)).then_some(rest)
    })
}

/// Its items, without their brackets or quotes, unless it is damaged or another list follows.
pub fn items<'a>(text: &str, mut rest: &'a str, notes: &mut Vec<Note>) -> Option<Vec<&'a str>> {
    let before = &text[..text.len() - rest.len()];
    let (mut items, is_between) = (Vec::new(), |mark: char| mark == ',' || mark.is_whitespace());
    loop {
        rest = rest.trim_start_matches(is_between);
        let close = match rest.chars().next() {
            None if !before.ends_with(['[', '{']) => break,
            Some(']' | '}') => break,
            Some('#' | '/') => '\n',
            open => "]})\"'".chars().nth("[{(\"'".find(open?)?)?,
        };
        let (item, after) = rest[1..].split_once(close)?;
        let item = if "]})".contains(close) { item.trim_matches(is_between) } else { item };
        items.extend((close != '\n').then_some(item));
        rest = after;
    }
    // `maze = ` holds no cells, but `"start": [1, 1]` may matter.
    let line = before.split('\n').count();
    if rest.contains(char::is_alphanumeric) || before.contains(',') || line > 1 {
        notes.push(Note::new(format!("only the list from line {line} is read")));
    }
    find(rest).is_none().then_some(items)
}
