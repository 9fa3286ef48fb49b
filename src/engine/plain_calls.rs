//! Takes a node's pause straight to its Scheduler, manager and dispatcher, and tells the tree which calls are quiet.
//! Both need the node's class to have Node's own functions, and the tool to have found those unpatched.

use std::mem::MaybeUninit;

use super::dispatchers::DispatcherState;
use super::layout::at;
use super::schedulers::SchedulerState;
use super::tree_host::{table, with_list};
use super::{Cpp, ManagerState, MaybeNode, NodePtr, TargetPtr, threads};
use crate::core::tree::{Children, QuietCalls, TreeHost};
use crate::model::{Flag, Lifecycle};

/// What Rust keeps for a node's Scheduler, manager and dispatcher. The node holds all three.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct NodeServices {
    pub scheduler: *const SchedulerState,
    pub manager: *const ManagerState,
    pub dispatcher: *const DispatcherState,
}

/// Whether some calls on a node would reach only the engine's own functions, and no hook. None where that is never known.
pub type IsPlain = Option<extern "C-unwind" fn(NodePtr, *mut NodeServices) -> bool>;

/// With a yes, each writes the node's services if its calls use them.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PlainCalls {
    /// One for each `Lifecycle`.
    pub call: [IsPlain; 5],
    /// The first two of those.
    pub entering: IsPlain,
    /// The other three, and `setParent`.
    pub leaving: IsPlain,
    pub pause: IsPlain,
    pub resume: IsPlain,
}

/// It holds until game code runs.
#[derive(Clone, Copy)]
pub struct Quiet {
    /// Written, if the calls that were asked about use it.
    services: MaybeUninit<NodeServices>,
    has_nothing_to_stop: bool,
}

impl Quiet {
    #[inline(always)]
    fn ask(is_plain: IsPlain, node: NodePtr) -> Option<Self> {
        let mut services = MaybeUninit::uninit();
        is_plain?(node, services.as_mut_ptr()).then_some(Self { services, has_nothing_to_stop: false })
    }

    /// As `ask`, for calls of which one is a cleanup.
    #[inline(always)]
    fn ask_with_cleanup(is_plain: IsPlain, node: NodePtr) -> Option<Self> {
        // Another thread may not look into the managers.
        let quiet = Self::ask(is_plain.filter(|_| threads::has_driven()), node)?;
        let (scheduler, manager, _) = quiet.services();
        has_nothing_to_stop(node, scheduler, manager).then_some(Self { has_nothing_to_stop: true, ..quiet })
    }

    #[inline(always)]
    fn services(&self) -> (&SchedulerState, &ManagerState, &DispatcherState) {
        // SAFETY: only a pause, a resumption and a cleanup get here, for which the adapter has written them. They are alive.
        unsafe {
            let NodeServices { scheduler, manager, dispatcher } = self.services.assume_init();
            (&*scheduler, &*manager, &*dispatcher)
        }
    }
}

#[inline(never)]
fn has_nothing_to_stop(node: NodePtr, scheduler: &SchedulerState, manager: &ManagerState) -> bool {
    manager.manager.knows_nothing_of(Cpp, node) && scheduler.scheduler.knows_nothing_of(TargetPtr(node.0))
}

#[inline(never)]
fn pause_all_three<const PAUSED: bool>(
    node: NodePtr,
    scheduler: &SchedulerState,
    manager: &ManagerState,
    dispatcher: &DispatcherState,
) {
    scheduler.scheduler.set_paused(Some(TargetPtr(node.0)), PAUSED);
    manager.set_paused(node, PAUSED);
    dispatcher.set_paused(node, PAUSED, false);
}

/// Node's `pause` or `resume`. False if nothing was done.
#[inline(always)]
pub fn set_paused(node: NodePtr, paused: bool) -> bool {
    let is_plain = if paused { table().plain.pause } else { table().plain.resume };
    Quiet::ask(is_plain, node).map(|quiet| Cpp.pause_quietly(quiet, node, paused)).is_some()
}

impl QuietCalls for Cpp {
    type Quiet = Quiet;

    #[inline(always)]
    fn quiet_call(self, node: NodePtr, call: Lifecycle) -> Option<Quiet> {
        let is_plain = table().plain.call[call as usize].filter(|_| !self.may_tell_rust());
        if call == Lifecycle::Cleanup { Quiet::ask_with_cleanup(is_plain, node) } else { Quiet::ask(is_plain, node) }
    }

    #[inline(always)]
    fn quiet_entering(self, parent: NodePtr, child: NodePtr) -> Option<Quiet> {
        // SAFETY: the node is alive, and each offset is that of a `bool`.
        let cascades = |offset| unsafe { at::<Flag>(parent.0, offset) }.get();
        let runs_more = self.may_tell_rust() || cascades(table().cascades_color) || cascades(table().cascades_opacity);
        Quiet::ask(table().plain.entering.filter(|_| !runs_more), child)
    }

    #[inline(always)]
    fn quiet_leaving(self, child: NodePtr) -> Option<Quiet> {
        Quiet::ask_with_cleanup(table().plain.leaving.filter(|_| !self.may_tell_rust()), child)
    }

    #[inline(always)]
    fn pause_quietly(self, quiet: Quiet, node: NodePtr, paused: bool) {
        let (scheduler, manager, dispatcher) = quiet.services();
        match paused {
            true if quiet.has_nothing_to_stop => dispatcher.set_paused(node, true, false),
            true => pause_all_three::<true>(node, scheduler, manager, dispatcher),
            false => pause_all_three::<false>(node, scheduler, manager, dispatcher),
        }
    }

    #[inline(always)]
    fn read_in_place<T>(self, children: Children<NodePtr>, read: impl FnOnce(&[MaybeNode]) -> T) -> Option<T> {
        Some(with_list(children, read))
    }
}
