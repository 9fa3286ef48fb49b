//! The objects that a node's next step will go through. They are mostly those of its last, so their addresses are noted
//! when a part starts or ends, and can then be asked for without reading one object to find the next.

use super::{Footprint, Prefetches};
use crate::core::action::{Host, This};
use crate::model::{Kind, Link};

/// Further objects of a tree are fetched as they are stepped.
const LENGTH: usize = 8;

/// The addresses of what lies behind a node's first action. Spare room repeats that action's.
#[derive(Clone, Copy)]
pub struct PrefetchList([usize; LENGTH]);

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
        let (mut footprint, mut next) = (Footprint::default(), 0);
        while next < len {
            let this = This::new(host, found[next]);
            footprint |= Footprint::of(this.kind());
            let mut running = this.children(this.kind());
            if this.kind() == Kind::Sequence {
                running = std::slice::from_ref(&running[usize::from(host.sequence(this.id).last.get() == 1)]);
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
        (Self(std::array::from_fn(|index| host.action_address(found[index + 1]))), footprint)
    }

    /// Visits half the addresses or all. A loop to the very end would be mispredicted.
    #[inline(always)]
    pub fn for_each(&self, footprint: Footprint, visit: impl Fn(usize)) {
        let (near, far) = self.0.split_at(LENGTH / 2);
        near.iter().copied().for_each(&visit);
        if footprint.has(Footprint::LONG_LIST) {
            far.iter().copied().for_each(&visit);
        }
    }
}
