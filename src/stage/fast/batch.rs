//! Steps moving nodes several at a time.
//!
//! The batch has a slot for each place in the manager's order. When the manager has stepped a node whose only action is a
//! move, plain or eased, the move's numbers go to that slot, where they lie beside their neighbours'. From then on the
//! batch gives the place its turn, at the same point in the frame, so a callback sees the nodes before it moved and those
//! after it not. Anything else that touches the action, or sets the position, first unbatches it, which writes the numbers
//! back. So does its last step, which is the manager's.
//!
//! Nothing else has moved the node of a batched move. So a step computes only the time, and the position is computed
//! from that when it is read.

use std::cell::{Cell, RefCell, RefMut};
use std::num::NonZeroU32;
use std::ops::Range;

use glam::Vec3;

use super::block::{Block, VACANT, WIDTH};
use super::custom::CustomRun;
use crate::core::action::Clock;
use crate::model::{ActionId, NodeId, shrink_if_sparse};

/// The place at which a node is batched, if any.
#[derive(Clone, Copy, Default)]
pub struct Slot(Option<NonZeroU32>);

impl Slot {
    const IS_MOVE: u32 = 1 << 31;

    pub fn new(place: usize, is_move: bool) -> Self {
        Self(NonZeroU32::new((place as u32 + 1) | if is_move { Self::IS_MOVE } else { 0 }))
    }

    /// Itself, if it has a move and so holds its node's position.
    #[inline]
    pub fn if_move(self) -> Self {
        Self(self.0.filter(|number| number.get() & Self::IS_MOVE != 0))
    }

    #[inline]
    pub fn place(self) -> Option<usize> {
        self.0.map(|number| (number.get() & !Self::IS_MOVE) as usize - 1)
    }
}

/// Who has a slot. A hole has no node, and a paused node no actions.
#[derive(Clone, Copy, Default)]
pub struct Occupant {
    pub node: Option<NodeId>,
    /// The action that the manager runs, and the one inside it if it is an ease, or else the same again.
    pub actions: Option<[ActionId; 2]>,
}

#[derive(Default)]
pub struct Slots {
    pub blocks: Vec<Block>,
    pub occupants: Vec<Occupant>,
    /// Every slot outside these places is empty.
    pub filled: Range<usize>,
}

#[derive(Default)]
pub struct Batch {
    pub slots: RefCell<Slots>,
    /// By place.
    pub custom_runs: RefCell<Vec<Option<CustomRun>>>,
    /// Tests compare a stage that batches with one that does not.
    pub is_off: Cell<bool>,
}

impl Slots {
    #[cold]
    fn resize(&mut self, blocks: usize) {
        self.blocks.resize(blocks, Block::EMPTY);
        self.occupants.resize(blocks * WIDTH, Occupant::default());
        shrink_if_sparse!(self.blocks);
        shrink_if_sparse!(self.occupants);
    }
}

impl Batch {
    #[inline]
    pub fn has(&self, place: usize) -> bool {
        self.slots.borrow().blocks.get(place / WIDTH).is_some_and(|block| block.duration[place % WIDTH] != VACANT)
    }

    /// Fills a slot, and gives its block.
    #[inline]
    pub fn fill(&self, place: usize, occupant: Occupant, clock: Clock) -> RefMut<'_, Block> {
        let mut slots = self.slots.borrow_mut();
        if place >= slots.occupants.len() {
            slots.resize(place / WIDTH + 1);
        }
        slots.occupants[place] = occupant;
        let Range { start, end } = if slots.filled.is_empty() { place..place } else { slots.filled.clone() };
        slots.filled = start.min(place)..end.max(place + 1);
        let mut block = RefMut::map(slots, |slots| &mut slots.blocks[place / WIDTH]);
        (block.duration[place % WIDTH], block.elapsed[place % WIDTH]) = (clock.duration, clock.elapsed);
        block
    }

    /// Steps the slots from `place` on, and gives the first place that needs the manager.
    #[inline(never)]
    pub fn step_from(&self, mut place: usize, dt: f32) -> usize {
        for block in self.slots.borrow_mut().blocks.iter_mut().skip(place / WIDTH) {
            let first = place % WIDTH;
            if let Some(index) = block.step_from(first, dt) {
                return place - first + index;
            }
            place += WIDTH - first;
        }
        place
    }

    /// Where a batched move has put its node.
    #[inline]
    pub fn position(&self, slot: Slot) -> Option<Vec3> {
        slot.if_move().place().map(|place| self.slots.borrow().blocks[place / WIDTH].position(place % WIDTH))
    }

    /// Copies the positions of the blocks that are full of moves, if the first of them begins at `slot`. Gives how many.
    pub fn copy_positions(&self, slot: Slot, points: &mut [Vec3]) -> usize {
        let Some(place) = slot.if_move().place().filter(|place| place % WIDTH == 0) else { return 0 };
        let (slots, mut count) = (self.slots.borrow(), 0);
        let full = slots.blocks[place / WIDTH..].iter().take_while(|block| block.has_only_moves());
        for (block, points) in full.zip(points.chunks_exact_mut(WIDTH)) {
            points.copy_from_slice(&block.positions());
            count += WIDTH;
        }
        count
    }

    /// Forgets the empty slots that the manager will not soon need. Its order doubles before its holes are closed.
    pub fn truncate(&self, places: usize) {
        let (mut slots, mut custom_runs) = (self.slots.borrow_mut(), self.custom_runs.borrow_mut());
        let blocks = slots.blocks.len().min((3 * places).div_ceil(WIDTH));
        slots.filled.end = slots.filled.end.min(places);
        slots.resize(blocks);
        custom_runs.truncate(3 * places);
        shrink_if_sparse!(*custom_runs);
    }
}
