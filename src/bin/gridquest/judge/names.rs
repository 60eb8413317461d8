//! What is said in place of an error in the checks, whose code means nothing to a learner.

use super::items::{Item, all_items, tokens};
use super::submission::Submission;
use crate::compiler::Diagnostic;
use crate::text::{nearest, wrap};

/// "Did you mean", if the name that a check misses is nearly one that the learner has defined.
pub fn near_miss(submission: &Submission, error: &Diagnostic) -> Option<String> {
    let wanted = error.span.rsplit("::").next()?;
    let (given, own) = (tokens(&submission.exercise.starter)?, tokens(&submission.code())?);
    let is_task = |word: &String| submission.exercise.tasks.iter().any(|task| task.name == *word);
    let keywords = ["fn", "struct", "enum", "trait", "type", "const"];
    let defined = own.windows(2).filter(|two| keywords.contains(&&*two[0])).map(|two| &two[1]);
    let typed = defined.filter(|word| !given.contains(word) && !is_task(word));
    let found = nearest(wanted, typed.map(String::as_str))?;
    Some(format!("Your file has `{found}`. Did you mean `{wanted}`?"))
}

/// These errors, as far as they are in the learner's files. If none is, what they have changed.
pub fn own_errors(submission: &Submission, errors: &[Diagnostic]) -> Vec<Diagnostic> {
    let own = Vec::from_iter(errors.iter().filter(|error| error.is_learners()).cloned());
    let Some(first) = errors.first().filter(|_| own.is_empty()) else {
        return own;
    };
    let (starter, now) = (&submission.exercise.starter, all_items(&submission.code()));
    let is_kept = |given: &Item| now.iter().any(|item| item.interface() == given.interface());
    let changed = all_items(starter).into_iter().find(|given| !is_kept(given)).map(|given| {
        let end = if given.function_name().is_some() { given.body_start } else { given.bytes.end };
        let lines = starter[given.bytes.start..end].lines().filter(|line| !line.contains("///"));
        format!("This was changed or removed:\n\n{}", Vec::from_iter(lines).join("\n"))
    });
    let rule = "The checks need each name, `pub` and type that you were given to stay as it was.";
    let parts = [near_miss(submission, first), Some(wrap(rule)), changed];
    vec![Diagnostic::refusal(Vec::from_iter(parts.into_iter().flatten()).join("\n"))]
}
