//! The actions that run on one node. Most nodes have one, which is kept inline. A node may also have very many, so no
//! call on one action goes through all the others.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeSet;

use crate::model::shrink_if_sparse;

const CHUNK_LEN: usize = 256;
/// A list up to this long is searched from its start.
const MAX_SEARCHED: usize = 32;

/// One run of an action.
#[derive(Clone, Copy)]
pub struct Run<A> {
    pub action: A,
    /// How many runs the host's managers had started before it.
    pub serial: u64,
}

/// The runs after a list's first, in order.
struct Overflow<A> {
    /// Only a lone chunk may be empty.
    chunks: Vec<Vec<Run<A>>>,
    len: usize,
    /// The chunk that was used last, and the index of its first run.
    last_used: Cell<(usize, usize)>,
    /// Each run's action and serial, once a long list has been searched.
    by_action: OnceCell<BTreeSet<(A, u64)>>,
}

impl<A: Copy + Ord> Overflow<A> {
    /// Goes from the chunk that was used last to the one with the wanted run, and gives it as `last_used` does.
    #[inline(always)]
    fn seek(
        &self,
        is_before: impl Fn(usize, usize) -> bool,
        is_after: impl Fn(usize, usize) -> bool,
    ) -> (usize, usize) {
        let (mut chunk, mut start) = self.last_used.get();
        while is_before(chunk, start) {
            chunk -= 1;
            start -= self.chunks[chunk].len();
        }
        while is_after(chunk, start) {
            start += self.chunks[chunk].len();
            chunk += 1;
        }
        self.last_used.set((chunk, start));
        (chunk, start)
    }

    /// A run's chunk, and its index there.
    #[inline(always)]
    fn locate(&self, index: usize) -> Option<(usize, usize)> {
        let is_after = |chunk: usize, start| index >= start + self.chunks[chunk].len();
        let (chunk, start) = (index < self.len).then(|| self.seek(|_, start| index < start, is_after))?;
        Some((chunk, index - start))
    }

    fn position(&self, action: A) -> Option<usize> {
        let mut runs = self.chunks.iter().flatten();
        if self.len <= MAX_SEARCHED {
            return runs.position(|run| run.action == action);
        }
        let by_action = self.by_action.get_or_init(|| runs.map(|run| (run.action, run.serial)).collect());
        let &(_, serial) = by_action.range((action, 0)..=(action, u64::MAX)).next()?;
        let wanted = self.chunks.partition_point(|chunk| chunk[0].serial <= serial) - 1;
        let (chunk, start) = self.seek(|chunk, _| wanted < chunk, |chunk, _| wanted > chunk);
        Some(start + self.chunks[chunk].partition_point(|run| run.serial < serial))
    }

    fn push(&mut self, run: Run<A>) {
        match self.chunks.last_mut().filter(|chunk| chunk.len() < CHUNK_LEN) {
            Some(chunk) => chunk.push(run),
            None => self.chunks.push(vec![run]),
        }
        self.len += 1;
        self.by_action.get_mut().map(|by_action| by_action.insert((run.action, run.serial)));
    }

    fn remove(&mut self, index: usize) -> Option<Run<A>> {
        let (chunk, index) = self.locate(index)?;
        let run = self.chunks[chunk].remove(index);
        self.len -= 1;
        self.by_action.get_mut().map(|by_action| by_action.remove(&(run.action, run.serial)));
        if self.chunks[chunk].is_empty() && self.len > 0 {
            self.chunks.remove(chunk);
            self.last_used.take();
        }
        Some(run)
    }
}

/// Overflows that are not in use, so that a warm manager allocates none.
#[allow(clippy::vec_box, reason = "a list holds its overflow in a box, to keep an entry small")]
pub struct Spares<A>(Vec<Box<Overflow<A>>>);

impl<A> Spares<A> {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    fn take(&mut self) -> Box<Overflow<A>> {
        let new = || Overflow { chunks: Vec::new(), len: 0, last_used: Cell::default(), by_action: OnceCell::new() };
        self.0.pop().unwrap_or_else(|| Box::new(new()))
    }

    pub fn keep_at_most(&mut self, count: usize) {
        self.0.truncate(count);
        shrink_if_sparse!(self.0);
    }
}

pub struct List<A> {
    first: Option<Run<A>>,
    /// Never empty.
    rest: Option<Box<Overflow<A>>>,
}

impl<A: Copy + Ord> List<A> {
    pub const fn new() -> Self {
        Self { first: None, rest: None }
    }

    #[inline]
    pub fn len(&self) -> usize {
        usize::from(self.first.is_some()) + self.rest.as_ref().map_or(0, |rest| rest.len)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    #[inline(always)]
    pub fn is_single(&self) -> bool {
        self.rest.is_none()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<Run<A>> {
        let Some(index) = index.checked_sub(1) else { return self.first };
        let rest = self.rest.as_ref()?;
        rest.locate(index).map(|(chunk, index)| rest.chunks[chunk][index])
    }

    #[inline]
    pub fn runs(&self) -> impl Iterator<Item = Run<A>> {
        (0..).map_while(|index| self.get(index))
    }

    #[inline]
    pub fn actions(&self) -> impl Iterator<Item = A> {
        self.runs().map(|run| run.action)
    }

    /// The index of an action's first run.
    #[inline]
    pub fn position(&self, action: A) -> Option<usize> {
        if self.first?.action == action { Some(0) } else { Some(self.rest.as_ref()?.position(action)? + 1) }
    }

    #[inline]
    pub fn push(&mut self, run: Run<A>, spares: &mut Spares<A>) {
        match self.first {
            None => self.first = Some(run),
            Some(_) => self.rest.get_or_insert_with(|| spares.take()).push(run),
        }
    }

    #[inline]
    pub fn remove(&mut self, index: usize, spares: &mut Spares<A>) -> Option<Run<A>> {
        let removed = match index {
            0 => std::mem::replace(&mut self.first, self.rest.as_mut().and_then(|rest| rest.remove(0))),
            _ => self.rest.as_mut()?.remove(index - 1),
        };
        if let Some(mut spare) = self.rest.take_if(|rest| rest.len == 0) {
            spare.by_action.take();
            spares.0.push(spare);
        }
        removed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_acts_as_a_vector_does() {
        let (mut random, mut spares) = (fastrand::Rng::with_seed(1), Spares::new());
        let (mut list, mut plain) = (List::new(), Vec::new());
        for serial in 0..24_000 {
            let (action, is_growing) = (random.u16(..1500), serial % 8000 < 3000);
            assert_eq!(list.position(action), plain.iter().position(|&other| other == action));
            if plain.is_empty() || random.u8(..10) < if is_growing { 8 } else { 2 } {
                list.push(Run { action, serial }, &mut spares);
                plain.push(action);
            } else {
                let index = random.choice([0, plain.len() - 1, usize::from(action) % plain.len()]).unwrap();
                assert_eq!(list.remove(index, &mut spares).map(|run| run.action), Some(plain.remove(index)));
            }
            let index = random.usize(..=plain.len());
            assert_eq!((list.len(), list.get(index).map(|run| run.action)), (plain.len(), plain.get(index).copied()));
        }
    }
}
