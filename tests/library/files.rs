//! What a `FileError` promises as an error type.

use std::error::Error;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};

use gridquest::files::{self, FileError};

fn missing_file() -> FileError {
    files::read_text("no such file".as_ref(), 100).unwrap_err()
}

fn kind(error: &FileError) -> Option<io::ErrorKind> {
    Some(error.source()?.downcast_ref::<io::Error>()?.kind())
}

#[test]
fn the_source_survives_cloning_and_adding_a_place() {
    let error = missing_file();
    assert_eq!(kind(&error.clone().at(1, 2).in_file("other")), Some(io::ErrorKind::NotFound));
    assert_eq!(kind(&error), Some(io::ErrorKind::NotFound));
}

#[test]
fn a_file_that_could_be_read_gives_an_error_with_no_source() {
    assert!(files::read_text("Cargo.toml".as_ref(), 1).unwrap_err().source().is_none());
}

#[test]
fn errors_with_a_source_compare_by_their_text_and_keep_the_auto_traits() {
    fn equal<T: Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(a: T, b: T) -> bool {
        a == b
    }
    assert!(equal(missing_file(), missing_file()));
    assert!(!equal(missing_file(), missing_file().on_line(1)));
}
