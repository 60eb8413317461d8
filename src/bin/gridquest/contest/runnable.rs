//! Telling from a bot's file, without running it, that it cannot start.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The reason why this file cannot start, if it shows one.
pub fn check(file: &Path) -> Result<(), String> {
    if !file.is_file() {
        return Err("it is not a regular file".into());
    }
    let mut start = Vec::new();
    // A compiled program may run even though it cannot be read.
    if File::open(file).and_then(|file| file.take(1024).read_to_end(&mut start)).is_ok() {
        let is_utf16 = start.starts_with(b"\xff\xfe");
        if start.starts_with(b"#!") || is_utf16 || !start.contains(&0) {
            check_script(file, &String::from_utf8_lossy(&start))?;
        }
    }
    #[cfg(unix)]
    if file.metadata().is_ok_and(|about| std::os::unix::fs::MetadataExt::mode(&about) & 0o111 == 0)
    {
        return Err("it is not executable. Give it the right to run, with chmod +x".into());
    }
    Ok(())
}

fn check_script(file: &Path, text: &str) -> Result<(), String> {
    if cfg!(windows) {
        let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
        if extension == "bat" || extension == "cmd" {
            return Ok(());
        }
        return Err("it is no program. Enter a script by a .bat file that runs it".into());
    }
    // A carriage return is no separator here: the system takes it for a part of the name.
    let first_line = text.strip_prefix("#!").and_then(|rest| rest.split('\n').next());
    let words = first_line.unwrap_or_default().split([' ', '\t']).filter(|word| !word.is_empty());
    let (interpreter, is_found) = match words.collect::<Vec<_>>()[..] {
        [] => {
            return Err("it is no program. A script must start with a line such as \
                        #!/usr/bin/env python3, in UTF-8 with no byte order mark"
                .into());
        }
        ["/usr/bin/env", name] if !name.starts_with('-') && !name.contains('/') => {
            (name, is_in_path(name))
        }
        [path, ..] => (path, Path::new(path).is_file()),
    };
    if is_found {
        Ok(())
    } else if interpreter.ends_with('\r') {
        Err(r"its lines end in \r\n, as on Windows. Save it with \n (LF) line endings".into())
    } else {
        Err(format!("its first line names the interpreter {interpreter:?}, which is not found"))
    }
}

fn is_in_path(program: &str) -> bool {
    let has_it = |folder: PathBuf| folder.join(program).is_file();
    env::var_os("PATH").is_none_or(|path| env::split_paths(&path).any(has_it))
}
