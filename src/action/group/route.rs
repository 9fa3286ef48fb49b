use super::*;

pub fn disturb<H: Host>(_: This<H>) {}

pub(super) fn update<H: Host>(this: This<H>, t: f32) {
    walk::run(this, Kind::Sequence, Call::Update(t));
}
