//! The actions that run on one node. Most nodes have one, which is kept inline.

use std::collections::VecDeque;

use crate::action::Kind;

/// A running action.
#[derive(Clone, Copy)]
pub struct Slot<A> {
    pub action: A,
    pub kind: Kind,
    /// It was started after the frame's limit was reached, and gets its first step in the next.
    pub waits: bool,
}

/// A list in two halves that meet where the last removal was, so that a pass that removes many takes linear time.
struct Split<A> {
    before: Vec<Slot<A>>,
    after: VecDeque<Slot<A>>,
}

impl<A: Copy> Split<A> {
    fn len(&self) -> usize {
        self.before.len() + self.after.len()
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<Slot<A>> {
        index
            .checked_sub(self.before.len())
            .map_or_else(|| self.before.get(index), |index| self.after.get(index))
            .copied()
    }

    fn remove(&mut self, index: usize) -> Option<Slot<A>> {
        while self.before.len() < index {
            self.before.push(self.after.pop_front()?);
        }
        while self.before.len() > index {
            self.after.push_front(self.before.pop()?);
        }
        self.after.pop_front()
    }
}

// Boxed to keep an entry small.
type Overflow<A> = Box<Split<A>>;

/// Overflow lists that are not in use, so that a warm manager allocates none.
pub struct Spares<A>(Vec<Overflow<A>>);

impl<A> Spares<A> {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    fn take(&mut self) -> Overflow<A> {
        self.0.pop().unwrap_or_else(|| Box::new(Split { before: Vec::new(), after: VecDeque::new() }))
    }
}

pub struct List<A> {
    first: Option<Slot<A>>,
    /// Never empty.
    rest: Option<Overflow<A>>,
}

impl<A: Copy> List<A> {
    pub const fn new() -> Self {
        Self { first: None, rest: None }
    }

    #[inline]
    pub fn len(&self) -> usize {
        usize::from(self.first.is_some()) + self.rest.as_ref().map_or(0, |rest| rest.len())
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    #[inline(always)]
    pub fn first(&self) -> Option<A> {
        self.first.map(|slot| slot.action)
    }

    #[inline(always)]
    pub fn is_single(&self) -> bool {
        self.rest.is_none()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<Slot<A>> {
        if index == 0 { self.first } else { self.rest.as_ref()?.get(index - 1) }
    }

    #[inline]
    pub fn actions(&self) -> impl Iterator<Item = A> {
        (0..).map_while(|index| Some(self.get(index)?.action))
    }

    pub fn slots_mut(&mut self) -> impl Iterator<Item = &mut Slot<A>> {
        self.first.iter_mut().chain(self.rest.iter_mut().flat_map(|rest| rest.before.iter_mut().chain(&mut rest.after)))
    }

    #[inline]
    pub fn push(&mut self, slot: Slot<A>, spares: &mut Spares<A>) {
        match self.first {
            None => self.first = Some(slot),
            Some(_) => self.rest.get_or_insert_with(|| spares.take()).after.push_back(slot),
        }
    }

    #[inline]
    pub fn remove(&mut self, index: usize, spares: &mut Spares<A>) -> Option<Slot<A>> {
        let removed = match index {
            0 => std::mem::replace(&mut self.first, self.rest.as_mut().and_then(|rest| rest.remove(0))),
            _ => self.rest.as_mut()?.remove(index - 1),
        };
        spares.0.extend(self.rest.take_if(|rest| rest.len() == 0));
        removed
    }
}
