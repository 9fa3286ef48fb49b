//! Rust state on a node, with the node's lifecycle calls and an update.

use std::any::{Any, TypeId};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use super::Node;
use super::containment::{CodeOrigin, Contained};
use super::custom_action::short_name;
use super::hosting::{on_host, on_node};
use crate::core::action::Host;
use crate::core::game::{BehaviourList, GameHost, Tick, Ticks};
use crate::core::plan::Error;
use crate::core::plan::failure::{Panic, Place};
use crate::core::tree::TreeHost;
use crate::model::Lifecycle::{self, Enter, EnterFinished, Exit};
use crate::model::Nodes;

/// Rust state on any node, one that C++ has made too. [`Node::attach`] gives it to the node, which drops it when it is
/// freed. Plain data needs no method.
///
/// The methods take `&self`, since the engine calls back at once: adding a child enters it, and its behaviour may read
/// this one. Keep what changes in a `Cell`. An error or a panic takes the behaviour off its node, and is logged.
///
/// ```
/// use std::cell::Cell;
/// use cocos_rs::game::*;
///
/// struct Falling {
///     speed: Cell<f32>,
/// }
///
/// impl Behaviour for Falling {
///     fn update(&self, node: Node, dt: f32) -> Result<(), Error> {
///         self.speed.set(self.speed.get() + 10.0 * dt);
///         node.set_position(node.position() - Vec2::Y * self.speed.get() * dt);
///         Ok(())
///     }
/// }
///
/// let stage = Stage::corrected();
/// let apple = stage.add_node()?;
/// apple.attach(Falling { speed: Cell::new(0.0) })?;
/// stage.play(1.0)?;
/// assert!(apple.behaviour::<Falling>().is_some_and(|falling| falling.speed.get() > 9.0));
/// # Ok::<(), Error>(())
/// ```
pub trait Behaviour: 'static {
    /// It has been attached: the place to add children, timers and listeners.
    fn attached(&self, _node: Node) -> Result<(), Error> {
        Ok(())
    }

    /// A lifecycle call has reached the node, and has not yet had its effect or reached the children. On a node that is
    /// running or entering, attaching brings `Enter` at once.
    fn lifecycle(&self, _node: Node, _call: Lifecycle) -> Result<(), Error> {
        Ok(())
    }

    /// Called in every frame while the node runs, as after the engine's `scheduleUpdate`. This default turns that off.
    fn update(&self, node: Node, _dt: f32) -> Result<(), Error> {
        node.set_updating::<Self>(false);
        Ok(())
    }
}

struct Attached {
    behaviour: Contained<(Rc<dyn Behaviour>, Rc<dyn Any>)>,
    kind: TypeId,
    updates: Cell<bool>,
    is_removed: Cell<bool>,
    has_failed: Cell<bool>,
    /// One that is attached in the middle of a call has had that call, which the node may yet pass on.
    last_call: Cell<Option<Lifecycle>>,
}

/// A node's behaviours. The list is replaced and not edited, so that a call can go through it.
struct Behaviours {
    node: Node,
    list: RefCell<Rc<[Rc<Attached>]>>,
    update: Rc<dyn AnyBehaviourUpdate>,
}

/// What the Scheduler holds, which may be for longer than the node lives. It is made for the first behaviour that is attached.
struct BehaviourUpdate<B> {
    node: Node,
    all: Weak<Behaviours>,
    /// The first behaviour alone updates, as is usual, so a frame goes straight to it.
    is_direct: Cell<bool>,
    first: Weak<B>,
    given_at: Place,
}

impl<B> BehaviourUpdate<B> {
    fn origin(&self) -> CodeOrigin<'static> {
        CodeOrigin { what: short_name::<B>(), given_at: self.given_at }
    }
}

trait AnyBehaviourUpdate {
    /// Takes the behaviour that alone updates, if one does.
    fn set_lone(&self, lone: Option<&Attached>);
    fn into_tick(self: Rc<Self>) -> Tick;
}

impl<B: Behaviour> AnyBehaviourUpdate for BehaviourUpdate<B> {
    fn set_lone(&self, lone: Option<&Attached>) {
        self.is_direct.set(lone.is_some_and(|it| it.address() == self.first.as_ptr().cast()));
    }

    fn into_tick(self: Rc<Self>) -> Tick {
        self
    }
}

impl<B: Behaviour> Ticks for BehaviourUpdate<B> {
    fn tick(&self, dt: f32) {
        let Some(first) = self.first.upgrade().filter(|_| self.is_direct.get()) else {
            return tick_all(&self.all, dt);
        };
        if let Err(error) = first.update(self.node, dt) {
            self.origin().report_error(self.node, error);
            remove_failed(&self.all, self.first.as_ptr().cast());
        }
    }

    // `tick_all` lets no panic out.
    fn panicked(&self, panic: Panic) {
        self.origin().report_panic(self.node, panic);
        remove_failed(&self.all, self.first.as_ptr().cast());
    }
}

#[inline(never)]
fn tick_all(all: &Weak<Behaviours>, dt: f32) {
    let Some(all) = all.upgrade() else { return };
    for attached in all.list().iter().filter(|it| it.updates.get()) {
        all.call(attached, |behaviour| behaviour.update(all.node, dt));
    }
    if !all.list().iter().any(|it| it.updates.get()) {
        on_node!(all.node, |host, node| host.set_update(node, None));
    }
}

#[cold]
fn remove_failed(all: &Weak<Behaviours>, failed: *const ()) {
    let Some(all) = all.upgrade() else { return };
    if let Some(attached) = all.list().iter().find(|it| it.address() == failed) {
        all.remove(attached);
    }
}

impl Attached {
    fn address(&self) -> *const () {
        Rc::as_ptr(&self.behaviour.get().0).cast()
    }
}

impl Drop for Behaviours {
    fn drop(&mut self) {
        self.update.set_lone(None);
    }
}

impl Behaviours {
    fn list(&self) -> Rc<[Rc<Attached>]> {
        self.list.borrow().clone()
    }

    fn find<B: ?Sized + 'static>(&self) -> Option<Rc<Attached>> {
        self.list().iter().find(|it| it.kind == TypeId::of::<B>()).cloned()
    }

    fn remove(self: &Rc<Self>, attached: &Attached) {
        attached.is_removed.set(true);
        self.update.set_lone(None);
        drop(self.list.replace(self.list().iter().filter(|it| !it.is_removed.get()).cloned().collect()));
        self.schedule();
    }

    fn call(self: &Rc<Self>, attached: &Attached, call: impl FnOnce(&dyn Behaviour) -> Result<(), Error>) {
        if !attached.is_removed.get() && attached.behaviour.run(|(behaviour, _)| call(&**behaviour)).is_none() {
            attached.has_failed.set(true);
            self.remove(attached);
        }
    }

    fn tell(self: &Rc<Self>, attached: &Attached, call: Lifecycle, failure: &Cell<Error>) {
        if attached.last_call.replace(Some(call)) != Some(call) {
            self.call(attached, |it| it.lifecycle(self.node, call).inspect_err(|&error| failure.set(error)));
        }
    }

    /// An update that is no longer needed takes itself away at the end of its next call. If it went now, one that is
    /// wanted again in this frame would join the end of the Scheduler's list, and be called twice.
    fn schedule(self: &Rc<Self>) {
        let list = self.list();
        let mut updating = list.iter().filter(|it| it.updates.get());
        let (first, second) = (updating.next(), updating.next());
        self.update.set_lone(first.filter(|_| second.is_none()).map(|it| &**it));
        if first.is_some() {
            on_node!(self.node, |host, node| host.set_update(node, Some(self.update.clone().into_tick())));
        }
    }
}

/// Whether a node has had `Enter` or `EnterFinished` in its present stay in the scene, or is in the middle of it.
fn has_had(node: Node, call: Lifecycle) -> bool {
    let has_had = on_node!(node, |host, node| {
        let stays = host.is_running(node) && !host.is_in_call(node, Exit);
        if call == Enter {
            stays || host.is_in_call(node, Enter)
        } else {
            stays && (host.has_arrived(node) || host.is_in_call(node, EnterFinished))
        }
    });
    has_had == Some(true)
}

impl BehaviourList for Behaviours {
    fn lifecycle(self: Rc<Self>, call: Lifecycle) {
        // A cleanup has unscheduled the update.
        if call == Enter {
            self.schedule();
        }
        self.list().iter().for_each(|attached| self.tell(attached, call, &Cell::new(Error::Failed)));
    }

    fn into_any(self: Rc<Self>) -> Rc<dyn Any> {
        self
    }

    fn of_type(&self, kind: TypeId) -> Option<Rc<dyn Any>> {
        Some(self.list.borrow().iter().find(|it| it.kind == kind)?.behaviour.get().1.clone())
    }
}

/// Behaviours.
impl Node {
    fn behaviours(self) -> Option<Rc<Behaviours>> {
        on_host!(self.stage, |host| host.behaviours(self.id))??.into_any().downcast().ok()
    }

    /// Gives it a behaviour, in place of any earlier one of that type. If the behaviour fails in the calls that this
    /// brings, it is taken off again, and the result is its error, or after a panic [`Error::Failed`].
    #[track_caller]
    pub fn attach<B: Behaviour>(self, behaviour: B) -> Result<Rc<B>, Error> {
        self.attach_from(CodeOrigin::here(short_name::<B>()), behaviour)
    }

    pub(super) fn attach_from<B: Behaviour>(self, origin: CodeOrigin<'static>, behaviour: B) -> Result<Rc<B>, Error> {
        // A behaviour may attach another as it is attached, without end.
        let nested = on_host!(self.stage, |host| {
            let _level = host.runtime().nesting.enter().ok_or(Error::TooDeep)?;
            self.add_behaviour(origin, behaviour)
        });
        nested.ok_or(Error::StaleNode)?
    }

    fn add_behaviour<B: Behaviour>(self, origin: CodeOrigin<'static>, behaviour: B) -> Result<Rc<B>, Error> {
        self.remove_behaviour::<B>();
        let (node, own) = (self, Rc::new(behaviour));
        let all = self.behaviours().map(Ok).unwrap_or_else(|| {
            let all = Rc::new_cyclic(|all| {
                let (first, given_at) = (Rc::downgrade(&own), origin.given_at);
                let update =
                    Rc::new(BehaviourUpdate { node, all: all.clone(), is_direct: Cell::new(false), first, given_at });
                Behaviours { node, list: RefCell::default(), update }
            });
            on_node!(self, |host, node| host.set_behaviours(node, all.clone())).ok_or(Error::StaleNode)?.map(|()| all)
        })?;
        let attached = Rc::new(Attached {
            behaviour: Contained::new(node, origin, (own.clone() as _, own.clone() as _)),
            kind: TypeId::of::<B>(),
            updates: Cell::new(true),
            is_removed: Cell::new(false),
            has_failed: Cell::new(false),
            last_call: Cell::new(None),
        });
        all.list.replace(all.list().iter().chain([&attached]).cloned().collect());
        all.schedule();

        let failure = Cell::new(Error::Failed);
        all.call(&attached, |it| it.attached(node).inspect_err(|&error| failure.set(error)));
        for (last_call, call) in [(None, Enter), (Some(Enter), EnterFinished)] {
            if attached.last_call.get() == last_call && has_had(node, call) {
                all.tell(&attached, call, &failure);
            }
        }
        if attached.has_failed.get() { Err(failure.get()) } else { Ok(own) }
    }

    /// Its behaviour of that type.
    pub fn behaviour<B: Behaviour>(self) -> Option<Rc<B>> {
        on_host!(self.stage, |host| host.behaviours(self.id))??.of_type(TypeId::of::<B>())?.downcast().ok()
    }

    /// Takes its behaviour of that type off it, with no further call. The timers and tasks that it began go on.
    pub fn remove_behaviour<B: Behaviour>(self) {
        let Some(all) = self.behaviours() else { return };
        if let Some(attached) = all.find::<B>() {
            all.remove(&attached);
        }
    }

    /// Turns the [`update`](Behaviour::update) of its behaviour of that type on or off. It starts on.
    pub fn set_updating<B: Behaviour + ?Sized>(self, updates: bool) {
        let Some(all) = self.behaviours() else { return };
        if let Some(attached) = all.find::<B>() {
            attached.updates.set(updates);
        }
        all.schedule();
    }
}
