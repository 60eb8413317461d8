//! Checks for challenge 21.

use std::error::Error;
use std::num::ParseIntError;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::yours;
use crate::check::*;

/// Mostly good notes, and some with a fault.
fn words() -> impl Strategy<Value = String> {
    let pitches = select("cdefgabcdefgabhC2é".chars().collect::<Vec<char>>());
    let beats = select(vec!["1", "2", "3", "4", "7", "8", "0", "9", "12", "300", "", "x", "-1"]);
    (pitches, beats).prop_map(|(pitch, beats)| format!("{pitch}{beats}"))
}

/// The pitch and beats of a word, or the name of its error.
fn read(word: &str) -> Result<(char, u32), String> {
    let mut letters = word.chars();
    match (letters.next(), letters.as_str().parse::<u32>()) {
        (None, _) => Err("Empty".to_string()),
        (Some(pitch @ 'a'..='g'), Ok(beats @ 1..=8)) => Ok((pitch, beats)),
        (Some('a'..='g'), Ok(beats)) => Err(format!("OutOfRange({beats})")),
        (Some('a'..='g'), Err(_)) => Err("NotANumber(..)".to_string()),
        (Some(other), _) => Err(format!("UnknownPitch({other:?})")),
    }
}

pub mod noteerror {
    use super::*;

    // Wanted: an enum `NoteError` with just the variants `Empty`, `UnknownPitch` with a `char`,
    // `NotANumber` with a `ParseIntError`, and `OutOfRange` with a `u32`.
    fn variants(pitch: char, cause: ParseIntError, beats: u32) -> [yours::NoteError; 4] {
        use yours::NoteError::{Empty, NotANumber, OutOfRange, UnknownPitch};
        [Empty, UnknownPitch(pitch), NotANumber(cause), OutOfRange(beats)]
    }

    pub fn name(error: &yours::NoteError) -> String {
        match error {
            yours::NoteError::Empty => "Empty".to_string(),
            yours::NoteError::UnknownPitch(pitch) => format!("UnknownPitch({pitch:?})"),
            yours::NoteError::NotANumber(_) => "NotANumber(..)".to_string(),
            yours::NoteError::OutOfRange(beats) => format!("OutOfRange({beats})"),
        }
    }

    // Wanted: a `NoteError` that implements `Display`, so that `{}` can show it.
    fn message(error: &yours::NoteError) -> String {
        format!("{error}")
    }

    // Wanted: a `NoteError` that implements `Error`, so that it can go into a `Box<dyn Error>`.
    fn _boxed(error: yours::NoteError) -> Box<dyn Error> {
        Box::new(error)
    }

    // Wanted: a conversion from `ParseIntError` to `NoteError`, of the kind that `?` uses.
    fn convert(cause: ParseIntError) -> yours::NoteError {
        cause.into()
    }

    /// Each error has a message and a failed parse converts.
    pub fn check(task: Task) {
        let random = (select(vec!['x', 'q', 'Z', '%']), 9..500_u32);
        task.check([('Z', 12)], random, |case, (pitch, beats)| {
            let cause = "x".parse::<u32>().unwrap_err();
            case.show("the NoteError that is made from a ParseIntError".to_string());
            same("NotANumber(..)", name(&convert(cause.clone())))?;

            let facts = [String::new(), pitch.to_string(), String::new(), beats.to_string()];
            let mut messages = Vec::new();
            for (error, fact) in variants(pitch, cause, beats).iter().zip(facts) {
                case.show(format!("the message of NoteError::{}", name(error)));
                let text = message(error);
                if text.trim().is_empty() || messages.contains(&text) {
                    return wrong("a message that no other variant has", format!("{text:?}"));
                }
                if !text.contains(&fact) {
                    return wrong(format!("a message with {fact} in it"), format!("{text:?}"));
                }
                messages.push(text);
            }
            Ok(())
        });
    }
}

pub mod parse_note {
    // Wanted: the error type of task 1.
    use super::noteerror::name;
    use super::*;

    // Wanted: a function `parse_note` that takes a `&str`, and returns a `Result` with a `Note` or
    // a `NoteError`.
    fn parse_note(word: &str) -> Result<(char, u32), String> {
        let result: Result<yours::Note, yours::NoteError> = yours::parse_note(word);
        result.map(|note| (note.pitch, note.beats)).map_err(|error| name(&error))
    }

    fn shown(result: Result<(char, u32), String>) -> String {
        match result {
            Ok((pitch, beats)) => format!("Ok(Note {{ pitch: {pitch:?}, beats: {beats} }})"),
            Err(name) => format!("Err({name})"),
        }
    }

    /// A word gives a note or its first error.
    pub fn check(task: Task) {
        let examples = ["g2", "c1", "b8", "", "h2", "c", "cx", "c0", "c9", "c12", "hx", "é2"];
        task.check(examples.map(String::from), words(), |case, word| {
            case.show(format!("parse_note({word:?})"));
            same(shown(read(&word)), shown(parse_note(&word)))
        });
    }
}

pub mod parse_tune {
    // Wanted: the error type of task 1.
    use super::noteerror::name;
    use super::*;

    // Wanted: a function `parse_tune` that takes a `&str`, and returns a `Result<Tune, TuneError>`,
    // with both of those types as they were given.
    fn parse_tune(text: &str) -> String {
        match yours::parse_tune(text) {
            Ok(yours::Tune { title, notes }) => {
                tune(&title, notes.iter().map(|note| (note.pitch, note.beats)).collect())
            }
            Err(yours::TuneError::NoTitle) => "Err(NoTitle)".to_string(),
            Err(yours::TuneError::BadNote { position, cause }) => bad_note(position, &name(&cause)),
        }
    }

    fn tune(title: &str, notes: Vec<(char, u32)>) -> String {
        format!("Ok, with the title {title:?} and the notes {notes:?}")
    }

    fn bad_note(position: usize, cause: &str) -> String {
        format!("Err(BadNote {{ position: {position}, cause: {cause} }})")
    }

    /// An error keeps its cause and its position.
    pub fn check(task: Task) {
        let examples = [(true, "c1 g2"), (false, "c1"), (true, "h1"), (true, "c1 d1 e9 x")];
        let examples = examples.map(|(titled, text)| (titled, text.to_string()));
        let random = (any::<bool>(), vec(words(), 0..5).prop_map(|words| words.join(" ")));
        task.check(examples, random, |case, (titled, words)| {
            let text = if titled { format!("Song: {words}") } else { words.clone() };
            case.show(format!("parse_tune({text:?})"));
            let results: Vec<_> = words.split_whitespace().map(read).collect();
            let expected = match results.iter().position(Result::is_err) {
                _ if !titled => "Err(NoTitle)".to_string(),
                Some(index) => bad_note(index + 1, results[index].as_ref().unwrap_err()),
                None => tune("Song", results.into_iter().flatten().collect()),
            };
            same(expected, parse_tune(&text))
        });
    }
}
