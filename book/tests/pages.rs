//! Nothing in a page may point at something that is not there, or be pasted in by hand.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridquest_book::expand;
use gridquest_book::search::sections;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The files of a folder that have this extension, each with its text.
pub fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

pub fn pages() -> Vec<(PathBuf, String)> {
    files("book/src", "md")
}

pub fn events(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

/// The code blocks that are anything but commands to type.
fn pasted_blocks(text: &str) -> usize {
    let is_pasted = |event: &Event| match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => &**language != "sh",
        Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => true,
        Event::Html(html) => html.contains("<pre"),
        _ => false,
    };
    events(text).filter(is_pasted).count()
}

fn broken_links(page: &Path, text: &str) -> Vec<String> {
    let links = events(text).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    });
    let works = |link: &str| {
        let (file, id) = link.split_once('#').unwrap_or((link, ""));
        let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
        let has_id = |text: String| sections(&text).iter().any(|section| section.id == id);
        target.exists() && (id.is_empty() || fs::read_to_string(target).is_ok_and(has_id))
    };
    let broken = links.filter(|link| !link.starts_with("https://") && !works(link));
    broken.map(|link| link.to_string()).collect()
}

#[test]
fn every_listing_output_and_figure_is_found() {
    for (page, text) in pages() {
        if let Err(error) = expand(&page, &text) {
            panic!("{error}");
        }
    }
}

#[test]
fn a_missing_anchor_file_or_figure_is_an_error_that_names_its_line() {
    let page = root().join("book/src/page.md");
    for directive in [
        "{{#include ../../examples/chapter1.rs:no_such_item}}",
        "{{#include ../../examples/chapter1.rs:\"no such text\"..\"\"}}",
        "{{#include ../../examples/chapter1.rs:\"pub fn flip\"..\"no such text\"}}",
        "{{#include ../../examples/chapter0.rs}}",
        "{{#figure no-such-figure}}",
        "{{#play challenge0}}",
        "{{#play chapter18 window Escape}}",
        "Not alone: {{#include ../../examples/chapter1.rs}}",
    ] {
        let error = expand(&page, &format!("# Title\n{directive}")).unwrap_err();
        assert!(error.contains("page.md:2: "), "{error}");
    }
}

#[test]
#[ignore = "needs mdBook"]
fn the_book_is_not_built_without_its_preprocessor() {
    let folder = tempfile::tempdir().unwrap();
    let mut mdbook = Command::new("mdbook");
    mdbook.args(["build", "book", "--dest-dir"]).arg(folder.path()).current_dir(root());
    mdbook.env("MDBOOK_PREPROCESSOR__GRIDQUEST__COMMAND", "rustc no-such-file.rs");
    let output = mdbook.output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("no-such-file.rs"));
}

#[test]
fn an_item_comes_whole_with_its_place_and_without_its_lab_marker() {
    let page = root().join("book/src/page.md");
    let listing = expand(&page, "{{#include ../../examples/chapter9.rs:devices_left}}").unwrap();
    let lines: Vec<&str> = listing.lines().collect();
    assert!(lines[0].contains("examples/chapter9.rs · devices_left · inside impl Game<"));
    assert!(lines[3].starts_with("/// ") && lines[4].starts_with("pub fn devices_left"));
    assert_eq!((lines[6], lines.len()), ("}", 8));
}

#[test]
fn an_address_in_a_task_is_plain_in_its_file_and_a_link_on_its_page() {
    let page = root().join("book/src/page.md");
    let tasks = expand(&page, "{{#tasks ../../examples/challenge14.rs}}").unwrap();
    assert!(
        tasks.contains("[`pop`](https://doc.rust-lang.org/std/vec/struct.Vec.html#method.pop).")
    );
    for (file, text) in files("examples", "rs") {
        assert!(!text.contains("](http"), "{} has a link in Markdown", file.display());
    }
}

#[test]
fn no_code_or_output_is_pasted_into_a_page() {
    for pasted in ["```rust\nlet x = 1;\n```", "```\nlet x = 1;\n```", "    let x = 1;"] {
        assert_eq!(pasted_blocks(pasted), 1);
    }
    for (page, text) in pages() {
        assert_eq!(pasted_blocks(&text), 0, "{}", page.display());
    }
}

#[test]
fn every_link_leads_somewhere() {
    let links = "[a](gone.md) [b](chapter1.md#gone) [c](chapter1.md#the-lab)";
    let broken = broken_links(&root().join("book/src/page.md"), links);
    assert_eq!(broken, ["gone.md", "chapter1.md#gone"]);
    for (page, text) in [pages(), files(".", "md")].concat() {
        let text = expand(&page, &text).unwrap();
        assert_eq!(broken_links(&page, &text), [""; 0], "{}", page.display());
    }
}

#[test]
fn every_page_and_program_is_used() {
    let book: String = pages().into_iter().map(|(_, text)| text).collect();
    let summary = fs::read_to_string(root().join("book/src/SUMMARY.md")).unwrap();
    let name = |path: PathBuf| path.file_name().unwrap().to_str().unwrap().to_string();
    for page in pages().into_iter().map(|(path, _)| name(path)) {
        assert!(page == "SUMMARY.md" || summary.contains(&format!("({page})")), "{page}");
    }
    for (program, _) in [files("book/programs", "rs"), files("book/programs", "txt")].concat() {
        // A figure in steps shows what its program does, so the output need not be shown too.
        let has_steps = program.with_extension("steps").exists();
        let program = name(if has_steps { program.with_extension("rs") } else { program });
        assert!(book.contains(&format!("programs/{program}")), "{program}");
    }
}

#[test]
fn every_chapter_has_a_page_with_all_its_parts() {
    for (example, _) in files("examples", "rs") {
        let name = example.file_stem().unwrap().to_str().unwrap();
        if !name.starts_with("chapter") {
            continue;
        }
        let page = fs::read_to_string(root().join(format!("book/src/{name}.md"))).unwrap();
        let challenge = name.replace("chapter", "challenge");
        for part in [
            &format!("cargo run --example {name}"),
            &format!("tests/course/{name}/"),
            &format!("include ../../examples/{name}.rs"),
            &format!("tasks ../../examples/{name}.rs"),
            &format!("{{{{#play {name}"),
            "{{#leader",
            "{{#figure",
            "## A natural mistake",
            &format!("{{{{#quiz {}}}}}", name.trim_start_matches("chapter")),
            "## The challenge",
            &format!("include ../../tests/course/{name}/challenge.snap"),
            &format!("{{{{#play {challenge}"),
            &format!("tasks ../../examples/{challenge}.rs"),
            &format!("gridquest workshop watch {challenge}"),
            "## Going further",
        ] {
            assert!(page.contains(part), "{name}.md lacks {part}");
        }
        let sections: Vec<&str> = page.split("\n## ").collect();
        let quiz = sections.iter().position(|section| section.starts_with("The quiz")).unwrap();
        let summary = sections[quiz - 1].strip_prefix("What you now know").expect(name);
        assert!((4..=5).contains(&summary.matches("\n- ").count()), "{name}");
        // The last chapter has had its lab by then, since its crate is made of that code.
        let next = if name == "chapter32" { "The challenge" } else { "The lab" };
        assert!(sections[quiz + 1].starts_with(next), "{name}");
        let last = sections[sections.len() - 1];
        assert!(
            last.starts_with("In the Rust book") && last.contains("doc.rust-lang.org/book/"),
            "{name}.md does not end with links to the Rust book"
        );
    }
}

#[test]
fn every_drill_has_a_page_that_its_chapter_links_to_before_the_challenge() {
    let read = |name: &str| fs::read_to_string(root().join(format!("book/src/{name}.md"))).unwrap();
    for (example, _) in files("examples", "rs") {
        let name = example.file_stem().unwrap().to_str().unwrap();
        let Some(number) = name.strip_prefix("drill") else { continue };
        for part in [
            "{{#leader",
            &format!("tasks ../../examples/{name}.rs"),
            &format!("gridquest workshop watch {name}\n"),
        ] {
            assert!(read(name).contains(part), "{name}.md lacks {part}");
        }
        let chapter = read(&format!("chapter{number}"));
        let [lab, link, challenge] = ["## The lab", &format!("({name}.md)"), "## The challenge"]
            .map(|part| chapter.find(part).expect(part));
        assert!(lab < link && link < challenge, "{name}");
    }
}

#[test]
fn the_game_in_the_readme_was_really_played() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let picture = readme.split("````text\n").nth(1).unwrap().split("\n````\n").next().unwrap();
    let played = fs::read_to_string(root().join("tests/course/chapter9/won.snap"));
    assert!(picture.lines().count() > 15 && played.unwrap().contains(picture));
}

#[test]
fn the_times_in_the_readme_are_the_measured_ones() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let cells = readme.split('|').map(str::trim);
    let claimed = cells.filter_map(|cell| cell.strip_suffix(" µs").or(cell.strip_suffix(" ms")));

    let measured = fs::read_to_string(root().join("book/measured/pathfinder.txt")).unwrap();
    let means = |title: &str| -> Vec<&str> {
        let mut rows = measured.split_once(title).unwrap().1.lines();
        rows.find_map(|row| row.strip_prefix("geometric mean"))
            .unwrap()
            .split_whitespace()
            .collect()
    };
    let [straight, diagonal, peers, set_up] =
        ["gridquest, straight", "gridquest, diagonal", "query: peers", "to set up"].map(means);
    let rows = [
        [peers[2], peers[5]],
        [straight[4], diagonal[3]],
        [straight[2], diagonal[1]],
        [set_up[0], set_up[2]],
        [straight[3], diagonal[2]],
        [set_up[1], set_up[3]],
    ];
    assert_eq!(claimed.collect::<Vec<_>>(), rows.as_flattened());
}
