//! What a node shows.

use std::rc::Rc;

use glam::Vec2;

use super::Align;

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
    /// What has been drawn on a draw node. It takes the node's opacity, and neither its colour nor its size.
    Shapes(Rc<Shapes>),
    /// The shadow of a label, which a draw list holds just before that label. Its transform includes the offset.
    Shadow(Rc<Label>),
    /// A mark in a draw list, which says what the items after it are.
    Clip(ClipStep),
}

/// The three marks of a clipping node in a draw list, in their order. Another three may lie between any two of them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(clippy::exhaustive_enums, reason = "a renderer must handle every step")]
pub enum ClipStep {
    /// The next items make up a stencil, and are not shown.
    Stencil {
        /// Whether the clipped items show outside the stencil, and not inside it.
        is_inverted: bool,
        /// Below 1, only pixels whose alpha is greater than this belong to the stencil.
        alpha_threshold: f32,
    },
    /// The next items are clipped by that stencil.
    Clipped,
    /// That stencil clips no more.
    End,
}

/// The shapes of a draw node, in its own space.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shapes {
    /// Three for each triangle. They are drawn before the lines.
    pub triangles: Vec<ShapeVertex>,
    /// Two for each line.
    pub lines: Vec<ShapeVertex>,
    /// In pixels of the screen, at any scale.
    pub line_width: f32,
}

/// A corner of a triangle, or an end of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShapeVertex {
    /// Where it is.
    pub position: Vec2,
    /// Red, green, blue and alpha, not premultiplied.
    pub color: [u8; 4],
    /// Interpolate this over the triangle, and leave out the pixels where it is longer than 1. That rounds dots and the
    /// ends of segments.
    pub edge: Vec2,
}

/// The text of a label.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Label {
    /// What it says.
    pub text: String,
    /// A font's file, or the name of a system font. Empty is the system's default.
    pub font: Rc<str>,
    /// The font's size in points. For a bitmap font, 0 is the size in its file.
    pub size: f32,
    /// Where the text lies in its box, across and down.
    pub align: [Align; 2],
    /// The box that the text is wrapped to and cut off at. A side of 0 is as long as the text needs.
    pub text_box: Vec2,
    /// The colour of the letters, which the node's colour tints. A bitmap font has none.
    pub text_color: [u8; 4],
    /// The colour and the width of a line around each letter. A bitmap font has none.
    pub outline: Option<([u8; 4], u16)>,
    /// The colour of a shadow, and its offset in the space of the label's parent.
    pub shadow: Option<([u8; 4], Vec2)>,
}

impl Label {
    pub(crate) fn new(text: &str, font: Rc<str>, size: f32) -> Self {
        let (align, text_box, text_color) = ([Align::Start; 2], Vec2::ZERO, [255; 4]);
        Self { text: text.into(), font, size, align, text_box, text_color, outline: None, shadow: None }
    }

    /// Whether its font is a `.fnt` file.
    pub fn is_bitmap(&self) -> bool {
        self.size == 0.0 || self.font.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("fnt"))
    }
}
