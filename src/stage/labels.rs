//! Labels and their styles. The program's measure lays the text out.

use std::rc::Rc;

use glam::Vec2;

use super::StageHost;
use super::content::{Shape, Shown};
use crate::core::game::{Align, Content, Label};
use crate::core::plan::{Error, Property};
use crate::model::NodeId;

impl StageHost<'_> {
    /// None if there is nothing to measure with, and the label has no box.
    fn label_size(self, label: &Rc<Label>) -> Result<Option<Vec2>, Error> {
        let measured = self.measure(&Content::Label(label.clone()))?;
        let is_bounded = label.text_box.cmpgt(Vec2::ZERO) & glam::BVec2::splat(!label.text.is_empty());
        let size = Vec2::select(is_bounded, label.text_box, measured.unwrap_or_default());
        Ok((measured.is_some() || is_bounded.any()).then_some(size))
    }

    pub(super) fn create_label(self, mut label: Rc<Label>) -> Result<NodeId, Error> {
        if let Some(path) = self.path_elsewhere(&label.font) {
            Rc::make_mut(&mut label).font = path;
        }
        let node = self.create_centered(Shape::Label, self.label_size(&label)?.unwrap_or_default())?;
        self.show(node, Shown::Label(label));
        Ok(node)
    }

    pub fn create_bitmap_label(self, text: &str, font: &str) -> Result<NodeId, Error> {
        self.create_label(Rc::new(Label::new(text, font.into(), 0.0)))
    }

    fn edit_label(self, node: NodeId, edit: impl FnOnce(&mut Label)) -> Result<(), Error> {
        let old = self.contents.label(node).ok_or(Error::NotALabel)?;
        let mut new = Label::clone(&old);
        edit(&mut new);
        if new == *old {
            return Ok(());
        }
        let label = Rc::new(new);
        self.show(node, Shown::Label(label.clone()));
        if let Some(size) = self.label_size(&label)?.filter(|_| self.is_alive(node)) {
            self.node_row(node).pose.set(Property::Size(size));
        }
        Ok(())
    }

    pub(super) fn change_text(self, node: NodeId, text: &str) -> Result<(), Error> {
        // Many games set the same text in every frame, which must not allocate.
        if self.contents.label(node).is_some_and(|label| label.text == text) {
            return Ok(());
        }
        self.edit_label(node, |label| text.clone_into(&mut label.text))
    }

    fn edit_vector_label(self, node: NodeId, call: &'static str, edit: impl FnOnce(&mut Label)) -> Result<(), Error> {
        let is_bitmap = self.contents.label(node).is_some_and(|label| label.is_bitmap());
        Error::unless(!is_bitmap, call, "the label must not have a bitmap font")?;
        self.edit_label(node, edit)
    }

    pub fn set_text_align(self, node: NodeId, across: Align, down: Align) -> Result<(), Error> {
        self.edit_label(node, |label| label.align = [across, down])
    }

    pub fn set_text_box(self, node: NodeId, size: Vec2) -> Result<(), Error> {
        self.edit_label(node, |label| label.text_box = size)
    }

    pub fn set_text_color(self, node: NodeId, color: [u8; 4]) -> Result<(), Error> {
        self.edit_vector_label(node, "set_text_color", |label| label.text_color = color)
    }

    /// As in the engine, a width that is not above 0 changes only the colour of an outline.
    pub fn set_outline(self, node: NodeId, color: [u8; 4], width: i32) -> Result<(), Error> {
        let width = (width > 0).then(|| width.try_into().unwrap_or(u16::MAX));
        self.edit_vector_label(node, "set_outline", |label| {
            label.outline = width.or(label.outline.map(|(_, old)| old)).map(|width| (color, width));
        })
    }

    pub fn set_shadow(self, node: NodeId, color: [u8; 4], offset: Vec2) -> Result<(), Error> {
        self.edit_label(node, |label| label.shadow = Some((color, offset)))
    }
}
