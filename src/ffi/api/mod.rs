//! The handle API of `include/cocos_rs.h`: the Rust API, with every argument checked.
//!
//! # Safety
//! The functions that take pointers rest on the rules in `conventions.h`, which heads the header: a pointer is null or
//! valid for the length given, and a callback may be called with its `user` until that is freed.
#![allow(unsafe_op_in_unsafe_fn, reason = "an entry point passes its caller's promise on, and does nothing else")]
#![allow(clippy::unit_arg, reason = "`Ok(call())` keeps an entry point to one line")]

mod arguments;
mod composites;
mod director;
mod drawing;
pub(super) mod handles;
mod instants;
mod intervals;
mod motion;
mod nodes;
mod objects;
mod own_actions;
mod own_nodes;
mod properties;
pub(super) mod results;
mod runs;
mod stage;
mod timers;
mod tweens;
mod user;
