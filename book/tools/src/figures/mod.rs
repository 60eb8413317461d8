//! The book's figures. They are drawn by code, so their numbers come from the library.

mod canvas;
mod lessons;
mod sonar;
mod submarines;
#[allow(dead_code)]
mod window;

pub use canvas::escape;

/// A figure's name, and what draws it.
type Figure = (&'static str, fn() -> String);

/// The figure of this name, as HTML.
pub fn draw(name: &str) -> Result<String, String> {
    let mut figures = [lessons::FIGURES, sonar::FIGURES, submarines::FIGURES].into_iter().flatten();
    let (_, draw) = figures
        .find(|figure| figure.0 == name)
        .ok_or(format!("there is no figure named {name:?}"))?;
    Ok(draw())
}
