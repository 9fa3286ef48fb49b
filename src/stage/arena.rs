//! Storage that grows through a shared reference, so that the core can keep a field in hand while game code makes
//! more nodes and actions.

use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::Reverse;
use std::num::NonZeroU32;

use crate::core::plan::CAPACITY;

const PAGE: usize = 1 << 10;
const PAGES: usize = CAPACITY / PAGE;

/// Values that never move. A vacant row may still hold what it held, or be blank again.
pub struct Arena<T> {
    pages: Box<[OnceCell<Box<[T; PAGE]>>; PAGES]>,
    /// Stands for each row of a page that has been freed.
    blank: Box<T>,
    len: Cell<u32>,
    vacant: RefCell<Vec<u32>>,
    /// The fewest rows that have been vacant since pages were last freed.
    fewest_vacant: Cell<usize>,
}

fn boxed_array<T: Default, const N: usize>() -> Box<[T; N]> {
    // An array literal would be built on the stack first.
    let values: Box<[T]> = std::iter::repeat_with(T::default).take(N).collect();
    values.try_into().unwrap_or_else(|_| unreachable!("it has N values"))
}

impl<T: Default> Default for Arena<T> {
    fn default() -> Self {
        Self {
            pages: boxed_array(),
            blank: Box::default(),
            len: Cell::new(0),
            vacant: RefCell::default(),
            fewest_vacant: Cell::new(0),
        }
    }
}

impl<T: Default> Arena<T> {
    /// None if the arena is full.
    pub fn occupy(&self) -> Option<u32> {
        let mut vacant = self.vacant.borrow_mut();
        self.fewest_vacant.set(self.fewest_vacant.get().min(vacant.len()));
        let row = vacant.pop().unwrap_or(self.len.get());
        self.pages.get(row as usize / PAGE)?.get_or_init(boxed_array);
        self.len.set(self.len.get().max(row + 1));
        Some(row)
    }

    pub fn vacate(&self, row: u32) {
        self.vacant.borrow_mut().push(row);
    }

    pub fn occupied(&self) -> usize {
        self.len.get() as usize - self.vacant.borrow().len()
    }

    /// Whether it has lost so many occupants that `free_empty_pages` is worth its time. A steady game never has.
    pub fn is_sparse(&self) -> bool {
        self.vacant.borrow().len().saturating_sub(self.fewest_vacant.get()) > PAGE + 3 * self.occupied()
    }

    /// Frees the pages that have no occupant, if it is sparse. `last_look` is shown their rows.
    pub fn free_empty_pages(&mut self, mut last_look: impl FnMut(&T)) {
        if !self.is_sparse() {
            return;
        }
        let (len, vacant) = (self.len.get_mut(), self.vacant.get_mut());
        let mut occupants: Vec<_> =
            (0..*len as usize).step_by(PAGE).map(|first| PAGE.min(*len as usize - first)).collect();
        vacant.iter().for_each(|&row| occupants[row as usize / PAGE] -= 1);
        for (page, _) in self.pages.iter_mut().zip(&occupants).filter(|(_, count)| **count == 0) {
            page.take().iter().flat_map(|rows| rows.iter()).for_each(&mut last_look);
        }
        let pages_in_use = occupants.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
        *len = (*len).min((pages_in_use * PAGE) as u32);
        vacant.retain(|row| row < len);
        // The next occupants fill the pages that are left, from the first.
        vacant.sort_unstable_by_key(|&row| Reverse((occupants[row as usize / PAGE] == 0, row)));
        vacant.shrink_to_fit();
        self.fewest_vacant.set(vacant.len());
    }

    /// Every row that may be occupied, with its index.
    pub fn rows(&self) -> impl Iterator<Item = (u32, &T)> {
        (0..self.len.get()).filter_map(|row| Some((row, self.get(row)?)))
    }

    /// A row that `occupy` gave.
    #[inline]
    pub fn at(&self, row: u32) -> &T {
        match self.pages[row as usize / PAGE % PAGES].get() {
            Some(page) => &page[row as usize % PAGE],
            None => &self.blank,
        }
    }

    /// A row from outside, which may be any number.
    #[inline]
    pub fn get(&self, row: u32) -> Option<&T> {
        Some(&self.pages.get(row as usize / PAGE)?.get()?[row as usize % PAGE])
    }
}

/// A row's reference count, and how to tell its present occupant from earlier ones.
#[derive(Default)]
pub struct RefCount {
    generation: Cell<u32>,
    pub refs: Cell<u32>,
}

impl RefCount {
    /// Gives the row a new occupant with one reference. A row's first generation follows `seed`.
    pub fn begin(&self, seed: u32) -> NonZeroU32 {
        let last = if self.generation.get() == 0 { seed } else { self.generation.get() };
        let generation = NonZeroU32::new(last.wrapping_add(1)).unwrap_or(NonZeroU32::MIN);
        self.generation.set(generation.get());
        self.refs.set(1);
        generation
    }

    /// The later of `seed` and its latest generation. With that as its seed, a blank row repeats no id.
    pub fn next_seed(&self, seed: u32) -> u32 {
        let generation = self.generation.get();
        if generation != 0 && generation.wrapping_sub(seed) as i32 > 0 { generation } else { seed }
    }

    /// The generation of the occupant, if there is one.
    pub fn occupant(&self) -> Option<NonZeroU32> {
        NonZeroU32::new(self.generation.get()).filter(|_| self.refs.get() > 0)
    }

    /// Zero for an occupant that is dying or gone.
    #[inline]
    pub fn refs_of(&self, generation: u32) -> u32 {
        if self.generation.get() == generation { self.refs.get() } else { 0 }
    }

    #[inline]
    pub fn retain(&self, generation: u32) {
        if self.refs_of(generation) > 0 {
            self.refs.set(self.refs.get() + 1);
        }
    }

    /// True if that was the last reference.
    #[inline]
    pub fn release(&self, generation: u32) -> bool {
        let refs = self.refs_of(generation);
        if refs > 0 {
            self.refs.set(refs - 1);
        }
        refs == 1
    }
}

/// Clones what a cell holds.
#[inline]
pub fn peek<T: Clone>(cell: &Cell<Option<T>>) -> Option<T> {
    let value = cell.take();
    cell.set(value.clone());
    value
}
