//! `gridquest workshop check` builds a challenge here, together with its checks.
//! Under plain `cargo test` this program is empty.

#![allow(unexpected_cfgs)]

#[cfg(checking)]
include!("../.gridquest/local/challenge.rs");
