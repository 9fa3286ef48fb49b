//! Where the stage keeps actions: one row for what every class has, and one in its family's arena for the rest.

#[rustfmt::skip]
mod generated;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::{Vec2, Vec3};

pub use self::generated::ActionRows;
use self::generated::with_family;
use super::StageHost;
use super::arena::RefCount;
use crate::core::plan::{Animation, CallClosure, Custom, FloatClosure};
use crate::model::{ActionId, Class, Cue, Fields, Flag, Kind, NO_TAG, NodeId, state};

/// What an action holds besides plain numbers.
pub enum Payload {
    Cue(Cue<NodeId>),
    Float(FloatClosure),
    Key(Rc<str>),
    Points(Vec<Vec2>),
    Frames { animation: Animation, split_times: RefCell<Vec<f32>>, saved: Cell<Option<u32>> },
    Custom(Custom<ActionId>),
}

pub struct ActionRow {
    pub count: RefCount,
    pub class: Cell<Class>,
    /// It is in its target's slot.
    pub is_batched: Cell<bool>,
    pub base: state::BaseFields<NodeId>,
    pub duration: Cell<f32>,
    pub clock: state::ClockFields,
    /// Every container keeps its children here.
    pub group: state::SequenceFields<ActionId>,
    /// An instant is done, or a move or a rotation is in 3D.
    flag: Flag,
    /// An instant's argument.
    option: Flag,
    pub is_kept: Cell<bool>,
    /// A speed, a rate or a period.
    pub tuning: Cell<f32>,
    pub family_row: Cell<u32>,
    pub payload: Cell<Option<Rc<Payload>>>,
}

impl Default for ActionRow {
    fn default() -> Self {
        Self {
            count: RefCount::default(),
            class: Cell::new(Kind::Action.into()),
            is_batched: Cell::default(),
            base: state::BaseFields::default(),
            duration: Cell::default(),
            clock: state::ClockFields::default(),
            group: state::SequenceFields::default(),
            flag: Flag::default(),
            option: Flag::default(),
            is_kept: Cell::default(),
            tuning: Cell::default(),
            family_row: Cell::default(),
            payload: Cell::default(),
        }
    }
}

impl StageHost<'_> {
    /// The engine's constructor: a new action with one reference. None if the stage is full.
    pub(super) fn construct_action(self, class: Class) -> Option<ActionId> {
        let index = self.actions.common.occupy()?;
        let row = self.actions.common.at(index);
        // No family has more rows than the common arena, so none is full.
        row.family_row.set(with_family!(self.actions, class, arena => arena.occupy()).flatten().unwrap_or_default());
        let action = ActionId::new(index, row.count.begin(self.seed));
        row.class.set(class);
        row.base.original_target.set(None);
        row.base.target.set(None);
        row.base.tag.set(NO_TAG);
        row.base.flags.set(0);
        row.duration.set(0.0);
        row.clock.elapsed.set(0.0);
        row.clock.first_tick.set(true);
        row.clock.done.set(false);
        row.group.split.set(0.0);
        row.flag.set(false);
        match class.kind {
            Kind::CallFunc => row.family_row.set(self.callbacks.occupy().unwrap_or_default()),
            Kind::FadeIn | Kind::FadeOut => self.fade_in_source(action).set(None),
            Kind::ActionCamera | Kind::OrbitCamera => {
                self.camera(action).center.set(Vec3::ZERO);
                self.camera(action).eye.set(Vec3::new(0.0, 0.0, f32::EPSILON));
                self.camera(action).up.set(Vec3::Y);
            }
            _ => {}
        }
        Some(action)
    }

    pub(super) fn vacate_action(self, action: ActionId) {
        let row = self.action_row(action);
        with_family!(self.actions, row.class.get(), arena => arena.vacate(row.family_row.get()));
        if row.class.get().kind == Kind::CallFunc {
            self.callbacks.vacate(row.family_row.get());
        }
        self.actions.common.vacate(action.index());
    }

    #[inline]
    pub(super) fn action_row(&self, action: ActionId) -> &ActionRow {
        self.actions.common.at(action.index())
    }

    /// That of a CallFunc.
    #[inline]
    pub(super) fn callback(&self, call: ActionId) -> &Cell<Option<CallClosure>> {
        self.callbacks.at(self.action_row(call).family_row.get())
    }

    /// As `action_row`, with whatever the batch has done to the action written back.
    #[inline]
    pub(super) fn current_row(&self, action: ActionId) -> &ActionRow {
        let row = self.action_row(action);
        if row.is_batched.get() {
            self.unbatch_action(row);
        }
        row
    }
}
