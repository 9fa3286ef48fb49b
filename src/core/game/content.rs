//! What a node shows.

use std::rc::Rc;

/// What a node shows. It fills the node's size, from the origin of the node's own space.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// Nothing.
    #[default]
    Plain,
    /// A picture, tinted by the node's colour.
    Sprite {
        /// Its number. [`picture_name`](crate::picture_name) gives the name.
        frame: u32,
        /// Whether it is mirrored sideways, and whether upside down.
        flips: [bool; 2],
    },
    /// Text in the node's colour.
    Label(Rc<Label>),
    /// The node's colour: a colour layer, or the curtain of a fade.
    Color,
}

/// The text of a label.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Label {
    /// What it says.
    pub text: String,
    /// A font's file, or the name of a system font. Empty is the system's default.
    pub font: Rc<str>,
    /// The font's size in points.
    pub size: f32,
}
