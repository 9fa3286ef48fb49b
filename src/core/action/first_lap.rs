//! A "To" action remembers only where its latest lap began. Under a ReverseTime a Repeat therefore keeps the reverse of
//! its first lap, which is the one lap that begins somewhere else.

use super::{Host, This, lifetime, reversal, reverse_to_start};
use crate::model::{Kind, shrink_if_sparse};

/// Call it as the first lap ends, before the next starts.
#[cold]
pub(super) fn remember<H: Host>(repeat: This<H>) {
    forget(repeat);
    let reverse = |inner: This<H>| {
        let mut needs_its_start = false;
        lifetime::for_each_in_tree(inner, |part| needs_its_start |= reversal::leads_to_a_value(part.kind()));
        if needs_its_start { reverse_to_start(repeat.host, inner.id).ok() } else { None }
    };
    if let Some(reverse) = repeat.with_inner(Kind::Repeat, reverse).flatten() {
        repeat.host.retain_action(reverse);
        repeat.host.runtime().first_laps.borrow_mut().insert(repeat.id, reverse);
    }
}

pub(super) fn reverse<H: Host>(repeat: This<H>) -> Option<H::Action> {
    repeat.host.runtime().first_laps.borrow().get(&repeat.id).copied()
}

pub(super) fn forget<H: Host>(repeat: This<H>) {
    let reverse = repeat.host.runtime().first_laps.borrow_mut().remove(&repeat.id);
    if let Some(reverse) = reverse {
        shrink_if_sparse!(*repeat.host.runtime().first_laps.borrow_mut());
        repeat.host.release_action(reverse);
    }
}
