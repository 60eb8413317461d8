//! The book's figures. They are drawn by code, so their numbers come from the library.

mod binary_sudoku;
mod canvas;
mod contest;
mod dllist;
mod lessons;
mod memory;
mod quest;
mod searches;
mod sonar;
mod speed;
mod submarines;
mod window;

pub use canvas::escape;
pub use memory::draw_steps;

/// A figure's name, and what draws it.
type Figure = (&'static str, fn() -> String);

/// The figures of every part.
const PARTS: &[&[Figure]] = &[
    lessons::FIGURES,
    sonar::FIGURES,
    submarines::FIGURES,
    binary_sudoku::FIGURES,
    dllist::FIGURES,
    quest::FIGURES,
    searches::FIGURES,
    speed::FIGURES,
    contest::arena::FIGURES,
    contest::bots::FIGURES,
];

/// The figure of this name, as HTML.
pub fn draw(name: &str) -> Result<String, String> {
    let found = PARTS.iter().copied().flatten().find(|figure| figure.0 == name);
    let (_, draw) = found.ok_or(format!("there is no figure named {name:?}"))?;
    Ok(draw())
}
