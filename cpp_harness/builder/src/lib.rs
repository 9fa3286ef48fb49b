//! Builds a program against the stand-in engine, the adapter and the library as it ships.

mod cache;
mod library;
mod options;
mod program;

use std::path::{Path, PathBuf};

pub use self::library::build as library;
pub use self::options::Options;
pub use self::program::build as program;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub fn in_repo(path: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    root.expect("this package lies in cpp_harness/builder").join(path)
}
