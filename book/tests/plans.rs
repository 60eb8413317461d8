//! The leader's plans take their minutes from the pages, and must fit their length.

use std::fs;
use std::path::PathBuf;

use gridquest_book::expand;

use crate::pages::root;

fn leaders() -> PathBuf {
    root().join("book/src/leaders.md")
}

#[test]
fn a_plan_adds_up_the_notes_of_a_page_and_is_refused_if_they_do_not_fit() {
    let folder = tempfile::tempdir().unwrap();
    let page = "# One\n## A\n{{#leader 3 a}}\n## The lab\n{{#leader 10 b}}\n\
        ## The challenge\n{{#leader 20 c}}\n## More\n{{#leader 4 d}}\n";
    fs::write(folder.path().join("chapter1.md"), page).unwrap();
    let meeting = |length| {
        let plan =
            format!("{{{{#meeting {length} chapter 1; 5 a break; lab 1; home challenge 1}}}}");
        expand(&folder.path().join("leaders.md"), &plan)
            .map(|text| text.replace("(chapter1.md)", ""))
    };
    let expected =
        "1. [chapter 1] (7), a break (5), [lab 1] (10). *At home:* [challenge 1] (20).\n";
    assert_eq!(meeting(22).unwrap(), expected);
    assert!(meeting(21).unwrap_err().contains("takes 22 minutes, but has only 21"));
}

#[test]
fn a_route_adds_up_ranges_of_chapters_and_counts_a_quiz_apart() {
    let folder = tempfile::tempdir().unwrap();
    let page = "# One\n## A\n{{#leader 40 a}}\n## The quiz\n{{#leader 6 b}}\n";
    for name in ["chapter1.md", "chapter2.md"] {
        fs::write(folder.path().join(name), page).unwrap();
    }
    let route = "{{#route 120 Read = chapter 1-2; Ask = quiz 1-2 + quiz 1}}";
    let table = expand(&folder.path().join("start.md"), route).unwrap();
    assert!(table.contains("| 80 | Read |\n| 18 | Ask |\n| **98** | **about 2 hours** |"));
}

#[test]
fn the_full_course_fits_and_has_every_exercise_once() {
    let page = expand(&leaders(), &fs::read_to_string(leaders()).unwrap()).unwrap();
    let meetings: String = page.lines().filter(|line| line.starts_with("1. [")).collect();
    let chapters =
        (1..).take_while(|n| leaders().with_file_name(format!("chapter{n}.md")).exists());
    let steps = chapters.flat_map(|n| {
        let drill = leaders().with_file_name(format!("drill{n}.md")).exists().then_some("drill");
        let kinds = ["chapter", "quiz", "lab", "challenge"].into_iter().chain(drill);
        kinds.map(move |kind| format!("{kind} {n}"))
    });
    for step in steps
        .chain(["minesweeper", "life", "sokoban", "ladder"].map(|name| format!("project {name}")))
    {
        assert_eq!(meetings.matches(&format!("[{step}]")).count(), 1, "{step}");
    }
}
