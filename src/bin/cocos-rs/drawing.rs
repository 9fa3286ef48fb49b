//! Tells whether a Sprite is culled and drawn as in the releases. If not, the visit calls its `draw`.

use std::collections::BTreeSet;

use crate::item::{Item, hash};
use crate::outline::outline;
use crate::survey::Survey;

/// How the description asks for this.
pub const SIGN: &str = "the drawing is known";

/// What Rust does in place of the engine, or has the engine do once for many sprites.
const FUNCTIONS: &str = "Sprite::draw Sprite::sortAllChildren Sprite::setMVPMatrixUniform Renderer::checkVisibility \
    Camera::projectGL Camera::getDefaultCamera Camera::getViewMatrix Camera::getViewProjectionMatrix Rect::containsPoint";
/// The fingerprint of them all, in 3.14, 3.15, 3.16, 3.17.1, 4.0 and axmol 2.4.
const KNOWN: [u64; 6] = [
    0xbb3a_2fc9_80fd_264a,
    0xc730_ae74_2b8c_d9fa,
    0x887c_f3f3_c126_1d9c,
    0xa8aa_957b_c9b6_217a,
    0x4661_c3e4_bcb4_8e34,
    0x2e23_6ba1_ec9d_4082,
];

pub fn is_known(survey: &Survey) -> bool {
    let items: Vec<_> = survey.included.drawing.iter().flat_map(outline).collect();
    KNOWN.contains(&fingerprint(&items))
}

fn fingerprint(items: &[Item]) -> u64 {
    let used = items.iter().filter(|item| FUNCTIONS.split(' ').any(|name| item.is_named(name)));
    let prints: BTreeSet<_> = used.map(Item::loose_fingerprint).collect();
    hash(&prints.into_iter().flat_map(u64::to_le_bytes).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::Reading;
    use crate::source::Source;

    #[test]
    fn only_what_drawing_goes_through_counts() {
        let text = "void Sprite::draw() { queue(1); }\nvoid Sprite::flip() { turn(); }\nbool Rect::containsPoint() { near(); }";
        let after = |old: &str, new: &str| {
            fingerprint(&outline(&Source::new("sprite.cpp", text.replace(old, new).into(), Reading::Live).unwrap()))
        };
        assert_eq!(after("turn", "spin"), after("\n", " // note\r\n"));
        for (old, new) in [("queue(1)", "queue(2)"), ("near", "far"), ("Sprite::draw", "Sprite::paint")] {
            assert_ne!(after(old, new), after(old, old), "{new}");
        }
    }
}
