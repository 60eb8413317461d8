//! Checks for challenge 30.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::yours;
use crate::check::*;

/// Text of few letters, so that long pieces fit.
fn texts(longest: usize) -> impl Strategy<Value = String> {
    vec(select(vec!['a', 'b', 'n', 'A', 'N', 'x', ' ']), 0..longest).prop_map(String::from_iter)
}

/// Where the piece starts on the page, and its length.
type Span = (usize, usize);

/// Lays the message under each place of the page, and counts the characters that agree.
fn best_span(page: &str, message: &str) -> Option<Span> {
    let span = |start: usize| {
        let pairs = page.bytes().skip(start).zip(message.bytes());
        (start, pairs.take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count())
    };
    (0..page.len()).rev().map(span).filter(|span| span.1 > 0).max_by_key(|span| span.1)
}

fn spans(page: &str, message: &str) -> Vec<Span> {
    if message.is_empty() {
        return Vec::new();
    }
    let first = best_span(page, message);
    let rest = spans(page, &message[first.map_or(1, |span| span.1)..]);
    first.into_iter().chain(rest).collect()
}

fn cut(page: &str, spans: impl IntoIterator<Item = Span>) -> Vec<&str> {
    spans.into_iter().map(|(start, length)| &page[start..][..length]).collect()
}

/// The pieces must have the right text, and lie at the right addresses.
fn same_slices(expected: &[&str], got: &[&str]) -> Result<(), Wrong> {
    same(format!("{expected:?}"), format!("{got:?}"))?;
    if expected.iter().zip(got).all(|(a, b)| std::ptr::eq(*a, *b)) {
        return Ok(());
    }
    wrong("slices of the page, each where it first stands", "the same text from somewhere else")
}

pub mod clip {
    use super::*;

    // Wanted: a function `clip` that takes two `&str`s, and returns a slice in an `Option`.
    fn _with_literals() -> Option<&'static str> {
        yours::clip("", "")
    }

    // Wanted: a `clip` for any page, whose result can still be used when the message is gone.
    fn clip(page: &str, message: String) -> Option<&str> {
        yours::clip(page, &message)
    }

    /// It returns the longest piece of the page.
    pub fn check(task: Task) {
        let examples = ["harm", "corn", "r", "zoo", "", "ACORN harvests"];
        let examples = examples.map(|message| ("Acorn Harvest".to_string(), message.to_string()));
        task.check(examples, (texts(12), texts(5)), |case, (page, message)| {
            case.show(format!("clip({page:?}, {message:?})"));
            let expected = cut(&page, best_span(&page, &message)).pop();
            let got = clip(&page, message);
            same(format!("{expected:?}"), format!("{got:?}"))?;
            same_slices(expected.as_slice(), got.as_slice())
        });
    }
}

pub mod note {
    use super::*;

    // Wanted: a struct `Note` with a function `new` that borrows any `&str`, not only a literal.
    fn _new(page: String) {
        let _note = yours::Note::new(page.as_str());
    }

    // Wanted: a method `spell` that takes a `&str`, and changes the note in place.
    fn _spell() {
        yours::Note::spell(&mut yours::Note::new(""), "");
    }

    // Wanted: a method `finish` that takes the note by value, and returns a `Vec` of slices of the
    // page.
    fn _finish(page: &str) -> Vec<&str> {
        yours::Note::finish(yours::Note::new(page))
    }

    // Wanted: a `spell` that borrows the note only during the call, so that it can be called again.
    fn _spell_twice() {
        let mut note = yours::Note::new("");
        note.spell("");
        note.spell("");
    }

    // Wanted: a `spell` whose message need not live as long as the page, or the note.
    fn pieces(page: &str, messages: Vec<String>) -> Vec<&str> {
        let mut note = yours::Note::new(page);
        for message in messages {
            note.spell(&message);
        }
        note.finish()
    }

    /// It spells each message with slices of the page.
    pub fn check(task: Task) {
        let examples = [&["harvest corn"][..], &[], &["zero"], &["vest", "or"]];
        let examples = examples.map(|messages| {
            ("Acorn Harvest".to_string(), messages.iter().map(|text| text.to_string()).collect())
        });
        task.check(examples, (texts(10), vec(texts(6), 0..3)), |case, (page, messages)| {
            let calls: String = messages.iter().map(|text| format!(", spell({text:?})")).collect();
            case.show(format!("Note::new({page:?}){calls}, finish()"));
            let expected = cut(&page, messages.iter().flat_map(|message| spans(&page, message)));
            same_slices(&expected, &pieces(&page, messages))
        });
    }
}

pub mod best_note {
    use super::*;

    // Wanted: a function `best_note` that takes a `&[&str]` and a `&str`, and returns a `Vec` of
    // slices of a page, which outlast what was typed.
    fn best_note(pages: &[String], typed: String) -> Vec<&str> {
        let pages: Vec<&str> = pages.iter().map(String::as_str).collect();
        yours::best_note(&pages, &typed)
    }

    /// It spells the letters in the fewest pieces.
    pub fn check(task: Task) {
        let pages = || vec!["a tin nut".to_string(), "NUTS IN A TIN".to_string()];
        let examples = ["nuts", "a nut!", "t i n"].map(|typed| (pages(), typed.to_string()));
        task.check(examples, (vec(texts(8), 0..6), texts(6)), |case, (pages, typed)| {
            case.show(format!("best_note({pages:?}, {typed:?})"));
            let letters: String = typed.chars().filter(char::is_ascii_alphabetic).collect();
            let mut notes: Vec<Vec<&str>> =
                pages.iter().map(|page| cut(page, spans(page, &letters))).collect();
            notes.sort_by_key(Vec::len);
            same_slices(notes.first().map_or(&[], Vec::as_slice), &best_note(&pages, typed))
        });
    }
}
