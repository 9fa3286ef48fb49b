//! The result of `cocos-rs compare`, before it is put into words.

use super::explanation::Explanation;
use super::hello::Build;
use super::pass::{Pass, Side};

/// All that the replays have shown. If the game is not repeatable, both sides are A.
pub struct GameComparison<'a> {
    pub is_repeatable: bool,
    pub sides: [Side<'a>; 2],
    pub builds: [Build; 2],
    pub pass: Pass,
    /// `None` unless A and B were compared and differ.
    pub explanation: Option<Explanation>,
}
