//! Going through a node's components while their calls edit the map.
//!
//! A walk follows the map itself until any other call on components begins. It then copies what is left of the map,
//! and each edit keeps that copy true. No reference is taken: a component that is removed during its own call is
//! released when that call ends.

use std::cell::{Cell, RefCell};

use smallvec::SmallVec;

use super::{ComponentCall, Components};
use crate::model::MAX_PER_FRAME;

/// Where a walk is that still follows the map.
pub struct MapCursor<C> {
    pub current: Cell<Option<C>>,
    pub is_valid: Cell<bool>,
}

struct Progress<L: Components> {
    list: L,
    call: ComponentCall,
    current: Option<L::Component>,
    has_lost_current: bool,
    /// References to `current` that are released when its call ends.
    deferred_releases: u32,
    /// The components still to call, from the last.
    pending: SmallVec<[L::Component; 4]>,
    /// Those that were added at a place which the walk had passed.
    missed: Vec<L::Component>,
    additions: u32,
}

impl<L: Components> Progress<L> {
    #[inline]
    fn new(list: L, call: ComponentCall, current: Option<L::Component>) -> Self {
        let (pending, missed) = (SmallVec::new(), Vec::new());
        Self { list, call, current, has_lost_current: false, deferred_releases: 0, pending, missed, additions: 0 }
    }

    fn is_over_all(&self) -> bool {
        !matches!(self.call, ComponentCall::Add | ComponentCall::ClearOwner)
    }

    /// Whether it is giving that component its last calls, while the map still lists it.
    fn is_removing(&self, list: L, component: L::Component) -> bool {
        self.call == ComponentCall::Remove && self.list == list && self.is_at(component)
    }

    fn is_at(&self, component: L::Component) -> bool {
        self.current == Some(component) && !self.has_lost_current
    }
}

/// The walks that one thread has in progress.
pub struct ComponentWalks<L: Components> {
    cursor: MapCursor<L::Component>,
    /// The innermost walk, if the cursor is valid.
    following: Cell<Option<(L, ComponentCall)>>,
    /// The others, as a stack.
    copied: RefCell<Vec<Progress<L>>>,
}

impl<L: Components> ComponentWalks<L> {
    pub const fn new() -> Self {
        let cursor = MapCursor { current: Cell::new(None), is_valid: Cell::new(false) };
        Self { cursor, following: Cell::new(None), copied: RefCell::new(Vec::new()) }
    }

    /// Gives back its memory, unless a call is in progress.
    pub fn free_if_idle(&self) {
        if self.copied.borrow().is_empty() {
            self.copied.take();
        }
    }

    #[inline]
    pub(super) fn follow(&self, list: L, call: ComponentCall) -> &MapCursor<L::Component> {
        self.stop_following();
        self.following.set(Some((list, call)));
        self.cursor.is_valid.set(true);
        &self.cursor
    }

    #[inline]
    fn stop_following(&self) {
        if self.cursor.is_valid.get() {
            self.copy_rest();
        }
    }

    #[cold]
    #[inline(never)]
    fn copy_rest(&self) {
        self.cursor.is_valid.set(false);
        let Some((list, call)) = self.following.get() else { return };
        let (mut progress, mut is_ahead) = (Progress::new(list, call, self.cursor.current.get()), false);
        list.for_each(|component| {
            progress.pending.extend(is_ahead.then_some(component));
            is_ahead |= progress.current == Some(component);
        });
        progress.pending.reverse();
        self.copied.borrow_mut().push(progress);
    }
}

/// The innermost walk, which ends when this is dropped.
pub struct ComponentWalk<L: Components>(L);

impl<L: Components> ComponentWalk<L> {
    /// The walk that `follow` has begun.
    pub fn resume(list: L) -> Self {
        Self(list)
    }

    /// A call on one component, which has no other to go to.
    #[inline]
    pub fn on_one(list: L, component: L::Component, call: ComponentCall) -> Self {
        Self::begin(Progress::new(list, call, Some(component)))
    }

    /// Leaves out the components that an outer walk is removing.
    pub fn over_all(list: L, call: ComponentCall) -> Self {
        let mut progress = Progress::new(list, call, None);
        let copied = list.walks().copied.borrow();
        list.for_each(|component| {
            if !copied.iter().any(|outer| outer.is_removing(list, component)) {
                progress.pending.push(component);
            }
        });
        drop(copied);
        progress.pending.reverse();
        Self::begin(progress)
    }

    #[inline]
    fn begin(progress: Progress<L>) -> Self {
        let list = progress.list;
        list.walks().stop_following();
        list.walks().copied.borrow_mut().push(progress);
        Self(list)
    }

    #[inline]
    fn with_own<T>(&self, work: impl FnOnce(&mut Progress<L>) -> T) -> T {
        work(self.0.walks().copied.borrow_mut().last_mut().expect("a walk is in progress"))
    }

    /// The next component, and whether the engine's walk would have missed it.
    pub fn advance(&self) -> Option<(L::Component, bool)> {
        self.leave_current();
        self.with_own(|own| {
            let next = own.pending.pop().map(|it| (it, false)).or_else(|| Some((own.missed.pop()?, true)))?;
            (own.current, own.has_lost_current) = (Some(next.0), false);
            Some(next)
        })
    }

    #[inline]
    fn leave_current(&self) {
        let (current, releases) = self.with_own(|own| (own.current.take(), std::mem::take(&mut own.deferred_releases)));
        self.release(current, releases);
    }

    #[inline]
    fn release(&self, component: Option<L::Component>, releases: u32) {
        if let Some(component) = component {
            (0..releases).for_each(|_| self.0.call(component, ComponentCall::Release, 0.0));
        }
    }

    /// Whether the component that it is calling has been removed.
    #[inline]
    pub fn has_lost_current(&self) -> bool {
        self.with_own(|own| own.has_lost_current)
    }

    pub fn is_leaving(&self, component: L::Component) -> bool {
        self.0.walks().copied.borrow().iter().any(|it| it.is_removing(self.0, component))
    }

    /// Each new component may add another.
    pub fn has_had_too_many_added(&self) -> bool {
        self.0.walks().copied.borrow().iter().any(|it| it.list == self.0 && it.additions >= MAX_PER_FRAME)
    }

    /// As in the engine, a walk reaches a new component if the map has put it ahead of that walk.
    pub fn note_added(&self, component: L::Component, next: Option<L::Component>) {
        let mut copied = self.0.walks().copied.borrow_mut();
        for walk in copied.iter_mut().filter(|it| it.list == self.0 && it.is_over_all()) {
            walk.additions += 1;
            match next.map_or(Some(0), |next| Some(walk.pending.iter().position(|&it| it == next)? + 1)) {
                Some(place) => walk.pending.insert(place, component),
                None => walk.missed.push(component),
            }
        }
    }

    pub fn note_erased(&self, component: L::Component) -> Erased<L> {
        for walk in self.0.walks().copied.borrow_mut().iter_mut().filter(|it| it.list == self.0) {
            if walk.is_at(component) {
                walk.has_lost_current = true;
            } else if let Some(place) = walk.pending.iter().rposition(|&it| it == component) {
                walk.pending.remove(place);
            } else if let Some(place) = walk.missed.iter().rposition(|&it| it == component) {
                walk.missed.remove(place);
            }
        }
        Erased { list: self.0, component, has_owner: true }
    }
}

impl<L: Components> Drop for ComponentWalk<L> {
    #[inline]
    fn drop(&mut self) {
        let walks = self.0.walks();
        if !walks.cursor.is_valid.replace(false) {
            let (current, releases) = self.with_own(|own| (own.current, own.deferred_releases));
            let others = walks.copied.borrow().len() - 1;
            walks.copied.borrow_mut().truncate(others);
            self.release(current, releases);
        }
    }
}

/// The reference that the map had to a component. An exception also releases it.
pub struct Erased<L: Components> {
    list: L,
    component: L::Component,
    has_owner: bool,
}

impl<L: Components> Erased<L> {
    pub fn release(mut self) {
        self.has_owner = false;
    }

    pub fn leak(self) {
        self.list.call(self.component, ComponentCall::ForgetOwner, 0.0);
        std::mem::forget(self);
    }
}

impl<L: Components> Drop for Erased<L> {
    /// Leaves the release to the outermost call on the component, of which the caller's own is the innermost.
    fn drop(&mut self) {
        if self.has_owner {
            self.list.call(self.component, ComponentCall::ForgetOwner, 0.0);
        }
        let mut copied = self.list.walks().copied.borrow_mut();
        if let Some(outermost) = copied.iter_mut().find(|it| it.current == Some(self.component)) {
            outermost.deferred_releases += 1;
        }
    }
}
