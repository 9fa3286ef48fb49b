//! How much of a file's text counts.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// Without the text that no compiler sees.
    Live,
    /// As `Live`, for a file that is only searched, in which macros may stand for any of the braces.
    Lenient,
    /// As release files of format 1 were recorded: with `#if 0`, and with only a bare `#define` as an include guard.
    Literal,
}
