//! The engine's calls that gameplay in Rust can make: each entry of `description/calls/` as a Rust method and a C++ function.

mod cpp;
mod entries;
mod rust;
mod signature;

use std::path::Path;

use self::entries::Topic;
use super::Result;

pub fn files(folder: &Path) -> Result<[(String, String); 2]> {
    let topics = Topic::read_all(folder)?;
    Ok([
        ("include/cocos_rs_calls.inl".into(), cpp::file(&topics)?),
        ("src/api/calls/generated.rs".into(), rust::file(&topics)),
    ])
}
