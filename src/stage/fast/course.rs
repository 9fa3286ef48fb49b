//! Steps a tree without going through it. Between the frames in which a part starts or ends, a step only passes its time
//! down the same groups and eases to the same leaves. A *course* is that way, written flat.
//!
//! It takes a slot, as a batched move does, and holds the run's clock. Whatever touches the run ends it. So does the first
//! step that would leave it, which is the manager's.

use glam::Vec3;

use super::Slot;
use crate::core::action::{Host, This, drifted, side_at, time_in, unit_interval};
use crate::core::plan::Property;
use crate::model::state::MoveByFields;
use crate::model::{ActionId, Curve, Fields, Kind, NodeId};
use crate::stage::StageHost;
use crate::sys::{address_of, prefetch, prefetch_all};

const MAX_TURNS: usize = 256;
const MAX_LEAVES: usize = 4;
/// A shorter run has rules of its own, and is soon over.
const MIN_SECONDS: f32 = 0.001;
/// More than rounding can shift the end of a wait by.
const WAIT_MARGIN: f32 = 1e-5;
/// How many places ahead memory is asked for.
const LOOKAHEAD: usize = 8;

/// What happens to the time on its way.
#[derive(Clone, Copy)]
enum Turn {
    /// Into the part on this side of a Sequence's split.
    Side(u8, f32),
    Ease(Curve, f32),
    /// Into a Spawn's first part. It is kept for the second.
    Fork,
    /// It has reached the next leaf, or one that only waits.
    Leaf,
    Wait,
}

#[derive(Default)]
#[repr(C)]
pub struct Course {
    /// None while no course is set.
    node: Option<NodeId>,
    elapsed: f32,
    duration: f32,
    turns: Vec<Turn>,
    leaf_count: u8,
    /// The first leaf is a move, whose fields are here.
    moves: bool,
    kinds: [Option<Kind>; MAX_LEAVES],
    movement: MoveByFields,
    leaves: [Option<ActionId>; MAX_LEAVES],
    /// The action that the manager runs, and the one whose clock that steps.
    run: Option<[ActionId; 2]>,
}

/// Whether its update only sets properties that run no code of the user's.
fn is_quiet_leaf(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, MoveBy | MoveTo | JumpBy | JumpTo | BezierBy | BezierTo | RotateBy | RotateTo | ScaleBy | ScaleTo)
        || matches!(kind, SkewBy | SkewTo | ResizeBy | ResizeTo | FadeIn | FadeOut | FadeTo | TintBy | TintTo)
}

fn copy_movement(from: &MoveByFields, to: &MoveByFields) {
    to.start.set(from.start.get());
    to.previous.set(from.previous.get());
    to.delta.set(from.delta.get());
}

impl Course {
    #[cfg(test)]
    pub fn is_set(&self) -> bool {
        self.node.is_some()
    }

    /// Writes down the way from `this`. None if it has anything else on it.
    fn trace(&mut self, mut this: This<StageHost<'_>>, node: NodeId) -> Option<()> {
        let (host, mut forks) = (this.host, ([None; MAX_LEAVES], 0));
        while self.turns.len() < MAX_TURNS {
            let row = host.action_row(this.id);
            let part = |side: usize| Some(This::new(host, row.group.parts.get(side)?.get()?));
            (row.base.target.get() == Some(node) && row.duration.get().is_finite()).then_some(())?;
            let (turn, next) = match this.kind() {
                Kind::Sequence => {
                    let side = u8::try_from(row.group.last.get()).ok()?;
                    (Turn::Side(side, row.group.split.get()), Some(part(side.into()).filter(|part| !part.is_done())?))
                }
                Kind::Ease if row.class.get().curve != Curve::Bezier => {
                    (Turn::Ease(row.class.get().curve, row.tuning.get()), Some(part(0)?))
                }
                Kind::Spawn => {
                    *forks.0.get_mut(forks.1)? = Some(part(1)?);
                    forks.1 += 1;
                    (Turn::Fork, Some(part(0)?))
                }
                Kind::DelayTime => (Turn::Wait, None),
                kind if is_quiet_leaf(kind) => {
                    *self.leaves.get_mut(usize::from(self.leaf_count))? = Some(this.id);
                    self.kinds[usize::from(self.leaf_count)] = Some(kind);
                    self.leaf_count += 1;
                    (Turn::Leaf, None)
                }
                _ => return None,
            };
            self.turns.push(turn);
            forks.1 = if next.is_some() { forks.1 } else { forks.1.wrapping_sub(1) };
            let Some(next) = next.or_else(|| *forks.0.get(forks.1)?) else { return Some(()) };
            this = next;
        }
        None
    }

    /// Each leaf's time. None if a part would start or end.
    #[inline(always)]
    fn times(&self, host: StageHost<'_>, mut t: f32) -> Option<[f32; MAX_LEAVES]> {
        let (mut times, mut leaf, mut forks, mut depth) = ([0.0; MAX_LEAVES], 0, [0.0; MAX_LEAVES], 0usize);
        for &turn in &self.turns {
            match turn {
                Turn::Side(side, split) => {
                    t = (side_at(split, t) == side && t < 1.0).then(|| time_in(split, side, t))?
                }
                Turn::Ease(curve, tuning) => t = curve.eased(host, t, [tuning; 4]),
                Turn::Fork => (forks[depth % MAX_LEAVES], depth) = (t, depth + 1),
                Turn::Leaf | Turn::Wait => {
                    if matches!(turn, Turn::Leaf) {
                        (times[leaf % MAX_LEAVES], leaf) = (t, leaf + 1);
                    }
                    depth = depth.wrapping_sub(1);
                    t = forks[depth % MAX_LEAVES];
                }
            }
        }
        Some(times)
    }

    /// If it has only to wait, a time up to which it will. Without an ease, a later time is later in each part too, so the
    /// way holds between two times at which it does.
    fn end_of_wait(&self, host: StageHost<'_>) -> Option<f32> {
        (self.leaf_count == 0).then_some(())?;
        let (mut start, mut length) = (0.0, self.duration);
        for turn in &self.turns {
            match *turn {
                Turn::Side(0, split) => length *= split,
                Turn::Side(_, split) => (start, length) = (start + length * split, length * (1.0 - split)),
                Turn::Wait => {}
                _ => return None,
            }
        }
        let end = (start + length) * (1.0 - WAIT_MARGIN);
        let holds_at = |elapsed: f32| self.times(host, unit_interval(elapsed / self.duration)).is_some();
        (self.elapsed < end && end + f32::EPSILON < self.duration && holds_at(self.elapsed) && holds_at(end))
            .then_some(end)
    }

    #[inline(always)]
    fn step(&mut self, host: StageHost<'_>, dt: f32) -> Option<()> {
        let (node, elapsed) = (self.node?, self.elapsed + dt);
        (elapsed + f32::EPSILON < self.duration).then_some(())?;
        let times = self.times(host, unit_interval(elapsed / self.duration))?;
        self.elapsed = elapsed;
        if self.moves {
            let (pose, MoveByFields { start, previous, delta, .. }) = (&host.node_row(node).pose, &self.movement);
            let origin: Vec3 =
                if host.profile().stackable { drifted(start, previous, pose.position.get()) } else { start.get() };
            previous.set(origin + delta.get() * times[0]);
            pose.set(Property::Position3d(previous.get()));
        }
        for (leaf, &t) in times.iter().enumerate().take(self.leaf_count.into()).skip(self.moves.into()) {
            This::of_kind(host, self.leaves[leaf]?, self.kinds[leaf]?).update(t);
        }
        Some(())
    }

    #[inline(always)]
    fn prefetch(&self, host: StageHost<'_>) {
        if let Some(node) = self.node.filter(|_| self.leaf_count > 0) {
            prefetch(address_of(host.node_row(node)));
            let others = self.leaves.iter().take(self.leaf_count.into()).skip(self.moves.into());
            others.flatten().for_each(|&leaf| prefetch_all(host.action_row(leaf)));
        }
        prefetch(self.turns.as_ptr().addr());
    }
}

impl StageHost<'_> {
    /// Sets a course for what the manager has just stepped at `place`, if it can have one.
    pub(super) fn set_course(self, place: usize, node: NodeId, action: ActionId) -> Option<()> {
        let root = This::new(self, action);
        let timed =
            if root.kind() == Kind::RepeatForever { This::new(self, self.forever_inner(action).get()?) } else { root };
        let (clock, mut courses) = (self.clock(timed.id), self.batch.courses.take());
        let is_under_way = !clock.first_tick.get() && !clock.done.get() && timed.duration() >= MIN_SECONDS;
        if courses.len() <= place {
            courses.resize_with(place + 1, Course::default);
        }
        let course = &mut courses[place];
        course.turns.clear();
        course.leaf_count = 0;
        let is_set = is_under_way && root.target() == Some(node) && course.trace(timed, node).is_some();
        (course.elapsed, course.duration) = (clock.elapsed.get(), timed.duration());
        if let Some(end) = is_set.then(|| course.end_of_wait(self)).flatten() {
            self.admit_wait(place, node, [action, timed.id], end);
        } else if is_set {
            (course.node, course.run) = (Some(node), Some([action, timed.id]));
            course.moves = course.leaf_count > 0 && matches!(course.kinds[0], Some(Kind::MoveBy | Kind::MoveTo));
            course.leaves[0]
                .filter(|_| course.moves)
                .inspect(|&leaf| copy_movement(self.move_by(leaf), &course.movement));
            [&self.action_row(action).slot, &self.node_row(node).slot]
                .into_iter()
                .for_each(|slot| slot.set(Slot::at(place)));
            self.batch.slots.borrow_mut().note_filled(place);
        }
        self.batch.courses.replace(courses);
        is_set.then_some(())
    }

    /// Writes a course's numbers back. False if the place has none.
    #[inline(always)]
    pub(super) fn end_course(self, place: usize) -> bool {
        let mut courses = self.batch.courses.borrow_mut();
        let Some(course) = courses.get_mut(place) else { return false };
        let (Some(node), Some([root, timed])) = (course.node.take(), course.run) else { return false };
        self.node_row(node).slot.take();
        self.action_row(root).slot.take();
        self.clock(timed).elapsed.set(course.elapsed);
        course.leaves[0].filter(|_| course.moves).inspect(|&leaf| copy_movement(&course.movement, self.move_by(leaf)));
        true
    }

    /// Steps the courses from `place` on, and gives the first place that has none or must leave it.
    #[inline(always)]
    pub(super) fn follow_courses(self, courses: &mut [Course], mut place: usize, dt: f32) -> usize {
        while courses.get_mut(place).is_some_and(|course| course.step(self, dt).is_some()) {
            courses.get(place + LOOKAHEAD).inspect(|coming| coming.prefetch(self));
            place += 1;
        }
        place
    }
}
