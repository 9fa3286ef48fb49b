//! Labels: their fonts, and the quads that show them.

mod bitmap;
mod layout;
mod vector;

use std::collections::HashMap;
use std::io;
use std::rc::{Rc, Weak};

use cocos_rs::{Label, Rect, Vec2};

use self::bitmap::BitmapFont;
pub use self::vector::Face;
use self::vector::VectorFont;
use crate::images::Texture;
use crate::resources::{Files, naming};
use crate::system::SystemFonts;

/// Beyond this many sizes of vector fonts, those that no label has are dropped.
const KEPT_FONTS: usize = 32;

/// What a vector font with an outline draws of a glyph. Any other font has one picture for the letter and its shadow.
#[derive(Clone, Copy)]
pub enum Layer {
    Shadow,
    Outline,
    Letter,
}

/// In pixels, with y going down.
#[derive(Clone, Default)]
pub struct Glyph {
    advance: f32,
    /// From the pen at the top of the line to the picture.
    offset: Vec2,
    size: Vec2,
    /// Where each layer's picture begins in the texture. None for a space.
    pictures: Option<(Rc<Texture>, [Vec2; 3])>,
}

/// A glyph in its place.
pub struct Quad {
    /// In the label's own space.
    pub place: Rect,
    pub texture: Rc<Texture>,
    origins: [Vec2; 3],
    size: Vec2,
}

impl Quad {
    /// In the texture's pixels.
    pub fn source(&self, layer: Layer) -> Rect {
        Rect::new(self.origins[layer as usize], self.size)
    }
}

/// A label that has been laid out.
#[derive(Default)]
pub struct Text {
    pub size: Vec2,
    pub quads: Vec<Quad>,
    /// Lets `Fonts` see that the font is in use.
    _font: Option<Rc<VectorFont>>,
}

#[derive(Default)]
pub struct Fonts {
    /// The file that stands for every system font.
    substitute: Option<String>,
    system: SystemFonts,
    faces: HashMap<Rc<str>, Face>,
    bitmaps: HashMap<Rc<str>, Rc<BitmapFont>>,
    /// By name, the bits of the size, and the outline's width.
    vectors: HashMap<(Rc<str>, u32, u16), Rc<VectorFont>>,
    /// By the address of the label, which the weak reference keeps from being used again.
    texts: HashMap<*const Label, (Weak<Label>, Rc<Text>)>,
}

fn is_font_file(name: &str) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    ["ttf", "otf", "ttc"].iter().any(|it| ending.eq_ignore_ascii_case(it))
}

impl Fonts {
    pub fn new(substitute: Option<String>) -> Self {
        Self { substitute, ..Self::default() }
    }

    pub fn text(&mut self, label: &Rc<Label>, files: &Files) -> io::Result<Rc<Text>> {
        if let Some((_, text)) = self.texts.get(&Rc::as_ptr(label)) {
            return Ok(text.clone());
        }
        let text = if label.is_bitmap() { self.bitmap_text(label, files) } else { self.vector_text(label, files) };
        let text = Rc::new(text.map_err(|cause| naming(&label.font, cause))?);
        if self.texts.len() == self.texts.capacity() {
            self.texts.retain(|_, (label, _)| label.strong_count() > 0);
            self.texts.reserve(self.texts.len());
        }
        self.texts.insert(Rc::as_ptr(label), (Rc::downgrade(label), text.clone()));
        Ok(text)
    }

    fn bitmap_text(&mut self, label: &Label, files: &Files) -> io::Result<Text> {
        if !self.bitmaps.contains_key(&label.font) {
            self.bitmaps.insert(label.font.clone(), Rc::new(BitmapFont::load(&label.font, files)?));
        }
        Ok(self.bitmaps[&label.font].lay_out(label, files.content_scale))
    }

    fn face(&mut self, name: &Rc<str>, files: &Files) -> io::Result<Face> {
        let file: Rc<str> = match &self.substitute {
            _ if is_font_file(name) => name.clone(),
            Some(file) if !files.assets.has(file) => return Err(crate::invalid(format!("there is no font {file:?}"))),
            Some(file) => file.as_str().into(),
            None => return self.system.named(name).map_or_else(Face::built_in, Ok),
        };
        if !self.faces.contains_key(&file) {
            self.faces.insert(file.clone(), Face::new(files.assets.read(&file)?, 0)?);
        }
        Ok(self.faces[&file].clone())
    }

    fn vector_text(&mut self, label: &Label, files: &Files) -> io::Result<Text> {
        let (outline, scale) = (label.outline.map_or(0, |(_, width)| width), files.content_scale);
        let key = (label.font.clone(), label.size.to_bits(), outline);
        if !self.vectors.contains_key(&key) {
            if self.vectors.len() >= KEPT_FONTS {
                self.texts.retain(|_, (label, _)| label.strong_count() > 0);
                self.vectors.retain(|_, font| Rc::strong_count(font) > 1);
            }
            let font = VectorFont::new(self.face(&label.font, files)?, label.size * scale, f32::from(outline) * scale)?;
            self.vectors.insert(key.clone(), Rc::new(font));
        }
        let font = self.vectors[&key].clone();
        // As on a phone, a system font borrows the letters that it lacks.
        let text = font.lay_out(label, scale, (!is_font_file(&label.font)).then_some(&mut self.system));
        Ok(Text { _font: Some(font), ..text })
    }
}
