//! The room, through its calls. These need Rust's WebAssembly target, Linux and the sandbox.

mod access;
mod board;
mod client;
mod jobs;
#[path = "../../../../tests/common/old_kernel.rs"]
mod old_kernel;
mod work;

use client::Room;
use tempfile::TempDir;

/// A new room, and the folder around its own, which is `class`.
fn fresh() -> (Room, TempDir) {
    let parent = tempfile::tempdir().unwrap();
    (Room::open(&parent.path().join("class")), parent)
}
