//! Errors and notes, each with its place in a file.

use std::error::Error;
use std::fmt::{self, Display};
use std::io;
use std::path::Path;

/// What is wrong with a file, and where. Lines and columns count from 1, as in an editor.
///
/// ```
/// use gridquest::files::FileError;
///
/// let error = FileError::new("unknown tile 'Q'").at(7, 12);
/// assert_eq!(error.to_string(), "line 7, column 12: unknown tile 'Q'");
/// assert_eq!((error.line(), error.column()), (Some(7), Some(12)));
/// assert_eq!(error.in_file("level2.map").to_string(), "level2.map:7:12: unknown tile 'Q'");
///
/// let error = FileError::new("what is \x1b?").on_line(3);
/// assert_eq!(error.to_string(), r"line 3: what is \u{1b}?");
/// assert_eq!(error.in_file("-").to_string(), r"standard input:3: what is \u{1b}?");
/// ```
///
/// If the file could not be read, the [`io::Error`] is its [`source`](Error::source). The message
/// already includes that error's text.
///
/// ```
/// use std::{error::Error, io};
///
/// let error = gridquest::files::read_text("no such file".as_ref(), 100).unwrap_err();
/// let source = error.source().and_then(|source| source.downcast_ref::<io::Error>());
/// assert_eq!(source.map(io::Error::kind), Some(io::ErrorKind::NotFound));
/// ```
#[derive(Debug)]
pub struct FileError {
    message: Note,
    source: Option<io::Error>,
}

impl FileError {
    /// An error with no place yet.
    pub fn new(cause: impl Display) -> FileError {
        FileError { message: Note::new(cause), source: None }
    }

    pub(super) fn unreadable(error: io::Error) -> FileError {
        let message = Note::new(format!("cannot read the file: {error}"));
        FileError { message, source: Some(error) }
    }

    /// The same error, on this line.
    pub fn on_line(mut self, line: usize) -> FileError {
        self.message.line = Some(line);
        self
    }

    /// The same error, at this line and column.
    pub fn at(mut self, line: usize, column: usize) -> FileError {
        self.message.column = Some(column);
        self.on_line(line)
    }

    /// The same error, where `part` starts. That must be a slice of `text`.
    pub(crate) fn at_slice(self, text: &str, part: &str) -> FileError {
        let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
        let column = 1 + before.chars().rev().take_while(|&mark| mark != '\n').count();
        self.at(1 + before.matches('\n').count(), column)
    }

    /// The same error, with one more sentence.
    pub(crate) fn adding(mut self, advice: &str) -> FileError {
        self.message.text += &format!(". {advice}");
        self
    }

    /// The same error, in this file. One that names a file already keeps it.
    pub fn in_file(self, path: impl AsRef<Path>) -> FileError {
        FileError { message: self.message.in_file(path), ..self }
    }

    /// The line, if the error has one.
    pub fn line(&self) -> Option<usize> {
        self.message.line
    }

    /// The column, if the error has one.
    pub fn column(&self) -> Option<usize> {
        self.message.column
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl Error for FileError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(self.source.as_ref()?)
    }
}

/// How a file was read, or what was left out of it. It shows as one line.
///
/// ```
/// use gridquest::binary_sudoku::PuzzleFile;
///
/// let note = PuzzleFile::parse("Monday\n1.\n..")?.notes.remove(0).in_file("easy.txt");
/// assert_eq!(note.to_string(), r#"easy.txt: left out, as no part of the grid: line 1, "Monday""#);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    text: String,
}

impl Note {
    pub(crate) fn new(text: impl Display) -> Note {
        Note { file: None, line: None, column: None, text: text.to_string() }
    }

    /// The same note, on this file. One that names a file already keeps it.
    pub fn in_file(self, path: impl AsRef<Path>) -> Note {
        let path = path.as_ref();
        let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
        Note { file: self.file.or(Some(name)), ..self }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = match (&self.file, self.line, self.column) {
            (Some(file), Some(line), Some(column)) => format!("{file}:{line}:{column}: "),
            (Some(file), Some(line), None) => format!("{file}:{line}: "),
            (Some(file), None, _) => format!("{file}: "),
            (None, Some(line), Some(column)) => format!("line {line}, column {column}: "),
            (None, Some(line), None) => format!("line {line}: "),
            (None, None, _) => String::new(),
        };
        f.write_str(&printable(&(place + &self.text)))
    }
}

/// The text with its control characters escaped, so that a terminal cannot obey them.
///
/// ```
/// assert_eq!(gridquest::files::printable("\x1b[2Jé"), r"\u{1b}[2Jé");
/// ```
#[doc(alias("escape", "sanitize"))]
pub fn printable(text: &str) -> String {
    let escape = |symbol: char| match symbol.is_control() {
        true => symbol.escape_debug().to_string(),
        false => symbol.to_string(),
    };
    text.chars().map(escape).collect()
}
