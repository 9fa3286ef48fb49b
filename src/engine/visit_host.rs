//! The game's nodes, as the visit sees them.

use std::cell::{Cell, UnsafeCell};
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use glam::{Mat4, Vec2, Vec3, Vec4};
use libc::c_void;

use super::classes::VtableCache;
use super::commands::{CommandCalls, CppCommands};
use super::layout::at;
use super::matrices::{MatrixCalls, own_point, own_vector};
use super::{Cpp, MaybeNode, NodePtr, threads};
use crate::core::action::Host;
use crate::core::tree::{ChildList, Children};
use crate::core::visit::{
    self, CameraMatrices, NodeClass, NodeFields, OwnLoops, View, VisitHost, VisitLevel, VisitTrail,
};
use crate::model::transform::product_by;
use crate::model::{Arithmetic, Corrections, Flag, Link, MatrixCell, SHORTCUTS, Scoped};

/// The offset of each of `NodeFields`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct NodeOffsets {
    pub position: u32,
    pub depth: u32,
    pub normalized: u32,
    pub is_normalized: u32,
    pub normalized_is_dirty: u32,
    pub quaternion: u32,
    pub spin: [u32; 2],
    pub scale: [u32; 3],
    pub skew: [u32; 2],
    pub anchor_in_points: u32,
    pub ignores_anchor: u32,
    pub size: u32,
    pub size_is_dirty: u32,
    pub to_parent: u32,
    pub is_dirty: u32,
    pub inverse_is_dirty: u32,
    pub additional: u32,
    pub additional_is_dirty: u32,
    pub model_view: u32,
    pub is_updated: u32,
    pub is_visible: u32,
    pub camera_mask: u32,
    pub z_order: u32,
    pub parent: u32,
}

/// The offsets of the two pointers between which a list lies, and of the flag that it needs sorting.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ListOffsets {
    pub bounds: u32,
    pub is_unsorted: u32,
}

/// The offset of each of `CameraMatrices`, and of the lower half of a camera's flag.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CameraOffsets {
    pub view_projection: u32,
    pub view_projection_is_dirty: u32,
    pub to_window: u32,
    pub flag: u32,
}

/// One field for each flag of `NodeClass`, in their order.
#[repr(C)]
pub struct PlainFunctions {
    pub node_visit: bool,
    pub protected_visit: bool,
    pub node_draw: bool,
    pub sprite_draw: bool,
    pub sorting: bool,
    pub transforms: bool,
    pub z_order: bool,
    pub is_protected: bool,
    pub widget_visit: bool,
}

impl From<PlainFunctions> for NodeClass {
    fn from(has: PlainFunctions) -> Self {
        let PlainFunctions {
            node_visit,
            protected_visit,
            node_draw,
            sprite_draw,
            sorting,
            transforms,
            z_order,
            is_protected,
            widget_visit,
        } = has;
        let flags = [
            node_visit,
            protected_visit,
            node_draw,
            sprite_draw,
            sorting,
            transforms,
            z_order,
            is_protected,
            widget_visit,
        ];
        let class: Self = Self::all().iter().zip(flags).filter(|it| it.1).map(|it| it.0).collect();
        if SHORTCUTS { class } else { class & Self::IS_PROTECTED }
    }
}

/// The offsets of the flags that give a widget's `visit` more to do. One may be given several times.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WidgetFlags {
    pub offsets: [u16; 3],
}

/// Each is the host function of the same name.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct LoopCalls {
    pub is_full: extern "C-unwind" fn(NodePtr, ChildList) -> bool,
    pub move_list: extern "C-unwind" fn(NodePtr, ChildList),
    pub make_blank: extern "C-unwind" fn() -> NodePtr,
    pub append_blank: extern "C-unwind" fn(NodePtr, ChildList, NodePtr),
    pub erase_blank: extern "C-unwind" fn(NodePtr, ChildList, NodePtr),
}

/// Each function is the host function of the same name. A `c_void` is the Renderer.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct VisitCalls {
    pub offsets: NodeOffsets,
    /// A node's own children, and a ProtectedNode's others.
    pub lists: [ListOffsets; 2],
    pub camera: CameraOffsets,
    /// The address of the engine's variable.
    pub visiting_camera: *const MaybeNode,
    pub matrices: MatrixCalls,
    pub commands: CommandCalls,
    pub loops: LoopCalls,
    pub classify: extern "C-unwind" fn(NodePtr) -> PlainFunctions,
    pub widget_flags: extern "C-unwind" fn(NodePtr) -> WidgetFlags,
    pub push_matrix: extern "C-unwind" fn(&MatrixCell),
    pub pop_matrix: extern "C-unwind" fn(),
    pub culling_camera: extern "C-unwind" fn(NodePtr, *mut View) -> MaybeNode,
    pub refresh_view_projection: extern "C-unwind" fn(NodePtr),
    /// Gives the Renderer's current queue.
    pub current_queue: extern "C-unwind" fn() -> usize,
    pub queue_length: extern "C-unwind" fn(usize) -> usize,
    pub keep_for_frame: extern "C-unwind" fn(NodePtr),
    pub visit: extern "C-unwind" fn(NodePtr, *mut c_void, &MatrixCell, u32),
    pub draw: extern "C-unwind" fn(NodePtr, *mut c_void, u32),
    pub sort: extern "C-unwind" fn(NodePtr, ChildList),
    pub to_parent: extern "C-unwind" fn(NodePtr) -> *const MatrixCell,
    pub parent: extern "C-unwind" fn(NodePtr) -> MaybeNode,
    pub z_order: extern "C-unwind" fn(NodePtr) -> i32,
}

pub struct VisitState {
    /// Written once, before any node is made. It is here and not in `Calls` so that reading an offset takes one load.
    calls: UnsafeCell<MaybeUninit<VisitCalls>>,
    has_own_math: Cell<bool>,
    /// The level that has called the foreign code that is running.
    innermost: Cell<Option<NonNull<VisitLevel<'static, NodePtr>>>>,
    /// The Renderer's current queue and its length, as the outermost visit began.
    first_queue: Cell<(usize, usize)>,
    own_loops: OwnLoops<NodePtr>,
}

// SAFETY: other threads only read the first two fields, and only the Director's thread uses the rest.
unsafe impl Sync for VisitState {}

static STATE: VisitState = VisitState {
    calls: UnsafeCell::new(MaybeUninit::zeroed()),
    has_own_math: Cell::new(false),
    innermost: Cell::new(None),
    first_queue: Cell::new((0, 0)),
    own_loops: OwnLoops::new(),
};

static CLASSES: VtableCache<NodeClass> = VtableCache::new();
static WIDGETS: VtableCache<WidgetFlags> = VtableCache::new();

struct SharedTrail(VisitTrail);

// SAFETY: only the Director's thread visits.
unsafe impl Sync for SharedTrail {}

static TRAIL: SharedTrail = SharedTrail(VisitTrail::new());

/// The host, which multiplies matrices with Rust's own code if that has the engine's bits, and otherwise with the engine's.
#[derive(Clone, Copy)]
pub struct CppVisit;

/// # Safety
/// No other function of this module has been called yet, and the adapter keeps its promises for the table.
pub unsafe fn attach(calls: &VisitCalls) {
    // SAFETY: nothing reads it yet.
    unsafe { STATE.calls.get().write(MaybeUninit::new(*calls)) };
    STATE.has_own_math.set(SHORTCUTS && calls.matrices.match_own());
}

#[inline]
fn has_own_math() -> bool {
    STATE.has_own_math.get()
}

#[inline]
pub(super) fn table() -> &'static VisitCalls {
    // SAFETY: only an adapter that has called `attach` visits nodes or asks for their transforms.
    unsafe { (*STATE.calls.get()).assume_init_ref() }
}

#[inline]
pub fn with_innermost<T>(call: impl FnOnce(Option<&VisitLevel<NodePtr>>) -> T) -> T {
    // SAFETY: `call_from` sets it only for a call that the level outlives, and this one lies inside that.
    call(STATE.innermost.get().map(|level| unsafe { level.as_ref() }))
}

#[inline(never)]
pub fn begin_outermost() {
    TRAIL.0.rewind();
    STATE.own_loops.clear();
    let queue = (table().current_queue)();
    STATE.first_queue.set((queue, (table().queue_length)(queue)));
}

/// A child is about to join the list or to leave it.
#[inline]
pub fn before_edit(children: Children<NodePtr>) {
    if threads::has_driven() && STATE.innermost.get().is_some() {
        STATE.own_loops.before_edit(CppVisit, children);
    }
}

#[inline]
pub fn note_removals(children: Children<NodePtr>, first: usize, taken: &[NodePtr]) {
    if threads::has_driven() {
        with_innermost(|level| {
            let Some(level) = level else { return };
            for (at, &child) in taken.iter().enumerate().rev() {
                visit::note_removal(CppVisit, level, children, child, first + at);
            }
            STATE.own_loops.after_removal(CppVisit, children, taken);
        });
    }
}

impl VisitCalls {
    #[inline]
    fn list(&self, list: ChildList) -> &ListOffsets {
        &self.lists[usize::from(list == ChildList::Protected)]
    }

    #[inline]
    fn bounds(&self, Children { parent, list }: Children<NodePtr>) -> [*const MaybeNode; 2] {
        // SAFETY: the adapter has found the pointers at this offset. Only a ProtectedNode is asked for its second list.
        unsafe { *at(parent.0, self.list(list).bounds) }
    }
}

#[inline]
fn widget_flags(widget: NodePtr) -> [u32; 3] {
    // SAFETY: the node is alive.
    unsafe { WIDGETS.get(widget.0, move || (table().widget_flags)(widget)) }.offsets.map(u32::from)
}

impl VisitHost for CppVisit {
    type Node = NodePtr;
    type Renderer = *mut c_void;
    type Commands = CppCommands;

    #[inline]
    fn class(self, node: NodePtr) -> NodeClass {
        // SAFETY: the node is alive.
        unsafe { CLASSES.get(node.0, move || (table().classify)(node).into()) }
    }

    #[inline(always)]
    fn fields<'a>(self, NodePtr(node): NodePtr) -> NodeFields<'a, NodePtr> {
        let of = &table().offsets;
        // SAFETY: the node is alive, and the adapter has checked the type of the field at each offset.
        unsafe {
            NodeFields {
                position: at(node, of.position),
                depth: at(node, of.depth),
                normalized: at(node, of.normalized),
                is_normalized: at(node, of.is_normalized),
                normalized_is_dirty: at(node, of.normalized_is_dirty),
                quaternion: at(node, of.quaternion),
                spin: [at(node, of.spin[0]), at(node, of.spin[1])],
                scale: [at(node, of.scale[0]), at(node, of.scale[1]), at(node, of.scale[2])],
                skew: [at(node, of.skew[0]), at(node, of.skew[1])],
                anchor_in_points: at(node, of.anchor_in_points),
                ignores_anchor: at(node, of.ignores_anchor),
                size: at(node, of.size),
                size_is_dirty: at(node, of.size_is_dirty),
                to_parent: at(node, of.to_parent),
                is_dirty: at(node, of.is_dirty),
                inverse_is_dirty: at(node, of.inverse_is_dirty),
                additional: at(node, of.additional),
                additional_is_dirty: at(node, of.additional_is_dirty),
                model_view: at(node, of.model_view),
                is_updated: at(node, of.is_updated),
                is_visible: at(node, of.is_visible),
                camera_mask: at(node, of.camera_mask),
                z_order: at(node, of.z_order),
                parent: at(node, of.parent),
            }
        }
    }

    #[inline]
    fn child_count(self, children: Children<NodePtr>) -> usize {
        let [begin, end] = table().bounds(children);
        (end.addr() - begin.addr()) / size_of::<MaybeNode>()
    }

    #[inline]
    fn child_at(self, children: Children<NodePtr>, place: usize) -> MaybeNode {
        // SAFETY: the place is within the vector.
        if place < self.child_count(children) { unsafe { *table().bounds(children)[0].add(place) } } else { None }
    }

    #[inline]
    fn is_unsorted(self, Children { parent, list }: Children<NodePtr>) -> bool {
        // SAFETY: the offset is that of a `bool`. Only a ProtectedNode is asked for its second list.
        unsafe { at::<Flag>(parent.0, table().list(list).is_unsorted) }.get()
    }

    #[inline]
    fn arithmetic(self) -> Arithmetic {
        Cpp.profile().arithmetic()
    }

    #[inline(always)]
    fn product(self, left: Mat4, right: Mat4) -> Mat4 {
        if has_own_math() { product_by(left, right, own_vector) } else { table().matrices.product(left, right) }
    }

    #[inline]
    fn transform_vector(self, matrix: Mat4, vector: Vec4) -> Vec4 {
        if has_own_math() { own_vector(matrix, vector) } else { table().matrices.vector(matrix, vector) }
    }

    #[inline]
    fn transform_point(self, matrix: Mat4, point: Vec3) -> Vec4 {
        if has_own_math() { own_point(matrix, point) } else { table().matrices.point(matrix, point).extend(0.0) }
    }

    fn push_matrix(self, matrix: &MatrixCell) {
        (table().push_matrix)(matrix);
    }

    fn pop_matrix(self) {
        (table().pop_matrix)();
    }

    #[inline]
    fn camera_flag(self) -> Option<u16> {
        // SAFETY: the variable is null or points at a live Camera, and the offset is that of its flag.
        unsafe { (*table().visiting_camera).map(|camera| *at(camera.0, table().camera.flag)) }
    }

    fn culling_camera(self, sprite: NodePtr, view: &Cell<View>) -> MaybeNode {
        (table().culling_camera)(sprite, view.as_ptr())
    }

    #[inline]
    fn camera_fields<'a>(self, NodePtr(camera): NodePtr) -> CameraMatrices<'a> {
        // SAFETY: `culling_camera` has given it, and the adapter has checked the type of the field at each offset.
        unsafe {
            CameraMatrices {
                view_projection: at(camera, table().camera.view_projection),
                view_projection_is_dirty: at(camera, table().camera.view_projection_is_dirty),
                to_window: at(camera, table().camera.to_window),
            }
        }
    }

    fn refresh_view_projection(self, camera: NodePtr) {
        (table().refresh_view_projection)(camera);
    }

    #[inline]
    fn commands(self) -> CppCommands {
        CppCommands
    }

    #[inline]
    fn is_idle_widget(self, widget: NodePtr) -> bool {
        // SAFETY: each offset is that of a `bool` in the widget's class.
        !widget_flags(widget).into_iter().any(|offset| unsafe { at::<Flag>(widget.0, offset) }.get())
    }

    #[inline]
    fn address(self, node: NodePtr) -> usize {
        node.0.addr().get()
    }

    #[inline]
    fn trail(self) -> &'static VisitTrail {
        &TRAIL.0
    }

    #[inline(never)]
    fn footprint(self, node: NodePtr, class: NodeClass) -> [usize; 3] {
        let (start, first_child) =
            (node.0.addr().get(), |list| table().bounds(Children { parent: node, list })[0].addr());
        let own = first_child(ChildList::Own);
        if class.contains(NodeClass::SPRITE_DRAW) {
            let [pointer, flag, state] = CppCommands.footprint(node);
            [pointer, flag, if own == 0 { state } else { own }]
        } else if class.contains(NodeClass::WIDGET_VISIT) {
            let list = start + table().list(ChildList::Protected).bounds as usize;
            [
                list,
                start + widget_flags(node)[0] as usize,
                if own == 0 { first_child(ChildList::Protected) } else { own },
            ]
        } else {
            [own; 3]
        }
    }

    // A command in any other queue follows a GroupCommand in this one.
    fn has_queued_commands(self) -> bool {
        let (queue, length) = STATE.first_queue.get();
        (table().queue_length)(queue) != length
    }

    fn keep_for_frame(self, node: NodePtr) {
        (table().keep_for_frame)(node);
    }

    #[inline]
    fn corrects(self, correction: Corrections) -> bool {
        Cpp.corrects(correction)
    }

    #[inline]
    fn own_loops(self) -> &'static OwnLoops<NodePtr> {
        &STATE.own_loops
    }

    fn is_full(self, children: Children<NodePtr>) -> bool {
        (table().loops.is_full)(children.parent, children.list)
    }

    fn move_list(self, children: Children<NodePtr>) -> &'static [Link<NodePtr>] {
        let (first, count) = (table().bounds(children)[0], self.child_count(children));
        (table().loops.move_list)(children.parent, children.list);
        // SAFETY: the adapter keeps the array until the autorelease pool is cleared, and `OwnLoops` drops it sooner.
        if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(first.cast(), count) } }
    }

    fn make_blank(self) -> NodePtr {
        (table().loops.make_blank)()
    }

    fn append_blank(self, children: Children<NodePtr>, blank: NodePtr) {
        (table().loops.append_blank)(children.parent, children.list, blank);
    }

    fn erase_blank(self, children: Children<NodePtr>, blank: NodePtr) {
        (table().loops.erase_blank)(children.parent, children.list, blank);
    }

    #[inline]
    fn call_from<T>(self, level: Option<&VisitLevel<NodePtr>>, call: impl FnOnce() -> T) -> T {
        let _innermost = Scoped::new(&STATE.innermost, level.map(|level| NonNull::from(level).cast()));
        call()
    }

    fn note_applied(self, correction: Corrections, node: NodePtr, engine_would_have: &str) {
        if threads::has_driven() {
            Cpp.note_applied(correction, Some(node), engine_would_have);
        }
    }

    fn visit(self, node: NodePtr, renderer: *mut c_void, parent_transform: &MatrixCell, flags: u32) {
        (table().visit)(node, renderer, parent_transform, flags);
    }

    fn draw(self, node: NodePtr, renderer: *mut c_void, flags: u32) {
        (table().draw)(node, renderer, flags);
    }

    fn sort(self, children: Children<NodePtr>) {
        (table().sort)(children.parent, children.list);
    }

    #[inline]
    fn to_parent<'a>(self, node: NodePtr) -> &'a MatrixCell {
        // SAFETY: it is the address of the `Mat4` that the getter has just returned, which is read at once.
        unsafe { &*(table().to_parent)(node) }
    }

    fn parent(self, node: NodePtr) -> MaybeNode {
        (table().parent)(node)
    }

    fn z_order(self, node: NodePtr) -> i32 {
        (table().z_order)(node)
    }

    fn content_size(self, node: NodePtr) -> Vec2 {
        (Cpp.calls().node.content_size)(node)
    }
}
