//! Tells whether Node pauses, stops and leaves its parent as in the releases. If not, the tree calls those functions.

use crate::item::{Item, Role, joint_fingerprint};
use crate::survey::Survey;

/// How the description asks for this.
pub const SIGN: &str = "the pausing is known";

/// What the tree leaves out, or counts on to run no game code.
const FUNCTIONS: &str = "Node::pause Node::resume Node::stopAllActions Node::unscheduleAllCallbacks Node::setParent";
/// The fingerprint of them all, in cocos2d-x and in axmol.
const KNOWN: [u64; 2] = [0x797f_07f1_5122_2c54, 0xf59b_38a5_473a_d93b];

pub fn is_known(survey: &Survey) -> bool {
    KNOWN.contains(&fingerprint(survey.all()))
}

fn fingerprint<'i, 'a: 'i>(items: impl Iterator<Item = &'i Item<'a>>) -> u64 {
    let is_used = |item: &&Item| item.role == Role::Function && FUNCTIONS.split(' ').any(|name| item.is_named(name));
    joint_fingerprint(items.filter(is_used))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outline::outline;
    use crate::reading::Reading;
    use crate::source::Source;

    #[test]
    fn only_what_pausing_goes_through_counts() {
        let text =
            "void Node::pause() { hold(); }\nvoid Node::setTag() { keep(); }\nvoid Node::setParent() { link(); }";
        let after = |old: &str, new: &str| {
            fingerprint(outline(&Source::new("node.cpp", text.replace(old, new).into(), Reading::Live).unwrap()).iter())
        };
        assert_eq!(after("keep", "log"), after("\n", " // note\r\n"));
        for (old, new) in [("hold()", "hold(); mute()"), ("link", "tell"), ("Node::pause", "Node::rest")] {
            assert_ne!(after(old, new), after(old, old), "{new}");
        }
    }
}
