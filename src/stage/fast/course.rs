//! Steps a tree without going through it. Between the frames in which a part starts or ends, a step only passes its time
//! down the same way to the same leaves. A *course* is that way and those leaves.
//!
//! It takes a slot, as a batched move does, and holds the run's clock. Whatever touches the run ends it. So does the first
//! step that would leave it, which is the manager's.

use super::block::COURSE;
use super::leaves::Leaves;
use super::way::{Times, Way};
use crate::core::action::{This, unit_interval};
use crate::model::{ActionId, Fields, Kind, NodeId};
use crate::stage::StageHost;
use crate::sys::{address_of, prefetch};

/// A shorter run has rules of its own, and is soon over.
const MIN_SECONDS: f32 = 0.001;
/// More than rounding can shift the end of a wait by.
const WAIT_MARGIN: f32 = 1e-5;

/// Four cache lines, of which the middle two are all that a move needs.
#[derive(Default)]
#[repr(C, align(64))]
pub struct Course {
    leaves: Leaves,
    node: Option<NodeId>,
    elapsed: f32,
    duration: f32,
    way: Way,
    /// The rows of the run, and of a leaf.
    rows: [u32; 2],
}

impl Course {
    /// If it has only to wait, a time up to which it will. The way holds between two times at which it does.
    fn end_of_wait(&self) -> Option<f32> {
        (self.leaves.is_empty() && self.way.keeps_order()).then_some(())?;
        let end = self.way.end() * self.duration * (1.0 - WAIT_MARGIN);
        let holds_at =
            |elapsed: f32| self.way.pass(unit_interval(elapsed / self.duration), &mut Times::default()).is_some();
        (self.elapsed < end && end + f32::EPSILON < self.duration && holds_at(self.elapsed) && holds_at(end))
            .then_some(end)
    }

    /// None if the step is the manager's.
    #[inline(always)]
    pub fn step(&mut self, host: StageHost<'_>, dt: f32, times: &mut Times) -> Option<()> {
        let (node, elapsed) = (self.node?, self.elapsed + dt);
        (elapsed + f32::EPSILON < self.duration).then_some(())?;
        self.way.pass(unit_interval(elapsed / self.duration), times)?;
        if self.leaves.overshoots_fade(times) {
            return None;
        }
        self.elapsed = elapsed;
        self.leaves.update(host, node, times);
        Some(())
    }

    /// Gives the run's elapsed time.
    pub fn write_back(&self, host: StageHost<'_>) -> f32 {
        self.leaves.write_back(host);
        self.elapsed
    }

    #[inline(always)]
    pub fn prefetch_self(&self) {
        [address_of(&self.node), address_of(&self.way)].into_iter().for_each(prefetch);
    }

    /// Asks for what else its next step will touch.
    #[inline(always)]
    pub fn prefetch(&self, host: StageHost<'_>, dt: f32) {
        self.node.inspect(|&node| prefetch(address_of(host.node_row(node))));
        self.leaves.prefetch();
        self.way.prefetch();
        if self.elapsed + dt >= self.way.end() * self.duration {
            self.prefetch_tree(host);
        }
    }

    /// The parts that follow a leaf were mostly made just after it.
    #[inline(never)]
    fn prefetch_tree(&self, host: StageHost<'_>) {
        let [run, leaf] = self.rows;
        for rows in [run..run + 1, self.way.rows(), leaf..leaf + 3] {
            host.actions.common.prefetch(rows);
        }
        self.leaves.move_row().inspect(|&row| host.actions.moves.prefetch(row..row + 2));
    }
}

impl StageHost<'_> {
    /// Sets a course for what the manager has just stepped at `place`, if it can have one.
    pub(super) fn set_course(self, place: usize, node: NodeId, action: ActionId) -> Option<()> {
        let root = This::new(self, action);
        let timed =
            if root.kind() == Kind::RepeatForever { This::new(self, self.forever_inner(action).get()?) } else { root };
        let clock = self.clock(timed.id);
        let is_under_way = !clock.first_tick.get() && !clock.done.get() && timed.duration() >= MIN_SECONDS;
        (is_under_way && root.target() == Some(node)).then_some(())?;

        let mut courses = self.batch.courses.borrow_mut();
        if courses.len() <= place {
            courses.resize_with(place + 1, Course::default);
        }
        let course = &mut courses[place];
        course.leaves.clear();
        course.way.trace(self, timed.id, node, &mut |leaf, time| {
            course.rows = [action.index(), leaf.id.index()];
            course.leaves.add(leaf, time)
        })?;
        (course.node, course.elapsed, course.duration) = (Some(node), clock.elapsed.get(), timed.duration());

        let lane = course.end_of_wait().map_or((COURSE, 0.0), |end| (end, course.elapsed));
        self.take_for_tree(place, node, [action, timed.id], lane);
        Some(())
    }
}
