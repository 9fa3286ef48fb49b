//! The objects that a node's next step will go through. They are mostly those of its last, so their addresses are noted
//! when a part starts or ends, and can then be asked for without reading one object to find the next.

use crate::action::{Footprint, This, Touch};
use crate::host::Host;

/// Further objects of a tree are fetched as they are stepped.
const LENGTH: usize = 8;

/// The addresses of what lies behind a node's first action. Spare room repeats that action's.
#[derive(Clone, Copy)]
pub struct Trail([usize; LENGTH]);

impl Trail {
    /// Follows a node's actions down to the parts that are running. The footprint says whether the trail is of use.
    #[inline(always)]
    pub fn of<H: Host>(host: H, first: H::Action, others: impl Iterator<Item = H::Action>) -> (Self, Footprint) {
        let trail = Self([host.action_address(first); LENGTH]);
        let mut tracer = Tracer { host, trail, len: 0, parts: [first; LENGTH + 1], part_count: 1 };
        others.take(LENGTH).for_each(|action| tracer.note(Touch::Part(action)));
        let (mut footprint, mut next) = (Footprint::default(), 0);
        while next < tracer.part_count {
            let this = This::new(host, tracer.parts[next]);
            footprint |= Footprint::of(this.kind());
            this.for_each_touch(|touch| tracer.note(touch));
            next += 1;
        }
        // A lone wait reads too little of its part for that to be worth a request.
        if tracer.len > usize::from(!footprint.sets_node()) {
            footprint |= Footprint::TRAIL;
        }
        if tracer.len > LENGTH / 2 {
            footprint |= Footprint::LONG_TRAIL;
        }
        (tracer.trail, footprint)
    }

    /// Visits half the addresses or all. A loop to the very end would be mispredicted.
    #[inline(always)]
    pub fn for_each(&self, footprint: Footprint, visit: impl Fn(usize)) {
        let (near, far) = self.0.split_at(LENGTH / 2);
        near.iter().copied().for_each(&visit);
        if footprint.has(Footprint::LONG_TRAIL) {
            far.iter().copied().for_each(&visit);
        }
    }
}

struct Tracer<H: Host> {
    host: H,
    trail: Trail,
    len: usize,
    /// The first action, and those on the trail.
    parts: [H::Action; LENGTH + 1],
    part_count: usize,
}

impl<H: Host> Tracer<H> {
    #[inline(always)]
    fn note(&mut self, touch: Touch<H::Action>) {
        let Some(address) = self.trail.0.get_mut(self.len) else { return };
        self.len += 1;
        *address = match touch {
            Touch::Memory(address) => address,
            Touch::Part(part) => {
                self.parts[self.part_count] = part;
                self.part_count += 1;
                self.host.action_address(part)
            }
        };
    }
}
