//! Nodes with content, and the draw list.

use std::cell::RefCell;

use glam::Vec2;
use libc::c_char;

use super::arguments::text;
use super::handles::{NodeHandle, StageHandle};
use super::objects::with_thread;
use super::results::{Code, attempt, give};
use crate::core::game::Content;
use crate::model::Rgb;
use crate::stage::{DrawItem, DrawList};

/// What a node shows. A later release may add to these.
#[repr(u8)]
#[derive(Clone, Copy)]
pub enum ContentKind {
    /// A picture, tinted by the node's colour.
    Sprite,
    /// Text in the node's colour.
    Label,
    /// The node's colour: a colour layer, or the curtain of a fade.
    Color,
}

/// What to draw of one node.
#[repr(C)]
pub struct Drawn {
    node: NodeHandle,
    /// A column-major 4 by 4 matrix from the node's own space to the window.
    transform: [f32; 16],
    /// The content goes from the origin of the node's own space to here.
    size: Vec2,
    content: ContentKind,
    /// With what cascades down to the node.
    color: Rgb,
    opacity: u8,
    /// A sprite's.
    flipped_x: bool,
    flipped_y: bool,
    frame: u32,
    /// A label's. The texts are UTF-8, with lengths and no zero at their ends.
    font_size: f32,
    text: *const c_char,
    text_length: usize,
    font: *const c_char,
    font_length: usize,
}

/// What a frame shows. It is valid until this thread next asks for one.
#[repr(C)]
pub struct DrawnList {
    /// Back to front.
    items: *const Drawn,
    count: usize,
    /// From the window to OpenGL's clip space, as the engine's default camera has it. It gives a flip its perspective.
    projection: [f32; 16],
}

/// A thread's latest list, which holds the texts that its copy points at.
pub type Lists = RefCell<(DrawList, Vec<Drawn>)>;

/// None for what C cannot make.
fn drawn(stage: NodeHandle, item: &DrawItem) -> Option<Drawn> {
    let (content, frame, [flipped_x, flipped_y], (text, font, font_size)) = match &item.content {
        &Content::Sprite { frame, flips } => (ContentKind::Sprite, frame, flips, ("", "", 0.0)),
        Content::Label(label) => (ContentKind::Label, 0, [false; 2], (&*label.text, &*label.font, label.size)),
        Content::Color => (ContentKind::Color, 0, [false; 2], ("", "", 0.0)),
        _ => return None,
    };
    let &DrawItem { size, color, opacity, .. } = item;
    let (node, transform, text_length, font_length) =
        (stage.naming(item.node), item.transform.to_cols_array(), text.len(), font.len());
    let (text, font) = (text.as_ptr().cast(), font.as_ptr().cast());
    Some(Drawn {
        node,
        transform,
        size,
        content,
        color,
        opacity,
        flipped_x,
        flipped_y,
        frame,
        font_size,
        text,
        text_length,
        font,
        font_length,
    })
}

/// Lists the visible sprites, labels and colour layers of the running scene, in the engine's drawing order. A transition
/// lists both its scenes, and a fade then its curtain. A steady frame allocates nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_stage_draw_list(stage: StageHandle, out: *mut DrawnList) -> Code {
    give(out, || {
        let (stage, (mut list, mut copy)) = (stage.get()?, with_thread(|thread| thread.lists.take()));
        stage.fill(&mut list);
        copy.clear();
        let any_node = NodeHandle::on(stage.id);
        copy.extend(list.items().iter().filter_map(|item| drawn(any_node, item)));
        let lent = DrawnList { items: copy.as_ptr(), count: copy.len(), projection: list.projection().to_cols_array() };
        with_thread(|thread| thread.lists.replace((list, copy)));
        Ok(lent)
    })
}

/// A new sprite of this size that shows frame 0, anchored in its middle. What a frame's number means is up to you.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_sprite_create(stage: StageHandle, size: Vec2, out: *mut NodeHandle) -> Code {
    give(out, || Ok(stage.get()?.create(Content::Sprite { frame: 0, flips: [false; 2] })?.set_size(size).into()))
}

/// A new label, anchored in its middle. Set its size to that of its text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_label_create(
    stage: StageHandle,
    words: *const c_char,
    font: *const c_char,
    font_size: f32,
    out: *mut NodeHandle,
) -> Code {
    give(out, || Ok(stage.get()?.create_label(&text(words, "words")?, &text(font, "font")?, font_size)?.into()))
}

/// Changes what a label says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_label_set_text(label: NodeHandle, words: *const c_char) -> Code {
    attempt(|| text(words, "words").and_then(|words| label.with(|label| label.set_text(&words))))
}

/// A new rectangle of colour, which is placed by its bottom left corner.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_color_layer_create(
    stage: StageHandle,
    color: Rgb,
    size: Vec2,
    out: *mut NodeHandle,
) -> Code {
    give(out, || Ok(stage.get()?.create_color_layer(color, size)?.into()))
}
