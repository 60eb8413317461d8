//! Reading a text file however it was saved, and saying where a file is wrong.

pub(crate) mod block;
mod error;
mod labels;
mod lists;
#[cfg(feature = "config")]
pub(crate) mod picture;
pub(crate) mod row;
pub(crate) mod table;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use error::{FileError, Note, printable};

/// What to say of a cell or a name that holds U+FFFD.
pub(crate) const NOT_UTF8: &str = "the file is not in UTF-8 here. Save it as UTF-8";

/// Turns UTF-8, or UTF-16 with its byte-order mark, into text in which every line ends in `\n`.
/// Bytes that are neither become U+FFFD, the replacement character.
///
/// ```
/// use gridquest::files::decode;
///
/// assert_eq!(decode(b"\xef\xbb\xbfGG\r\nGB\rBB"), "GG\nGB\nBB");
/// assert_eq!(decode(b"\xff\xfeG\0\r\0\n\0"), "G\n");
/// assert_eq!(decode(b"\xfe\xff\0G"), "G");
/// assert_eq!(decode(b"caf\xe9"), "caf\u{fffd}");
/// ```
#[doc(alias("bom", "utf16"))]
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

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
