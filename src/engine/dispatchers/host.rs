//! The EventDispatcher's calls on the engine.

use std::cell::Cell;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::calls::{NodeList, SentTouches, elements};
use super::{is_unsorted, table};
use crate::core::dispatcher::{DispatcherHost, ListenerFields, ListenerHandles, Phase, Sought, TouchEvent, Touches};
use crate::core::tree::{ChildList, Children, SortKey};
use crate::engine::layout::at;
use crate::engine::{Cpp, DispatcherPtr, ListenerPtr, MaybeNode, MaybeTouch, NodePtr};
use crate::model::{Flag, Link};

/// Up to so many children that have left their places are each searched for. More are found in one pass.
const FEW: usize = 8;

impl ListenerHandles for Cpp {
    type Listener = ListenerPtr;
    type Touch = MaybeTouch;
    type Owner = DispatcherPtr;
}

/// `read` must not change the list.
fn with_nodes<T>(list: NodeList, read: impl FnOnce(&[MaybeNode]) -> T) -> T {
    // SAFETY: nothing changes the vector meanwhile.
    read(unsafe { elements(list.first, list.count) })
}

fn is_there(Children { parent, list }: Children<NodePtr>) -> bool {
    list != ChildList::Protected || Cpp.dispatchers().is_protected(parent)
}

fn with_children<T>(children: Children<NodePtr>, read: impl FnOnce(&[MaybeNode]) -> T) -> T {
    if is_there(children) { with_nodes((table().children)(children.parent, children.list), read) } else { read(&[]) }
}

/// Sets the place of each that is in the list, and for any other one that is past the list's end.
fn find_places(list: &[MaybeNode], sought: &mut [Sought<NodePtr>]) {
    let (mut lost, mut last) = (Vec::new(), list.len());
    for it in sought {
        // A sibling that has come or gone shifts it by one, and a new child is mostly next to the one sought before it.
        let is_at = |place: &usize| list.get(*place) == Some(&Some(it.child));
        let beside = |place: usize| [place.wrapping_sub(1), place + 1].into_iter().find(is_at);
        let near = Some(it.place).filter(is_at).or_else(|| beside(last)).or_else(|| beside(it.place));
        it.place = near.unwrap_or(list.len());
        match near {
            Some(place) => last = place,
            None => lost.push(it),
        }
    }
    if lost.len() <= FEW {
        for it in lost {
            it.place = list.iter().position(|&child| child == Some(it.child)).unwrap_or(list.len());
        }
    } else {
        let indices: FxHashMap<_, _> = lost.iter().enumerate().map(|(at, it)| (it.child.0.addr().get(), at)).collect();
        for (place, child) in list.iter().enumerate() {
            if let Some(&at) = child.and_then(|child| indices.get(&child.0.addr().get())) {
                lost[at].place = place;
            }
        }
    }
}

impl DispatcherHost<Cpp> for Cpp {
    #[inline]
    fn listener_fields(self, listener: &ListenerPtr) -> ListenerFields<'_, NodePtr> {
        let (table, object) = (table(), listener.0);
        // SAFETY: the listener is alive, and each offset is that of a field of the type.
        unsafe {
            ListenerFields {
                is_registered: at(object, table.is_registered),
                is_paused: at(object, table.is_paused),
                is_enabled: at(object, table.is_enabled),
                priority: at(object, table.priority),
                node: at(object, table.node),
            }
        }
    }

    fn retain_listener(self, owner: DispatcherPtr, listener: &ListenerPtr) {
        (table().retain)(owner, *listener);
    }

    fn release_listener(self, owner: DispatcherPtr, listener: ListenerPtr) {
        (table().release)(owner, listener);
    }

    #[inline]
    fn swallows(self, listener: &ListenerPtr) -> bool {
        // SAFETY: only a live listener that takes touches one by one is asked, and the offset is that of its `bool`.
        unsafe { at::<Flag>(listener.0, table().swallows) }.get()
    }

    fn stored_claims(self, listener: &ListenerPtr) -> Touches<MaybeTouch> {
        let mut count = 0;
        let first = (table().stored_claims)(*listener, &mut count);
        // SAFETY: they are copied at once.
        Touches::from_slice(unsafe { elements(first, count) })
    }

    fn store_claims(self, listener: &ListenerPtr, touches: &[MaybeTouch]) {
        (table().store_claims)(*listener, touches.as_ptr(), touches.len());
    }

    fn cancel_touch(self, listener: &ListenerPtr, touch: MaybeTouch) {
        (table().cancel_touch)(*listener, touch);
    }

    fn is_down(self, touch: MaybeTouch) -> bool {
        (table().is_down)(touch)
    }

    fn keep_touch(self, touch: MaybeTouch, keeps: bool) {
        (table().keep_touch)(touch, keeps);
    }

    fn running_scene(self) -> MaybeNode {
        (table().running_scene)()
    }

    fn other_roots(self) -> [MaybeNode; 3] {
        let mut roots = [None; 3];
        (table().other_roots)(roots.as_mut_ptr());
        roots
    }

    fn cameras(self, scene: NodePtr) -> SmallVec<[NodePtr; 4]> {
        with_nodes((table().cameras)(scene), |cameras| cameras.iter().flatten().copied().collect())
    }

    fn camera_flag(self, camera: NodePtr) -> Option<u16> {
        (table().camera_flag)(camera).try_into().ok()
    }

    #[inline]
    fn camera_mask(self, node: NodePtr) -> u16 {
        // SAFETY: the node is alive, and the offset is that of an `unsigned short`.
        unsafe { at::<Cell<u16>>(node.0, table().camera_mask) }.get()
    }

    #[inline]
    fn visiting_camera(&self) -> &Link<NodePtr> {
        // SAFETY: it is a static `Camera*`, and a camera has the address of its Node.
        unsafe { table().visiting_camera.cast().as_ref() }
    }

    #[inline]
    fn parent_of(self, node: NodePtr) -> MaybeNode {
        // SAFETY: the node is alive, and the offset is that of a `Node*`.
        unsafe { at::<Link<NodePtr>>(node.0, table().parent) }.get()
    }

    #[inline]
    fn global_z_order(self, node: NodePtr) -> f32 {
        (table().global_z_order)(node)
    }

    fn append_children(self, children: Children<NodePtr>, into: &mut Vec<NodePtr>) {
        with_children(children, |list| into.extend(list.iter().flatten()));
    }

    fn list_owner(self, children: Children<NodePtr>) -> NodePtr {
        let first = |children| with_children(children, |list| list.first().copied().flatten());
        let lent = first(children).filter(|&it| Some(it) != first(Children::of(children.parent)));
        lent.filter(|_| children.list == ChildList::Public).and_then(|it| self.parent_of(it)).unwrap_or(children.parent)
    }

    fn find_children(self, children: Children<NodePtr>, sought: &mut [Sought<NodePtr>]) {
        let is_sorted = self.list_owner(children) == children.parent && !is_unsorted(children.parent);
        with_children(children, |list| {
            find_places(list, sought);
            let is_behind = |child: &MaybeNode| child.is_some_and(|child| (table().local_z_order)(child) < 0);
            // Drawing takes children as behind their parent until it meets one that is not.
            let behind = if is_sorted {
                list.partition_point(is_behind)
            } else {
                list.iter().take_while(|child| is_behind(child)).count()
            };
            sought.iter_mut().for_each(|it| it.is_behind = (it.place < list.len()).then_some(it.place < behind));
        });
    }

    fn sort_list(self, children: Children<NodePtr>) {
        if is_there(children) {
            (table().sort_children)(children.parent, children.list);
        }
    }

    fn unsorted_nodes(self) -> Vec<NodePtr> {
        self.dispatchers().take_unsorted()
    }

    fn sort_unstably(self, keys: &mut [SortKey<u64, u32>]) {
        table().sort_unstably.expect("the adapter has the same quirks")(keys.as_mut_ptr(), keys.len());
    }
}

impl SentTouches {
    /// A listener may change the event's own vector.
    pub fn copy(&self) -> Touches<MaybeTouch> {
        // SAFETY: they are copied at once.
        Touches::from_slice(unsafe { elements(self.first, self.count) })
    }
}

impl TouchEvent<Cpp> for &SentTouches {
    #[inline]
    fn phase(self) -> Phase {
        [Phase::Began, Phase::Moved, Phase::Ended, Phase::Cancelled][usize::from(self.phase.get()) % 4]
    }

    #[inline]
    fn is_stopped(self) -> bool {
        // SAFETY: the event is alive, and the offset is that of a `bool`.
        unsafe { at::<Flag>(self.event.0, table().is_stopped) }.get()
    }

    #[inline]
    fn call_one(self, listener: &ListenerPtr, touch: MaybeTouch) -> bool {
        (table().call_one)(*listener, self, touch)
    }

    fn set_unswallowed(self, touches: &[MaybeTouch]) {
        (table().set_touches)(self.unswallowed, touches.as_ptr(), touches.len());
    }

    #[inline]
    fn call_all(self, listener: &ListenerPtr) {
        (table().call_all)(*listener, self);
    }
}
