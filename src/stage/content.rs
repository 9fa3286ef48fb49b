//! Sprites, labels and colour layers.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::Vec2;
use rustc_hash::FxHashMap;

use super::StageHost;
use super::arena::peek;
use crate::core::action::Host;
use crate::core::game::{Content, Label};
use crate::core::plan::failure::missing_asset;
use crate::core::plan::pictures::{FIRST_NAMED, picture_name};
use crate::core::plan::{Error, Property};
use crate::model::{Misuse, NodeId, shrink_if_sparse};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Plain,
    Sprite,
    Label,
    Color,
}

type Measure = Rc<dyn Fn(&Content) -> Option<Vec2>>;

#[derive(Default)]
pub struct Contents {
    labels: RefCell<FxHashMap<NodeId, Rc<Label>>>,
    measure: Cell<Option<Measure>>,
}

impl Contents {
    pub fn forget(&self, node: NodeId) {
        self.labels.borrow_mut().remove(&node);
    }

    pub fn shrink(&mut self) {
        shrink_if_sparse!(*self.labels.get_mut());
    }

    pub fn label(&self, node: NodeId) -> Option<Rc<Label>> {
        self.labels.borrow().get(&node).cloned()
    }
}

impl StageHost<'_> {
    pub fn set_measure(self, measure: Measure) {
        self.contents.measure.set(Some(measure));
    }

    /// None if there is nothing to measure with.
    fn measure(self, content: &Content) -> Result<Option<Vec2>, Error> {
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

    /// False only for a named picture that the measure does not know.
    pub(super) fn knows_frame(self, frame: u32) -> bool {
        let Some(measure) = peek(&self.contents.measure).filter(|_| frame >= FIRST_NAMED) else { return true };
        self.guarded(|| measure(&Content::Sprite { frame, flips: [false; 2] })).flatten().is_some()
    }

    pub(super) fn create_showing(self, content: Content) -> Result<NodeId, Error> {
        let (size, node) = (self.measure(&content)?, self.create_node().ok_or(Error::Full)?);
        let row = self.node_row(node);
        row.shape.set(match content {
            Content::Plain => return Ok(node),
            Content::Color => Shape::Color,
            Content::Sprite { frame, .. } => {
                row.pose.frame.set(frame);
                Shape::Sprite
            }
            Content::Label(label) => {
                self.contents.labels.borrow_mut().insert(node, label);
                Shape::Label
            }
        });
        row.pose.set(Property::Anchor(Vec2::splat(0.5)));
        row.pose.set(Property::Size(size.unwrap_or_default()));
        Ok(node)
    }

    #[inline]
    pub fn content(self, node: NodeId) -> Content {
        let row = self.node_row(node);
        match row.shape.get() {
            Shape::Plain => Content::Plain,
            Shape::Color => Content::Color,
            Shape::Label => self.contents.label(node).map(Content::Label).unwrap_or_default(),
            Shape::Sprite => Content::Sprite {
                frame: row.pose.frame.get(),
                flips: [row.pose.flipped_x.get(), row.pose.flipped_y.get()],
            },
        }
    }

    fn fit(self, node: NodeId, content: &Content) -> Result<(), Error> {
        let size = self.measure(content)?.filter(|_| self.is_alive(node));
        if let Some(size) = size {
            self.node_row(node).pose.set(Property::Size(size));
        }
        Ok(())
    }

    /// As in the engine, a sprite takes the size of its picture.
    #[inline(never)]
    pub(super) fn fit_to_frame(self, sprite: NodeId, frame: u32) -> Result<(), Error> {
        if frame >= FIRST_NAMED { self.fit(sprite, &Content::Sprite { frame, flips: [false; 2] }) } else { Ok(()) }
    }

    pub(super) fn change_text(self, node: NodeId, text: &str) -> Result<(), Error> {
        let label = self.contents.label(node).ok_or(Error::NotALabel)?;
        if label.text == text {
            return Ok(());
        }
        let label = Rc::new(Label { text: text.into(), font: label.font.clone(), size: label.size });
        self.contents.labels.borrow_mut().insert(node, label.clone());
        self.fit(node, &Content::Label(label))
    }
}
