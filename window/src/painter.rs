//! Draws a mesh with miniquad.

use std::collections::HashMap;
use std::rc::{Rc, Weak};

use cocos_rs::{Blending, Error, Mat4};
use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, CompareFunc,
    Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderId, ShaderMeta, ShaderSource,
    StencilFaceState, StencilOp, StencilState, TextureId, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat,
};

use crate::images::{Patch, Texture};
use crate::mesh::{Masking, Mesh};
use crate::view::View;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 place_in_texture;
attribute vec2 edge;
attribute vec4 color;
uniform mat4 projection;
varying vec4 place_and_edge;
varying vec4 tint;
void main() {
    gl_Position = projection * vec4(position, 1.0);
    place_and_edge = vec4(place_in_texture, edge);
    tint = color / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D picture;
uniform float alpha_threshold;
varying vec4 place_and_edge;
varying vec4 tint;
void main() {
    vec4 pixel = texture2D(picture, place_and_edge.xy);
    if (length(place_and_edge.zw) > 1.0 || pixel.a <= alpha_threshold) discard;
    gl_FragColor = pixel * tint;
}";

#[repr(C)]
struct Uniforms {
    projection: [f32; 16],
    alpha_threshold: f32,
}

pub struct Painter {
    gpu: Box<dyn RenderingBackend>,
    shader: ShaderId,
    white: TextureId,
    vertices: Option<BufferId>,
    indices: Option<BufferId>,
    pipelines: HashMap<(std::mem::Discriminant<Blending>, Masking), Pipeline>,
    uploaded: Vec<(Weak<Texture>, TextureId)>,
}

fn pipeline_params(blending: Blending, Masking { tested, written }: Masking) -> PipelineParams {
    let (alpha, rest) =
        (BlendFactor::Value(BlendValue::SourceAlpha), BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let (source, destination) = match blending {
        Blending::Opaque => (BlendFactor::One, BlendFactor::Zero),
        Blending::Straight => (alpha, rest),
        Blending::Additive => (alpha, BlendFactor::One),
        _ => (BlendFactor::One, rest),
    };
    let (bit, is_set) = written.unwrap_or_default();
    let face = StencilFaceState {
        fail_op: StencilOp::Keep,
        depth_fail_op: StencilOp::Keep,
        pass_op: StencilOp::Replace,
        test_func: CompareFunc::Equal,
        test_ref: (tested | if is_set { bit } else { 0 }).into(),
        test_mask: tested.into(),
        write_mask: bit.into(),
    };
    let shows = written.is_none();
    PipelineParams {
        color_blend: Some(BlendState::new(Equation::Add, source, destination)),
        stencil_test: (tested | bit != 0).then_some(StencilState { front: face, back: face }),
        color_write: (shows, shows, shows, shows),
        ..PipelineParams::default()
    }
}

/// Replaces the buffer if it is too small.
fn write<T>(gpu: &mut dyn RenderingBackend, buffer: &mut Option<BufferId>, kind: BufferType, items: &[T]) -> BufferId {
    if let Some(small) = buffer.take_if(|&mut id| gpu.buffer_size(id) < size_of_val(items)) {
        gpu.delete_buffer(small);
    }
    let room = BufferSource::empty::<T>(items.len().next_power_of_two());
    let id = *buffer.get_or_insert_with(|| gpu.new_buffer(kind, BufferUsage::Stream, room));
    gpu.buffer_update(id, BufferSource::slice(items));
    id
}

impl Painter {
    pub fn new() -> Result<Self, Error> {
        let mut gpu = miniquad::window::new_rendering_backend();
        let uniforms = vec![
            UniformDesc::new("projection", UniformType::Mat4),
            UniformDesc::new("alpha_threshold", UniformType::Float1),
        ];
        let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["picture".into()] };
        let shader = gpu.new_shader(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER }, meta)?;
        let white = gpu.new_texture_from_rgba8(1, 1, &[255; 4]);
        Ok(Self { gpu, shader, white, vertices: None, indices: None, pipelines: HashMap::new(), uploaded: Vec::new() })
    }

    fn upload(&mut self, texture: &Rc<Texture>) {
        for Patch { origin: [x, y], size: [width, height], pixels } in texture.patches.take() {
            if let Some(id) = texture.id.get() {
                self.gpu.texture_update_part(id, x as i32, y as i32, width as i32, height as i32, &pixels);
                continue;
            }
            // The first patch is the whole texture. As a new one comes, those that nothing holds go.
            for (_, dead) in self.uploaded.extract_if(.., |(texture, _)| texture.strong_count() == 0) {
                self.gpu.delete_texture(dead);
            }
            let id = self.gpu.new_texture_from_rgba8(width as u16, height as u16, &pixels);
            texture.id.set(Some(id));
            self.uploaded.push((Rc::downgrade(texture), id));
        }
    }

    fn pipeline(&mut self, blending: Blending, masking: Masking) -> Pipeline {
        *self.pipelines.entry((std::mem::discriminant(&blending), masking)).or_insert_with(|| {
            let attributes = [
                VertexAttribute::new("position", VertexFormat::Float3),
                VertexAttribute::new("place_in_texture", VertexFormat::Float2),
                VertexAttribute::new("edge", VertexFormat::Float2),
                VertexAttribute::new("color", VertexFormat::Byte4),
            ];
            self.gpu.new_pipeline(
                &[BufferLayout::default()],
                &attributes,
                self.shader,
                pipeline_params(blending, masking),
            )
        })
    }

    pub fn draw(&mut self, mesh: &Mesh, projection: Mat4, view: &View) {
        mesh.batches.iter().filter_map(|batch| batch.texture.as_ref()).for_each(|texture| self.upload(texture));
        let vertices = write(&mut *self.gpu, &mut self.vertices, BufferType::VertexBuffer, &mesh.vertices);
        let indices = write(&mut *self.gpu, &mut self.indices, BufferType::IndexBuffer, &mesh.indices);

        // Clearing obeys the colour mask of the last pipeline.
        let plain = self.pipeline(Blending::Opaque, Masking::default());
        self.gpu.apply_pipeline(&plain);
        self.gpu.begin_default_pass(PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        let (origin, size) = (view.viewport().origin, view.viewport().size);
        self.gpu.apply_viewport(origin.x as i32, origin.y as i32, size.x as i32, size.y as i32);
        for batch in &mesh.batches {
            let pipeline = self.pipeline(batch.blending, batch.masking);
            let texture = batch.texture.as_ref().and_then(|texture| texture.id.get()).unwrap_or(self.white);
            let uniforms = Uniforms { projection: projection.to_cols_array(), alpha_threshold: batch.alpha_threshold };
            self.gpu.apply_pipeline(&pipeline);
            self.gpu.apply_bindings_from_slice(&[vertices], indices, &[texture]);
            self.gpu.apply_uniforms(UniformsSource::table(&uniforms));
            self.gpu.draw(batch.indices.start as i32, batch.indices.len() as i32, 1);
        }
        self.gpu.end_render_pass();
        self.gpu.commit_frame();
    }
}
