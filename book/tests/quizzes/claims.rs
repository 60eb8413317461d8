//! What a question or a choice says that a program does, and whether that is so.

use gridquest_book::quiz::Question;

use crate::batch::{Outcome, outcomes};

struct Claim {
    /// The program, with the changes that the claim makes to it.
    program: String,
    /// `runs`, `panics`, `error`, an error's code, or `prints` and its lines, each as code.
    outcome: String,
}

pub fn program(question: &Question) -> Option<&str> {
    Some(question.text.split_once("```rust\n")?.1.split_once("```")?.0)
}

/// The pieces of code in a text, up to the first colon or full stop between them.
fn code_in(text: &str) -> Vec<&str> {
    let pieces: Vec<&str> = text.split('`').collect();
    let pairs = pieces.chunks_exact(2).take_while(|pair| !pair[0].contains([':', '.']));
    pairs.map(|pair| pair[1]).collect()
}

impl Claim {
    /// The claim of a comment, or else the one that the words start with.
    fn new(program: &str, comment: Option<&str>, words: &str) -> Result<Claim, String> {
        let text = match comment {
            Some(comment) => comment,
            None if words.starts_with("It prints `") => &words["It ".len()..],
            None if words.starts_with("It panics") => "panics",
            None if words.starts_with("It does not compile") => "error",
            None => return Err(format!("{words:?} makes no claim")),
        };
        let mut program = program.to_string();
        let mut outcome = text;
        if text.starts_with("with `") {
            let end = text.find("`: ").ok_or(format!("{text:?} has no outcome"))?;
            outcome = &text[end + "`: ".len()..];
            for pair in code_in(text).chunks(2) {
                if pair.len() != 2 || program.matches(pair[0]).count() != 1 {
                    return Err(format!("{text:?} must change what stands there once"));
                }
                program = program.replace(pair[0], pair[1]);
            }
        }
        let is_known = ["runs", "panics", "error"].contains(&outcome)
            || outcome.starts_with("prints `")
            || (outcome.starts_with("E0") && outcome.len() == 5);
        let claim = Claim { program, outcome: outcome.to_string() };
        if is_known { Ok(claim) } else { Err(format!("{outcome:?} is no outcome")) }
    }

    fn holds(&self, outcome: &Outcome) -> bool {
        let claimed = self.outcome.as_str();
        match outcome {
            Outcome::Errors(errors) => {
                claimed == "error" || errors.iter().any(|(_, code)| code == claimed)
            }
            Outcome::Panics => claimed == "panics",
            Outcome::Prints(text) if claimed.starts_with("prints") => {
                text.lines().eq(code_in(claimed))
            }
            Outcome::Prints(_) => claimed == "runs",
        }
    }
}

/// The claims of a question, each with whether it must be true.
fn claims(question: &Question, program: &str) -> Result<Vec<(Claim, bool)>, String> {
    let mut claims = Vec::new();
    if let Some(comment) = &question.claim {
        claims.push((Claim::new(program, Some(comment), "")?, true));
    }
    for (index, choice) in question.choices.iter().enumerate() {
        let claim = Claim::new(program, choice.claim.as_deref(), &choice.text)?;
        claims.push((claim, index == question.right));
    }
    let is_exact = |claim: &Claim| !["runs", "error"].contains(&claim.outcome.as_str());
    if !claims.iter().any(|(claim, must)| *must && claim.program == program && is_exact(claim)) {
        return Err("nothing holds the program to its output or its error's code".to_string());
    }
    Ok(claims)
}

/// All that is wrong with the claims of these questions.
pub fn faults(questions: &[Question]) -> Vec<String> {
    let (mut faults, mut all) = (Vec::new(), Vec::new());
    for question in questions {
        match program(question).map(|program| claims(question, program)) {
            Some(Ok(claims)) => all.extend(claims.into_iter().map(|claim| (&question.id, claim))),
            Some(Err(why)) => faults.push(format!("{}: {why}", question.id)),
            None => {}
        }
    }
    let mut programs: Vec<String> = all.iter().map(|(_, (c, _))| c.program.clone()).collect();
    programs.sort();
    programs.dedup();
    let outcomes = outcomes(&programs);
    for (id, (claim, must_hold)) in all {
        let outcome = &outcomes[programs.binary_search(&claim.program).unwrap()];
        if claim.holds(outcome) != must_hold {
            let verdict = if must_hold { "is false" } else { "is true too" };
            faults.push(format!("{id}: {:?} {verdict}: {outcome:?}", claim.outcome));
        }
    }
    faults
}
