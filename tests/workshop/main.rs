//! `gridquest workshop`. The tests that need a compiler take minutes:
//! `cargo test --test workshop -- --ignored`

#![cfg(feature = "cli")]

#[path = "../common/command.rs"]
mod command;
mod folder;

mod commands;
mod labs;
mod projects;
mod proofs;
mod race;
mod released;
