//! What the EventDispatcher needs from its host.

use std::cell::Cell;
use std::hash::Hash;

use smallvec::SmallVec;

use crate::core::action::Host;
use crate::core::tree::{Children, SortKey};
use crate::model::{Flag, Handles, Link};

/// Where a touch is in its life.
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// The finger has come down.
    Began,
    /// It has moved.
    Moved,
    /// It has lifted.
    Ended,
    /// The system has taken it away.
    Cancelled,
}

impl Phase {
    pub(super) fn is_end(self) -> bool {
        matches!(self, Self::Ended | Self::Cancelled)
    }
}

pub trait ListenerHandles: Handles {
    /// Comparing two must not read them, since games remove listeners that are long freed.
    type Listener: Clone + Eq + Hash;
    type Touch: Copy + PartialEq;
    /// The host's object for one dispatcher.
    type Owner: Copy;
}

/// The fields of a listener. Game code sets `is_enabled` with no call.
pub struct ListenerFields<'a, N> {
    pub is_registered: &'a Flag,
    pub is_paused: &'a Flag,
    pub is_enabled: &'a Flag,
    pub priority: &'a Cell<i32>,
    pub node: &'a Link<N>,
}

pub type Touches<T> = SmallVec<[T; 2]>;

/// A child to find in a list.
pub struct Sought<N> {
    pub child: N,
    /// Where it was last time. The host writes a number that grows along the list.
    pub place: usize,
    /// None unless it is found. True if it is drawn before its parent.
    pub is_behind: Option<bool>,
}

pub trait DispatcherHost<K: ListenerHandles>: Host<Node = K::Node> {
    fn listener_fields(self, listener: &K::Listener) -> ListenerFields<'_, K::Node>;
    fn retain_listener(self, owner: K::Owner, listener: &K::Listener);
    fn release_listener(self, owner: K::Owner, listener: K::Listener);
    fn swallows(self, listener: &K::Listener) -> bool;
    /// The engine keeps the touches that a listener has claimed in that listener, so they outlast a removal and pass to a clone.
    fn stored_claims(self, _listener: &K::Listener) -> Touches<K::Touch> {
        Touches::new()
    }
    fn store_claims(self, _listener: &K::Listener, _touches: &[K::Touch]) {}
    /// Calls a listener with an event of its own, in which the touch is cancelled.
    fn cancel_touch(self, listener: &K::Listener, touch: K::Touch);

    /// Whether the touch is a finger that is on the screen now. Games also make touches of their own.
    fn is_down(self, touch: K::Touch) -> bool;
    /// Takes or gives up a reference to a touch that was down.
    fn keep_touch(self, _touch: K::Touch, _keeps: bool) {}

    fn running_scene(self) -> Option<K::Node>;
    /// The other trees that are drawn, from the back: a transition's two scenes, and the notification node.
    fn other_roots(self) -> [Option<K::Node>; 3] {
        [None; 3]
    }
    /// Those of the running scene, from the back.
    fn cameras(self, scene: K::Node) -> SmallVec<[K::Node; 4]>;
    /// None if the camera is hidden.
    fn camera_flag(self, _camera: K::Node) -> Option<u16> {
        Some(1)
    }
    fn camera_mask(self, _node: K::Node) -> u16 {
        1
    }
    /// Where a listener finds the camera through which it is being touched.
    fn visiting_camera(&self) -> &Link<K::Node>;

    fn parent_of(self, node: K::Node) -> Option<K::Node>;
    fn global_z_order(self, _node: K::Node) -> f32 {
        0.0
    }
    /// Appends the children of a list.
    fn append_children(self, children: Children<K::Node>, into: &mut Vec<K::Node>);
    /// The parent of the children in a list, which for a ScrollView's is its container.
    fn list_owner(self, children: Children<K::Node>) -> K::Node {
        children.parent
    }
    fn find_children(self, children: Children<K::Node>, sought: &mut [Sought<K::Node>]);
    /// The virtual call, which may run game code.
    fn sort_list(self, children: Children<K::Node>);
    /// The running nodes whose children wait to be sorted.
    fn unsorted_nodes(self) -> Vec<K::Node>;
    /// Sorts as the C++ library's `std::sort` does, which settles the order of ties in the oldest releases.
    fn sort_unstably(self, keys: &mut [SortKey<u64, u32>]) {
        super::order::sort(keys);
    }
}

/// One event of one or more touches. Each call of a listener first makes the listener's node the event's target.
pub trait TouchEvent<K: ListenerHandles>: Copy {
    /// A listener may change it for those that follow.
    fn phase(self) -> Phase;
    fn is_stopped(self) -> bool;
    /// Calls a listener that takes touches one by one. True if it claims a touch that begins.
    fn call_one(self, listener: &K::Listener, touch: K::Touch) -> bool;
    /// Sets the touches for `call_all`.
    fn set_unswallowed(self, touches: &[K::Touch]);
    /// Calls a listener that takes all touches at once.
    fn call_all(self, listener: &K::Listener);
}
