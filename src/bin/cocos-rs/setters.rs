//! Tells whether Node and Sprite get and set a position as the releases do. If not, a move makes the virtual calls.

use std::collections::BTreeSet;

use crate::item::{Item, Role, hash};
use crate::outline::outline;
use crate::survey::Survey;

/// How the description asks for this.
pub const SIGN: &str = "the setters are known";

/// What a move's two calls go through.
const NAMES: &str = "getPosition3D setPosition3D setPositionZ setPosition _position _positionZ _transformUpdated \
    _transformDirty _inverseDirty _usingNormalizedPosition _recursiveDirty SET_DIRTY_RECURSIVELY";
const NAMES_IN_2X: &str = "getPosition setPosition setDirty m_obPosition m_bTransformDirty m_bInverseDirty m_pobBatchNode \
    m_bRecursiveDirty m_bHasChildren m_bDirty";
/// The fingerprint of them all, in 2.2, in 3.x and in 4.0.
const KNOWN: [u64; 3] = [0x5313_f87d_125b_5622, 0x2ee0_4b64_55fe_5142, 0xff81_5c42_4613_cdf3];

pub fn are_known(survey: &Survey) -> bool {
    survey
        .included
        .sprite
        .as_ref()
        .is_some_and(|sprite| KNOWN.contains(&fingerprint(survey.all().chain(&outline(sprite)))))
}

fn fingerprint<'i, 'a: 'i>(items: impl Iterator<Item = &'i Item<'a>>) -> u64 {
    let is_used = |item: &&Item| {
        let is_of_2x =
            matches!(item.class, "CCNode" | "CCSprite") && NAMES_IN_2X.split(' ').any(|name| name == item.name);
        is_of_2x
            || (matches!(item.class, "Node" | "Sprite") || item.role == Role::Macro)
            && NAMES.split(' ').any(|name| name == item.name)
            // A move does not call the overload that takes a vector.
            && (item.name, item.arity) != ("setPosition", Some(1))
    };
    let prints: BTreeSet<_> = items.filter(is_used).map(|item| (item.full_name(), item.fingerprint())).collect();
    hash(prints.iter().map(|(name, print)| format!("{name} {print:x}\n")).collect::<String>().as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::Reading;
    use crate::source::Source;

    const TEXT: &str = "#define SET_DIRTY_RECURSIVELY() mark()\nclass Node { float _positionZ; int _tag; };\n\
        void Node::setPosition(float x, float y) { put(x, y); }\nvoid Node::setPosition(Vec2 to) { keep(to); }\n";

    fn fingerprint_after(old: &str, new: &str) -> u64 {
        assert!(TEXT.contains(old));
        fingerprint(outline(&Source::new("sprite.cpp", TEXT.replace(old, new).into(), Reading::Live).unwrap()).iter())
    }

    #[test]
    fn only_what_a_move_goes_through_counts() {
        let own = fingerprint_after("put", "put");
        for (old, new) in [("\n", " // note\r\n"), ("int _tag", "long _tag"), ("keep(to)", "log(to)")] {
            assert_eq!(fingerprint_after(old, new), own, "{new}");
        }
        let overridden = "};\nclass Sprite { void setPosition3D(Vec3 to); };";
        for (old, new) in [("put(x", "put(2 * x"), ("mark()", "tell()"), ("float _p", "double _p"), ("};", overridden)]
        {
            assert_ne!(fingerprint_after(old, new), own, "{new}");
        }
    }
}
