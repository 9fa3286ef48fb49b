//! Handles, and each thread's table of the objects behind them.
//!
//! A handle's `owner` is its kind in the top byte, and below that a serial number that the process uses once: its
//! object's, or for a node or a run its stage's.

use std::any::Any;
use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap;

use super::*;
use crate::api::{ActionId, NodeId, Path, Running, Spring};
use crate::ffi::engine::{Cpp, NodePtr};
use crate::host::HeldNode;

/// A headless scene graph with a Director.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct StageHandle {
    owner: u64,
    id: u64,
}

/// A node or a scene.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct NodeHandle {
    owner: u64,
    id: u64,
}

/// The description of an action, as C and C++ hold it. Rust makes one from an `Action` with `into`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ActionHandle {
    owner: u64,
    id: u64,
}

/// One run of an action on a node.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct RunHandle {
    owner: u64,
    id: u64,
}

/// A curve that is measured by distance.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PathHandle {
    owner: u64,
    id: u64,
}

/// A spring that pulls one node, and keeps its velocity when its goal changes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SpringHandle {
    owner: u64,
    id: u64,
}

#[derive(Clone, Copy)]
enum Kind {
    Stage = 1,
    Node,
    Action,
    Run,
    Path,
    Spring,
}

const KIND_NAMES: [&str; 6] = ["stage", "node", "action", "run", "path", "spring"];
const SERIAL_BITS: u32 = 56;

#[derive(Default)]
pub(super) struct Thread {
    objects: RefCell<FxHashMap<u64, Rc<dyn Any>>>,
    /// For callbacks, which are given a stage and not its handle.
    stages: RefCell<FxHashMap<*const Stage, u64>>,
    pub error: RefCell<String>,
    pub text: RefCell<String>,
}

/// Gives back the memory of a thread that ends, and leaves its table usable.
struct Tidy;

impl Drop for Tidy {
    fn drop(&mut self) {
        with_thread(|thread| {
            thread.objects.borrow_mut().shrink_to_fit();
            thread.stages.borrow_mut().shrink_to_fit();
            drop((thread.error.take(), thread.text.take()));
        });
    }
}

pub(super) fn with_thread<T>(call: impl FnOnce(&Thread) -> T) -> T {
    thread_local! {
        static TIDY: Tidy = const { Tidy };
        // Never dropped, since a C++ static's destructor frees its handles after the thread's own have run.
        static THREAD: ManuallyDrop<Thread> = TIDY.with(|_| ManuallyDrop::default());
    }
    THREAD.with(|thread| call(thread))
}

fn serial_of(owner: u64) -> u64 {
    owner & ((1 << SERIAL_BITS) - 1)
}

fn keep(object: Rc<dyn Any>) -> u64 {
    static SERIALS: AtomicU64 = AtomicU64::new(1);
    let serial = SERIALS.fetch_add(1, Ordering::Relaxed);
    with_thread(|thread| thread.objects.borrow_mut().insert(serial, object));
    serial
}

fn look_up<T: 'static>(owner: u64) -> Option<Rc<T>> {
    with_thread(|thread| thread.objects.borrow().get(&serial_of(owner)).cloned())?.downcast().ok()
}

/// The table is not borrowed when the object is dropped, which may run the user's code.
fn forget(owner: u64) {
    drop(with_thread(|thread| thread.objects.borrow_mut().remove(&serial_of(owner))));
}

impl Kind {
    fn owner(self, serial: u64) -> u64 {
        (self as u64) << SERIAL_BITS | serial
    }

    fn name(self) -> &'static str {
        KIND_NAMES[self as usize - 1]
    }

    fn stale(self) -> Failure {
        let how = if matches!(self, Self::Action) { "was freed or taken over" } else { "is gone" };
        let cause = format!("the handle is stale: its {} {how}, or belongs to another thread", self.name());
        Failure::new(Code::StaleHandle, cause)
    }

    fn find<T: 'static>(self, owner: u64) -> Outcome<Rc<T>> {
        let (wanted, given) = (self.name(), (owner >> SERIAL_BITS) as usize);
        if owner == 0 {
            Err(Failure::new(Code::NullHandle, format!("the {wanted} handle is null")))
        } else if given != self as usize {
            let given = KIND_NAMES.get(given.wrapping_sub(1)).unwrap_or(&"unknown");
            Err(Failure::new(Code::WrongKind, format!("the {wanted} handle is of the wrong kind ({given})")))
        } else {
            look_up(owner).ok_or_else(|| self.stale())
        }
    }
}

/// The handles whose objects the caller owns.
macro_rules! owned {
    ($($handle:ident: $kind:ident;)*) => {$(
        impl $handle {
            fn keep(object: Rc<$kind>) -> Self {
                Self { owner: Kind::$kind.owner(keep(object)), id: 0 }
            }

            pub(in crate::ffi) fn get(self) -> Outcome<Rc<$kind>> {
                Kind::$kind.find(self.owner)
            }

            pub(in crate::ffi) fn free(self) -> Outcome {
                self.get().map(|_alive| forget(self.owner))
            }
        }
    )*};
}

owned! {
    StageHandle: Stage;
    ActionHandle: Action;
    PathHandle: Path;
    SpringHandle: Spring;
}

impl From<Action> for ActionHandle {
    fn from(action: Action) -> Self {
        Self::keep(action.into())
    }
}

impl From<Path> for PathHandle {
    fn from(path: Path) -> Self {
        Self::keep(path.into())
    }
}

impl From<Spring> for SpringHandle {
    fn from(spring: Spring) -> Self {
        Self::keep(spring.into())
    }
}

impl ActionHandle {
    pub(super) fn is_null(self) -> bool {
        self.owner == 0
    }

    pub(super) fn action(self) -> Outcome<Action> {
        self.get().map(Rc::unwrap_or_clone)
    }

    /// Frees a handle that has been taken over. A list may name it twice.
    pub(super) fn discard(self) {
        self.free().ok();
    }
}

/// Zero for a stage that has no handle, or no longer has one.
fn serial_of_stage(stage: &Stage) -> u64 {
    with_thread(|thread| thread.stages.borrow().get(&std::ptr::from_ref(stage)).copied().unwrap_or(0))
}

impl StageHandle {
    pub(super) fn open(stage: Stage) -> Self {
        let stage = Rc::new(stage);
        let (address, handle) = (Rc::as_ptr(&stage), Self::keep(stage));
        with_thread(|thread| thread.stages.borrow_mut().insert(address, serial_of(handle.owner)));
        handle
    }

    pub(super) fn close(self) -> Outcome {
        let address = Rc::as_ptr(&self.get()?);
        with_thread(|thread| thread.stages.borrow_mut().remove(&address));
        self.free()
    }

    pub(super) fn of(stage: &Stage) -> Self {
        Self { owner: Kind::Stage.owner(serial_of_stage(stage)), id: 0 }
    }
}

impl From<Node<'_>> for NodeHandle {
    fn from(node: Node<'_>) -> Self {
        Self { owner: Kind::Node.owner(serial_of_stage(node.stage())), id: node.id().to_bits() }
    }
}

/// A node of an attached game, which is retained for as long as it has a handle.
struct GameNode {
    node: NodePtr,
    _held: HeldNode<Cpp>,
}

impl NodeHandle {
    /// Null for a node that is being destroyed. The handle's `id` is a `NodeId` that no stage gives out.
    pub(in crate::ffi) fn hold(node: NodePtr) -> Self {
        let Some(_held) = HeldNode::new(Cpp, node) else { return Self::default() };
        let owner = Kind::Node.owner(keep(Rc::new(GameNode { node, _held })));
        Self { owner, id: owner }
    }

    pub(in crate::ffi) fn let_go(self) {
        look_up::<GameNode>(self.owner).inspect(|_| forget(self.owner));
    }

    pub(in crate::ffi) fn game_node(id: NodeId) -> Option<NodePtr> {
        let is_of_game = id.to_bits() == Kind::Node.owner(serial_of(id.to_bits()));
        look_up::<GameNode>(id.to_bits()).filter(|_| is_of_game).map(|held| held.node)
    }

    fn in_game(self) -> Option<NodePtr> {
        NodeId::from_bits(self.id).filter(|_| self.id == self.owner).and_then(Self::game_node)
    }

    /// Gives a callback the handle of its target.
    pub(super) fn lend<T>(target: Target<'_>, call: impl FnOnce(Self) -> T) -> T {
        struct Lent(NodeHandle);

        impl Drop for Lent {
            fn drop(&mut self) {
                self.0.let_go();
            }
        }

        match target.engine_node() {
            Some(node) => call(Lent(Self::hold(NodePtr(node.cast()))).0),
            None => call(target.node().map(Self::from).unwrap_or_default()),
        }
    }

    /// Calls `call` on a node of a stage, which stays alive meanwhile.
    pub(super) fn with<T>(self, call: impl FnOnce(Node<'_>) -> Result<T, Error>) -> Outcome<T> {
        if self.in_game().is_some() {
            return Err(Failure::new(Code::Unsupported, "the node is an attached game's, and not on a stage"));
        }
        let stage = Kind::Node.find::<Stage>(self.owner)?;
        let node = NodeId::from_bits(self.id).and_then(|id| stage.node(id).ok());
        Ok(call(node.ok_or_else(|| Kind::Node.stale())?)?)
    }

    /// As `with`, for a node of either host.
    pub(super) fn with_target<T>(self, call: impl FnOnce(Target<'_>) -> Result<T, Error>) -> Outcome<T> {
        match self.in_game() {
            Some(node) => Ok(Target::lend(Cpp, node, call).unwrap_or(Err(Error::StaleNode))?),
            None => self.with(|node| call(Target::new(&node))),
        }
    }

    /// The id of a live node of either host.
    pub(super) fn id(self) -> Outcome<NodeId> {
        self.with_target(|_| NodeId::from_bits(self.id).ok_or(Error::StaleNode))
    }

    /// The id of a live node of this stage.
    pub(super) fn id_on(self, stage: &Stage) -> Outcome<NodeId> {
        let id = self.with(|node| Ok(std::ptr::eq(node.stage(), stage).then(|| node.id())))?;
        id.ok_or(Failure::new(Code::StaleHandle, "the node belongs to another stage"))
    }
}

impl From<Running<'_>> for RunHandle {
    fn from(run: Running<'_>) -> Self {
        Self { owner: Kind::Run.owner(serial_of_stage(run.stage)), id: run.id().to_bits() }
    }
}

impl RunHandle {
    pub(super) fn with<T>(self, call: impl FnOnce(Running<'_>) -> Result<T, Error>) -> Outcome<T> {
        let stage = Kind::Run.find::<Stage>(self.owner)?;
        let run = ActionId::from_bits(self.id).and_then(|id| stage.action(id).ok());
        Ok(call(run.ok_or_else(|| Kind::Run.stale())?)?)
    }
}
