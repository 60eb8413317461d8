//! The quizzes are true, fair, and of the shape that the course promises.

mod claims;

use std::collections::HashSet;
use std::fs;
use std::process::Command;

use gridquest_book::quiz::{Question, parse};

use crate::pages::root;

const SAMPLE: &str = "\
## sum

What does this print?

```rust
fn main() {
    println!(\"{}\", 1 + 2);
}
```

- [x] It prints `3`: it adds.

  It does.

- [ ] It does not compile: it needs `1.0`.

  It does not.

## fix

Why does this not compile?

```rust
fn main() {
    let air = 5;
    air -= 1;
}
```
<!-- E0384 -->

- [ ] It has no type. <!-- with `air =` as `air: u8 =`: runs -->

  It has.

- [x] It has no `mut`. <!-- with `let` as `let mut`: runs -->

  It needs one.
";

fn quizzes() -> Vec<Vec<Question>> {
    let read = |chapter| {
        let file = root().join(format!("tests/course/chapter{chapter}/quiz.md"));
        Some(parse(chapter, &fs::read_to_string(file).ok()?).unwrap())
    };
    (1..).map_while(read).collect()
}

fn questions() -> Vec<Question> {
    quizzes().into_iter().flatten().collect()
}

/// The percentage of the questions of which this is true.
fn percentage(is_true: impl Fn(&Question) -> bool) -> usize {
    let questions = questions();
    100 * questions.iter().filter(|question| is_true(question)).count() / questions.len()
}

#[test]
fn the_right_choice_is_what_the_program_does_and_no_wrong_one_is() {
    let faults = claims::faults(&questions());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_false_answer_a_second_true_one_and_a_claim_that_holds_nothing_are_noticed() {
    let spoilt = [
        ("`3`", "`12`", "is false"),
        ("It does not compile", "It prints `3`", "is true too"),
        ("It does not compile", "It is wrong", "makes no claim"),
        ("E0384", "E0308", "is false"),
        ("<!-- E0384 -->", "", "nothing holds the program"),
        ("`air: u8 =`", "`mut air =`", "is true too"),
        ("with `let`", "with `air`", "stands there once"),
        ("`air: u8 =`: runs", "`air: u8 =`: works", "is no outcome"),
    ];
    let mut questions = parse(0, SAMPLE).unwrap();
    for (chapter, (old, new, _)) in (1..).zip(spoilt) {
        questions.extend(parse(chapter, &SAMPLE.replace(old, new)).unwrap());
    }
    let mut faults = claims::faults(&questions);
    faults.sort();
    assert_eq!(faults.len(), spoilt.len(), "{faults:#?}");
    for (fault, (_, _, expected)) in faults.iter().zip(spoilt) {
        assert!(fault.contains(expected), "{fault}");
    }
}

#[test]
fn a_badly_written_question_is_an_error_that_names_it() {
    for (old, new, expected) in [
        ("## fix", "## a fix", "a fix: a question's name"),
        ("## fix", "## fix, from chapter two", "two: that is no chapter"),
        ("[ ] It has no type", "[x] It has no type", "fix: mark just one"),
        ("\n  It needs one.", "", "fix: each choice needs an explanation"),
    ] {
        let error = parse(1, &SAMPLE.replace(old, new)).err().unwrap();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_quiz_has_three_to_five_questions_with_three_choices_or_four() {
    let mut ids = HashSet::new();
    for quiz in quizzes() {
        assert!((3..=5).contains(&quiz.len()), "{}", quiz[0].id);
        for Question { id, chapter, earlier, choices, .. } in quiz {
            assert!((3..=4).contains(&choices.len()), "{id}");
            assert!(earlier.is_none_or(|earlier| earlier < chapter), "{id}");
            assert!(ids.insert(id.clone()), "{id}");
        }
    }
}

#[test]
fn most_questions_ask_why_and_a_third_come_back_to_an_earlier_chapter() {
    assert!(percentage(|question| question.text.to_lowercase().contains("why")) > 66);
    assert!(percentage(|question| question.earlier.is_some()) >= 33);
}

/// By chance, each of these guesses is right one time in three.
#[test]
fn the_right_choice_cannot_be_guessed_by_its_place_or_its_length() {
    let longer_choices = |Question { choices, right, .. }: &Question| {
        choices.iter().filter(|choice| choice.text.len() > choices[*right].text.len()).count()
    };
    for rank in 0..3 {
        let by_place = percentage(|question| question.right == rank);
        let by_length = percentage(|question| longer_choices(question) == rank);
        assert!(by_place <= 40 && by_length <= 40, "{rank}: {by_place}% and {by_length}%");
    }
    for quiz in quizzes() {
        assert!(quiz.iter().any(|question| question.right != quiz[0].right), "{}", quiz[0].id);
    }
}

#[test]
#[ignore = "needs rustfmt"]
fn the_programs_are_formatted() {
    let folder = tempfile::tempdir().unwrap();
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.args(["--check", "--edition", "2024", "--config-path"]).arg(root());
    for question in questions() {
        if let Some(program) = claims::program(&question) {
            let file = folder.path().join(format!("{}.rs", question.id));
            fs::write(&file, program).unwrap();
            rustfmt.arg(file);
        }
    }
    let output = rustfmt.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}
