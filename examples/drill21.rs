// Drill 21: Paths and readers

use std::io::{self, BufRead};
use std::path::{Path, PathBuf};

// Task 1: level_path (write, 1 point)
// `level_path(Path::new("levels"), "cave") == Path::new("levels/cave.map")` gives `true`. Write
// `level_path`, which takes a folder as a `&Path` and a name as a `&str`, and returns a `PathBuf`.

fn level_path(folder: &Path, name: &str) -> PathBuf {
    // `join` adds the system's own separator, and only if one is needed.
    folder.join(format!("{name}.map"))
}

// End of task 1.

// Task 2: level_name (fix, 1 point)
// `level_name(Path::new("levels/cave.map"))` gives `Some("cave")`. A path with no file name, such
// as `..`, gives `None`. It does not compile. Keep its signature.

fn level_name(path: &Path) -> Option<String> {
    // There may be no name, and a name may not be valid text. Each `?` deals with one.
    let stem = path.file_stem()?.to_str()?;
    Some(stem.to_string())
}

// End of task 2.

// Task 3: is_map (debug, 1 point)
// `is_map(Path::new("levels/cave.map"))` gives `true`. A map is a file with the extension `map`. It
// compiles, but finds no maps.

fn is_map(path: &Path) -> bool {
    // A path's `ends_with` compares whole parts, and the last part is `cave.map`.
    match path.extension() {
        Some(extension) => extension == "map",
        None => false,
    }
}

// End of task 3.

// Task 4: backup_of (write, 1 point)
// `backup_of("cave.map")` gives `"cave.bak"`. Write `backup_of`, which returns a `PathBuf` with the
// extension `bak` in place of any other. It must take a `&str`, a `String`, a `&Path` or a
// `PathBuf`.

fn backup_of(path: impl AsRef<Path>) -> PathBuf {
    path.as_ref().with_extension("bak")
}

// End of task 4.

// Task 5: count_rows (write, 1 point)
// `count_rows("GG\n\nGB\n".as_bytes())` gives `Ok(2)`. Write `count_rows`, which takes any
// `BufRead`, and counts the lines that are not empty. It returns an `io::Result<usize>`, and passes
// on an error in reading.

fn count_rows(reader: impl BufRead) -> io::Result<usize> {
    let mut rows = 0;
    for line in reader.lines() {
        if !line?.is_empty() {
            rows += 1;
        }
    }
    Ok(rows)
}

// End of task 5.

// Task 6: widths (debug, 1 point)
// `widths("GGG\nGB\n".as_bytes())` gives `Ok([3, 2])`. Those are the bytes in each line. It
// compiles, but its lines get longer and longer.

fn widths(mut reader: impl BufRead) -> io::Result<Vec<usize>> {
    let mut widths = Vec::new();
    let mut line = String::new();
    while reader.read_line(&mut line)? > 0 {
        widths.push(line.trim_end().len());
        // `read_line` adds to the text. Clearing it keeps its memory for the next line.
        line.clear();
    }
    Ok(widths)
}

// End of task 6.

// This compiles when your tasks are done.
fn main() {
    let path = level_path(Path::new("levels"), "cave");
    println!("{}: {:?}, a map: {}", path.display(), level_name(&path), is_map(&path));
    println!("backup: {}", backup_of(path).display());

    let map = "GGG\n\nGB\n";
    println!("rows: {:?}, widths: {:?}", count_rows(map.as_bytes()), widths(map.as_bytes()));
}
