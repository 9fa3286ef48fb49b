//! The `cocos-rs` tool, run as a user runs it, on a toy engine.
#![cfg(feature = "tool")]

mod android;
mod check;
mod cmake;
mod patches;
mod toy;
mod write;
