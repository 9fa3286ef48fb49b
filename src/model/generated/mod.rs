//! What comes from `description/`.

#[rustfmt::skip]
pub mod kind;
#[rustfmt::skip]
pub mod profile;
#[rustfmt::skip]
pub mod state;
