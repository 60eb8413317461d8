//! The rules of a task that no run can show: that it uses no loop, or that its fields are private.

use super::items::{Item, all_items};

/// The first of these phrases that a task's code has, or a helper that it uses, however indirectly.
/// A phrase is a word, or a call such as `list.clone`.
///
/// `own` are the items that the task asks for. `helpers` are the files' other items that the
/// learner wrote, and that belong to no other task.
pub fn first_used<'a>(phrases: &'a str, own: Vec<&Item>, helpers: &[Item]) -> Option<&'a str> {
    let (mut used, mut unused): (_, Vec<&Item>) = (own, helpers.iter().collect());
    let mut next = 0;
    while let Some(&item) = used.get(next) {
        let is_named = |helper: &mut &Item| helper.name().is_some_and(|name| item.mentions(name));
        used.extend(unused.extract_if(.., is_named));
        next += 1;
    }
    phrases.split_whitespace().find(|phrase| {
        let words = phrase.replace('.', " . ");
        let words: Vec<&str> = words.split(' ').collect();
        used.iter().any(|item| item.words.windows(words.len()).any(|found| found == words))
    })
}

/// Has a struct of this name a field that code outside its module can reach?
pub fn has_public_field(file: &str, name: &str) -> bool {
    all_items(file).iter().any(|item| {
        let start = item.words.windows(2).position(|two| two == ["struct", name]);
        let fields = &item.words[start.unwrap_or(item.words.len())..];
        let is_public =
            |words: &[String]| words[0] == "pub" && words[1..] != ["Parenthesis", "self"];
        item.name() == Some(name) && fields.windows(3).any(is_public)
    })
}
