//! How a command ends.

use std::fmt::Display;
use std::path::Path;

/// An error is a sentence for the user.
pub type Result<T> = std::result::Result<T, String>;

pub fn cannot<E: Display>(verb: &str, path: &Path) -> impl FnOnce(E) -> String {
    move |cause| format!("cannot {verb} {}: {cause}", path.display())
}

/// What a command prints, and its exit status.
pub struct CommandOutput {
    pub text: String,
    pub status: u8,
}
