//! Plausible wrong answers, which the checks of the labs must reject.

mod binary_sudoku;
mod dllist;
mod sonar;
mod submarines;

/// The lab, the task, a piece of the solution, and what replaces it.
pub type WrongAnswer = (usize, &'static str, &'static str, &'static str);

pub fn all() -> Vec<WrongAnswer> {
    [binary_sudoku::ANSWERS, dllist::ANSWERS, sonar::ANSWERS, submarines::ANSWERS].concat()
}
