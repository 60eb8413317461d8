//! What a `FileError` promises as an error type.

use std::error::Error;
use std::io;

use gridquest::files::{self, FileError};

fn kind(error: &FileError) -> Option<io::ErrorKind> {
    Some(error.source()?.downcast_ref::<io::Error>()?.kind())
}

#[test]
fn the_source_survives_adding_a_place() {
    let error = files::read_text("no such file".as_ref(), 100).unwrap_err();
    assert_eq!(kind(&error.at(1, 2).in_file("other")), Some(io::ErrorKind::NotFound));
}

#[test]
fn a_file_that_could_be_read_gives_an_error_with_no_source() {
    assert!(files::read_text("Cargo.toml".as_ref(), 1).unwrap_err().source().is_none());
}
