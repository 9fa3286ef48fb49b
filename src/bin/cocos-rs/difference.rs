//! One way in which a unit differs from a release.

use crate::item::Item;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Edited,
    Missing,
    Reordered,
    /// A field, or a macro call that may hold one.
    AddedData,
    AddedOverride,
    /// A macro, function or overload that the unit's code would now use.
    AddedInUse,
    /// Added code that uses fields in which Rust keeps its own data.
    AddedIntruder,
    /// An `#include` whose file cannot be found or read.
    Unread,
    /// A comment's end may take in the next line, or may not.
    Doubtful,
}

pub struct Difference {
    pub change: Change,
    pub role: String,
    pub full_name: String,
    /// The path under `cocos/`.
    pub file: String,
    pub line: Option<usize>,
}

impl Difference {
    pub fn at(item: &Item, change: Change) -> Self {
        let change = if item.is_doubtful() { Change::Doubtful } else { change };
        let (role, file) = (item.role.noun().to_owned(), item.file.to_owned());
        Self { change, role, full_name: item.full_name(), file, line: Some(item.line()) }
    }
}
