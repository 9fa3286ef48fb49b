//! A shortcut from the top of a long Sequence to the step that is running.
//!
//! A list of N steps is a chain of N Sequences, and each divides the time by its split on the way down. A route keeps
//! those splits side by side, so that a frame does the same divisions without visiting the chain. Each Sequence on a
//! route bears its number as a mark, and whatever changes a marked Sequence empties that route.

use std::cell::RefCell;

use super::*;
use crate::ffi::address_of;

/// A mark up to this one is a Sequence's height. One this high is worth a route.
const TALL: u16 = 4;
const FIRST_ROUTE: u16 = TALL + 1;
/// How many Sequences change when a step ends and an instant follows it.
const GROUPS_PER_TURN: usize = 3;

/// A Sequence's split, negated if the way leads through its second part.
#[derive(Clone, Copy)]
struct Fork(f32);

impl Fork {
    /// None for a part that takes no time, and for a split that negative or infinite durations have made.
    fn new(split: f32, side: u8) -> Option<Self> {
        let is_ordinary = split.is_sign_positive() && split.is_finite() && split != f32::from(side);
        is_ordinary.then_some(Self(if side == 0 { split } else { -split }))
    }

    #[inline(always)]
    fn side(self) -> u8 {
        self.0.is_sign_negative().into()
    }
}

/// How many forks lead the same way at `t`, and the time after them.
// On its own, so that the time stays in a register: each division waits for the last.
#[inline(never)]
fn descend(forks: &[Fork], mut t: f32) -> (usize, f32) {
    for (depth, fork) in forks.iter().enumerate() {
        let split = fork.0.abs();
        t = match fork.side() {
            // An instant comes next, and dividing by 1 changes nothing.
            0 if fork.0.to_bits() == 1f32.to_bits() && side_at(1.0, t) == 0 => continue,
            0 if side_at(split, t) == 0 => time_in_lasting(split, 0, t),
            1 if side_at(split, t) == 1 => time_in_lasting(split, 1, t),
            _ => return (depth, t),
        };
    }
    (forks.len(), t)
}

struct Route<A> {
    /// The Sequence at the top, which keeps its mark until it dies.
    owner: A,
    forks: Vec<Fork>,
    /// The Sequence of each fork.
    groups: Vec<A>,
    /// What the last fork leads to, or with no forks the owner.
    end: A,
    /// The end's time in the last update, and how many more like it will finish the end. Only hints use them.
    end_time: f32,
    updates_left: u8,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Idle,
    /// Its end is being updated.
    Taken,
    /// Game code has changed the chain meanwhile, and the marks are gone.
    Broken,
}

pub struct Routes<A> {
    all: RefCell<Vec<Route<A>>>,
    /// The marks of routes whose owners have died. Their memory is used again.
    free: RefCell<Vec<u16>>,
}

impl<A> Routes<A> {
    pub const fn new() -> Self {
        Self { all: RefCell::new(Vec::new()), free: RefCell::new(Vec::new()) }
    }
}

#[inline(always)]
fn with_route<H: Host, T>(host: H, mark: u16, work: impl FnOnce(&mut Route<H::Action>) -> T) -> Option<T> {
    host.runtime().routes.all.borrow_mut().get_mut(usize::from(mark.checked_sub(FIRST_ROUTE)?)).map(work)
}

impl<A: Copy + Eq> Route<A> {
    fn unmark_from<H: Host<Action = A>>(&self, host: H, depth: usize) {
        self.groups.iter().skip(depth.max(1)).for_each(|&group| host.sequence_mark(group).set(TALL));
    }

    fn cut<H: Host<Action = A>>(&mut self, host: H, depth: usize) {
        if self.state != State::Broken {
            self.unmark_from(host, depth);
        }
        self.end = self.groups.get(depth).copied().unwrap_or(self.end);
        self.updates_left = u8::MAX;
        self.groups.truncate(depth);
        self.forks.truncate(depth);
    }

    /// Makes the route as long as no part starts or ends on it at `t`. Gives its end, and the time there.
    #[inline(always)]
    fn follow<H: Host<Action = A>>(&mut self, host: H, mark: u16, t: f32) -> (This<H>, f32) {
        let (depth, t) = descend(&self.forks, t);
        if depth < self.forks.len() {
            self.cut(host, depth);
        }
        let end = This::new(host, self.end);
        if end.kind() == Kind::Sequence { self.extend(end, mark, t) } else { (end, t) }
    }

    /// Visits what the end's last updates need: first the Sequences above it, and then, since those can be read without
    /// a wait, the parts that come next.
    fn look_past_end<H: Host<Action = A>>(&self, host: H, mut visit: impl FnMut(usize)) {
        if self.updates_left > 2 {
            return visit(address_of(self));
        }
        for &group in self.groups[1..].iter().rev().take(GROUPS_PER_TURN) {
            visit(host.action_address(group));
            let next = (self.updates_left == 1).then(|| host.sequence(group).parts[1].get()).flatten();
            next.filter(|&next| next != self.end).into_iter().for_each(|next| visit(host.action_address(next)));
        }
    }

    #[inline(never)]
    fn extend<H: Host<Action = A>>(&mut self, mut end: This<H>, mark: u16, mut t: f32) -> (This<H>, f32) {
        let host = end.host;
        while end.kind() == Kind::Sequence && !host.is_scripted(end.id) {
            let is_free = || host.sequence_mark(end.id).get() <= TALL && !Interval::is_done(end);
            let Some((side, part, part_time)) = steady::running_part(end, t) else { break };
            let Some(fork) = Fork::new(host.sequence(end.id).split.get(), side) else { break };
            if !self.forks.is_empty() && !is_free() {
                break;
            }
            host.sequence_mark(end.id).set(mark);
            self.groups.push(end.id);
            self.forks.push(fork);
            (end, t) = (This::new(host, part), part_time);
        }
        self.end = end.id;
        host.runtime().has_turned.set(true);
        (end, t)
    }
}

/// Gives a new Sequence its height.
pub(super) fn mark_new<H: Host>(this: This<H>, parts: [This<H>; 2]) {
    let height = |part: This<H>| if part.kind() == Kind::Sequence { this.host.sequence_mark(part.id).get() } else { 0 };
    this.host.sequence_mark(this.id).set(height(parts[0]).max(height(parts[1])).min(TALL - 1) + 1);
}

/// A subclass gets no route, since it can change its own fields.
#[inline(always)]
pub(super) fn is_wanted<H: Host>(this: This<H>) -> bool {
    this.kind() == Kind::Sequence && this.host.sequence_mark(this.id).get() >= TALL
}

/// Gives a Sequence a route of its own, unless the marks have run out.
#[cold]
fn open<H: Host>(this: This<H>) -> Option<u16> {
    let routes = &this.host.runtime().routes;
    let mark = routes.free.borrow_mut().pop().or_else(|| {
        let mut all = routes.all.borrow_mut();
        let mark = u16::try_from(all.len()).ok()?.checked_add(FIRST_ROUTE)?;
        all.push(Route {
            owner: this.id,
            forks: Vec::new(),
            groups: Vec::new(),
            end: this.id,
            end_time: 0.0,
            updates_left: u8::MAX,
            state: State::Idle,
        });
        Some(mark)
    })?;
    with_route(this.host, mark, |route| (route.owner, route.end) = (this.id, this.id));
    this.host.sequence_mark(this.id).set(mark);
    Some(mark)
}

/// Gives a route back, also when game code throws.
struct Taken<H: Host>(H, u16);

impl<H: Host> Drop for Taken<H> {
    #[inline(always)]
    fn drop(&mut self) {
        with_route(self.0, self.1, |route| {
            if route.state == State::Broken {
                route.cut(self.0, 0);
            }
            route.state = State::Idle;
        });
    }
}

/// Updates a Sequence through its route. False if it must go the long way.
#[inline(never)]
pub(super) fn update<H: Host>(this: This<H>, t: f32) -> bool {
    let host = this.host;
    let Some(mark) = Some(host.sequence_mark(this.id).get()).filter(|&mark| mark > TALL).or_else(|| open(this)) else {
        return false;
    };
    let taken = with_route(host, mark, |route| {
        if route.state != State::Idle || route.owner != this.id {
            return None;
        }
        let (end, t) = route.follow(host, mark, t);
        let pace = t - std::mem::replace(&mut route.end_time, t);
        if t + 2.0 * pace >= 1.0 {
            route.updates_left = if t + pace >= 1.0 { 1 } else { 2 };
            host.runtime().has_turned.set(true);
        }
        (!route.forks.is_empty()).then(|| {
            route.state = State::Taken;
            (end, t)
        })
    });
    let Some(Some((end, t))) = taken else {
        // It lies on another's route, and the step that called this may be about to make it done.
        disturb(this);
        return false;
    };
    let (_taken, halts) = (Taken(host, mark), host.runtime().halts.get());
    if !end.is_done() {
        end.update(t);
        if with_route(host, mark, |route| route.state) == Some(State::Broken) {
            commit_all(host, mark, halts);
        }
    }
    true
}

/// Visits what the next update of a Sequence is likely to go to.
#[inline(always)]
pub fn look_ahead<H: Host>(this: This<H>, mut visit: impl FnMut(Touch<H::Action>)) {
    let (host, state) = (this.host, this.host.sequence(this.id));
    let took_route = with_route(host, host.sequence_mark(this.id).get(), |route| {
        let leads_on = route.owner == this.id && route.state == State::Idle && !route.forks.is_empty();
        if leads_on {
            visit(Touch::Part(route.end));
            visit(Touch::Memory(address_of(&route.forks[0])));
            route.look_past_end(host, |address| visit(Touch::Memory(address)));
        }
        leads_on
    });
    let running = state.parts[usize::from(state.last.get() == 1)].get();
    running.filter(|_| took_route != Some(true)).map(Touch::Part).into_iter().for_each(visit);
}

/// Has each Sequence on a broken route note its running part again, as its own update would at its end.
#[cold]
fn commit_all<H: Host>(host: H, mark: u16, halts: u32) {
    let fork = |depth: usize| with_route(host, mark, |route| Some((*route.groups.get(depth)?, route.forks[depth])))?;
    for (group, fork) in (0..).map_while(fork) {
        commit(This::new(host, group), fork.side(), halts);
    }
}

/// Call this before changing a Sequence's parts, split or running part.
#[inline(always)]
pub(super) fn disturb<H: Host>(this: This<H>) {
    #[inline(never)]
    fn empty<H: Host>(host: H, mark: u16) {
        with_route(host, mark, |route| match route.state {
            State::Idle => route.cut(host, 0),
            State::Taken => {
                route.unmark_from(host, 0);
                route.state = State::Broken;
            }
            State::Broken => {}
        });
    }

    let mark = this.host.sequence_mark(this.id).get();
    if mark > TALL {
        empty(this.host, mark);
    }
}

/// Call this before a dying Sequence lets go of its parts.
#[inline]
pub fn close<H: Host>(this: This<H>) {
    // One that never had parts has no mark either.
    if this.host.sequence(this.id).parts[0].get().is_some() {
        disturb(this);
        let mark = this.host.sequence_mark(this.id).replace(0);
        if with_route(this.host, mark, |route| route.owner) == Some(this.id) {
            this.host.runtime().routes.free.borrow_mut().push(mark);
        }
    }
}
