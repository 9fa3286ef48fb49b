//! Seeking and finishing. Going forward is one long step. Going back undoes all that has run, last part first, and
//! replays the action up to the time asked for, since a part that starts again reads its node again. What a part has
//! overwritten without keeping it comes from the run's start values.

use super::start_values::{Attribute, Overwritten, SavedValue, StartValues, add_overwritten};
use super::state::Seeking;
use super::{Control, ControlHost, state};
use crate::core::action::{Host, StepLevel, This, lifetime, reverse_to_start, timeline};
use crate::core::manager::HostOf;
use crate::model::{
    ControlError, Corrections, Handles, HeldAction, HeldNode, Kind, Link, MAX_PER_FRAME, Misuse, Scoped, checked_time,
};

/// The time that has passed after the first step of a run is no more than this.
const FIRST_TICK: f32 = 1e-5;

/// Keeps the manager, and other seeks, away from an action, also when game code throws.
struct SeekGuard<H: ControlHost>(H, H::Action, StepLevel);

impl<H: ControlHost> Drop for SeekGuard<H> {
    fn drop(&mut self) {
        let Self(host, action, level) = *self;
        state(&host).seeking.borrow_mut().remove(&action);
        host.runtime().stops.clear(level);
        host.managers().hooks.refresh();
    }
}

impl<H: HostOf<K> + ControlHost, K: Handles> Control<'_, H, K> {
    fn is_busy(self, action: H::Action) -> bool {
        self.manager.is_stepping(action) || state(&self.host).seeking.borrow().contains_key(&action)
    }

    /// Runs `work` on a running action, which stays alive with its node meanwhile.
    fn occupy(self, action: H::Action, work: impl FnOnce(This<H>, H::Node)) -> Result<(), ControlError> {
        let node = self.node_of(action)?;
        if self.is_busy(action) {
            return Err(ControlError::Busy);
        }
        let _level = self.host.runtime().nesting.enter().ok_or(ControlError::Busy)?;
        let _held = (HeldAction::new(self.host, action), HeldNode::new(self.host, node));
        let (level, _stepping) = self.host.runtime().stops.enter();
        self.edit(action, |state| {
            state.seeking.borrow_mut().insert(action, Seeking { level, is_finishing: false });
        })?;
        let _guard = SeekGuard(self.host, action, level);
        work(This::new(self.host, action), node);
        Ok(())
    }

    /// Notes that an occupied action's removal will be its end. False if a callback has removed it.
    fn mark_finishing(self, action: H::Action) -> bool {
        let mut all = state(&self.host).seeking.borrow_mut();
        let Some(seeking) = all.get_mut(&action) else { return false };
        seeking.is_finishing = true;
        true
    }

    /// Ends an action as the manager would, unless a callback has removed it.
    fn retire(self, this: This<H>) {
        if self.mark_finishing(this.id) && self.is_running(this.id) {
            this.stop();
            self.manager.remove(self.host, this.id);
        }
    }

    /// Another step of an action that is done would repeat its last calls.
    pub(super) fn retire_if_sought_to_end(self, action: H::Action) {
        if timeline::is_at_end(This::new(self.host, action)) {
            // It is refused only in the middle of a step, after which the action is retired anyway.
            self.occupy(action, |this, _| self.retire(this)).ok();
        }
    }

    /// Shows an action as it is `seconds` after its start. At its end it finishes, unless it is paused.
    pub fn seek(self, action: H::Action, seconds: f32) -> Result<(), ControlError> {
        let seconds = checked_time(seconds)?;
        self.node_of(action)?;
        let timed = timeline::clock_of(This::new(self.host, action)).ok_or(ControlError::NoTimeline)?;
        let _held = HeldAction::new(self.host, timed.id);
        self.occupy(action, |this, node| {
            state(&self.host).record(|recording| recording.note(action, "seek"));
            let goes_back = seconds < self.host.clock(timed.id).elapsed.get().min(timed.duration());
            if goes_back {
                self.go_back(action, timed, node, seconds);
            } else {
                self.save_start_values(action);
                advance(timed, seconds);
            }
            if !self.is_paused(action) && timeline::is_at_end(this) {
                self.retire(this);
            }
        })
    }

    fn go_back(self, action: H::Action, timed: This<H>, node: H::Node, seconds: f32) {
        let _replaying = Scoped::new(&self.host.runtime().is_replaying, true);
        let overwritten = overwritten_so_far(timed, node);
        let mut values = state(&self.host).take_start_values(&action).map(|saved| saved.values).unwrap_or_default();
        values.retain(|(key, _)| overwritten.contains(key));
        let mut lost = overwritten.clone();
        lost.retain(|key| values.iter().all(|(saved, _)| saved != key));

        for_each_played(timed, node, |part, node, laps| match laps {
            Some(laps) => undo_laps(part, node, laps),
            None => undo_leaf(part, node),
        });
        timed.stop();
        for ((node, _), value) in &values {
            value.write(self.host, *node);
        }
        self.save_values(action, timed, node, values, &overwritten);
        timed.start(Some(node));
        advance(timed, seconds);

        let overwritten = overwritten_so_far(timed, node);
        if lost.iter().any(|key| !overwritten.contains(key)) {
            self.host.report("seek", Misuse::NoStartValue);
        }
    }

    /// If a run has yet to advance, saves the values that it will overwrite.
    pub fn save_start_values(self, action: H::Action) {
        let (Ok(node), Some(timed)) = (self.node_of(action), timeline::clock_of(This::new(self.host, action))) else {
            return;
        };
        let clock = self.host.clock(timed.id);
        let is_unsaved = !state(&self.host).start_values.borrow().contains_key(&action);
        if clock.first_tick.get() || is_unsaved && clock.elapsed.get() <= FIRST_TICK {
            let _held = (HeldAction::new(self.host, action), HeldNode::new(self.host, node));
            self.save_values(action, timed, node, Vec::new(), &[]);
        }
    }

    /// Saves `values`, and the present value of all else that the run overwrites, except those in `spoiled`.
    fn save_values(
        self,
        action: H::Action,
        timed: This<H>,
        node: H::Node,
        mut values: Vec<((H::Node, Attribute), SavedValue)>,
        spoiled: &[(H::Node, Attribute)],
    ) {
        let mut wanted = Vec::new();
        add_overwritten(&mut wanted, timed, node, false);
        for key in wanted.into_iter().filter(|key| !spoiled.contains(key)) {
            values.extend(SavedValue::read(self.host, key.0, key.1).map(|value| (key, value)));
        }
        // A getter may have stopped the run.
        if values.is_empty() || !self.is_running(action) {
            return;
        }
        let repeat = timeline::repeat_of(This::new(self.host, action));
        let forever = repeat.filter(|repeat| repeat.kind() == Kind::RepeatForever).map(|repeat| repeat.id);
        state(&self.host).forevers.borrow_mut().extend(forever.map(|forever| (forever, action)));
        state(&self.host).start_values.borrow_mut().insert(action, StartValues { values, forever });
        self.host.managers().hooks.refresh();
    }

    /// Runs all that is left of an action at once, and removes it. RepeatForever ends with its lap, and an action
    /// with no end where it is.
    pub fn finish(self, action: H::Action) -> Result<(), ControlError> {
        self.node_of(action)?;
        if self.host.class(action).kind == Kind::Foreign && self.host.foreign_wait(action).is_some() {
            return Err(ControlError::Waiting);
        }
        self.occupy(action, |this, _| {
            self.mark_finishing(action);
            match timeline::clock_of(this) {
                Some(timed) if timed.duration().is_finite() => {
                    let _held = HeldAction::new(self.host, timed.id);
                    advance(timed, timed.duration());
                }
                None if !timeline::is_at_end(this) => this.step(0.0),
                _ => {}
            }
            self.retire(this);
        })
    }
}

fn advance<H: Host>(timed: This<H>, seconds: f32) {
    if timeline::is_at_end(timed) {
        return;
    }
    let (clock, level) = (timed.host.clock(timed.id), timed.host.runtime().stops.current());
    clock.first_tick.set(false);
    clock.elapsed.set(seconds.min(timed.duration()));
    timed.step(0.0);

    // The engine's Repeat shows the wrong time in the step in which a lap ends.
    let mut repeats = false;
    lifetime::for_each_in_tree(timed, |part| repeats |= part.kind() == Kind::Repeat);
    let is_running = timed.host.base(timed.id).target.get().is_some() && !timed.host.runtime().stops.is_stopped(level);
    if repeats && is_running && !timed.host.corrects(Corrections::REPEAT_LAPS) && !timeline::is_at_end(timed) {
        timed.step(0.0);
    }
}

/// A part of a tree that has run, with the node that it ran on.
struct Played<H: Host> {
    this: This<H>,
    node: H::Node,
    /// How many whole runs of it to take back. None for the one run whose state it still has.
    laps: Option<u32>,
    _held: (HeldAction<H>, Option<HeldNode<H>>),
}

/// What the parts that have run have overwritten.
fn overwritten_so_far<H: Host>(root: This<H>, node: H::Node) -> Overwritten<H::Node> {
    let mut all = Vec::new();
    for_each_played(root, node, |part, node, laps| {
        let has_run = laps.map_or_else(|| !part.kind().is_instant() || timeline::is_at_end(part), |laps| laps > 0);
        if has_run {
            add_overwritten(&mut all, part, node, laps.is_some());
        }
    });
    all
}

/// Visits each leaf that has started, and the finished laps of each Repeat with their number, last first.
fn for_each_played<H: Host>(root: This<H>, node: H::Node, mut visit: impl FnMut(This<H>, H::Node, Option<u32>)) {
    let host = root.host;
    let played = |action, node, laps| Played {
        this: This::new(host, action),
        node,
        laps,
        _held: (HeldAction::new(host, action), HeldNode::new(host, node)),
    };
    let mut pending = vec![played(root.id, node, None)];
    // A wrapper may have been made to hold itself.
    for _ in 0..16 * MAX_PER_FRAME {
        let Some(Played { this, node, laps, _held }) = pending.pop() else { return };
        let mut parts = this.children(this.kind()).iter().filter_map(Link::get);
        match (laps, this.kind()) {
            (Some(_), _) => visit(this, node, laps),
            (None, Kind::Sequence) => {
                let begun = crate::core::action::last_side(this).map_or(0, |side| side + 1);
                pending.extend(parts.take(begun).map(|part| played(part, node, None)));
            }
            (None, Kind::Repeat) => {
                let (state, Some(inner)) = (host.repeat(this.id), parts.next()) else { continue };
                pending.push(played(inner, node, Some(state.total.get())));
                pending.extend((state.total.get() < state.times.get()).then(|| played(inner, node, None)));
            }
            (None, Kind::TargetedAction) => {
                let forced = host.forced_target(this.id).get();
                pending.extend(parts.next().zip(forced).map(|(inner, forced)| played(inner, forced, None)));
            }
            (None, kind) if kind.is_container() => pending.extend(parts.map(|part| played(part, node, None))),
            (None, kind) => match kind.is_foreign().then(|| host.foreign_inner(this.id)).flatten() {
                Some(inner) => pending.push(played(inner, node, None)),
                None => visit(this, node, None),
            },
        }
    }
}

/// Earlier laps have left no state behind, so their reverse is run.
fn undo_laps<H: Host>(lap: This<H>, node: H::Node, laps: u32) {
    let Some(back) = (laps > 0).then(|| reverse_to_start(lap.host, lap.id).ok()).flatten() else { return };
    let (back, _held) = (This::new(lap.host, back), HeldAction::new(lap.host, back));
    for _ in 0..laps.min(MAX_PER_FRAME) {
        lifetime::start_unsupervised(back, back.kind(), Some(node));
        back.update(1.0);
        back.stop();
    }
}

fn undo_leaf<H: Host>(this: This<H>, node: H::Node) {
    let (host, base) = (this.host, this.host.base(this.id));
    if base.original_target.get() != Some(node) {
        return;
    }
    match this.kind() {
        Kind::Blink => host.set_visible(node, host.blink(this.id).was_visible.get()),
        Kind::CardinalSplineBy | Kind::CatmullRomBy => host.set_position(node, host.spline_start(this.id).get()),
        Kind::Show | Kind::Hide | Kind::ToggleVisibility | Kind::FlipX | Kind::FlipY => {
            undo_laps(this, node, timeline::is_at_end(this).into());
        }
        kind if kind.is_interval() => {
            // A part that is over has been stopped, and has no target.
            let _target = Scoped::new(&base.target, Some(node));
            this.update(0.0);
        }
        _ => {}
    }
}
