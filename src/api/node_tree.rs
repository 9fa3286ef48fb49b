//! A node's place in the tree, and in the window.

use std::iter::successors;

use glam::{Mat4, Vec2};

use super::Node;
use super::hosting::on_node;
use crate::core::game::GameHost;
use crate::core::plan::Error;
use crate::model::{NO_TAG, NodeId, NodeTree, Nodes, transform};

fn adopt<H: GameHost>(host: H, parent: H::Node, child: H::Node) -> Result<(), Error> {
    let mut lineage = successors(Some(parent), |&node| host.parent_node(node));
    if host.is_scene(child) {
        return Err(Error::SceneAsChild);
    } else if host.parent_node(child).is_some() {
        return Err(Error::HasParent);
    } else if parent == child || !host.child_nodes(child).is_empty() && lineage.any(|above| above == child) {
        return Err(Error::OwnAncestor);
    }
    host.adopt_child(parent, child)
}

fn to_world<H: GameHost>(host: H, mut node: H::Node) -> Mat4 {
    let mut matrix = host.to_parent(node);
    while let Some(parent) = host.parent_node(node).filter(|&parent| host.node_refs(parent) > 0) {
        (matrix, node) = (transform::product(host.to_parent(parent), matrix), parent);
    }
    matrix
}

/// The tree.
impl Node {
    /// A new, plain child.
    pub fn add_node(self) -> Result<Node, Error> {
        let child = self.stage.borrowed().create_node()?;
        self.append(child).inspect_err(|_| child.remove())
    }

    /// As [`add_child`](Self::add_child), and gives the child.
    pub fn append(self, child: Node) -> Result<Node, Error> {
        self.add_child(child).map(|()| child)
    }

    /// Makes `child` its child, in front of those of the same [z-order](Self::set_z_order). In the running scene, the
    /// child enters at once. In an attached game, a parent whose class does not take such a child gives
    /// [`Error::BadInput`] with its rule.
    pub fn add_child(self, child: impl Into<NodeId>) -> Result<(), Error> {
        let child = child.into();
        on_node!(self, |host, node| host.with_node(child, |child| adopt(host, node, child)))
            .flatten()
            .ok_or(Error::StaleNode)?
    }

    /// None for a scene, and for a node that is in no tree.
    pub fn parent(self) -> Option<Node> {
        self.checked(on_node!(self, |host, node| self.stage.node_of(host, host.parent_node(node)?)))?
    }

    /// The top of its tree, if that is a scene.
    pub fn scene(self) -> Option<Node> {
        let root = successors(Some(self), |node| node.parent()).last()?;
        on_node!(root, |host, node| host.is_scene(node).then_some(root))?
    }

    /// Back to front as of the last frame that drew them, and then those added since. A scene's camera is left out.
    pub fn children(self) -> Vec<Node> {
        let children = on_node!(self, |host, node| {
            let children = host.child_nodes(node);
            let mut handles = Vec::with_capacity(children.len());
            handles.extend(children.into_iter().filter_map(|child| self.stage.node_of(host, child)));
            handles
        });
        self.checked(children).unwrap_or_default()
    }

    /// Its first child of this name.
    pub fn child_by_name(self, name: &str) -> Option<Node> {
        let find = || on_node!(self, |host, node| self.stage.node_of(host, host.child_with_name(node, name)?));
        if name.is_empty() { None } else { self.checked(find())? }
    }

    /// Its first child with this tag.
    pub fn child_by_tag(self, tag: i32) -> Option<Node> {
        let find = || on_node!(self, |host, node| self.stage.node_of(host, host.child_with_tag(node, tag)?));
        if tag == NO_TAG { None } else { self.checked(find())? }
    }

    /// The nearest node of this name anywhere below it.
    pub fn find(self, name: &str) -> Option<Node> {
        let below = |nodes: &Vec<Node>| Some(nodes.iter().flat_map(|node| node.children()).collect());
        let generations = successors(Some(self.children()), below).take_while(|nodes| !nodes.is_empty());
        generations.flatten().find(|node| node.name().as_deref() == Some(name))
    }

    /// Takes it out of its parent, if it has one, and stops its actions and timers. Unless it is retained, it is freed with all below
    /// it, by the end of the next frame.
    pub fn remove(self) {
        self.checked(on_node!(self, |host, node| host.remove_node(node)));
    }

    /// Takes it out of its parent and keeps it, with its actions and timers paused, to be added elsewhere.
    pub fn detach(self) -> Self {
        self.changed(on_node!(self, |host, node| {
            if host.parent_node(node).is_some() {
                host.float(node);
                host.remove_from_parent(node, false);
            }
        }))
    }

    /// Whether it has entered the running scene, and not left.
    pub fn is_running(self) -> bool {
        on_node!(self, |host, node| host.is_running(node)) == Some(true)
    }
}

/// Spaces. A node's own has its origin at the bottom left of its content, and the world is its scene's parent: the window.
impl Node {
    /// From its own space to its parent's.
    pub fn transform(self) -> Mat4 {
        self.checked(on_node!(self, |host, node| host.to_parent(node))).unwrap_or(Mat4::ZERO)
    }

    /// From its own space to the world.
    pub fn world_transform(self) -> Mat4 {
        self.checked(on_node!(self, |host, node| to_world(host, node))).unwrap_or(Mat4::ZERO)
    }

    /// Where a point of its own space is in the world: the engine's `convertToWorldSpace`.
    pub fn to_world(self, point: impl Into<Vec2>) -> Vec2 {
        let (matrix, point) = (self.world_transform(), point.into());
        (matrix.x_axis * point.x + matrix.y_axis * point.y + matrix.w_axis).truncate().truncate()
    }

    /// Where a point of the world is in its own space. Not finite if the node is scaled to nothing.
    pub fn to_local(self, point: impl Into<Vec2>) -> Vec2 {
        let Mat4 { x_axis: x, y_axis: y, w_axis: origin, .. } = self.world_transform();
        let offset = point.into() - Vec2::new(origin.x, origin.y);
        Vec2::new(offset.x * y.y - offset.y * y.x, offset.y * x.x - offset.x * x.y) / (x.x * y.y - x.y * y.x)
    }

    /// Whether a point of the world lies on its content, however it is turned and scaled.
    pub fn contains(self, point: impl Into<Vec2>) -> bool {
        let own = self.to_local(point);
        own.cmpge(Vec2::ZERO).all() && own.cmple(self.size()).all()
    }
}
