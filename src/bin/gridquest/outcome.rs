//! How a command ends.

use std::error::Error;
use std::process::ExitCode;

/// An error is bad input or a fault of the computer, and ends the program with status 2.
pub type Outcome<T = ExitCode> = Result<T, Box<dyn Error + Send + Sync>>;
