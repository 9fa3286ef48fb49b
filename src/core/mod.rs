//! All behaviour, generic over a host. Each part imports only those before it: `scheduler`, `tree`,
//! `action`, `manager`, `components`, `dispatcher`, `studio`, `control`, `director`, `plan`.
//! A part's shortcuts lie in its `fast` module.

pub mod action;
pub mod components;
pub mod control;
pub mod director;
pub mod dispatcher;
pub mod game;
pub mod inspector;
pub mod manager;
pub mod plan;
pub mod scheduler;
pub mod studio;
pub mod tree;
pub mod visit;
