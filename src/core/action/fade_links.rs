//! A reversed fade points at its source without retaining it. When the source dies, the one value that the fade
//! reads from it is remembered instead.

use std::cell::RefCell;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Host, This};
use crate::model::{Kind, Link, Pairs, shrink_if_sparse};

pub(super) struct FadeLinks<A>(RefCell<Fades<A>>);

struct Fades<A> {
    /// Each reversed fade with its source, while that lives.
    pairs: Pairs<A, A>,
    remembered: FxHashMap<A, Reversed>,
    /// While a tree is being copied with `copies`: each of its fades, the fade's kind and its copy.
    copied: Option<Vec<(A, Kind, A)>>,
}

/// What is known of a reversed fade.
#[derive(Clone, Copy)]
struct Reversed {
    kind: Kind,
    /// The opacity at which its source began, once that is dead.
    opacity: Option<u8>,
    /// It is a copy, which in the engine would have no source.
    is_copy: bool,
}

impl<A> FadeLinks<A> {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.borrow().remembered.is_empty()
    }

    pub const fn new() -> Self {
        let remembered = FxHashMap::with_hasher(FxBuildHasher);
        Self(RefCell::new(Fades { pairs: Pairs::new(), remembered, copied: None }))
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
        fades.remembered.insert(fade, Reversed { kind, opacity: None, is_copy: false });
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
            let (host, mut copies) = (self.0, FxHashMap::default());
            let copied = host.runtime().fade_links.0.borrow_mut().copied.take().unwrap_or_default();
            copies.extend(copied.iter().map(|&(fade, _, copy)| (fade, copy)));
            for &(fade, kind, copy) in &copied {
                let remembered = host.runtime().fade_links.0.borrow().remembered.get(&fade).copied();
                let Some(remembered) = remembered else { continue };
                if let Some(source) = source_link(&host, fade, kind).get() {
                    host.set_fade_source(copy, kind, *copies.get(&source).unwrap_or(&source));
                }
                host.runtime()
                    .fade_links
                    .0
                    .borrow_mut()
                    .remembered
                    .insert(copy, Reversed { is_copy: true, ..remembered });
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
        None => this.host.runtime().fade_links.0.borrow().remembered.get(&this.id)?.opacity,
    }
}

pub(super) fn is_linked_copy<H: Host>(this: This<H>) -> bool {
    this.host.runtime().fade_links.0.borrow().remembered.get(&this.id).is_some_and(|fade| fade.is_copy)
}

pub(super) fn action_died<H: Host>(host: H, action: H::Action) {
    let mut fades = host.runtime().fade_links.0.borrow_mut();
    if fades.remembered.is_empty() {
        return;
    }
    fades.pairs.remove_left(action);
    fades.remembered.remove(&action);
    shrink_if_sparse!(fades.remembered);
    while let Some(fade) = fades.pairs.take_by_right(action) {
        if let Some(Reversed { kind, opacity, .. }) = fades.remembered.get_mut(&fade) {
            *opacity = Some(host.fade(action).from.get());
            source_link(&host, fade, *kind).set(None);
        }
    }
}
