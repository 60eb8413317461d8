//! Reading a text file however it was saved, and saying where a file is wrong.

mod encoding;
mod lists;
#[cfg(feature = "config")]
pub(crate) mod png;
mod row;
pub(crate) mod table;

use std::error::Error;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Read};
use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::Arc;

pub use encoding::decode;
pub(crate) use row::Row;

/// Reads a file of at most `limit` bytes, and [`decode`]s it. The name `-` is standard input.
///
/// ```
/// let error = gridquest::files::read_text("Cargo.toml".as_ref(), 10).unwrap_err();
/// assert_eq!(error.to_string(), "Cargo.toml: the file is larger than the limit of 10 bytes");
/// ```
///
/// # Errors
///
/// The file cannot be read, or is too large. No more than the limit is ever read.
#[doc(alias = "read_to_string")]
pub fn read_text(path: &Path, limit: usize) -> Result<String, FileError> {
    read_bytes(path, limit).map(|bytes| decode(&bytes))
}

/// Reads a file as [`read_text`] does, and hands its text to `parse`.
///
/// ```
/// use gridquest::{files, search::movingai};
///
/// let error = files::load("Cargo.toml".as_ref(), 100_000, movingai::parse_map).unwrap_err();
/// assert!(error.to_string().starts_with("Cargo.toml:1: "));
/// ```
///
/// # Errors
///
/// Those of [`read_text`] and of `parse`, with the name of the file.
pub fn load<T>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&str) -> Result<T, FileError>,
) -> Result<T, FileError> {
    parse(&read_text(path, limit)?).map_err(|error| error.in_file(path))
}

pub(crate) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let error = match read() {
        Ok(bytes) if bytes.len() <= limit => return Ok(bytes),
        Ok(_) => FileError::new(format!("the file is larger than the limit of {limit} bytes")),
        Err(error) => FileError::unreadable(error),
    };
    Err(error.in_file(path))
}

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
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileError {
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
    source: Source,
}

/// The `io::Error` behind a [`FileError`], if any, with the traits that an `io::Error` lacks. `Arc`
/// makes it `Clone`. It is unwind safe because it is never changed.
#[derive(Debug, Clone)]
struct Source(Option<Arc<AssertUnwindSafe<io::Error>>>);

// Its text is part of the cause, so comparing the causes is enough.
impl PartialEq for Source {
    fn eq(&self, _: &Source) -> bool {
        true
    }
}

impl Eq for Source {}

impl FileError {
    /// An error with no place yet.
    pub fn new(cause: impl Display) -> FileError {
        FileError {
            file: None,
            line: None,
            column: None,
            cause: cause.to_string(),
            source: Source(None),
        }
    }

    fn unreadable(error: io::Error) -> FileError {
        let plain = FileError::new(format!("cannot read the file: {error}"));
        FileError { source: Source(Some(Arc::new(AssertUnwindSafe(error)))), ..plain }
    }

    /// The same error, on this line.
    pub fn on_line(self, line: usize) -> FileError {
        FileError { line: Some(line), ..self }
    }

    /// The same error, at this line and column.
    pub fn at(self, line: usize, column: usize) -> FileError {
        FileError { column: Some(column), ..self.on_line(line) }
    }

    /// The same error, in this file. One that names a file already keeps it.
    pub fn in_file(self, path: impl AsRef<Path>) -> FileError {
        let path = path.as_ref();
        let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
        FileError { file: self.file.or(Some(name)), ..self }
    }

    /// The line, if the error has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The column, if the error has one.
    pub fn column(&self) -> Option<usize> {
        self.column
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = match (&self.file, self.line, self.column) {
            (Some(file), Some(line), Some(column)) => format!("{file}:{line}:{column}: "),
            (Some(file), Some(line), None) => format!("{file}:{line}: "),
            (Some(file), None, _) => format!("{file}: "),
            (None, Some(line), Some(column)) => format!("line {line}, column {column}: "),
            (None, Some(line), None) => format!("line {line}: "),
            (None, None, _) => String::new(),
        };
        f.write_str(&printable(&(place + &self.cause)))
    }
}

impl Error for FileError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        let AssertUnwindSafe(error) = self.source.0.as_deref()?;
        Some(error)
    }
}

/// How a file was read, where it could be meant in another way. It shows as one line.
///
/// ```
/// use gridquest::binary_sudoku::PuzzleFile;
///
/// let note = PuzzleFile::parse("Monday\n1.\n..")?.notes.remove(0).in_file("easy.txt");
/// assert_eq!(note.to_string(), r#"easy.txt:1: "Monday" is read as a title, and left out"#);
/// # Ok::<(), gridquest::files::FileError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note(FileError);

impl Note {
    pub(crate) fn new(text: impl Display) -> Note {
        Note(FileError::new(text))
    }

    pub(crate) fn on_line(self, line: usize) -> Note {
        Note(self.0.on_line(line))
    }

    /// The same note, on this file. One that names a file already keeps it.
    pub fn in_file(self, path: impl AsRef<Path>) -> Note {
        Note(self.0.in_file(path))
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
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
