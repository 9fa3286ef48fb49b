//! The objects that a node's next step will go through. They are mostly those of its last, so their addresses are noted
//! when a part starts or ends, and can then be asked for without reading one object to find the next.

use super::{Footprint, Prefetches};
use crate::core::action::{Host, This};
use crate::model::{Kind, Link};
use crate::sys::CACHE_LINE;

/// Further objects of a tree are fetched as they are stepped.
const LENGTH: usize = 8;
/// The links of a list are made one after another, and mostly lie side by side. Those within this many bytes are
/// fetched as one span.
const MAX_SPAN: usize = 8192;

/// The addresses of what lies behind a node's first action. Spare room repeats that action's.
#[derive(Clone, Copy)]
pub struct PrefetchList {
    objects: [usize; LENGTH],
    links: [usize; 2],
}

/// The running part of a list, below those of its links that fit in `span`, which it widens to take them in.
#[inline(always)]
fn below_links<H: Host + Prefetches>(mut list: This<H>, span: &mut Option<[usize; 2]>) -> Option<H::Action> {
    let host = list.host;
    loop {
        let state = host.sequence(list.id);
        let part = This::new(host, state.parts[usize::from(state.last.get() == 1)].get()?);
        let address = host.action_address(part.id);
        let [low, high] = span.map_or([address; 2], |[low, high]| [low.min(address), high.max(address)]);
        // A list may have been made to hold itself.
        if part.kind() != Kind::Sequence || high - low > MAX_SPAN || *span == Some([low, high]) {
            return Some(part.id);
        }
        (list, *span) = (part, Some([low, high]));
    }
}

impl PrefetchList {
    /// Follows a node's actions down to the parts that are running. The footprint says whether the list is of use.
    #[inline(always)]
    pub fn of<H: Host + Prefetches>(
        host: H,
        first: H::Action,
        others: impl Iterator<Item = H::Action>,
    ) -> (Self, Footprint) {
        let (mut found, mut len) = ([first; LENGTH + 1], 1);
        for other in others.take(LENGTH) {
            (found[len], len) = (other, len + 1);
        }
        let (mut footprint, mut next, mut links) = (Footprint::default(), 0, None::<[usize; 2]>);
        while next < len {
            let this = This::new(host, found[next]);
            footprint |= Footprint::of(this.kind());
            let chosen;
            let mut running = this.children(this.kind());
            if this.kind() == Kind::Sequence {
                chosen = Link::new(below_links(this, &mut links));
                running = std::slice::from_ref(&chosen);
            }
            for part in running.iter().filter_map(Link::get).take(found.len() - len) {
                (found[len], len) = (part, len + 1);
            }
            next += 1;
        }
        // A lone wait reads too little of its part for that to be worth a request.
        if len - 1 > usize::from(!footprint.sets_node()) {
            footprint |= Footprint::LIST;
        }
        if len - 1 > LENGTH / 2 {
            footprint |= Footprint::LONG_LIST;
        }
        let links = links.map_or([0; 2], |[low, high]| [low, high + 2 * CACHE_LINE]);
        (Self { objects: std::array::from_fn(|index| host.action_address(found[index + 1])), links }, footprint)
    }

    #[inline(always)]
    pub fn for_each_line_of_links(&self, visit: impl Fn(usize)) {
        (self.links[0]..self.links[1]).step_by(CACHE_LINE).for_each(visit);
    }

    /// Visits half the addresses or all. A loop to the very end would be mispredicted.
    #[inline(always)]
    pub fn for_each(&self, footprint: Footprint, visit: impl Fn(usize)) {
        let (near, far) = self.objects.split_at(LENGTH / 2);
        near.iter().copied().for_each(&visit);
        if footprint.has(Footprint::LONG_LIST) {
            far.iter().copied().for_each(&visit);
        }
    }
}
