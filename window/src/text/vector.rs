//! TrueType and OpenType fonts. skrifa hints a glyph as the engine's FreeType does, and zeno fills it.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::io;
use std::rc::Rc;

use cocos_rs::{Label, Vec2};
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, Engine, HintingInstance, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::raw::tables::kern::SubtableKind;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use zeno::{Cap, Command, Join, Mask, PathBuilder, Stroke, Style};

use super::layout::{Letter, Metrics, sign_in_font};
use super::{Glyph, Text};
use crate::images::{Patch, Texture};
use crate::invalid;
use crate::system::SystemFonts;

/// In pixels, for a font's size and its outline together.
const LARGEST_SIZE: f32 = 1024.0;
const PAGE_SIDE: usize = 512;

/// One font of a file.
#[derive(Clone)]
pub struct Face {
    file: Rc<Cow<'static, [u8]>>,
    index: u32,
    /// By the numbers of two glyphs, as a share of the font's size.
    kernings: Rc<HashMap<(GlyphId, GlyphId), f32>>,
}

/// From the old `kern` table, which is all that FreeType reads. Some editors leave its pairs unsorted.
fn kernings(font: &FontRef, units_per_em: u16) -> HashMap<(GlyphId, GlyphId), f32> {
    let mut kernings = HashMap::new();
    let tables = font.kern().into_iter().flat_map(|kern| kern.subtables()).flatten();
    for table in tables.filter(|table| table.is_horizontal()) {
        let Ok(SubtableKind::Format0(table)) = table.kind() else { continue };
        for pair in table.pairs() {
            let amount = f32::from(pair.value()) / f32::from(units_per_em);
            *kernings.entry((pair.left().into(), pair.right().into())).or_default() += amount;
        }
    }
    kernings
}

impl Face {
    pub fn new(file: Cow<'static, [u8]>, index: u32) -> io::Result<Self> {
        let font = FontRef::from_index(&file, index).ok();
        let units_per_em = font.as_ref().and_then(|font| font.head().ok()).map(|head| head.units_per_em());
        let (Some(font), Some(units_per_em @ 1..)) = (font, units_per_em) else {
            return Err(invalid("it is not a TrueType or OpenType font"));
        };
        Ok(Self { kernings: Rc::new(kernings(&font, units_per_em)), file: Rc::new(file), index })
    }

    pub fn built_in() -> io::Result<Self> {
        Self::new(epaint_default_fonts::UBUNTU_LIGHT.into(), 0)
    }

    fn font(&self) -> FontRef<'_> {
        FontRef::from_index(&self.file, self.index).expect("`new` has read it")
    }

    pub fn has(&self, letter: char) -> bool {
        Self::file_has(&self.file, self.index, letter)
    }

    pub fn file_has(file: &[u8], index: u32, letter: char) -> bool {
        let outline = |font: FontRef| font.charmap().map(letter).and_then(|id| font.outline_glyphs().get(id)).is_some();
        FontRef::from_index(file, index).is_ok_and(outline)
    }

    fn hinting(&self, size: f32) -> Option<HintingInstance> {
        let outlines = self.font().outline_glyphs();
        HintingInstance::new(&outlines, Size::new(size), LocationRef::default(), Engine::Interpreter).ok()
    }
}

/// A glyph's outline, with y going down.
#[derive(Default)]
struct Path(Vec<Command>);

impl OutlinePen for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to([x, -y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to([x, -y]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to([x1, -y1], [x, -y]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to([x1, -y1], [x2, -y2], [x, -y]);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// Textures that are filled a row of glyphs at a time.
#[derive(Default)]
struct Atlas {
    page: Option<Rc<Texture>>,
    next: [usize; 2],
    row_height: usize,
}

impl Atlas {
    /// Puts up to three pictures of one size side by side, and gives where each of three begins.
    fn add(&mut self, [width, height]: [usize; 2], alphas: &[Vec<u8>]) -> (Rc<Texture>, [Vec2; 3]) {
        let (span, side) = ((width + 1) * alphas.len(), self.page.as_ref().map_or(0, |page| page.size.x as usize));
        if self.next[0] + span > side {
            self.next = [0, self.next[1] + std::mem::take(&mut self.row_height)];
        }
        if span > side || self.next[1] + height > side {
            (self.page, self.next, self.row_height) = (None, [0; 2], 0);
        }
        let page = self.page.get_or_insert_with(|| {
            let side = span.max(height).next_power_of_two().max(PAGE_SIDE);
            Rc::new(Texture::new([side; 2], [255, 255, 255, 0].repeat(side * side), false))
        });
        let origin = |index: usize| [self.next[0] + (width + 1) * index.min(alphas.len() - 1), self.next[1]];
        page.patches.borrow_mut().extend(alphas.iter().enumerate().map(|(index, alphas)| Patch {
            origin: origin(index),
            size: [width, height],
            pixels: alphas.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect(),
        }));
        let origins = [0, 1, 2].map(|index| Vec2::from(origin(index).map(|it| it as f32)));
        (self.next[0], self.row_height) = (self.next[0] + span, self.row_height.max(height + 1));
        (page.clone(), origins)
    }
}

/// A face at one size. Lengths are in pixels.
pub struct VectorFont {
    face: Face,
    size: f32,
    outline: f32,
    hinting: Option<HintingInstance>,
    ascent: f32,
    line_height: f32,
    glyphs: RefCell<HashMap<char, Option<Glyph>>>,
    atlas: RefCell<Atlas>,
}

impl VectorFont {
    pub fn new(face: Face, size: f32, outline: f32) -> io::Result<Self> {
        if size + outline > LARGEST_SIZE {
            return Err(invalid(format!("a font's size and its outline may make up at most {LARGEST_SIZE} pixels")));
        }
        let metrics = face.font().metrics(Size::new(size), LocationRef::default());
        // Some editors write the descender with the wrong sign. skrifa mends that, and the engine's lines are that much closer.
        let is_upward = face.font().hhea().is_ok_and(|header| header.descender().to_i16() > 0);
        let descent = if is_upward { -metrics.descent.abs() } else { -metrics.descent };
        // FreeType counts in 64ths of a pixel.
        let [ascent, descent] = [metrics.ascent, descent].map(|it| ((it * 64.0).round() / 64.0).ceil());
        let (hinting, line_height, (glyphs, atlas)) =
            (face.hinting(size), ascent + descent + 2.0 * outline, Default::default());
        Ok(Self { face, size, outline, hinting, ascent, line_height, glyphs, atlas })
    }

    /// A letter that the face lacks is shown by its mark for that, as in the engine.
    fn render(&self, face: &Face, hinting: Option<&HintingInstance>, sign: char) -> Option<Glyph> {
        let (font, size, mut path) = (face.font(), Size::new(self.size), Path::default());
        let id = font.charmap().map(sign).unwrap_or(GlyphId::NOTDEF);
        let settings =
            hinting.map_or(DrawSettings::unhinted(size, LocationRef::default()), |it| DrawSettings::hinted(it, false));
        let drawn = font.outline_glyphs().get(id)?.draw(settings, &mut path).ok()?;
        let advance =
            drawn.advance_width.or_else(|| font.glyph_metrics(size, LocationRef::default()).advance_width(id))?.round();
        if path.0.is_empty() {
            return (advance != 0.0).then_some(Glyph { advance, ..Glyph::default() });
        }

        // A pixel is left clear on each side, so that filtering finds no neighbour.
        let bounds = zeno::bounds(&path.0, Style::default(), None);
        let least = (Vec2::new(bounds.min.x, bounds.min.y) - self.outline).floor() - 1.0;
        let size = (Vec2::new(bounds.max.x, bounds.max.y) + self.outline).ceil() + 1.0 - least;
        if size.max_element() > 4.0 * LARGEST_SIZE {
            return None;
        }
        let coverage = |style: Style| {
            let shift = zeno::Transform::translation(-least.x, -least.y);
            Mask::new(&path.0).style(style).transform(Some(shift)).size(size.x as u32, size.y as u32).render().0
        };
        let mut layers = vec![coverage(Style::default())];
        if self.outline > 0.0 {
            let stroke = coverage((*Stroke::new(2.0 * self.outline).join(Join::Round).cap(Cap::Round)).into());
            let whole: Vec<_> =
                stroke.iter().zip(&layers[0]).map(|(stroke, fill)| stroke.saturating_add(*fill)).collect();
            let around =
                whole.iter().zip(&layers[0]).map(|(&all, &fill)| (u16::from(all) * u16::from(!fill) / 255) as u8);
            layers = vec![whole.clone(), around.collect(), layers.remove(0)];
        }
        let pictures = Some(self.atlas.borrow_mut().add([size.x as usize, size.y as usize], &layers));
        Some(Glyph { advance, offset: least + Vec2::Y * (self.ascent + self.outline), size, pictures })
    }

    fn glyph(&self, sign: char, lenders: Option<&mut SystemFonts>) -> Option<Glyph> {
        let render = || match lenders.filter(|_| !self.face.has(sign)).and_then(|fonts| fonts.with_letter(sign)) {
            Some(other) => self.render(&other, other.hinting(self.size).as_ref(), sign),
            None => self.render(&self.face, self.hinting.as_ref(), sign),
        };
        self.glyphs.borrow_mut().entry(sign).or_insert_with(render).clone()
    }

    fn kerning(&self, letters: &Charmap, left: char, right: char) -> Option<f32> {
        let pixels = self.face.kernings.get(&(letters.map(left)?, letters.map(right)?))? * self.size;
        // FreeType kerns small text less, and rounds halves up.
        let sixty_fourths = ((pixels * 64.0).round() * (self.size.round() / 25.0).min(1.0)).round();
        Some((sixty_fourths / 64.0 + 0.5).floor())
    }

    pub fn lay_out(&self, label: &Label, content_scale: f32, mut lenders: Option<&mut SystemFonts>) -> Text {
        let (charmap, following) = (self.face.font().charmap(), label.text.chars().skip(1).map(Some).chain([None]));
        let letters = label.text.chars().zip(following).map(|(sign, next)| Letter {
            sign,
            glyph: if "\n\r".contains(sign) { None } else { self.glyph(sign_in_font(sign), lenders.as_deref_mut()) },
            kerning: next.and_then(|next| self.kerning(&charmap, sign, next)).unwrap_or_default(),
        });
        Metrics { line_height: self.line_height, zoom: 1.0, content_scale }.lay_out(label, &letters.collect::<Vec<_>>())
    }
}
