//! Building code that is not trusted, in the sandbox. It knows no exercise.
//!
//! Cargo's settings, the user's and the folder's, have no say in what is built. Only the choice of
//! a linker is taken from the environment.

mod cache;
mod crates;
mod diagnostic;
mod library;
mod package;
mod toolchain;

pub use diagnostic::{Build, Diagnostic};
pub use library::UNUSED_IS_ALLOWED;
pub use package::Profile;
pub use toolchain::Compiler;
