//! Tells whether nodes are drawn as in the releases. Where they are not, the visit calls the engine's functions.

use std::collections::{BTreeMap, BTreeSet};

use crate::item::{Item, joint_fingerprint};
use crate::outline::outline;
use crate::source::Source;

/// Code that Rust runs its own version of, or has the engine run once for many nodes.
pub struct Bypassed {
    /// How the description asks for it.
    sign: &'static str,
    files: &'static str,
    functions: &'static str,
    /// The fingerprint of all the functions, in each release that has its own.
    known: &'static [u64],
}

static BYPASSED: [Bypassed; 3] = [
    Bypassed {
        sign: "the drawing is known",
        files: "2d/CCSprite.cpp 2d/CCCamera.cpp renderer/CCRenderer.cpp math/CCGeometry.cpp",
        functions: "Sprite::draw Sprite::sortAllChildren Sprite::setMVPMatrixUniform Renderer::checkVisibility \
            Camera::projectGL Camera::getDefaultCamera Camera::getViewMatrix Camera::getViewProjectionMatrix \
            Rect::containsPoint",
        // 3.14, 3.15, 3.16, 3.17.1, 4.0 and axmol 2.4.
        known: &[
            0xbb3a_2fc9_80fd_264a,
            0xc730_ae74_2b8c_d9fa,
            0x887c_f3f3_c126_1d9c,
            0xa8aa_957b_c9b6_217a,
            0x4661_c3e4_bcb4_8e34,
            0x2e23_6ba1_ec9d_4082,
        ],
    },
    Bypassed {
        sign: "the queueing is known",
        files: "2d/CCNode.cpp renderer/CCRenderer.cpp renderer/CCRenderCommand.cpp renderer/CCTrianglesCommand.cpp \
            renderer/CCTexture2D.cpp renderer/backend/ProgramState.cpp",
        functions: "Node::getGLProgramState RenderCommand::init TrianglesCommand::init Renderer::addCommand \
            RenderQueue::push_back Renderer::drawBatchedTriangles Texture2D::getName Texture2D::getAlphaTextureName \
            Texture2D::getBackendTexture ProgramState::setUniform ProgramState::setVertexUniform",
        // 3.17.2 and 4.0.
        known: &[0x5e36_bfa1_2772_9333, 0xc134_5366_603b_aad8],
    },
    Bypassed {
        sign: "the widgets are known",
        files: "ui/UIWidget.cpp ui/UIWidget.h ui/UILayout.cpp ui/UILayout.h ui/UIImageView.cpp ui/UIImageView.h \
            ui/UIButton.cpp ui/UIButton.h ui/UIText.cpp ui/UIText.h ui/UITextBMFont.cpp ui/UITextBMFont.h",
        functions: "Widget::visit Widget::adaptRenderers Layout::visit Layout::adaptRenderers Layout::doLayout \
            ImageView::visit ImageView::adaptRenderers Button::visit Button::adaptRenderers Text::visit \
            Text::adaptRenderers TextBMFont::visit TextBMFont::adaptRenderers",
        // 3.17.2 and 4.0.
        known: &[0xb522_5d09_43d7_a726],
    },
];

/// The files that those functions are in.
pub fn files() -> BTreeSet<&'static str> {
    BYPASSED.iter().flat_map(|code| code.files.split(' ')).collect()
}

/// None if the sign asks for something else. `sources` has those of `files` that can be read.
pub fn is_known(sign: &str, sources: &BTreeMap<&str, Source>) -> Option<bool> {
    let code = BYPASSED.iter().find(|code| code.sign == sign)?;
    let sources = code.files.split(' ').filter_map(|file| sources.get(file));
    let print = code.fingerprint(&sources.flat_map(outline).collect::<Vec<_>>());
    Some(code.known.contains(&print))
}

impl Bypassed {
    fn fingerprint(&self, items: &[Item]) -> u64 {
        joint_fingerprint(items.iter().filter(|item| self.functions.split(' ').any(|name| item.is_named(name))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::Reading;

    #[test]
    fn only_what_drawing_goes_through_counts() {
        let text = "void Sprite::draw() { queue(1); }\nvoid Sprite::flip() { turn(); }\nbool Rect::containsPoint() { near(); }";
        let after = |old: &str, new: &str| {
            BYPASSED[0].fingerprint(&outline(
                &Source::new("sprite.cpp", text.replace(old, new).into(), Reading::Live).unwrap(),
            ))
        };
        assert_eq!(after("turn", "spin"), after("\n", " // note\r\n"));
        for (old, new) in [("queue(1)", "queue(2)"), ("near", "far"), ("Sprite::draw", "Sprite::paint")] {
            assert_ne!(after(old, new), after(old, old), "{new}");
        }
    }
}
