//! What the index of the search holds. `book/web/tests` has what a search finds in it.

use gridquest_book::expand;
use gridquest_book::search::sections;

use crate::pages::{pages, root};

const PAGE: &str = "# 26. A\\*

## Again

{{#leader 2 They will say seven.}}

A **closure** and
an `if let`.

| word | meaning |
|---|---|
| heap | A tree. |

```sh
cargo run
```

<details><summary>Answer</summary>

It prints `8`.

</details>

- The end.

## Again
";

#[test]
fn text_is_sorted_by_the_part_that_it_plays() {
    let sections = sections(&expand(&root().join("book/src/page.md"), PAGE).unwrap());
    let ids: Vec<&str> = sections.iter().map(|section| section.id.as_str()).collect();
    assert_eq!(ids, ["26-a", "again", "again-1"]);
    assert_eq!(sections[0].heading, "26. A*");

    let section = &sections[1];
    let prose = "A closure and an if let.\nword · meaning\nheap · A tree.\nThe end.\n";
    assert_eq!(section.prose, prose);
    assert_eq!(section.terms, "closure\n");
    assert_eq!(section.code, "if let\n");
    assert_eq!(section.listings, "cargo run\n");
    assert_eq!(section.answers, "8\nIt prints 8.\n");
}

#[test]
fn the_leaders_notes_and_the_quizzes_add_nothing_to_the_index() {
    let is_kept = |line: &&str| {
        !["{{#leader", "{{#quiz", "{{#review"].iter().any(|start| line.starts_with(start))
    };
    for (page, text) in pages() {
        let index = |text: &str| format!("{:?}", sections(&expand(&page, text).unwrap()));
        let lines: Vec<&str> = text.lines().filter(is_kept).collect();
        assert_eq!(index(&text), index(&lines.join("\n")), "{}", page.display());
    }
}
