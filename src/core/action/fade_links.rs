//! A reversed fade points at its source without retaining it. When the source dies, the one value that the fade
//! reads from it is remembered instead.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{Host, This};
use crate::model::{Kind, Link, Pairs};

pub(super) struct FadeLinks<A>(RefCell<Fades<A>>);

struct Fades<A> {
    /// Each reversed fade with its source, while that lives.
    pairs: Pairs<A, A>,
    /// Each reversed fade's kind, and the opacity at which its dead source began.
    remembered: BTreeMap<A, (Kind, Option<u8>)>,
}

impl<A> FadeLinks<A> {
    pub const fn new() -> Self {
        Self(RefCell::new(Fades { pairs: Pairs::new(), remembered: BTreeMap::new() }))
    }
}

fn source_link<H: Host>(host: &H, fade: H::Action, kind: Kind) -> &Link<H::Action> {
    if kind == Kind::FadeIn { host.fade_in_source(fade) } else { host.fade_out_source(fade) }
}

pub fn set_source<H: Host>(host: H, fade: H::Action, kind: Kind, source: Option<H::Action>) {
    source_link(&host, fade, kind).set(source);
    let mut fades = host.runtime().fade_links.0.borrow_mut();
    fades.pairs.remove_left(fade);
    fades.remembered.remove(&fade);
    if let Some(source) = source {
        fades.pairs.insert(fade, source);
        fades.remembered.insert(fade, (kind, None));
    }
}

/// The opacity at which the source of a reversed fade began.
pub(super) fn source_opacity<H: Host>(this: This<H>, kind: Kind) -> Option<u8> {
    match source_link(&this.host, this.id, kind).get() {
        Some(source) => Some(this.host.fade(source).from.get()),
        None => this.host.runtime().fade_links.0.borrow().remembered.get(&this.id)?.1,
    }
}

pub(super) fn action_died<H: Host>(host: H, action: H::Action) {
    let mut fades = host.runtime().fade_links.0.borrow_mut();
    if fades.remembered.is_empty() {
        return;
    }
    fades.pairs.remove_left(action);
    fades.remembered.remove(&action);
    while let Some(fade) = fades.pairs.take_by_right(action) {
        if let Some((kind, opacity)) = fades.remembered.get_mut(&fade) {
            *opacity = Some(host.fade(action).from.get());
            source_link(&host, fade, *kind).set(None);
        }
    }
}
