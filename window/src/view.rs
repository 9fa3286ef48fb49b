//! The design resolution: where the stage's window lies on the screen's.

use cocos_rs::{Rect, Vec2};

/// How the design resolution fits a window of another shape: the engine's `ResolutionPolicy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// It is stretched.
    ExactFit,
    /// It covers the window, and two of its edges are cut off.
    NoBorder,
    /// All of it shows, between two black bars.
    ShowAll,
    /// It keeps its height, and its width follows the window's.
    FixedHeight,
    /// It keeps its width, and its height follows the window's.
    FixedWidth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// In pixels.
    pub screen: Vec2,
    /// The size of the stage's window, in points.
    pub size: Vec2,
    /// Pixels for each point.
    pub scale: Vec2,
    pub visible: Rect,
}

impl View {
    pub fn new(screen: Vec2, (design, policy): (Vec2, Policy)) -> Self {
        let stretch = screen / design;
        let (scale, size) = match policy {
            Policy::ExactFit => (stretch, design),
            Policy::NoBorder => (Vec2::splat(stretch.max_element()), design),
            Policy::ShowAll => (Vec2::splat(stretch.min_element()), design),
            Policy::FixedHeight => (Vec2::splat(stretch.y), design.with_x((screen.x / stretch.y).ceil())),
            Policy::FixedWidth => (Vec2::splat(stretch.x), design.with_y((screen.y / stretch.x).ceil())),
        };
        let shown = if policy == Policy::NoBorder { screen / scale } else { size };
        Self { screen, size, scale, visible: Rect::new((size - shown) / 2.0, shown) }
    }

    /// Where the stage's window lies, in pixels from the bottom left.
    pub fn viewport(&self) -> Rect {
        let size = self.size * self.scale;
        Rect::new((self.screen - size) / 2.0, size)
    }

    /// Takes pixels from the top left.
    pub fn to_stage(self, x: f32, y: f32) -> Vec2 {
        (Vec2::new(x, self.screen.y - y) - self.viewport().origin) / self.scale
    }
}
