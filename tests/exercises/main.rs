//! Doing, judging and marking the exercises. Most tests that need a compiler are slow:
//! `cargo test --test exercises -- --ignored`

#![cfg(feature = "cli")]

#[path = "../common/command.rs"]
mod command;
mod folder;

mod bots;
mod challenges;
mod class;
mod commands;
mod computer;
mod errors;
mod faults;
mod files;
mod labs;
#[cfg(target_os = "linux")]
#[path = "../common/old_kernel.rs"]
mod old_kernel;
mod own_crate;
mod projects;
mod proofs;
mod race;
mod released;
mod sandbox;
mod teacher;
