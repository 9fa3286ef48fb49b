//! Steps runs of moving nodes several at a time.
//!
//! The batch has a *slot* for each place in the manager's order. When the manager has stepped a node whose only action
//! is a move, plain or eased, the move's numbers go to that slot, where they lie beside their neighbours'. From then on the
//! batch gives the place its turn, at the same point in the frame, so a callback sees the nodes before it moved and those
//! after it not. Anything else that touches the action, or sets the position, first *unbatches* it, which writes the
//! numbers back. So does its last step, which is the manager's.
//!
//! A batched move has no drift to take up: the node is where the move put it. So a step only works out `t`, and the
//! position is `start + delta * t` when it is read.

use std::cell::{Cell, RefCell, RefMut};
use std::mem::replace;
use std::num::NonZeroU32;
use std::ops::Range;

use glam::Vec3;

use super::block::{Block, Column, VACANT, WIDTH};
use super::lines::{Line, Lines};
use super::own::OwnRun;
use crate::model::{ActionId, Curve, NodeId, shrink_if_sparse};
use crate::sys::prefetch_all;

/// How many blocks ahead memory is asked for.
pub const LOOKAHEAD: usize = 8;

/// The place at which a node is batched, if any.
#[derive(Clone, Copy, Default)]
pub struct Slot(Option<NonZeroU32>);

impl Slot {
    const IS_MOVE: u32 = 1 << 31;

    /// That of a lone move, which holds its node's position.
    fn of_move(place: usize) -> Self {
        Self(NonZeroU32::new((place as u32 + 1) | Self::IS_MOVE))
    }

    /// Itself, if it holds its node's position.
    #[inline(always)]
    pub fn if_move(self) -> Self {
        Self(self.0.filter(|number| number.get() & Self::IS_MOVE != 0))
    }

    pub fn at(place: usize) -> Self {
        Self(NonZeroU32::new(place as u32 + 1))
    }

    #[inline(always)]
    pub fn place(self) -> Option<usize> {
        self.0.map(|number| (number.get() & !Self::IS_MOVE) as usize - 1)
    }
}

/// Who has a slot. A hole has no node, and a paused node no move.
#[derive(Clone, Copy, Default)]
pub struct Occupant {
    pub node: Option<NodeId>,
    /// The action that the manager runs, and the move or the tree whose clock it steps, which is that action or lies in it.
    pub actions: Option<[ActionId; 2]>,
}

#[derive(Default)]
pub struct Slots {
    pub blocks: Vec<Block>,
    // Apart from the blocks, so that plain moves stream through as little memory as they can.
    pub lines: Vec<Lines>,
    pub curves: Vec<[Curve; WIDTH]>,
    pub tunings: Vec<Column>,
    /// A bit for each lane that has a move.
    pub moves: Vec<u16>,
    pub occupants: Vec<Occupant>,
    /// Every slot outside these places is empty.
    pub filled: Range<usize>,
}

pub struct Batch {
    pub slots: RefCell<Slots>,
    pub own_runs: RefCell<Vec<Option<OwnRun>>>,
    pub is_enabled: Cell<bool>,
}

impl Default for Batch {
    fn default() -> Self {
        Self { slots: RefCell::default(), own_runs: RefCell::default(), is_enabled: Cell::new(true) }
    }
}

impl Slots {
    /// Moves what has a slot to one that is empty, and gives that.
    pub fn shift(&mut self, from: usize, to: usize) -> Slot {
        let ([index, new_index], [lane, new_lane]) = ([from, to].map(|it| it / WIDTH), [from, to].map(|it| it % WIDTH));
        let clock = (replace(&mut self.blocks[index].duration[lane], VACANT), self.blocks[index].elapsed[lane]);
        (self.blocks[new_index].duration[new_lane], self.blocks[new_index].elapsed[new_lane]) = clock;
        self.occupants.swap(from, to);
        self.note_filled(to);
        if !self.take_move(from) {
            return Slot::at(to);
        }
        let curve = replace(&mut self.curves[index][lane], Curve::Linear);
        self.put_move(to, self.lines[index].get(lane), self.blocks[index].time[lane], curve, self.tunings[index][lane])
    }

    #[inline(always)]
    pub fn put_move(&mut self, place: usize, line: Line, time: f32, curve: Curve, tuning: f32) -> Slot {
        let (index, lane) = (place / WIDTH, place % WIDTH);
        self.lines[index].set(lane, line);
        self.blocks[index].time[lane] = time;
        (self.curves[index][lane], self.tunings[index][lane]) = (curve, tuning);
        self.moves[index] |= 1 << lane;
        Slot::of_move(place)
    }

    #[inline(always)]
    pub fn position(&self, place: usize) -> Vec3 {
        self.lines[place / WIDTH].get(place % WIDTH).at(self.blocks[place / WIDTH].time[place % WIDTH])
    }

    /// Whether the slot had one.
    #[inline(always)]
    pub fn take_move(&mut self, place: usize) -> bool {
        let (moves, bit) = (&mut self.moves[place / WIDTH], 1 << (place % WIDTH));
        replace(moves, *moves & !bit) & bit != 0
    }

    #[inline(always)]
    fn note_filled(&mut self, place: usize) {
        let Range { start, end } = if self.filled.is_empty() { place..place } else { self.filled.clone() };
        self.filled = start.min(place)..end.max(place + 1);
    }

    #[cold]
    fn resize(&mut self, blocks: usize) {
        self.blocks.resize(blocks, Block { duration: [VACANT; WIDTH], ..Block::default() });
        self.lines.resize(blocks, Lines::default());
        self.curves.resize(blocks, [Curve::Linear; WIDTH]);
        self.tunings.resize(blocks, [0.0; WIDTH]);
        self.moves.resize(blocks, 0);
        self.occupants.resize(blocks * WIDTH, Occupant::default());
        shrink_if_sparse!(self.blocks);
        shrink_if_sparse!(self.lines);
        shrink_if_sparse!(self.occupants);
    }
}

impl Batch {
    #[inline(always)]
    pub fn has(&self, place: usize) -> bool {
        self.slots.borrow().blocks.get(place / WIDTH).is_some_and(|block| block.duration[place % WIDTH] != VACANT)
    }

    /// Where a batched move has put its node.
    #[inline(always)]
    pub fn position(&self, slot: Slot) -> Option<Vec3> {
        slot.if_move().place().map(|place| self.slots.borrow().position(place))
    }

    #[inline(always)]
    pub fn prefetch_position(&self, slot: Slot) {
        if let Some(place) = slot.if_move().place() {
            let Slots { blocks, lines, .. } = &*self.slots.borrow();
            lines[place / WIDTH].prefetch(place % WIDTH);
            prefetch_all(&blocks[place / WIDTH].time);
        }
    }

    /// Copies the positions of the blocks that are full of moves, if a run of them begins at `slot`. Gives how many.
    pub fn copy_positions(&self, slot: Slot, points: &mut [Vec3]) -> usize {
        let Some(place) = slot.if_move().place().filter(|place| place % WIDTH == 0) else { return 0 };
        let slots = self.slots.borrow();
        let full = (place / WIDTH..slots.blocks.len()).take_while(|&at| slots.moves[at] == u16::MAX);
        let copy = |(at, points): (usize, &mut [Vec3])| {
            if let Some((block, lines)) = slots.blocks.get(at + LOOKAHEAD).zip(slots.lines.get(at + LOOKAHEAD)) {
                prefetch_all(&block.time);
                prefetch_all(lines);
            }
            points.copy_from_slice(&slots.lines[at].all_at(&slots.blocks[at].time));
            WIDTH
        };
        full.zip(points.chunks_exact_mut(WIDTH)).map(copy).sum()
    }

    /// Forgets the empty slots that the manager will not soon need. Its order doubles before it is closed up.
    pub fn truncate(&self, places: usize) {
        let mut slots = self.slots.borrow_mut();
        let blocks = slots.blocks.len().min((3 * places).div_ceil(WIDTH));
        slots.filled.end = slots.filled.end.min(places);
        slots.resize(blocks);
        self.own_runs.borrow_mut().truncate(3 * places);
        shrink_if_sparse!(*self.own_runs.borrow_mut());
    }

    /// Takes a slot, whose lane gets this duration and elapsed time.
    #[inline(always)]
    pub fn take(&self, place: usize, occupant: Occupant, clock: (f32, f32)) -> RefMut<'_, Slots> {
        let mut slots = self.slots.borrow_mut();
        if place >= slots.occupants.len() {
            slots.resize(place / WIDTH + 1);
        }
        slots.occupants[place] = occupant;
        slots.note_filled(place);
        let block = &mut slots.blocks[place / WIDTH];
        (block.duration[place % WIDTH], block.elapsed[place % WIDTH]) = clock;
        slots
    }
}
