//! Goes down the tree from one call of `visit`.

use std::cell::Cell;

use super::culling::refresh_camera;
use super::fast::SpriteBatch;
use super::{
    CommandHost, DrawPhase, DrawTurn, NodeClass, RENDER_AS_3D, Siblings, TRANSFORM_DIRTY, View, VisitHost, VisitLevel,
};
use crate::core::tree::{ChildList, Children};
use crate::model::{Corrections, MatrixCell};

mod flags;

pub(super) type Above<'a, H> = Option<&'a VisitLevel<'a, <H as VisitHost>::Node>>;

/// How sprites are culled.
#[derive(Clone, Copy)]
enum Culling<N> {
    Unknown,
    Off,
    By(N),
    /// The camera's transform goes through foreign code, which each sprite's own `draw` must call.
    Foreign,
}

/// A bit that no camera has. Every node has it, so that all are drawn while no camera is visiting.
const NO_CAMERA: u32 = 1 << 16;

/// What holds until foreign code runs.
pub struct Visit<H: VisitHost> {
    host: H,
    renderer: H::Renderer,
    camera_flag: Cell<u32>,
    culling: Cell<Culling<H::Node>>,
    view: Cell<View>,
    sprites: SpriteBatch<H::Commands>,
}

impl<H: VisitHost> Visit<H> {
    #[inline]
    pub fn new(host: H, renderer: H::Renderer) -> Self {
        let visit = Self {
            host,
            renderer,
            camera_flag: Cell::new(0),
            culling: Cell::new(Culling::Unknown),
            view: Cell::default(),
            sprites: SpriteBatch::new(host.commands(), renderer),
        };
        visit.read_camera();
        visit
    }

    #[inline]
    fn read_camera(&self) {
        self.camera_flag.set(self.host.camera_flag().map_or(NO_CAMERA, u32::from));
        self.culling.set(Culling::Unknown);
    }

    /// The body of Node's `visit`, or of ProtectedNode's.
    #[inline(always)]
    pub fn run(&self, node: H::Node, as_protected: bool, above: Above<H>, parent_transform: &MatrixCell, flags: u32) {
        let mut class = self.host.class(node);
        class.set(NodeClass::PROTECTED_VISIT, as_protected);
        self.visit(node, class, above, parent_transform, flags);
        self.sprites.flush();
        self.host.own_loops().resume(self.host);
    }

    /// Makes a foreign call on `node`.
    #[inline(always)]
    fn call<T>(&self, level: Above<H>, node: H::Node, call: impl FnOnce() -> T) -> T {
        let outer = self.before_call(level, node);
        let result = self.host.call_from(level, call);
        self.after_call(level, outer);
        result
    }

    /// Gives the node that the level was calling until now.
    #[inline(never)]
    fn before_call(&self, level: Above<H>, node: H::Node) -> Option<H::Node> {
        self.sprites.flush();
        let level = level?;
        if !level.is_pushed.get() {
            self.push(level);
        }
        level.callee.replace(Some(node))
    }

    #[inline(never)]
    fn after_call(&self, level: Above<H>, outer: Option<H::Node>) {
        if let Some(level) = level {
            level.callee.set(outer);
            if let (None, Some(first)) = (outer, level.first_loop.get()) {
                level.first_loop.set(None);
                self.host.own_loops().end(self.host, first);
            }
        }
        self.read_camera();
    }

    #[inline(never)]
    fn push(&self, level: &VisitLevel<H::Node>) {
        if let Some(above) = level.above.filter(|above| !above.is_pushed.get()) {
            self.push(above);
        }
        self.host.push_matrix(self.host.fields(level.node).model_view);
        level.is_pushed.set(true);
    }

    #[cold]
    fn note(&self, level: Above<H>, correction: Corrections, node: H::Node, engine_would_have: &str) {
        self.call(level, node, || self.host.note_applied(correction, node, engine_would_have));
    }

    #[inline]
    fn is_on_camera(&self, node: H::Node) -> bool {
        self.camera_flag.get() & (u32::from(self.host.fields(node).camera_mask.get()) | NO_CAMERA) != 0
    }

    #[inline(always)]
    fn visit(&self, node: H::Node, class: NodeClass, above: Above<H>, parent_transform: &MatrixCell, flags: u32) {
        if !self.host.fields(node).is_visible.get() {
            return;
        }
        let (flags, is_on_camera) = self.update(node, class, above, parent_transform, flags);
        if class.contains(NodeClass::PROTECTED_VISIT) {
            self.visit_in_order::<true>(node, class, above, is_on_camera, flags);
        } else if self.host.child_count(Children::of(node)) > 0
            || is_on_camera && !self.draw_plainly(node, class, flags)
        {
            self.visit_in_order::<false>(node, class, above, is_on_camera, flags);
        }
    }

    #[inline(never)]
    fn visit_in_order<const IS_PROTECTED: bool>(
        &self,
        node: H::Node,
        class: NodeClass,
        above: Above<H>,
        was_on_camera: bool,
        flags: u32,
    ) {
        let (host, level) = (self.host, &VisitLevel::new(node, above));
        if IS_PROTECTED || host.child_count(Children::of(node)) > 0 {
            self.sort(level, class, ChildList::Own);
        }
        if IS_PROTECTED {
            self.sort(level, class, ChildList::Protected);
        }
        let (mut phase, mut lists) = (DrawPhase::Behind, Lists::<H, IS_PROTECTED> { visit: self, level });
        lists.open(ChildList::Own);
        let model_view = host.fields(node).model_view;
        while let Some(turn) = phase.next(&mut lists) {
            let DrawTurn::Child(child) = turn else {
                let is_on_camera = if IS_PROTECTED { self.is_on_camera(node) } else { was_on_camera };
                if is_on_camera && !self.draw_parent_plainly(node, class, flags) {
                    self.call(Some(level), node, || host.draw(node, self.renderer, flags));
                }
                continue;
            };
            let mut class = host.class(child);
            host.trail().pass(host.address(child), || host.footprint(child, class));
            if class.contains(NodeClass::WIDGET_VISIT) && host.is_idle_widget(child) {
                class |= NodeClass::PROTECTED_VISIT;
            }
            if !class.intersects(NodeClass::NODE_VISIT | NodeClass::PROTECTED_VISIT) {
                self.call(Some(level), child, || host.visit(child, self.renderer, model_view, flags));
            } else {
                self.visit(child, class, Some(level), model_view, flags);
            }
        }
        if level.is_corrected.get() {
            self.note(Some(level), Corrections::LIFECYCLE, node, "left a child undrawn after its sibling was removed");
        }
        if level.is_pushed.get() {
            host.pop_matrix();
        }
    }

    #[inline(always)]
    fn sort(&self, level: &VisitLevel<H::Node>, class: NodeClass, list: ChildList) {
        let children = Children { parent: level.node, list };
        if !class.contains(NodeClass::SORTING) || self.host.is_unsorted(children) {
            self.call(Some(level), level.node, || self.host.sort(children));
        }
    }

    /// False if the node's own `draw` must be called.
    #[inline(always)]
    fn draw_plainly(&self, node: H::Node, class: NodeClass, flags: u32) -> bool {
        class.contains(NodeClass::NODE_DRAW) || class.contains(NodeClass::SPRITE_DRAW) && self.draw_sprite(node, flags)
    }

    /// The same, as one copy of the code.
    #[inline(never)]
    fn draw_parent_plainly(&self, node: H::Node, class: NodeClass, flags: u32) -> bool {
        self.draw_plainly(node, class, flags)
    }

    #[inline(always)]
    fn draw_sprite(&self, sprite: H::Node, flags: u32) -> bool {
        let host = self.host;
        if matches!(self.culling.get(), Culling::Unknown) {
            self.find_culling(sprite);
        }
        let culling = self.culling.get();
        // A command in 3D asks the camera for its depth.
        if matches!(culling, Culling::Foreign) || flags & RENDER_AS_3D != 0 {
            return false;
        }
        let (commands, fields, view) = (host.commands(), host.fields(sprite), self.view.get());
        let is_inside = match culling {
            Culling::By(_) if !view.is_updated && flags & TRANSFORM_DIRTY == 0 => {
                commands.is_inside_bounds(sprite).get()
            }
            Culling::By(camera) => view.may_show(host, camera, fields.model_view.get(), fields.size.get()),
            _ => true,
        };
        self.sprites.draw(sprite, is_inside, flags);
        true
    }

    #[inline(never)]
    fn find_culling(&self, sprite: H::Node) {
        let camera = self.host.culling_camera(sprite, &self.view);
        self.culling.set(match camera {
            None => Culling::Off,
            Some(camera) if refresh_camera(self.host, camera) => Culling::By(camera),
            Some(_) => Culling::Foreign,
        });
    }
}

/// The lists of a level's node, which are read anew for each child.
struct Lists<'a, H: VisitHost, const IS_PROTECTED: bool> {
    visit: &'a Visit<H>,
    level: &'a VisitLevel<'a, H::Node>,
}

impl<H: VisitHost, const IS_PROTECTED: bool> Lists<'_, H, IS_PROTECTED> {
    #[inline(always)]
    fn peek(&self, list: ChildList) -> Option<H::Node> {
        let cursor = self.level.cursor(list);
        if !IS_PROTECTED && list == ChildList::Protected || cursor.next.get() >= cursor.end.get() {
            return None;
        }
        self.visit.host.child_at(Children { parent: self.level.node, list }, cursor.next.get())
    }
}

impl<H: VisitHost, const IS_PROTECTED: bool> Siblings for Lists<'_, H, IS_PROTECTED> {
    type Node = H::Node;

    #[inline(always)]
    fn open(&mut self, list: ChildList) {
        if IS_PROTECTED || list == ChildList::Own {
            self.level.cursor(list).end.set(self.visit.host.child_count(Children { parent: self.level.node, list }));
        }
    }

    #[inline(always)]
    fn take(&mut self, list: ChildList, is_wanted: impl Fn(i32) -> bool) -> Option<H::Node> {
        let (host, child, next) = (self.visit.host, self.peek(list)?, &self.level.cursor(list).next);
        // Only ProtectedNode asks for it with a virtual call, which may remove the child.
        next.set(next.get() + 1);
        let z_order = if IS_PROTECTED && !host.class(child).contains(NodeClass::Z_ORDER) {
            self.visit.call(Some(self.level), child, || host.z_order(child))
        } else {
            host.fields(child).z_order.get()
        };
        if !is_wanted(z_order) {
            next.set(next.get().saturating_sub(1));
            return None;
        }
        Some(child)
    }

    #[inline(always)]
    fn take_any(&mut self, list: ChildList) -> Option<H::Node> {
        let (child, cursor) = (self.peek(list)?, self.level.cursor(list));
        cursor.next.set(cursor.next.get() + 1);
        self.level.is_in_front[list as usize].set(true);
        Some(child)
    }
}
