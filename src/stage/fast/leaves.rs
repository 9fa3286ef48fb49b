//! The running leaves of a course. The numbers of the commonest are copied, so that a step reads none of their rows.

use std::cell::Cell;

use glam::{Vec2, Vec3};

use super::way::{Time, Times};
use crate::core::action::{Host, This, channel, drifted, turns_as_one};
use crate::core::plan::Property;
use crate::model::state::MoveByFields;
use crate::model::{ActionId, Corrections, Fields, Kind, NodeId};
use crate::stage::StageHost;
use crate::sys::{address_of, prefetch};

/// A property that a copied leaf may set.
#[derive(Clone, Copy)]
enum Setting {
    Position,
    Scale,
    Rotation,
    Opacity,
}

/// In `copied`: there are leaves that are not.
const OTHERS: u8 = 1 << 7;

/// What a move needs comes last, in one cache line with the rest of its course.
#[derive(Default)]
#[repr(C)]
pub struct Leaves {
    /// They are updated as usual, after those that are copied.
    others: [Option<ActionId>; 2],
    other_times: [Time; 2],
    /// A bit for each `Setting` that has a leaf.
    taken: u8,
    turns_as_one: bool,
    move_row: u32,
    /// Each has its start and its delta.
    scale: [Vec3; 2],
    rotation: [Vec2; 2],
    /// A bit for each `Setting` that has a copied leaf.
    copied: u8,
    times: [Time; 4],
    opacities: [u8; 2],
    movement: MoveByFields,
}

fn copy_movement(from: &MoveByFields, to: &MoveByFields) {
    to.start.set(from.start.get());
    to.previous.set(from.previous.get());
    to.delta.set(from.delta.get());
}

impl Leaves {
    pub fn clear(&mut self) {
        (self.copied, self.taken, self.others) = (0, 0, [None; 2]);
    }

    /// Whether the tree only waits.
    pub fn is_empty(&self) -> bool {
        self.copied == 0
    }

    #[inline(always)]
    fn has(&self, setting: Setting) -> bool {
        self.copied & 1 << setting as u8 != 0
    }

    /// None unless the leaf's update only sets properties that run no code of the user's.
    #[inline]
    pub fn add(&mut self, leaf: This<StageHost<'_>>, time: Time) -> Option<()> {
        use Kind::*;
        let setting = match leaf.kind() {
            DelayTime => return Some(()),
            MoveBy | MoveTo | JumpBy | JumpTo | BezierBy | BezierTo => Some(Setting::Position),
            ScaleBy | ScaleTo => Some(Setting::Scale),
            RotateBy | RotateTo => Some(Setting::Rotation),
            FadeIn | FadeOut | FadeTo => Some(Setting::Opacity),
            TintBy | TintTo if leaf.host.corrects(Corrections::COLOR_RANGE) => return None,
            SkewBy | SkewTo | ResizeBy | ResizeTo | TintBy | TintTo => None,
            _ => return None,
        };
        let bit = setting.map_or(0, |setting| 1 << setting as u8);
        // Two that set the same property must keep their order.
        if let Some(setting) = setting.filter(|_| self.taken & bit == 0 && self.copy(leaf)) {
            self.times[setting as usize] = time;
            self.copied |= bit;
        } else if matches!(setting, Some(Setting::Opacity)) {
            return None;
        } else {
            let free = self.others.iter().position(Option::is_none)?;
            (self.others[free], self.other_times[free]) = (Some(leaf.id), time);
            self.copied |= OTHERS;
        }
        self.taken |= bit;
        Some(())
    }

    /// False if its class is not one that is copied.
    #[inline]
    fn copy(&mut self, leaf @ This { host, id, .. }: This<StageHost<'_>>) -> bool {
        let mut turn = |start: &Cell<Vec3>, delta: &Cell<Vec3>| {
            self.rotation = [start.get().truncate(), delta.get().truncate()];
            self.turns_as_one = turns_as_one(host, start.get(), delta.get());
        };
        match leaf.kind() {
            Kind::MoveBy | Kind::MoveTo => {
                self.move_row = host.action_row(id).family_row.get();
                copy_movement(host.move_by(id), &self.movement);
            }
            Kind::ScaleBy | Kind::ScaleTo => self.scale = [host.scale(id).start.get(), host.scale(id).delta.get()],
            Kind::RotateBy if !host.rotate_by_is_3d(id).get() => {
                turn(&host.rotate_by(id).start, &host.rotate_by(id).delta);
            }
            Kind::RotateTo if !host.rotate_to_is_3d(id).get() => {
                turn(&host.rotate_to(id).start, &host.rotate_to(id).delta);
            }
            Kind::FadeIn | Kind::FadeOut | Kind::FadeTo => {
                self.opacities = [host.fade(id).from.get(), host.fade(id).to.get()];
            }
            _ => return false,
        }
        true
    }

    /// Whether an ease takes the fade past its ends, where a correction may apply.
    #[inline(always)]
    pub fn overshoots_fade(&self, times: &Times) -> bool {
        self.has(Setting::Opacity) && !(0.0..=1.0).contains(&times.at(self.times[Setting::Opacity as usize]))
    }

    /// The row among the moves of the one that is copied.
    #[inline(always)]
    pub fn move_row(&self) -> Option<u32> {
        self.has(Setting::Position).then_some(self.move_row)
    }

    /// Asks for the line before a move's, if that is needed.
    #[inline(always)]
    pub fn prefetch(&self) {
        if self.copied > 1 << Setting::Position as u8 {
            prefetch(address_of(self));
        }
    }

    pub fn write_back(&self, host: StageHost<'_>) {
        self.move_row().inspect(|&row| copy_movement(&self.movement, &host.actions.moves.at(row).move_by));
    }

    #[inline(always)]
    pub fn update(&self, host: StageHost<'_>, node: NodeId, times: &Times) {
        let pose = &host.node_row(node).pose;
        let time = |setting: Setting| self.has(setting).then(|| times.at(self.times[setting as usize]));
        if let Some(t) = time(Setting::Position) {
            let MoveByFields { start, previous, delta } = &self.movement;
            let origin =
                if host.profile().stackable { drifted(start, previous, pose.position.get()) } else { start.get() };
            previous.set(origin + delta.get() * t);
            pose.set(Property::Position3d(previous.get()));
        }
        if let Some(t) = time(Setting::Scale) {
            let scale = self.scale[0] + self.scale[1] * t;
            pose.set(Property::ScaleX(scale.x));
            pose.set(Property::ScaleY(scale.y));
            pose.set(Property::ScaleZ(scale.z));
        }
        if let Some(t) = time(Setting::Rotation) {
            let angles = self.rotation[0] + self.rotation[1] * t;
            if self.turns_as_one {
                pose.set(Property::Rotation(angles.x));
            } else {
                pose.set(Property::RotationSkewX(angles.x));
                pose.set(Property::RotationSkewY(angles.y));
            }
        }
        if let Some(t) = time(Setting::Opacity) {
            let [from, to] = self.opacities.map(i32::from);
            pose.set(Property::Opacity(channel(host, from, to - from, t)));
        }
        if self.copied & OTHERS != 0 {
            self.update_others(host, times);
        }
    }

    #[inline(never)]
    fn update_others(&self, host: StageHost<'_>, times: &Times) {
        for (&leaf, time) in self.others.iter().flatten().zip(self.other_times) {
            // Asking the host for its class would end the course.
            This::of_kind(host, leaf, host.action_row(leaf).class.get().kind).update(times.at(time));
        }
    }
}
