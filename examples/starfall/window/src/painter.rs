//! Draws a stage's list with macroquad, and tells the stage the sizes of pictures and texts.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use cocos_rs::{Content, DrawItem, DrawList, Label, Stage, picture_name};
use macroquad::prelude::*;

/// Text is rendered this many times as large as it is placed, so that it stays sharp in a large window.
const SHARPNESS: f32 = 3.0;

#[derive(Clone)]
pub struct Painter {
    assets: PathBuf,
    textures: Rc<RefCell<HashMap<u32, Option<Texture2D>>>>,
}

/// A camera that is given its whole matrix.
struct Through(Mat4);

impl Camera for Through {
    fn matrix(&self) -> Mat4 {
        self.0
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        None
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        None
    }
}

/// Every label is in macroquad's own font.
fn style(label: &Label, color: Color) -> TextParams<'static> {
    TextParams {
        font_size: (label.size * SHARPNESS) as u16,
        font_scale: 1.0 / SHARPNESS,
        color,
        ..TextParams::default()
    }
}

impl Painter {
    pub fn new(stage: &Stage, assets: impl Into<PathBuf>) -> Self {
        let painter = Self { assets: assets.into(), textures: Rc::default() };
        let measurer = painter.clone();
        stage.set_measure(move |content| measurer.measure(content).map(|size| size.to_array().into()));
        painter
    }

    fn texture(&self, frame: u32) -> Option<Texture2D> {
        let load = || {
            let file = std::fs::read(self.assets.join(&*picture_name(frame)?)).ok()?;
            Some(Texture2D::from_image(&Image::from_file_with_format(&file, None).ok()?))
        };
        self.textures.borrow_mut().entry(frame).or_insert_with(load).clone()
    }

    fn measure(&self, content: &Content) -> Option<Vec2> {
        match content {
            Content::Sprite { frame, .. } => Some(self.texture(*frame)?.size()),
            Content::Label(label) => {
                let TextParams { font_size, font_scale, .. } = style(label, WHITE);
                Some(vec2(measure_text(&label.text, None, font_size, font_scale).width, label.size))
            }
            _ => None,
        }
    }

    fn draw_item(&self, DrawItem { content, size, color, opacity, .. }: &DrawItem) {
        let color = Color::from_rgba(color.r, color.g, color.b, *opacity);
        match content {
            &Content::Sprite { frame, flips: [flip_x, flip_y] } => {
                let shape =
                    DrawTextureParams { dest_size: Some(vec2(size.x, size.y)), flip_x, flip_y, ..Default::default() };
                self.texture(frame).inspect(|texture| draw_texture_ex(texture, 0.0, 0.0, color, shape));
            }
            Content::Label(label) => _ = draw_text_ex(&label.text, 0.0, size.y * 0.75, style(label, color)),
            _ => draw_rectangle(0.0, 0.0, size.x, size.y, color),
        }
    }

    pub fn draw(&self, list: &DrawList) {
        clear_background(BLACK);
        for item in list.items() {
            // macroquad's y grows downwards from the top of what it draws.
            let upright = Mat4::from_translation(Vec3::Y * item.size.y) * Mat4::from_scale(vec3(1.0, -1.0, 1.0));
            set_camera(&Through(
                Mat4::from_cols_array(&(list.projection() * item.transform).to_cols_array()) * upright,
            ));
            self.draw_item(item);
        }
        set_default_camera();
    }
}
