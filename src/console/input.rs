//! Turning bytes into typed lines.

use std::io::{self, BufRead, Read};

/// Far more than anyone types, and little enough to keep in memory.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// The next line, or the reason to refuse it. `None` is the end of input.
pub fn read_line(input: &mut dyn BufRead) -> io::Result<Option<Result<String, &'static str>>> {
    let mut bytes = Vec::new();
    let mut limited = Read::take(&mut *input, MAX_LINE_BYTES as u64);
    if limited.read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err("That line is too long: the limit is 64 KiB.")));
    }
    Ok(Some(match String::from_utf8(bytes) {
        // Windows may put a byte-order mark at the start of piped text.
        Ok(line) => Ok(line.trim_start_matches('\u{feff}').trim().to_string()),
        Err(_) => Err("That line is not UTF-8 text."),
    }))
}

/// The start of a line, made safe to show.
pub fn echo(line: &str) -> String {
    let start: String = line.chars().take(60).collect();
    crate::files::printable(&start) + if start == line { "" } else { "…" }
}
