//! Checks for drill 21.

use std::path::{Path, PathBuf};

use super::yours;
use crate::check::drills::*;
use crate::check::*;

/// Paths of files, some with no extension and some with two.
fn paths() -> proptest::strategy::BoxedStrategy<Vec<&'static str>> {
    words(&["levels", "cave.map", "map", "v1.2.map", "notes.txt", "bitmap"], 1..3)
}

pub mod level_path {
    use super::*;

    // Wanted: a function `level_path` that takes a `&Path` and a `&str`, and returns a `PathBuf`.
    pub fn check(task: Task) {
        let examples = [vec!["levels"], vec![]].map(|parts| (parts, "cave".to_string()));
        task.check(
            examples,
            (words(&["levels", "old"], 0..3), texts("abc", 1..4)),
            |case, (parts, name)| {
                let folder = PathBuf::from(parts.join("/"));
                case.show(format!("level_path(Path::new({folder:?}), {name:?})"));
                equal(
                    folder.join(format!("{name}.map")),
                    yours::level_path(folder.as_path(), name.as_str()),
                )
            },
        );
    }
}

pub mod level_name {
    use super::*;

    // Wanted: a function `level_name` that takes a `&Path`, and returns an `Option<String>`.
    pub fn check(task: Task) {
        task.check([vec!["levels", "cave.map"], vec![".."]], paths(), |case, parts| {
            let path = PathBuf::from(parts.join("/"));
            case.show(format!("level_name(Path::new({path:?}))"));
            equal(path.file_stem().map(|stem| stem.display().to_string()), yours::level_name(&path))
        });
    }
}

pub mod is_map {
    use super::*;

    // Wanted: a function `is_map` that takes a `&Path`, and returns a `bool`.
    pub fn check(task: Task) {
        task.check([vec!["levels", "cave.map"], vec!["bitmap"]], paths(), |case, parts| {
            let text = parts.join("/");
            case.show(format!("is_map(Path::new({text:?}))"));
            equal(text.ends_with(".map"), yours::is_map(Path::new(&text)))
        });
    }
}

pub mod backup_of {
    use super::*;

    // Wanted: a function `backup_of` that takes a `&str`, a `String`, a `&Path` or a `PathBuf`
    // alike, and returns a `PathBuf`.
    pub fn check(task: Task) {
        task.check([vec!["cave.map"], vec!["notes.txt"]], paths(), |case, parts| {
            let text = parts.join("/");
            case.show(format!("backup_of({text:?})"));
            let expected = Path::new(&text).with_extension("bak");
            equal(&expected, &yours::backup_of(text.as_str()))?;
            equal(&expected, &yours::backup_of(Path::new(&text)))?;
            equal(&expected, &yours::backup_of(PathBuf::from(&text)))?;
            equal(&expected, &yours::backup_of(text))
        });
    }
}

pub mod count_rows {
    use super::*;

    // Wanted: a function `count_rows` that takes any `BufRead`, and returns an `io::Result<usize>`.
    pub fn check(task: Task) {
        task.check(["GG\n\nGB\n".to_string()], texts("GB\n", 0..8), |case, text| {
            case.show(format!("count_rows({text:?}.as_bytes())"));
            let got: std::io::Result<usize> = yours::count_rows(text.as_bytes());
            equal(Ok(text.split_whitespace().count()), got)?;
            case.show("count_rows for bytes that are not UTF-8".to_string());
            match yours::count_rows(std::io::Cursor::new([b'G', 0xff])) {
                Ok(rows) => wrong("an Err", format!("Ok({rows})")),
                Err(_) => Ok(()),
            }
        });
    }
}

pub mod widths {
    use super::*;

    // Wanted: a function `widths` that takes any `BufRead`, and returns an
    // `io::Result<Vec<usize>>`.
    pub fn check(task: Task) {
        task.check(
            ["GGG\nGB\n", "G\n\nGB"].map(String::from),
            texts("GB\n", 0..8),
            |case, text| {
                case.show(format!("widths({text:?}.as_bytes())"));
                let got: std::io::Result<Vec<usize>> = yours::widths(text.as_bytes());
                equal(Ok(text.lines().map(str::len).collect()), got)
            },
        );
    }
}
