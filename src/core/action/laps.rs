//! What a game can see of the laps of a Repeat or a RepeatForever. Where it sees nothing of a fault, the engine's calls
//! are made as they are, so that a correction applies only where it matters.

use super::animate::Animate;
use super::group::sequence::{last_side, side_at, time_in};
use super::{Host, This};
use crate::model::{Kind, Link, MAX_NESTING};

#[inline]
pub(super) fn note_end<H: Host>(repeat: This<H>) {
    if !repeat.host.runtime().is_replaying.get() {
        repeat.host.lap_ended(repeat.id);
    }
}

/// Whether `is_seen` holds for a part that starting a tree reaches, or stopping it. A very deep tree may have one.
fn reaches<H: Host>(this: This<H>, by_stop: bool, depth: u32, is_seen: fn(This<H>) -> bool) -> bool {
    if !this.kind().is_container() {
        return is_seen(this);
    }
    let mut links = this.children(this.kind());
    if this.kind() == Kind::Sequence {
        links = last_side(this).filter(|_| by_stop).map_or(&[], |side| &links[side..=side]);
    }
    let mut parts = links.iter().filter_map(Link::get);
    depth == MAX_NESTING || parts.any(|part| reaches(This::new(this.host, part), by_stop, depth + 1, is_seen))
}

/// An action of the game's own that takes time. The engine's grid effects do not override `stop`.
fn is_games_own<H: Host>(part: This<H>) -> bool {
    part.kind().is_foreign() && !part.kind().is_instant() && part.kind() != Kind::GridEffect
}

/// Whether starting a lap runs game code.
pub(super) fn start_is_seen<H: Host>(lap: This<H>) -> bool {
    reaches(lap, false, 0, is_games_own)
}

/// Whether stopping a lap, just before it starts again, runs game code or changes what shows.
pub(super) fn stop_is_seen<H: Host>(lap: This<H>) -> bool {
    // A lap that is one Animate or one Blink covers at once what its `stop` restores.
    !matches!(lap.kind(), Kind::Animate | Kind::Blink)
        && reaches(lap, true, 0, |part @ This { host, id, .. }| match part.kind() {
            Kind::Blink => part.target().is_some_and(|node| host.is_visible(node) != host.blink(id).was_visible.get()),
            Kind::Animate => part.target().is_some() && host.animation(id).is_some_and(|it| it.restores_frame),
            _ => is_games_own(part) && part.target().is_some(),
        })
}

/// Whether a lap that has just started is the same at two times: in one wait, or on its first picture.
pub(super) fn is_the_same_at<H: Host>(mut lap: This<H>, mut times: [f32; 2]) -> bool {
    for _ in 0..MAX_NESTING {
        if lap.kind() != Kind::Sequence {
            break;
        }
        let state = lap.host.sequence(lap.id);
        let [side, other] = times.map(|t| side_at(state.split.get(), t));
        let Some(part) = state.parts[usize::from(side)].get().filter(|_| side == other) else { return false };
        times = times.map(|t| time_in(state.split.get(), side, t));
        lap = This::new(lap.host, part);
    }
    match lap.kind() {
        Kind::DelayTime => true,
        Kind::Animate => times.into_iter().all(|t| Animate::shows_first_frame(lap, t)),
        _ => false,
    }
}
