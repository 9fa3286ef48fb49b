//! Rust state on a node, with the node's lifecycle calls and an update.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use super::Node;
use super::containment::Contained;
use super::hosting::on_node;
use crate::core::game::{Companion, GameHost, Panic, Tick, Ticks};
use crate::core::plan::{Error, short_name};
use crate::model::Lifecycle;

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
    fn attached(&self, _node: Node<'static>) -> Result<(), Error> {
        Ok(())
    }

    /// A lifecycle call has reached the node, and has not yet had its effect or reached the children. On a node that is
    /// running, attaching brings `Enter` at once.
    fn lifecycle(&self, _node: Node<'static>, _call: Lifecycle) -> Result<(), Error> {
        Ok(())
    }

    /// Called in every frame while the node runs, as after the engine's `scheduleUpdate`. This default turns that off.
    fn update(&self, node: Node<'static>, _dt: f32) -> Result<(), Error> {
        node.set_updating::<Self>(false);
        Ok(())
    }
}

struct Attached {
    behaviour: Contained<(Rc<dyn Behaviour>, Rc<dyn Any>)>,
    kind: std::any::TypeId,
    updates: Cell<bool>,
    is_removed: Cell<bool>,
}

/// A node's behaviours. The list is replaced and not edited, so that a call can go through it.
struct Behaviours {
    node: Node<'static>,
    list: RefCell<Rc<[Rc<Attached>]>>,
    update: Rc<dyn Updates>,
}

/// What the Scheduler holds, which may be for longer than the node lives. It is made for the first behaviour that is attached.
struct Update<B> {
    node: Node<'static>,
    all: Weak<Behaviours>,
    /// The first behaviour alone updates, as is usual, so a frame goes straight to it.
    is_direct: Cell<bool>,
    first: Weak<B>,
}

trait Updates {
    /// Takes the behaviour that alone updates, if one does.
    fn set_lone(&self, lone: Option<&Attached>);
    fn into_tick(self: Rc<Self>) -> Tick;
}

impl<B: Behaviour> Updates for Update<B> {
    fn set_lone(&self, lone: Option<&Attached>) {
        self.is_direct.set(lone.is_some_and(|it| it.address() == self.first.as_ptr().cast()));
    }

    fn into_tick(self: Rc<Self>) -> Tick {
        self
    }
}

impl<B: Behaviour> Ticks for Update<B> {
    fn tick(&self, dt: f32) {
        let Some(first) = self.is_direct.get().then(|| self.first.upgrade()).flatten() else {
            return tick_all(&self.all, dt);
        };
        if let Err(error) = first.update(self.node, dt) {
            self.node.log_end(short_name::<B>(), &error);
            remove_failed(&self.all, self.first.as_ptr().cast());
        }
    }

    fn state_address(&self) -> usize {
        self.first.as_ptr().addr()
    }

    // `tick_all` lets no panic out.
    fn panicked(&self, panic: Panic) {
        self.node.log_panic(short_name::<B>(), panic);
        remove_failed(&self.all, self.first.as_ptr().cast());
    }
}

#[inline(never)]
fn tick_all(all: &Weak<Behaviours>, dt: f32) {
    let Some(all) = all.upgrade() else { return };
    for attached in all.list().iter().filter(|it| it.updates.get()) {
        all.call(attached, |behaviour| behaviour.update(all.node, dt));
    }
}

#[cold]
fn remove_failed(all: &Weak<Behaviours>, failed: *const ()) {
    let Some(all) = all.upgrade() else { return };
    all.list().iter().find(|it| it.address() == failed).inspect(|it| all.remove(it));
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
        self.list().iter().find(|it| it.kind == std::any::TypeId::of::<B>()).cloned()
    }

    fn remove(self: &Rc<Self>, attached: &Attached) {
        attached.is_removed.set(true);
        self.update.set_lone(None);
        drop(self.list.replace(self.list().iter().filter(|it| !it.is_removed.get()).cloned().collect()));
        self.schedule();
    }

    fn call(self: &Rc<Self>, attached: &Attached, call: impl FnOnce(&dyn Behaviour) -> Result<(), Error>) {
        if !attached.is_removed.get() && attached.behaviour.run(|(behaviour, _)| call(&**behaviour)).is_none() {
            self.remove(attached);
        }
    }

    fn schedule(self: &Rc<Self>) {
        let list = self.list();
        let mut updating = list.iter().filter(|it| it.updates.get());
        let (first, second) = (updating.next(), updating.next());
        self.update.set_lone(first.filter(|_| second.is_none()).map(|it| &**it));
        let update = first.map(|_| self.update.clone().into_tick());
        on_node!(self.node, |host, node| host.set_update(node, update));
    }
}

impl Companion for Behaviours {
    fn lifecycle(self: Rc<Self>, call: Lifecycle) {
        // A cleanup has unscheduled the update.
        if call == Lifecycle::Enter {
            self.schedule();
        }
        self.list().iter().for_each(|attached| self.call(attached, |it| it.lifecycle(self.node, call)));
    }

    fn into_any(self: Rc<Self>) -> Rc<dyn Any> {
        self
    }
}

/// Behaviours.
impl Node<'_> {
    fn behaviours(self) -> Option<Rc<Behaviours>> {
        on_node!(self, |host, node| host.companion(node))??.into_any().downcast().ok()
    }

    /// Gives it a behaviour, in place of any earlier one of that type.
    pub fn attach<B: Behaviour>(self, behaviour: B) -> Result<Rc<B>, Error> {
        self.remove_behaviour::<B>();
        let (node, own) = (self.keep(), Rc::new(behaviour));
        let all = self.behaviours().map(Ok).unwrap_or_else(|| {
            let all = Rc::new_cyclic(|all| {
                let update =
                    Rc::new(Update { node, all: all.clone(), is_direct: Cell::new(false), first: Rc::downgrade(&own) });
                Behaviours { node, list: RefCell::default(), update }
            });
            on_node!(self, |host, node| host.set_companion(node, all.clone())).ok_or(Error::StaleNode)?.map(|()| all)
        })?;
        let attached = Rc::new(Attached {
            behaviour: Contained::new(node, short_name::<B>(), (own.clone() as _, own.clone() as _)),
            kind: std::any::TypeId::of::<B>(),
            updates: Cell::new(true),
            is_removed: Cell::new(false),
        });
        all.list.replace(all.list().iter().chain([&attached]).cloned().collect());
        all.schedule();

        let was_running = self.is_running();
        all.call(&attached, |it| it.attached(node));
        if was_running && self.is_running() {
            all.call(&attached, |it| it.lifecycle(node, Lifecycle::Enter));
            if self.is_running() && on_node!(self, |host, node| host.has_arrived_in_scene(node)) == Some(true) {
                all.call(&attached, |it| it.lifecycle(node, Lifecycle::EnterFinished));
            }
        }
        Ok(own)
    }

    /// Its behaviour of that type.
    pub fn behaviour<B: Behaviour>(self) -> Option<Rc<B>> {
        self.behaviours()?.find::<B>()?.behaviour.get().1.clone().downcast().ok()
    }

    /// Takes its behaviour of that type off it, with no further call. The timers and tasks that it began go on.
    pub fn remove_behaviour<B: Behaviour>(self) {
        self.behaviours().and_then(|all| all.find::<B>().map(|attached| all.remove(&attached)));
    }

    /// Turns the [`update`](Behaviour::update) of its behaviour of that type on or off. It starts on.
    pub fn set_updating<B: Behaviour + ?Sized>(self, updates: bool) {
        let Some(all) = self.behaviours() else { return };
        all.find::<B>().inspect(|attached| attached.updates.set(updates));
        all.schedule();
    }
}
