//! What the stage's nodes show, and their sizes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::Vec2;
use rustc_hash::FxHashMap;

use super::StageHost;
use super::arena::peek;
use super::clipping::Clipper;
use super::sprites::SpriteFrames;
use crate::core::action::Host;
use crate::core::game::{Blending, Content, Label, Rect, Shapes};
use crate::core::plan::failure::missing_asset;
use crate::core::plan::pictures::picture_name;
use crate::core::plan::{Error, Property};
use crate::model::{Misuse, NodeId, Nodes, shrink_if_sparse};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Plain,
    /// It shows the whole file that its picture names.
    Sprite,
    /// A sprite that shows a `SpriteFrame`.
    SpriteFrame,
    Label,
    Color,
    Drawing,
    Clipping,
}

impl Shape {
    #[inline]
    pub fn is_sprite(self) -> bool {
        matches!(self, Self::Sprite | Self::SpriteFrame)
    }
}

/// What a node shows, where that does not fit in its row.
#[derive(Clone)]
pub enum Shown {
    Sprite(SpriteFrames),
    Label(Rc<Label>),
    Drawing(Rc<Shapes>),
    Clipping(Clipper),
}

type Measure = Rc<dyn Fn(&Content) -> Option<Vec2>>;

#[derive(Default)]
pub struct Contents {
    pub shown: RefCell<FxHashMap<NodeId, Shown>>,
    pub measure: Cell<Option<Measure>>,
}

impl Contents {
    pub fn shrink(&mut self) {
        shrink_if_sparse!(*self.shown.get_mut());
    }

    pub fn of(&self, node: NodeId) -> Option<Shown> {
        self.shown.borrow().get(&node).cloned()
    }

    pub fn label(&self, node: NodeId) -> Option<Rc<Label>> {
        if let Some(Shown::Label(label)) = self.of(node) { Some(label) } else { None }
    }
}

impl StageHost<'_> {
    pub fn set_measure(self, measure: Measure) {
        self.contents.measure.set(Some(measure));
    }

    /// None if there is nothing to measure with.
    pub(super) fn measure(self, content: &Content) -> Result<Option<Vec2>, Error> {
        let name = match content {
            Content::Sprite { frame, .. } => picture_name(*frame),
            Content::Label(label) => Some(label.font.clone()),
            _ => None,
        };
        let Some(name) = name else { return Ok(None) };
        let Some(measure) = peek(&self.contents.measure) else {
            if matches!(content, Content::Sprite { .. }) {
                self.report("Stage", Misuse::NoMeasure);
            }
            return Ok(None);
        };
        let size = self.guarded(|| measure(content)).flatten();
        size.map(Some).ok_or_else(|| missing_asset(self, name))
    }

    pub(super) fn create_showing(self, content: Content) -> Result<NodeId, Error> {
        match content {
            Content::Sprite { frame, .. } => self.create_sprite(frame),
            Content::Label(label) => self.create_label(label),
            Content::Color => self.create_centered(Shape::Color, Vec2::ZERO),
            _ => self.create_node().ok_or(Error::Full),
        }
    }

    /// A new node that is anchored in its middle.
    pub(super) fn create_centered(self, shape: Shape, size: Vec2) -> Result<NodeId, Error> {
        let node = self.create_node().ok_or(Error::Full)?;
        let row = self.node_row(node);
        row.shape.set(shape);
        row.pose.set(Property::Anchor(Vec2::splat(0.5)));
        row.pose.set(Property::Size(size));
        Ok(node)
    }

    pub(super) fn show(self, node: NodeId, shown: Shown) {
        self.node_row(node).shape.set(match shown {
            Shown::Sprite(_) => Shape::SpriteFrame,
            Shown::Label(_) => Shape::Label,
            Shown::Drawing(_) => Shape::Drawing,
            Shown::Clipping(_) => Shape::Clipping,
        });
        self.contents.shown.borrow_mut().insert(node, shown);
    }

    /// For a node that is being freed. It gives the node's stencil, with the reference that the node held.
    pub(super) fn forget_content(self, node: NodeId) -> Option<NodeId> {
        match self.contents.shown.borrow_mut().remove(&node)? {
            Shown::Clipping(clipper) => clipper.stencil_node(),
            _ => None,
        }
    }

    #[inline]
    pub fn content(self, node: NodeId) -> Content {
        let row = self.node_row(node);
        match row.shape.get() {
            Shape::Plain | Shape::Clipping => Content::Plain,
            Shape::Color => Content::Color,
            Shape::Sprite | Shape::SpriteFrame => Content::Sprite {
                frame: row.pose.frame.get(),
                flips: [row.pose.flipped_x.get(), row.pose.flipped_y.get()],
            },
            Shape::Label | Shape::Drawing => match self.contents.of(node) {
                Some(Shown::Label(label)) => Content::Label(label),
                Some(Shown::Drawing(shapes)) => Content::Shapes(shapes),
                _ => Content::Plain,
            },
        }
    }

    pub fn set_blending(self, node: NodeId, blending: Blending) -> Result<(), Error> {
        let row = self.node_row(node);
        let draws = !matches!(row.shape.get(), Shape::Plain | Shape::Clipping);
        Error::unless(draws, "set_blending", "the node must be a sprite, a label, a colour layer or a draw node")?;
        row.blending.set(Some(blending));
        Ok(())
    }

    pub fn visible_rect(self) -> Result<Rect, Error> {
        Ok(self.visible.get().unwrap_or(Rect::new(Vec2::ZERO, self.window_size())))
    }
}
