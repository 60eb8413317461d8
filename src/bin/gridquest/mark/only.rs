//! `--only`: which exercises are marked.

use crate::exercise::{Course, Exercise, Kind};
use crate::outcome::Outcome;

/// All that any of the words names, or with no words all there are.
pub fn select<'a>(course: &'a Course, words: &[String]) -> Outcome<Vec<&'a Exercise>> {
    let mut names = Vec::new();
    for word in words {
        let named = named(course, word.trim()).map_err(|why| format!("--only: {why}"))?;
        names.extend(named.into_iter().map(|exercise| &exercise.name));
    }
    Ok(course
        .exercises
        .iter()
        .filter(|one| words.is_empty() || names.contains(&&one.name))
        .collect())
}

fn named<'a>(course: &'a Course, word: &str) -> Outcome<Vec<&'a Exercise>> {
    if let Some(kind) = Kind::ALL.into_iter().find(|kind| format!("{kind}s") == word.to_lowercase())
    {
        return Ok(course.of_kind(kind).collect());
    } else if word.starts_with(char::is_alphabetic) {
        return Ok(vec![course.find(word)?]);
    }
    let (first, last) = word.split_once('-').unwrap_or((word, word));
    let chapters = course.of_kind(Kind::Lab).count();
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(_), Ok(last)) if last > chapters => {
            Err(format!("there is no chapter {last}. The last is {chapters}").into())
        }
        (Ok(first), Ok(last)) if 1 <= first && first <= last => {
            Ok(course.exercises.iter().filter(|one| (first..=last).contains(&one.chapter)).collect())
        }
        _ => Err(format!(
            "{word:?} names nothing. Write a chapter, as in 6, or the first and the last, as in 19-23"
        )
        .into()),
    }
}
