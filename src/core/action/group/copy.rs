//! Copies and reverses a tree of groups from the bottom up.

use super::{create_list, pair};
use crate::core::action::{Host, This};
use crate::model::Kind;

/// A group whose parts are being copied.
struct Unfinished<H: Host> {
    kind: Kind,
    /// In the order that the new group will have.
    parts: [H::Action; 2],
    copies: [Option<H::Action>; 2],
    copied: usize,
}

impl<H: Host> Unfinished<H> {
    fn new(group: This<H>, kind: Kind, reversed: bool) -> Option<Self> {
        let links = group.children(kind);
        let (first, second) = (links[0].get()?, links[1].get()?);
        let parts = if reversed && kind == Kind::Sequence { [second, first] } else { [first, second] };
        Some(Self { kind, parts, copies: [None; 2], copied: 0 })
    }

    fn next_side(&self, host: H) -> usize {
        self.copied ^ usize::from(host.runtime().profile.get().last_argument_first)
    }

    fn accept(&mut self, host: H, copy: Option<H::Action>) {
        self.copies[self.next_side(host)] = copy;
        self.copied += 1;
    }

    fn finish(&self, host: H, reversed: bool) -> Option<H::Action> {
        if self.kind == Kind::Sequence && !reversed {
            // The engine passes the copies as a list, which a missing one ends.
            create_list(host, self.kind, self.copies.into_iter().map_while(|copy| copy))
        } else {
            pair(host, self.kind, self.copies[0], self.copies[1])
        }
    }
}

pub(super) fn tree<H: Host>(root: This<H>, kind: Kind, reversed: bool) -> Option<H::Action> {
    let host = root.host;
    let mut group = Unfinished::new(root, kind, reversed)?;
    let mut parents = Vec::new();
    loop {
        if group.copied == 2 {
            let copy = group.finish(host, reversed);
            let Some(parent) = parents.pop() else { return copy };
            group = parent;
            group.accept(host, copy);
            continue;
        }
        let part = This::new(host, group.parts[group.next_side(host)]);
        if !part.kind().is_group() {
            group.accept(host, if reversed { part.reverse() } else { part.copy() });
        } else if let Some(child) = Unfinished::new(part, part.kind(), reversed) {
            parents.push(std::mem::replace(&mut group, child));
        } else {
            group.accept(host, None);
        }
    }
}
