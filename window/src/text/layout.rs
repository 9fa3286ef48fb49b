//! Lines, wrapping and alignment, with the results of the engine's Label.

use cocos_rs::{Align, Label, Rect, Vec2};

use super::{Glyph, Quad, Text};

/// A sign of a label's text.
pub struct Letter {
    pub sign: char,
    /// None if the font lacks it.
    pub glyph: Option<Glyph>,
    /// What is added to its advance.
    pub kerning: f32,
}

pub struct Metrics {
    pub line_height: f32,
    /// How many times as large as in the font the glyphs are.
    pub zoom: f32,
    pub content_scale: f32,
}

/// Fonts often lack a no-break space, or have a wide one.
pub fn sign_in_font(sign: char) -> char {
    if sign == '\u{A0}' { ' ' } else { sign }
}

/// Whether a line may end before and after it, as with spaces and the scripts of East Asia.
fn stands_alone(sign: char) -> bool {
    let is_asian = matches!(sign as u32, 0x2E80..=0x2FDF | 0x2FF0..=0x9FBF | 0xAC00..=0xD7AF | 0xF900..=0xFAFF | 0xFE30..=0xFE4F | 0x1F004..=0x1F682);
    is_asian || sign.is_whitespace() && !['\u{A0}', '\u{202F}', '\u{2007}'].contains(&sign)
}

fn share(align: Align) -> f32 {
    match align {
        Align::Start => 0.0,
        Align::Center => 0.5,
        Align::End => 1.0,
    }
}

/// In pixels.
#[derive(Default)]
struct Line<'a> {
    /// Each with the pen's place.
    glyphs: Vec<(f32, &'a Glyph)>,
    pen: f32,
    /// The width of the spaces at its end.
    blank: f32,
}

impl Metrics {
    fn advance(&self, letter: &Letter) -> f32 {
        letter.glyph.as_ref().map_or(0.0, |glyph| glyph.advance * self.zoom + letter.kerning)
    }

    /// How many of the letters end within `width`, from `pen` on.
    fn fitting<'a>(&self, letters: impl Iterator<Item = &'a Letter>, mut pen: f32, width: f32, kerns: bool) -> usize {
        let fits = |letter: &&Letter| {
            let right = letter.glyph.as_ref().map_or(0.0, |glyph| pen + (glyph.offset.x + glyph.size.x) * self.zoom);
            pen += self.advance(letter) - if kerns { 0.0 } else { letter.kerning };
            right <= width || letter.sign.is_whitespace()
        };
        letters.take_while(fits).count()
    }

    fn break_lines<'a>(&self, mut letters: &'a [Letter], width: f32) -> Vec<Line<'a>> {
        let (mut lines, mut line) = (Vec::new(), Line::default());
        while let Some(first) = letters.first() {
            // A word that is wider than a line is cut into words that are not. The engine cuts it without kerning.
            let unbroken = letters.iter().take_while(|letter| letter.glyph.is_some() && !stands_alone(letter.sign));
            let word;
            (word, letters) = letters.split_at(self.fitting(unbroken, 0.0, width, false).max(1));
            if first.sign == '\n' {
                lines.push(std::mem::take(&mut line));
                continue;
            }
            if line.pen > 0.0 && self.fitting(word.iter(), line.pen, width, true) < word.len() {
                line.pen -= line.blank;
                lines.push(std::mem::take(&mut line));
            }
            for (letter, glyph) in word.iter().filter_map(|letter| Some((letter, letter.glyph.as_ref()?))) {
                line.glyphs.push((line.pen, glyph));
                line.pen += self.advance(letter);
                line.blank = if letter.sign.is_whitespace() { line.blank + self.advance(letter) } else { 0.0 };
            }
        }
        if !lines.is_empty() {
            line.pen -= line.blank;
        }
        lines.push(line);
        lines
    }

    pub fn lay_out(&self, label: &Label, letters: &[Letter]) -> Text {
        if letters.is_empty() {
            return Text::default();
        }
        let (text_box, line_height) = (label.text_box * self.content_scale, self.line_height * self.zoom);
        let lines = self.break_lines(letters, if text_box.x > 0.0 { text_box.x } else { f32::INFINITY });
        let needed = Vec2::new(lines.iter().map(|line| line.pen).fold(0.0, f32::max), lines.len() as f32 * line_height);
        let size = Vec2::select(text_box.cmpgt(Vec2::ZERO), text_box, needed);

        // From the top left of the text, with y going down.
        let placed = lines.iter().enumerate().flat_map(|(index, line)| {
            let start = Vec2::new((size.x - line.pen) * share(label.align[0]), index as f32 * line_height);
            line.glyphs.iter().map(move |&(pen, glyph)| {
                (Rect::new(start + Vec2::X * pen + glyph.offset * self.zoom, glyph.size * self.zoom), glyph)
            })
        });
        // A box cuts the text off, except for as much as glyphs reach beyond the first and the last line.
        let drop = (size.y - needed.y) * share(label.align[1]);
        let (above, below) = placed.clone().fold((0.0, 0.0), |(above, below): (f32, f32), (rect, _)| {
            (above.max(-rect.origin.y), below.max(rect.max().y - needed.y))
        });
        let quads = placed.filter_map(|(rect, glyph)| {
            let (texture, origins) = glyph.pictures.clone()?;
            let (top, bottom) = ((rect.origin.y + drop).max(-above), (rect.max().y + drop).min(size.y + below));
            let shown = Vec2::new(rect.size.x, bottom - top);
            let cut = Vec2::Y * (top - rect.origin.y - drop) / self.zoom;
            (shown.min_element() > 0.0).then(|| Quad {
                place: Rect::new(
                    Vec2::new(rect.origin.x, size.y - bottom) / self.content_scale,
                    shown / self.content_scale,
                ),
                texture,
                origins: origins.map(|origin| origin + cut),
                size: shown / self.zoom,
            })
        });
        Text { size: size / self.content_scale, quads: quads.collect(), _font: None }
    }
}
