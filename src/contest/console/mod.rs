//! Playing and watching in the console.

mod play;
mod text;
mod watch;
