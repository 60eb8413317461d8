//! The lines of the labs' answers are marked in every listing, so that the reader can hide them.

use std::fs;

use gridquest::course::lab;
use gridquest_book::expand;

use crate::pages::{files, pages, root};

const CHAPTER: &str = "\
/// Doubles.
fn double(x: u32) -> u32 {
    // After `let same = |x| x;`,
    // `double(same(4))` gives `8`.
    // Lab (1 point): double it.
    x * 2
}

fn given() -> u32 {
    7
}

impl Counter {
    fn step(&mut self) {
        // Lab (2 points): count up to nine.
        self.count += 1;

        if self.count > 9 {
            self.count = 0;
        }
    }
}
";

/// The lines of a listing, each with whether it is marked.
fn marked_lines(listing: &str) -> Vec<(&str, bool)> {
    let marks = listing.split_once("data-answers=\"").map_or("", |(_, rest)| rest);
    let ranges = marks.split('"').next().unwrap().split_whitespace().map(|range| {
        let (first, last) = range.split_once('-').unwrap();
        first.parse::<usize>().unwrap()..=last.parse().unwrap()
    });
    let marked: Vec<usize> = ranges.flatten().collect();
    let code = listing.lines().skip(3).take_while(|line| !line.starts_with("````"));
    (1..).zip(code).map(|(number, line)| (line.trim(), marked.contains(&number))).collect()
}

#[test]
fn only_the_bodies_of_tasks_are_marked_however_they_are_cut() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("chapter.rs"), CHAPTER).unwrap();
    let step = "self.count += 1;||if self.count > 9 {|self.count = 0;|}";
    for (anchor, answers) in [
        ("", format!("x * 2|{step}")),
        (":double", "x * 2".to_string()),
        (":given", String::new()),
        (":step,given,double", format!("{step}|x * 2")),
        (r#":"fn step".."if self""#, "self.count += 1;".to_string()),
        (r#":"if self".."= 0""#, "if self.count > 9 {".to_string()),
        (r#":"= 0".."""#, "self.count = 0;|}".to_string()),
        (r#":"impl".."+= 1""#, String::new()),
    ] {
        let directive = format!("{{{{#include chapter.rs{anchor}}}}}");
        let listing = expand(&folder.path().join("page.md"), &directive).unwrap();
        let marked = marked_lines(&listing).into_iter().filter(|&(_, is_marked)| is_marked);
        let marked: Vec<&str> = marked.map(|(line, _)| line).collect();
        assert_eq!(marked.join("|"), answers, "{directive}");
    }
}

#[test]
fn the_table_of_tasks_has_each_example_and_then_its_instruction() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("chapter.rs"), CHAPTER).unwrap();
    let table = expand(&folder.path().join("page.md"), "{{#tasks chapter.rs}}").unwrap();
    let expected = [
        r"| `double` | 1 | After `let same = \|x\| x;`, `double(same(4))` gives `8`. Double it. |",
        "| `step` | 2 | Count up to nine. |",
    ];
    assert_eq!(Vec::from_iter(table.trim_end().lines().skip(2)), expected);
}

#[test]
fn the_bodies_of_a_lesson_in_the_library_are_marked_and_no_others_there() {
    let marked = |target: &str| {
        let directive = format!("{{{{#include ../../src/{target}}}}}");
        let listing = expand(&root().join("book/src/page.md"), &directive).unwrap();
        let marked = marked_lines(&listing).into_iter().filter(|&(_, is_marked)| is_marked);
        marked.map(|(line, _)| line).collect::<Vec<_>>().join("|")
    };
    assert!(marked("distance.rs:square").starts_with("a.x.abs_diff("));
    assert!(marked("lists.rs:remove_first").ends_with("?;|Some(list.remove(index))"));
    assert_eq!(marked("dllist/mod.rs:to_vec"), "self.iter().cloned().collect()");
    assert_eq!(marked("digits.rs:NumberError"), "");
    assert_eq!(marked("quest/stage/mod.rs"), "");
}

#[test]
fn the_marked_lines_are_those_that_the_workshop_cuts_out() {
    for (path, chapter) in files("examples", "rs") {
        if lab::tasks(&chapter).is_empty() {
            continue;
        }
        let directive = format!("{{{{#include {}}}}}", path.file_name().unwrap().display());
        let listing = expand(&path, &directive).unwrap();
        let shown = marked_lines(&listing).into_iter().filter(|&(_, is_marked)| !is_marked);
        let shown: Vec<&str> = shown.map(|(line, _)| line).collect();

        let starter = lab::starter(&chapter);
        let (mut given, mut is_task) = (Vec::new(), false);
        for line in starter.lines().map(str::trim).rev() {
            is_task = line == "todo!()" || is_task && line.starts_with("// ");
            given.splice(..0, (!is_task).then_some(line));
        }
        assert_eq!(shown, given, "{}", path.display());
    }
}

#[test]
fn no_listing_in_the_book_leaves_a_line_of_an_answer_unmarked() {
    let mut marked = 0;
    for (page, text) in pages() {
        for directive in text.lines() {
            let Some(target) = directive.strip_prefix("{{#include ../../examples/") else {
                continue;
            };
            let file = root().join("examples").join(target.split([':', '}']).next().unwrap());
            let starter = lab::starter(&fs::read_to_string(file).unwrap());
            for (line, is_marked) in marked_lines(&expand(&page, directive).unwrap()) {
                assert!(is_marked || starter.contains(line), "{directive} shows {line}");
                marked += usize::from(is_marked);
            }
        }
    }
    assert!(marked > 0);
}
