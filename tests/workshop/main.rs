//! `gridquest workshop`. The tests that need a compiler take minutes:
//! `cargo test --test workshop -- --ignored`

#![cfg(feature = "cli")]

#[path = "../common/command.rs"]
mod command;
mod folder;

mod challenges;
mod class;
mod commands;
mod errors;
mod faults;
mod labs;
mod own_crate;
mod projects;
mod proofs;
mod race;
mod released;
