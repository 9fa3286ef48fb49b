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
    /// While a tree is being copied with `copies`: each of its fades, the fade's kind and its copy.
    copied: Option<Vec<(A, Kind, A)>>,
}

impl<A> FadeLinks<A> {
    pub const fn new() -> Self {
        Self(RefCell::new(Fades { pairs: Pairs::new(), remembered: BTreeMap::new(), copied: None }))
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

pub(super) fn note_copy<H: Host>(fade: This<H>, kind: Kind, copy: H::Action) {
    if let Some(copied) = &mut fade.host.runtime().fade_links.0.borrow_mut().copied {
        // Game code may run before the tree is whole.
        [fade.id, copy].into_iter().for_each(|action| fade.host.retain_action(action));
        copied.push((fade.id, kind, copy));
    }
}

/// Runs `copy`, and then points the copy of each reversed fade at the copy of its source, or else at the source.
#[cold]
pub(super) fn copy_with_links<H: Host>(host: H, copy: impl FnOnce() -> Option<H::Action>) -> Option<H::Action> {
    struct Outermost<H: Host>(H);

    impl<H: Host> Drop for Outermost<H> {
        fn drop(&mut self) {
            let (host, mut copies) = (self.0, BTreeMap::new());
            let copied = host.runtime().fade_links.0.borrow_mut().copied.take().unwrap_or_default();
            copies.extend(copied.iter().map(|&(fade, _, copy)| (fade, copy)));
            for &(fade, kind, copy) in &copied {
                let remembered = host.runtime().fade_links.0.borrow().remembered.get(&fade).copied();
                match source_link(&host, fade, kind).get() {
                    Some(source) => host.set_fade_source(copy, kind, *copies.get(&source).unwrap_or(&source)),
                    None => host.runtime().fade_links.0.borrow_mut().remembered.extend(remembered.map(|it| (copy, it))),
                }
            }
            copied.into_iter().flat_map(|(fade, _, copy)| [fade, copy]).for_each(|action| host.release_action(action));
        }
    }

    let mut fades = host.runtime().fade_links.0.borrow_mut();
    let _outermost = fades.copied.is_none().then(|| Outermost(host));
    fades.copied.get_or_insert_default();
    drop(fades);
    copy()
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
