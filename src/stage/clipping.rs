//! Nodes that clip their children to a rectangle or to a stencil.

use super::StageHost;
use super::content::{Shape, Shown};
use crate::core::action::Host;
use crate::core::game::{GameHost, Rect};
use crate::core::plan::Error;
use crate::model::{HeldNode, Lifecycle, Misuse, NodeId, Nodes};

#[derive(Clone, Copy)]
pub enum Stencil {
    Rect(Rect),
    /// The clipping node holds a reference to `node`, which is not its child.
    Node {
        node: NodeId,
        is_inverted: bool,
        alpha_threshold: f32,
    },
}

#[derive(Clone, Copy)]
pub struct Clipper {
    stencil: Stencil,
    /// A game can put a clipping node inside its own stencil.
    is_in_stencil: bool,
}

impl Clipper {
    pub fn stencil_node(self) -> Option<NodeId> {
        if let Stencil::Node { node, .. } = self.stencil { Some(node) } else { None }
    }
}

impl StageHost<'_> {
    fn create_clipping(self, stencil: Stencil) -> Result<NodeId, Error> {
        let node = self.create_node().ok_or(Error::Full)?;
        self.show(node, Shown::Clipping(Clipper { stencil, is_in_stencil: false }));
        Ok(node)
    }

    pub fn create_clipping_rect(self, region: Rect) -> Result<NodeId, Error> {
        self.create_clipping(Stencil::Rect(region))
    }

    pub fn create_clipping_node(self, stencil: NodeId) -> Result<NodeId, Error> {
        Error::unless(!self.is_scene(stencil), "create_clipping_node", "the stencil must not be a scene")?;
        let node = self.create_clipping(Stencil::Node { node: stencil, is_inverted: false, alpha_threshold: 1.0 })?;
        self.retain_node(stencil);
        self.sink(stencil);
        Ok(node)
    }

    fn edit_clipper<T>(self, node: NodeId, edit: impl FnOnce(&mut Clipper) -> Option<T>) -> Option<T> {
        if let Some(Shown::Clipping(clipper)) = self.contents.shown.borrow_mut().get_mut(&node) {
            edit(clipper)
        } else {
            None
        }
    }

    pub fn set_clipping_region(self, node: NodeId, region: Rect) -> Result<(), Error> {
        let edited = self.edit_clipper(node, |clipper| {
            matches!(clipper.stencil, Stencil::Rect(_)).then(|| clipper.stencil = Stencil::Rect(region))
        });
        Error::unless(edited.is_some(), "set_clipping_region", "the node must be a clipping rectangle")
    }

    fn edit_stencil(
        self,
        node: NodeId,
        call: &'static str,
        edit: impl FnOnce(&mut bool, &mut f32),
    ) -> Result<(), Error> {
        let edited = self.edit_clipper(node, |clipper| {
            let Stencil::Node { is_inverted, alpha_threshold, .. } = &mut clipper.stencil else { return None };
            edit(is_inverted, alpha_threshold);
            Some(())
        });
        Error::unless(edited.is_some(), call, "the node must be a clipping node with a stencil")
    }

    pub fn set_clipping_inverted(self, node: NodeId, is_inverted: bool) -> Result<(), Error> {
        self.edit_stencil(node, "set_clipping_inverted", |own, _| *own = is_inverted)
    }

    pub fn set_alpha_threshold(self, node: NodeId, threshold: f32) -> Result<(), Error> {
        self.edit_stencil(node, "set_alpha_threshold", |_, own| *own = threshold)
    }

    /// None, and no call, if the node is inside its own stencil or too many others.
    pub(super) fn with_stencil(self, node: NodeId, call: impl FnOnce(Stencil)) -> Option<()> {
        let _held = HeldNode::new(self, node)?;
        let Some(_level) = self.runtime.nesting.enter() else {
            self.report("a clipping node", Misuse::TooDeep);
            return None;
        };
        let enter = |it: &mut Clipper| (!std::mem::replace(&mut it.is_in_stencil, true)).then_some(it.stencil);
        call(self.edit_clipper(node, enter)?);
        self.edit_clipper(node, |clipper| {
            clipper.is_in_stencil = false;
            Some(())
        })
    }

    /// A stencil enters and exits with its clipping node, so that its actions run.
    #[inline]
    pub(super) fn tell_stencil(self, node: NodeId, call: Lifecycle) {
        if self.node_row(node).shape.get() == Shape::Clipping {
            self.pass_to_stencil(node, call);
        }
    }

    #[cold]
    fn pass_to_stencil(self, node: NodeId, call: Lifecycle) {
        self.with_stencil(node, |stencil| match stencil {
            // One that also has a parent hears from that.
            Stencil::Node { node, .. } if self.parent(node).is_none() => self.pass_down(node, call),
            _ => {}
        });
    }
}
