//! The `cocos-rs` tool, run as a user runs it, on a toy engine.
#![cfg(feature = "tool")]

mod android;
mod check;
mod cmake;
mod harmless_text;
mod hidden_patches;
mod patches;
mod released;
mod toy;
mod write;
