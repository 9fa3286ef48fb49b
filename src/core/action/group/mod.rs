//! Sequence and Spawn. Each holds two parts, and a list is a chain of them as deep as the list is long, so nothing
//! here recurses from one group into another.

mod copy;
pub(super) mod sequence;
pub(super) mod spawn;
pub(super) mod walk;

pub(super) use self::sequence::Sequence;
pub(super) use self::spawn::Spawn;
use super::{Host, This, lifetime};
use crate::model::{Kind, Misuse, Recipe};

fn pair<H: Host>(host: H, kind: Kind, first: Option<H::Action>, second: Option<H::Action>) -> Option<H::Action> {
    Recipe { parts: [first, second], ..Recipe::new(kind) }.create(host)
}

/// The two parts of the group that runs a whole list, whose length is at least 1.
pub fn split_list<H: Host>(host: H, kind: Kind, list: impl IntoIterator<Item = H::Action>) -> [Option<H::Action>; 2] {
    let mut list = list.into_iter();
    let (mut earlier, mut last) = (list.next(), list.next());
    if earlier.is_some() && last.is_none() {
        last = Recipe::new(Kind::Padding).create(host);
    }
    for next in list {
        earlier = pair(host, kind, earlier, last);
        last = Some(next);
    }
    [earlier, last]
}

/// A new Sequence or Spawn of a list. None if the list is empty.
pub fn create_list<H: Host>(host: H, kind: Kind, list: impl IntoIterator<Item = H::Action>) -> Option<H::Action> {
    let [first, second] = split_list(host, kind, list);
    pair(host, kind, first, second)
}

/// A recipe's parts, if a group can hold them.
fn checked_parts<H: Host>(this: This<H>, recipe: &Recipe<H>) -> Option<[This<H>; 2]> {
    let [Some(first), Some(second)] = recipe.parts else {
        this.host.report_of(recipe.class.kind, Misuse::NoInnerAction);
        return None;
    };
    let parts = [first, second].map(|part| This::new(this.host, part));
    let mut holds_itself = first == this.id || second == this.id;
    // A new group has one reference, so nothing can hold it yet.
    if this.host.action_refs(this.id) > 1 {
        parts.into_iter().for_each(|part| lifetime::for_each_in_tree(part, |held| holds_itself |= held.id == this.id));
    }
    if holds_itself {
        this.host.report_of(recipe.class.kind, Misuse::HoldsItself);
    }
    (!holds_itself).then_some(parts)
}

/// Parts held before are not released, as in the engine: they may be running.
fn hold<H: Host>(this: This<H>, kind: Kind, parts: [H::Action; 2]) {
    for (link, part) in this.children(kind).iter().zip(parts) {
        this.host.retain_action(part);
        link.set(Some(part));
    }
}
