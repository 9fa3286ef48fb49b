//! From a draw list to triangles, in batches that each take one draw call.

use std::ops::Range;
use std::rc::Rc;

use cocos_rs::{
    Blending, ClipStep, Content, DrawItem, DrawList, Label, Mat4, Rect, ShapeVertex, Shapes, SpriteFrame, Vec2, picture,
};

use crate::images::Texture;
use crate::resources::Resources;
use crate::system;
use crate::text::Layer;
use crate::view::View;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// In the stage's window.
    pub position: [f32; 3],
    pub place_in_texture: [f32; 2],
    /// As `ShapeVertex::edge`.
    pub edge: [f32; 2],
    pub color: [u8; 4],
}

/// The use of the stencil buffer, in which each open clipping node has one bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Masking {
    /// A pixel is drawn where all these bits are set.
    pub tested: u8,
    /// A bit and the value that it gets, in place of any colour.
    pub written: Option<(u8, bool)>,
}

pub struct Batch {
    /// None for plain colour.
    pub texture: Option<Rc<Texture>>,
    pub blending: Blending,
    pub masking: Masking,
    /// Pixels with no more alpha than this are left out.
    pub alpha_threshold: f32,
    pub indices: Range<usize>,
}

/// A clipping node that has not ended.
struct Clip {
    bit: u8,
    is_inverted: bool,
    alpha_threshold: f32,
    is_in_stencil: bool,
}

#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub batches: Vec<Batch>,
    clips: Vec<Clip>,
    has_reported_depth: bool,
    /// The latest file of a sprite frame, and its picture's number. Sprites in a row mostly share a sheet.
    latest_file: Option<(Rc<str>, u32)>,
}

const NO_THRESHOLD: f32 = -1.0;

/// Anticlockwise from the bottom left.
fn corners(rect: Rect) -> [Vec2; 4] {
    let (least, most) = (rect.origin, rect.max());
    [least, Vec2::new(most.x, least.y), most, Vec2::new(least.x, most.y)]
}

/// The same corners of a part of a texture, in which y goes down.
fn corners_in_texture(rect: Rect, is_rotated: bool) -> [Vec2; 4] {
    let size = if is_rotated { Vec2::new(rect.size.y, rect.size.x) } else { rect.size };
    let [top_left, top_right, bottom_right, bottom_left] = corners(Rect::new(rect.origin, size));
    if is_rotated {
        [top_left, bottom_left, bottom_right, top_right]
    } else {
        [bottom_left, bottom_right, top_right, top_left]
    }
}

fn vertex(transform: Mat4, point: Vec2, place_in_texture: Vec2, color: [u8; 4]) -> Vertex {
    let position = transform.transform_point3(point.extend(0.0)).to_array();
    Vertex { position, place_in_texture: place_in_texture.to_array(), edge: [0.0; 2], color }
}

fn tint(item: &DrawItem) -> [u8; 4] {
    [item.color.r, item.color.g, item.color.b, item.opacity]
}

fn product(one: [u8; 4], other: [u8; 4]) -> [u8; 4] {
    std::array::from_fn(|channel| ((u16::from(one[channel]) * u16::from(other[channel]) + 127) / 255) as u8)
}

/// A colour to multiply a texture by.
fn for_texture([r, g, b, alpha]: [u8; 4], texture: &Texture) -> [u8; 4] {
    let share = if texture.is_premultiplied { f32::from(alpha) / 255.0 } else { 1.0 };
    let [r, g, b] = [r, g, b].map(|channel| (f32::from(channel) * share) as u8);
    [r, g, b, alpha]
}

impl Mesh {
    pub fn fill(&mut self, list: &DrawList, resources: &Resources, view: &View) {
        self.vertices.clear();
        self.indices.clear();
        self.batches.clear();
        for item in list.items() {
            // The stage has reported whatever cannot be loaded.
            match &item.content {
                &Content::Sprite { frame, flips } => _ = self.add_sprite(item, frame, flips, resources),
                Content::Shadow(label) => _ = self.add_glyphs(item, label, Layer::Shadow, resources),
                Content::Label(label) => {
                    self.add_glyphs(item, label, Layer::Outline, resources);
                    self.add_glyphs(item, label, Layer::Letter, resources);
                }
                Content::Shapes(shapes) => self.add_shapes(item, shapes, view),
                &Content::Clip(step) => self.clip(step, view),
                Content::Color => {
                    self.choose(None, item.blending.unwrap_or(Blending::Straight));
                    let corners = corners(Rect::new(Vec2::ZERO, item.size));
                    self.add_quad(corners.map(|point| vertex(item.transform, point, Vec2::ZERO, tint(item))));
                }
                _ => {}
            }
        }
    }

    fn begin_batch(
        &mut self,
        texture: Option<&Rc<Texture>>,
        blending: Blending,
        masking: Masking,
        alpha_threshold: f32,
    ) {
        let goes_on = self.batches.last().is_some_and(|it| {
            (it.texture.as_ref().map(Rc::as_ptr), it.blending, it.masking, it.alpha_threshold)
                == (texture.map(Rc::as_ptr), blending, masking, alpha_threshold)
        });
        if !goes_on {
            let indices = self.indices.len()..self.indices.len();
            self.batches.push(Batch { texture: texture.cloned(), blending, masking, alpha_threshold, indices });
        }
    }

    /// Sets how the next triangles are drawn.
    fn choose(&mut self, texture: Option<&Rc<Texture>>, blending: Blending) {
        // What makes up a stencil is clipped only by clipping nodes inside that stencil.
        let inner = self.clips.iter().rev().take_while(|clip| !clip.is_in_stencil);
        let stencil = self.clips.iter().rfind(|clip| clip.is_in_stencil);
        let masking = Masking {
            tested: inner.fold(0, |bits, clip| bits | clip.bit),
            written: stencil.map(|clip| (clip.bit, !clip.is_inverted)),
        };
        let threshold = stencil.map(|clip| clip.alpha_threshold).filter(|&threshold| threshold < 1.0);
        self.begin_batch(texture, blending, masking, threshold.unwrap_or(NO_THRESHOLD));
    }

    fn add_indices(&mut self, first: usize, offsets: impl Iterator<Item = u32>) {
        self.indices.extend(offsets.map(|offset| first as u32 + offset));
        if let Some(batch) = self.batches.last_mut() {
            batch.indices.end = self.indices.len();
        }
    }

    /// Takes the corners in their order around it.
    fn add_quad(&mut self, corners: [Vertex; 4]) {
        self.add_indices(self.vertices.len(), [0, 1, 3, 1, 2, 3].into_iter());
        self.vertices.extend(corners);
    }

    fn add_triangles(&mut self, corners: impl ExactSizeIterator<Item = Vertex>) {
        self.add_indices(self.vertices.len(), 0..corners.len() as u32);
        self.vertices.extend(corners);
    }

    fn clip(&mut self, step: ClipStep, view: &View) {
        match step {
            ClipStep::Stencil { is_inverted, alpha_threshold } => {
                let bit = 1_u8.checked_shl(self.clips.len() as u32).unwrap_or_default();
                if bit == 0 && !std::mem::replace(&mut self.has_reported_depth, true) {
                    system::log(
                        "cocos-rs: clipping nodes are nested more than 8 deep, and the inner ones clip nothing",
                    );
                }
                self.clips.push(Clip { bit, is_inverted, alpha_threshold, is_in_stencil: true });
                let reset = Masking { tested: 0, written: Some((bit, is_inverted)) };
                self.begin_batch(None, Blending::Opaque, reset, NO_THRESHOLD);
                let everywhere = corners(Rect::new(-view.size, 3.0 * view.size));
                self.add_quad(everywhere.map(|point| vertex(Mat4::IDENTITY, point, Vec2::ZERO, [255; 4])));
            }
            ClipStep::Clipped => self.clips.last_mut().into_iter().for_each(|clip| clip.is_in_stencil = false),
            ClipStep::End => _ = self.clips.pop(),
        }
    }

    fn picture_of(&mut self, frame: &SpriteFrame) -> u32 {
        self.latest_file.take_if(|(file, _)| !Rc::ptr_eq(file, &frame.file));
        self.latest_file.get_or_insert_with(|| (frame.file.clone(), picture(&frame.file))).1
    }

    fn add_sprite(&mut self, item: &DrawItem, number: u32, flips: [bool; 2], resources: &Resources) -> Option<()> {
        let frame = item.sprite_frame.as_deref();
        let texture = resources.files.texture(frame.map_or(number, |frame| self.picture_of(frame))).ok()?;
        let file_size = texture.size / resources.files.content_scale;
        let whole = (Rect::new(Vec2::ZERO, file_size), false, file_size, Vec2::ZERO);
        let (rect, is_rotated, size, offset) = frame.map_or(whole, |it| (it.rect, it.is_rotated, it.size, it.offset));

        // A sheet may give no untrimmed size, and its sprites then cannot be stretched.
        let stretch = Vec2::select(size.cmpgt(Vec2::ZERO), (item.size / size).max(Vec2::ZERO), Vec2::ONE);
        let color = for_texture(tint(item), &texture);
        let corner = |(point, place): (Vec2, Vec2)| {
            let point = Vec2::select(flips.into(), size - point, point) * stretch;
            vertex(item.transform, point, place / file_size, color)
        };
        self.choose(Some(&texture), item.blending.unwrap_or(texture.default_blending()));
        match frame.filter(|frame| !frame.triangles.is_empty()) {
            Some(polygon) => self.add_triangles(polygon.triangles.iter().copied().map(corner)),
            None => {
                let points = corners(Rect::new((size - rect.size) / 2.0 + offset, rect.size));
                let places = corners_in_texture(rect, is_rotated);
                self.add_quad(std::array::from_fn(|index| corner((points[index], places[index]))));
            }
        }
        Some(())
    }

    fn add_glyphs(&mut self, item: &DrawItem, label: &Rc<Label>, layer: Layer, resources: &Resources) -> Option<()> {
        let color = match layer {
            // A bitmap font's shadow does not take the node's colour.
            Layer::Shadow if label.is_bitmap() => product([255, 255, 255, item.opacity], label.shadow?.0),
            Layer::Shadow => product(tint(item), label.shadow?.0),
            Layer::Outline => product(tint(item), label.outline?.0),
            Layer::Letter => product(tint(item), label.text_color),
        };
        for quad in &resources.text(label).ok()?.quads {
            let (points, places) = (corners(quad.place), corners_in_texture(quad.source(layer), false));
            let (color, size) = (for_texture(color, &quad.texture), quad.texture.size);
            self.choose(Some(&quad.texture), item.blending.unwrap_or(quad.texture.default_blending()));
            self.add_quad(std::array::from_fn(|index| {
                vertex(item.transform, points[index], places[index] / size, color)
            }));
        }
        Some(())
    }

    fn add_shapes(&mut self, item: &DrawItem, shapes: &Shapes, view: &View) {
        let corner = |it: &ShapeVertex| {
            let alpha = product(it.color, tint(item))[3];
            let [r, g, b, _] = product(it.color, [alpha; 4]);
            Vertex { edge: it.edge.to_array(), ..vertex(item.transform, it.position, Vec2::ZERO, [r, g, b, alpha]) }
        };
        self.choose(None, item.blending.unwrap_or(Blending::Premultiplied));
        self.add_triangles(shapes.triangles.iter().map(corner));
        // WebGL has no wide lines. OpenGL widens one along the axis that it follows less.
        for [from, to] in shapes.lines.as_chunks().0.iter().map(|ends| ends.each_ref().map(corner)) {
            let run = (Vec2::from_slice(&to.position) - Vec2::from_slice(&from.position)).abs() * view.scale;
            let axis = usize::from(run.x >= run.y);
            self.add_quad([(from, -0.5), (to, -0.5), (to, 0.5), (from, 0.5)].map(|(mut end, side)| {
                end.position[axis] += side * shapes.line_width / view.scale[axis];
                end
            }));
        }
    }
}
