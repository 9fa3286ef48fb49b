//! The update of a group in which no part starts or ends, which is most of them. It calls its parts directly, for as
//! long as the machine's stack has room.

use crate::core::action::group::walk::Call;
use crate::core::action::group::{sequence, walk};
use crate::core::action::timing::{Interval, LEAST_TIME};
use crate::core::action::{ActionClass, Host, This};
use crate::model::{Kind, Link, Scoped};

/// How many updates may lie on the machine's stack, and how many links of a list each goes down by itself.
const MAX_DEPTH: u8 = 16;
const MAX_LINKS: u32 = 48;

#[inline(always)]
fn go_deeper<H: Host>(host: &H) -> Option<Scoped<'_, u8>> {
    let depth = &host.runtime().hints.group_depth;
    (depth.get() < MAX_DEPTH).then(|| Scoped::new(depth, depth.get() + 1))
}

/// The side and the part of a Sequence that run at `t` and the part's own time, if it is the one that ran last.
#[inline(always)]
pub(super) fn running_part<H: Host>(this: This<H>, t: f32) -> Option<(u8, H::Action, f32)> {
    let state = this.host.sequence(this.id);
    // Starting from the last part lets the processor fetch it while `t` is still being divided.
    let (split, side) = (state.split.get(), u8::try_from(state.last.get()).ok()?);
    let part = state.parts.get(usize::from(side))?.get()?;
    (sequence::side_at(split, t) == side && !this.is_endless() && !this.is_stopped(this.level()))
        .then(|| (side, part, sequence::time_in(split, side, t)))
}

/// As `running_part`, for the usual way down a list: `this` is no subclass, and its first part is a Sequence that goes on.
#[inline(always)]
pub(super) fn next_link<H: Host>(this @ This { host, id, .. }: This<H>, t: f32) -> Option<(This<H>, f32)> {
    let state = host.sequence(id);
    let (split, link) = (state.split.get(), state.parts[0].get().filter(|_| state.last.get() == 0)?);
    let is_plain = || this.duration() < f32::INFINITY && !host.is_scripted(id) && !this.is_stopped(this.level());
    (t < split && t < 1.0 && split > 0.0 && host.is_sequence_too(link, id) && is_plain()).then_some(())?;
    let link = This::of_kind(host, link, Kind::Sequence);
    (!host.profile().patched_interval_is_done && !Interval::has_ended(link)).then(|| (link, t / split))
}

/// False if nothing was done.
#[inline(always)]
pub fn update_sequence<H: Host>(this: This<H>, t: f32) -> bool {
    go_deeper(&this.host).is_some_and(|_depth| update_link(this, t, MAX_LINKS))
}

#[inline(always)]
fn update_link<H: Host>(this: This<H>, t: f32, links_left: u32) -> bool {
    let Some((side, part, t)) = running_part(this, t) else { return false };
    let (part, level) = (This::new(this.host, part), this.level());
    let is_link = part.kind() == Kind::Sequence && !Interval::is_done(part) && !this.host.is_scripted(this.id);
    if is_link && links_left > 0 {
        go_down(this.host, part.id, t, links_left - 1);
    } else if part.is_done() {
        return !this.host.runtime().is_rewinding.get();
    } else {
        this.update_child(part, t);
    }
    sequence::note_last(this, side, level);
    true
}

#[inline(never)]
fn go_down<H: Host>(host: H, id: H::Action, t: f32, links_left: u32) {
    let this = This::of_kind(host, id, Kind::Sequence);
    if let Some((link, t)) = next_link(this, t).filter(|_| links_left > 0) {
        let level = this.level();
        go_down(host, link.id, t, links_left - 1);
        sequence::note_last(this, 0, level);
    } else {
        update_last_link(this, t, links_left);
    }
}

#[inline(never)]
fn update_last_link<H: Host>(this: This<H>, t: f32, links_left: u32) {
    if !update_link(this, t, links_left) {
        walk::run(this, Kind::Sequence, Call::Update(t));
    }
}

/// False if nothing was done.
#[inline(always)]
pub fn update_spawn<H: Host>(this: This<H>, t: f32) -> bool {
    let (host, level) = (this.host, this.level());
    let takes_time = (LEAST_TIME..f32::INFINITY).contains(&this.duration());
    let Some(_depth) = go_deeper(&host).filter(|_| takes_time) else { return false };
    for part in host.spawn(this.id).iter().filter_map(Link::get).take_while(|_| !this.skips_rest(level)) {
        this.update_child(This::new(host, part), t);
    }
    true
}
