//! Gathering the files of one program from a folder that is not trusted.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

use crate::outcome::Outcome;
use crate::paths::{at, unwritable};

/// Each file's path, with `/` between its parts, and its bytes.
pub type Files = BTreeMap<String, Vec<u8>>;

const MAX_FILES: usize = 2000;
const MAX_BYTES: u64 = 32 << 20;
const MAX_CODE_BYTES: usize = 1 << 20;

/// Reading code takes a call for each bracket that is open, so that must be limited too.
const MAX_DEPTH: usize = 200;

#[derive(Default, Clone)]
pub struct Sources {
    pub files: Files,
    /// Why they cannot be taken. That is their author's fault, and not the computer's.
    pub refusal: Option<String>,
    bytes: u64,
}

impl Sources {
    pub fn one(file: &str, text: &str) -> Sources {
        Sources { files: [(file.into(), text.into())].into(), ..Sources::default() }
    }

    pub fn refused(why: String) -> Sources {
        Sources { refusal: Some(why), ..Sources::default() }
    }

    /// The text of a file, whichever system saved it.
    pub fn text(&self, file: &str) -> Option<String> {
        self.files.get(file).map(|bytes| gridquest::files::decode(bytes))
    }

    /// The same for the same contents, whatever their line endings.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(&self.files.keys().filter_map(|file| self.text(file)).collect::<String>())
    }

    /// Adds a package, without its `target`, its lock file, hidden files and editors' backups. It
    /// lies in `root/folder`, and its files get paths that start with `folder`.
    pub fn add_package(&mut self, root: &Path, folder: &str) -> Outcome<()> {
        let top = root.join(folder);
        let is_wanted = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_cargos = name == "Cargo.lock" || name == "target" && entry.depth() == 1;
            !(is_cargos || name.starts_with(['.', '#']) || name.ends_with('~'))
        };
        for entry in WalkDir::new(&top).min_depth(1).into_iter().filter_entry(is_wanted) {
            match entry {
                _ if self.refusal.is_some() => break,
                Ok(entry) if !entry.file_type().is_dir() => {
                    let file = entry.path().strip_prefix(root)?.to_string_lossy();
                    self.add(root, &file.replace(std::path::MAIN_SEPARATOR, "/"))?;
                }
                Err(error) if !error.io_error().is_some_and(is_missing) => {
                    return Err(at(&top, error).into());
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Adds a Rust file of `examples`, with the modules and the included files that it names, and
    /// so on from those. It passes over the files for which `is_other` holds.
    pub fn add_with_modules(
        &mut self,
        root: &Path,
        file: &str,
        is_other: impl Fn(&str) -> bool,
    ) -> Outcome<()> {
        let mut unread = vec![file.to_string()];
        while let Some(file) = unread.pop() {
            if self.files.contains_key(&file) || !self.add(root, &file)? || !file.ends_with(".rs") {
                continue;
            }
            for path in named_by(&file, &self.files[&file]) {
                match in_examples(&path) {
                    Some(path) if is_other(&path) => {}
                    Some(path) => unread.push(path),
                    None => self.refuse(format!(
                        "{file} uses {path}.\nOnly what is in the folder examples can be judged."
                    )),
                }
            }
        }
        Ok(())
    }

    /// Reads one file, and says whether it was there and could be taken.
    fn add(&mut self, root: &Path, file: &str) -> Outcome<bool> {
        let path = root.join(file);
        let is_link = |part: &Path| !part.as_os_str().is_empty() && root.join(part).is_symlink();
        if Path::new(file).ancestors().any(is_link) {
            self.refuse(format!("{file} is reached by a link. Put the file itself there."));
            return Ok(false);
        }
        let mut bytes = Vec::new();
        let read = fs::metadata(&path).and_then(|about| match about.is_file() {
            true => File::open(&path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes),
            false => Err(io::ErrorKind::NotFound.into()),
        });
        match read {
            Err(error) if is_missing(&error) => return Ok(false),
            read => self.bytes += read.map_err(|error| at(&path, error))? as u64,
        }
        if self.files.len() == MAX_FILES || self.bytes > MAX_BYTES {
            let most = format!("{MAX_FILES} files or {} MiB", MAX_BYTES >> 20);
            self.refuse(format!("With {file}, there are more than {most} to take."));
            return Ok(false);
        }
        let fault = file.ends_with(".rs").then(|| fault_in_code(file, &bytes)).flatten();
        self.files.insert(file.to_string(), bytes);
        Ok(fault.map(|why| self.refuse(why)).is_none())
    }

    fn refuse(&mut self, why: String) {
        self.refusal.get_or_insert(why);
    }
}

fn is_missing(error: &io::Error) -> bool {
    use io::ErrorKind::{InvalidFilename, InvalidInput, NotADirectory, NotFound};
    matches!(error.kind(), NotFound | NotADirectory | InvalidFilename | InvalidInput)
}

fn fault_in_code(file: &str, bytes: &[u8]) -> Option<String> {
    if bytes.len() > MAX_CODE_BYTES {
        return Some(format!("{file} is larger than {} MiB.", MAX_CODE_BYTES >> 20));
    }
    match str::from_utf8(bytes) {
        Ok(code) if depth(code.parse().unwrap_or_default()) > MAX_DEPTH => {
            Some(format!("{file} has brackets that are more than {MAX_DEPTH} deep."))
        }
        Ok(_) => None,
        Err(error) => {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            Some(format!(
                "{file}:{line}: the file is not saved as UTF-8, and Rust reads nothing else.\n\
                 In your editor, choose Save As, and UTF-8 as the encoding."
            ))
        }
    }
}

fn depth(code: TokenStream) -> usize {
    let inside = |token| match token {
        TokenTree::Group(group) => Some(group.stream()),
        _ => None,
    };
    let (mut level, mut depth) = (vec![code], 0);
    while !level.is_empty() && depth <= MAX_DEPTH {
        (level, depth) = (level.into_iter().flatten().filter_map(inside).collect(), depth + 1);
    }
    depth
}

/// The paths of the modules and the included files that a Rust file may use.
pub fn named_by(file: &str, code: &[u8]) -> Vec<String> {
    let (folder, name) = file.rsplit_once('/').unwrap_or_default();
    // Where a module lies depends on how its parent was loaded, so both places are tried.
    let below = [folder.to_string(), format!("{folder}/{}", name.trim_end_matches(".rs"))];
    named_files(gridquest::files::decode(code).parse().unwrap_or_default(), folder, &below)
}

/// The paths that `mod`, `#[path]` and the `include` macros may stand for, in a file that lies in
/// `folder` and whose modules lie in one of `below`.
fn named_files(code: TokenStream, folder: &str, below: &[String]) -> Vec<String> {
    use TokenTree::{Group, Ident, Literal};

    let path = |folder: &str, literal: String| match literal.split('"').nth(1).unwrap_or_default() {
        absolute if absolute.starts_with('/') => absolute.to_string(),
        relative => format!("{folder}/{relative}"),
    };
    let (tokens, mut paths) = (Vec::from_iter(code), Vec::new());
    for end in 1..=tokens.len() {
        match &tokens[..end] {
            [Ident(word), _, Literal(text)] if word == "path" && tokens.len() == 3 => {
                paths.push(path(&below[0], text.to_string()));
            }
            [.., Ident(word), _, Group(group)] if word.to_string().starts_with("include") => {
                if let Some(Literal(text)) = group.stream().into_iter().next() {
                    paths.push(path(folder, text.to_string()));
                }
            }
            [.., Ident(word), Ident(name), last] if word == "mod" => {
                let below: Vec<String> = below.iter().map(|top| format!("{top}/{name}")).collect();
                match last {
                    Group(inside) => paths.extend(named_files(inside.stream(), folder, &below)),
                    _ => paths.extend(
                        below.iter().flat_map(|m| [".rs", "/mod.rs"].map(|e| m.clone() + e)),
                    ),
                }
            }
            [.., Group(group)] => paths.extend(named_files(group.stream(), folder, below)),
            _ => {}
        }
    }
    paths
}

/// The path without `.` and `..`, if it leads into the folder `examples`.
pub fn in_examples(path: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" if parts.is_empty() => return None,
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    (parts.first() == Some(&"examples")).then(|| parts.join("/"))
}

/// The FNV-1a hash. Unlike the standard library's, it is the same in every version of Rust.
pub fn fingerprint(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().filter(|&byte| byte != b'\r').fold(0xcbf2_9ce4_8422_2325, step)
}

pub fn write_all(folder: &Path, files: &Files) -> Outcome<()> {
    for (file, bytes) in files {
        let path = folder.join(file);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder));
        written.and_then(|()| fs::write(&path, bytes)).map_err(|error| unwritable(&path, error))?;
    }
    Ok(())
}
