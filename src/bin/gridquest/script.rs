//! Reading the `#!` line of a script.

use std::fs::File;
use std::io::Read;
use std::path::Path;
#[cfg(unix)]
use std::{env, path::PathBuf};

/// The start of a file that holds text. A compiled program may run even if it cannot be read.
pub fn start_of(file: &Path) -> Option<String> {
    let mut start = Vec::new();
    File::open(file).ok()?.take(1024).read_to_end(&mut start).ok()?;
    let is_text = start.starts_with(b"#!") || start.starts_with(b"\xff\xfe") || !start.contains(&0);
    is_text.then(|| String::from_utf8_lossy(&start).into_owned())
}

/// The program that runs this file, `None` if the file is no script, or why it cannot start.
#[cfg(unix)]
pub fn interpreter(file: &Path) -> Result<Option<PathBuf>, String> {
    let Some(text) = start_of(file) else {
        return Ok(None);
    };
    // A carriage return is no separator here: the system takes it for a part of the name.
    let first_line = text.strip_prefix("#!").and_then(|rest| rest.split('\n').next());
    let words = first_line.unwrap_or_default().split([' ', '\t']).filter(|word| !word.is_empty());
    let (name, found) = match words.collect::<Vec<_>>()[..] {
        [] => {
            return Err("it is no program. A script must start with a line such as \
                        #!/usr/bin/env python3, in UTF-8 with no byte order mark"
                .into());
        }
        ["/usr/bin/env", name] if !name.starts_with('-') && !name.contains('/') => {
            let path = env::var_os("PATH").unwrap_or("/usr/bin:/bin".into());
            (name, env::split_paths(&path).map(|folder| folder.join(name)).find(|f| f.is_file()))
        }
        [path, ..] => (path, Some(PathBuf::from(path)).filter(|file| file.is_file())),
    };
    match found {
        Some(program) => Ok(Some(program)),
        None if name.ends_with('\r') => {
            Err(r"its lines end in \r\n, as on Windows. Save it with \n (LF) line endings".into())
        }
        None => Err(format!("its first line names the interpreter {name:?}, which is not found")),
    }
}
