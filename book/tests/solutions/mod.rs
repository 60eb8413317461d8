//! No page holds the code that a drill, a challenge or a project asks for.

mod secrets;
mod text;

use std::fs;

use gridquest_book::{expand, search};

use crate::pages::{files, pages, root};
use secrets::Secrets;

const CHALLENGE: &str = r#"// Challenge 0: Words

// Task 1: longest (write, 4 points)
// Write `longest`.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Length(usize);

impl Length {
    fn new() -> Self {
        Length(0)
    }

    fn is_reached_by(&self, word: &str) -> bool {
        word.len() >= self.0
    }
}

fn longest<T: AsRef<str>>(words: &[T]) -> &str {
    let mut best = "";
    // The first of equals wins.
    for word in words {
        if word.as_ref().len() > best.len() {
            best = word.as_ref();
        }
    }
    best
}

// End of task 1.

// Task 2: middle (debug, 4 points)
// It fails on large numbers.

fn middle(one: u8, other: u8) -> u8 {
    let low = one.min(other);
    let high = one.max(other);
    let half = low + (high - low) / 2;
    half.max(1)
}

// End of task 2.

fn play() {
    let words = ["gull", "herring"];
    let word = longest(&words);
    println!("{word} has {} letters", word.len());
}
"#;

const GIVEN: &str = "given middle\n- low + (high - low) / 2\n+ (low + high) / 2";

const PROJECT: &str = r#"use std::env;
use std::fs;
use std::process::ExitCode;

fn run() -> Result<(), String> {
    let path = env::args().nth(1).ok_or("no file")?;
    let text = fs::read_to_string(&path).map_err(|why| why.to_string())?;
    print!("{}\n", text.len());
    Ok(())
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}
"#;

fn secrets_of_the_course() -> Secrets {
    let mut secrets = Secrets::default();
    for (path, solution) in files("examples", "rs") {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let kind = name.trim_end_matches(char::is_numeric);
        if let "drill" | "challenge" = kind {
            let number = &name[kind.len()..];
            let given = format!("tests/course/chapter{number}/tasks/{kind}_given.txt");
            let given = fs::read_to_string(root().join(given)).unwrap_or_default();
            secrets.add_challenge(name, &solution, &given);
        } else if root().join(format!("tests/course/{name}/tasks/cases.txt")).exists() {
            secrets.add_project(name, &solution);
        }
    }
    secrets
}

/// Takes the name and the text of each file.
fn assert_no_leaks(texts: impl IntoIterator<Item = (String, String)>) {
    let secrets = secrets_of_the_course();
    let mut leaks = String::new();
    for (file, text) in texts {
        for secret in secrets.found_in(&text) {
            leaks += &format!("{file} holds {secret}\n");
        }
    }
    assert!(leaks.is_empty(), "the book gives solutions away:\n{leaks}");
}

/// Whether the code is caught in a page, in its HTML, and in the search index.
fn is_caught(code: &str) -> [bool; 3] {
    let mut secrets = Secrets::default();
    secrets.add_challenge("challenge0", CHALLENGE, GIVEN);
    secrets.add_project("count", PROJECT);

    let escaped = code.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let html = escaped.replace('"', "&quot;").replace(' ', "<span class=\"x\"> </span>");
    let page = format!("# Look\n\n```rust\n{code}\n```");
    [
        text::of_markdown(&page),
        text::of_html(&format!("<pre><code>{html}</code></pre>")),
        text::of_search_index(&search::index(&[("page.md".to_string(), page.clone())])),
    ]
    .map(|text| !secrets.found_in(&text).is_empty())
}

/// From the start of `from` up to the start of `to`.
fn between(text: &'static str, from: &str, to: &str) -> &'static str {
    &text[text.find(from).unwrap()..text.find(to).unwrap()]
}

#[test]
fn a_signature_a_fix_or_a_few_lines_are_caught() {
    for leak in [
        "fn longest<T: AsRef<str>>(words: &[T]) -> &str",
        "fn longest<T: AsRef<str>>(\n    words: &[T]\n) -> &str",
        "fn is_reached_by(&self, word: &str) -> bool",
        between(CHALLENGE, "let mut best", "best = word"),
        "let mut best = \"\"; for word in words { if word.as_ref().len() > best.len() {",
        "let half = low + (high - low) / 2;",
        between(PROJECT, "let text", "    Ok(())\n"),
    ] {
        assert_eq!(is_caught(leak), [true; 3], "{leak}");
    }
}

#[test]
fn idioms_and_given_code_are_not_caught() {
    let buggy = between(CHALLENGE, "fn middle", "// End of task 2");
    for harmless in [
        "#[derive(Debug, Clone, Copy, PartialEq, Eq)]",
        "for word in words {",
        "fn new() -> Self {",
        between(PROJECT, "use std::env", "let path"),
        &PROJECT[PROJECT.find("    Ok(())\n").unwrap()..],
        &CHALLENGE[CHALLENGE.find("fn play").unwrap()..],
        &buggy.replace("low + (high - low)", "(low + high)"),
    ] {
        assert_eq!(is_caught(harmless), [false; 3], "{harmless}");
    }
}

#[test]
fn a_solution_cannot_be_included() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    fs::write(folder.path().join("examples/challenge0.rs"), CHALLENGE).unwrap();
    fs::write(folder.path().join("examples/count.rs"), PROJECT).unwrap();
    let include = |target: &str| {
        expand(&folder.path().join("page.md"), &format!("{{{{#include examples/{target}}}}}"))
    };
    for (target, what) in [
        ("challenge0.rs", "the task longest"),
        ("challenge0.rs:play,middle", "the task middle"),
        (r#"challenge0.rs:"// Task 1".."struct""#, "the task longest"),
        (r#"challenge0.rs:"half.max".."""#, "the task middle"),
        ("count.rs", "a project"),
        ("count.rs:main", "a project"),
    ] {
        let error = include(target).unwrap_err();
        assert!(error.contains("page.md:1: ") && error.ends_with(what), "{error}");
    }
    assert!(include("challenge0.rs:play").unwrap().contains("herring"));
}

#[test]
fn no_page_holds_a_solution() {
    assert_no_leaks(pages().into_iter().map(|(page, text)| {
        let name = page.file_name().unwrap().display().to_string();
        (name, text::of_markdown(&expand(&page, &text).unwrap()))
    }));
}

/// A page's slides and its leader's notes are in the page's own file.
#[test]
#[ignore = "needs `cargo book` first"]
fn no_file_of_the_built_book_holds_a_solution() {
    let mut texts = Vec::new();
    for (path, content) in [files("target/book", "html"), files("target/book", "js")].concat() {
        let name = path.file_name().unwrap().display().to_string();
        if name.ends_with(".html") {
            texts.push((name, text::of_html(&content)));
        } else if name.starts_with("searchindex") {
            texts.push((name, text::of_search_index(&content)));
        }
    }

    // The book does show the code of a chapter. All of that must be found in each kind of file, or
    // else the file was misread and finding no solution in it would prove nothing.
    let mut chapter = Secrets::default();
    chapter.add_project("", &fs::read_to_string(root().join("examples/chapter4.rs")).unwrap());
    let page = root().join("book/src/chapter4.md");
    let page = expand(&page, &fs::read_to_string(&page).unwrap()).unwrap();
    let shown = chapter.found_in(&text::of_markdown(&page));
    assert!(shown.len() > 10);
    for file in ["chapter4.html", "print.html", "searchindex"] {
        let (_, text) = texts.iter().find(|(name, _)| name.starts_with(file)).expect(file);
        let found = chapter.found_in(text);
        assert_eq!(shown.difference(&found).next(), None, "{file} was misread");
    }

    assert_no_leaks(texts);
}
