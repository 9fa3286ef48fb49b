//! The update of a group in which no part starts or ends, which is most of them. It needs none of the walk's steps.

use super::*;
use crate::runtime::Scoped;

/// How many groups may lie on the machine's stack. The walk takes over below.
const MOST_DEPTH: u8 = 16;

#[inline(always)]
fn go_deeper<H: Host>(host: &H) -> Option<Scoped<'_, u8>> {
    let depth = &host.runtime().group_depth;
    (depth.get() < MOST_DEPTH).then(|| Scoped::new(depth, depth.get() + 1))
}

/// The part of a Sequence that runs at `t` and its own time, if it is the one that ran last.
#[inline(always)]
pub(super) fn running_part<H: Host>(this: This<H>, t: f32) -> Option<(u8, H::Action, f32)> {
    let state = this.host.sequence(this.id);
    // Starting from the last part lets the processor fetch it while `t` is still being divided.
    let (split, side) = (state.split.get(), u8::try_from(state.last.get()).ok()?);
    let part = state.parts.get(usize::from(side))?.get()?;
    (side_at(split, t) == side && !this.is_endless() && !this.is_stopped())
        .then(|| (side, part, time_in(split, side, t)))
}

/// Whether a Sequence is in a DelayTime, and is still there at `t`.
#[inline(always)]
pub fn is_waiting<H: Host>(this: This<H>, t: f32) -> bool {
    running_part(this, t).is_some_and(|(_, part, _)| this.host.class(part).kind == Kind::DelayTime)
}

#[inline(always)]
pub(super) fn update_sequence<H: Host>(this: This<H>, t: f32) {
    let host = this.host;
    let (Some((side, part, part_time)), Some(_depth)) = (running_part(this, t), go_deeper(&host)) else {
        return walk::run(this, Kind::Sequence, Call::Update(t));
    };
    if route::is_wanted(this) && route::update(this, t) {
        return;
    }
    let (part, halts) = (This::new(host, part), host.runtime().halts.get());
    if !part.is_done() {
        this.update_child(part, part_time);
        commit(this, side, halts);
    }
}

#[inline(always)]
pub(super) fn update_spawn<H: Host>(this: This<H>, t: f32) {
    let host = this.host;
    let Some(_depth) = go_deeper(&host).filter(|_| !this.is_endless()) else {
        return walk::run(this, Kind::Spawn, Call::Update(t));
    };
    let halts = host.runtime().halts.get();
    for link in host.spawn(this.id) {
        let Some(part) = link.get().filter(|_| !this.is_halted(halts)) else { return };
        this.update_child(This::new(host, part), t);
    }
}
