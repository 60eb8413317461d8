//! Plausible wrong answers, which the checks of the labs must reject.

mod benchmark;
mod binary_sudoku;
mod dllist;
mod quest;
mod sonar;
mod submarines;

/// The lab, the task, a piece of the solution, and what replaces it.
pub type WrongAnswer = (usize, &'static str, &'static str, &'static str);

pub fn all() -> Vec<WrongAnswer> {
    [
        benchmark::ANSWERS,
        binary_sudoku::ANSWERS,
        dllist::ANSWERS,
        quest::ANSWERS,
        sonar::ANSWERS,
        submarines::ANSWERS,
    ]
    .concat()
}
