//! Writing tables that a spreadsheet opens.

/// Text as a cell. An apostrophe keeps a spreadsheet from taking it for a formula.
pub fn cell(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
