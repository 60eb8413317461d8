//! Writing tables that a spreadsheet opens.

/// Text as a cell, with its control characters escaped. An apostrophe keeps a spreadsheet from
/// taking it for a formula.
pub fn cell(text: &str) -> String {
    let text = gridquest::files::printable(text);
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
