//! The `cocos-rs` tool, run as a user runs it, on a toy engine.
#![cfg(feature = "tool")]

mod android;
mod axmol;
mod cargo;
#[path = "../../src/bin/cocos-rs/catalog/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the toy engine needs only the files and the classes")]
mod catalog;
mod check;
mod cmake;
mod cocostudio;
mod forks;
mod game_code;
mod harmless_text;
mod hidden_patches;
mod old_engine;
mod patches;
mod released;
mod replay;
mod strict;
mod toy;
mod write;
