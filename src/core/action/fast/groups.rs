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

#[inline]
fn go_deeper<H: Host>(host: &H) -> Option<Scoped<'_, u8>> {
    let depth = &host.runtime().hints.group_depth;
    (depth.get() < MAX_DEPTH).then(|| Scoped::new(depth, depth.get() + 1))
}

/// False if nothing was done.
#[inline]
pub fn update_sequence<H: Host>(this: This<H>, t: f32) -> bool {
    let Some(_depth) = go_deeper(&this.host) else { return false };
    update_running_part(this, t, MAX_LINKS)
}

#[inline(always)]
fn update_running_part<H: Host>(this: This<H>, t: f32, links_left: u32) -> bool {
    let Some((side, part, t)) = sequence::continuing_part(this, t) else { return false };
    let level = this.level();
    let is_link = part.kind() == Kind::Sequence && !Interval::is_done(part) && !this.host.is_scripted(this.id);
    if is_link && links_left > 0 {
        update_link(this.host, part.id, t, links_left - 1);
    } else if part.is_done() {
        return !this.host.runtime().is_rewinding.get();
    } else {
        this.update_child(part, t);
    }
    sequence::note_last(this, side, level);
    true
}

#[inline(never)]
fn update_link<H: Host>(host: H, link: H::Action, t: f32, links_left: u32) {
    let link = This::of_kind(host, link, Kind::Sequence);
    if !update_running_part(link, t, links_left) {
        walk::run(link, Kind::Sequence, Call::Update(t));
    }
}

/// False if nothing was done.
#[inline]
pub fn update_spawn<H: Host>(this: This<H>, t: f32) -> bool {
    let (host, level) = (this.host, this.level());
    let takes_time = (LEAST_TIME..f32::INFINITY).contains(&this.duration());
    let Some(_depth) = go_deeper(&host).filter(|_| takes_time) else { return false };
    for part in host.spawn(this.id).iter().filter_map(Link::get).take_while(|_| !this.skips_rest(level)) {
        this.update_child(This::new(host, part), t);
    }
    true
}
