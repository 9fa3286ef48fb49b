//! What an action's next step is likely to touch. A wrong guess costs only time.

use super::*;
use crate::host::NodePart;

impl<H: Host> This<H> {
    /// Prefetches the part of its node that a leaf sets, or hands on the actions that are running inside a container.
    #[inline(always)]
    pub fn look_ahead(self, running: impl FnMut(H::Action)) {
        use Kind::*;
        let part = match self.kind() {
            Sequence => return group::look_ahead(self).into_iter().for_each(running),
            kind if kind.is_container() => return self.children(kind).iter().filter_map(Link::get).for_each(running),
            DelayTime | ActionFloat | Padding | CallFunc => return,
            FadeTo | FadeIn | FadeOut | TintTo | TintBy | Animate => NodePart::Color,
            _ => NodePart::Pose,
        };
        if let Some(node) = self.host.base(self.id).target.get() {
            self.host.prefetch_node(node, part);
        }
    }
}
