//! Bitmap fonts: AngelCode's `.fnt`, as text or binary. Editors add keys of their own and miscount, so only what is drawn
//! is read.

use std::collections::HashMap;
use std::io;

use cocos_rs::{Label, Vec2, picture};

use super::layout::{Letter, Metrics, sign_in_font};
use super::{Glyph, Text};
use crate::assets::beside;
use crate::invalid;
use crate::resources::Files;

/// What a file says.
#[derive(Default)]
struct Description {
    size: f32,
    line_height: f32,
    pages: HashMap<u32, String>,
    /// Each letter's number and page, and its x, y, width, height, xoffset, yoffset and xadvance.
    letters: Vec<(u32, u32, [f32; 7])>,
    kernings: HashMap<(u32, u32), f32>,
}

/// The value after the first `key=` of a line.
fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let mut words = line.split_whitespace();
    words.find_map(|word| word.strip_prefix(key)?.strip_prefix('=')).map(|value| value.trim_matches('"'))
}

impl Description {
    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let number = |key: &str| {
            let number = value(line, key).and_then(|value| value.parse::<f32>().ok());
            number.filter(|it| it.is_finite()).ok_or_else(|| format!("{key} must be a number"))
        };
        // The engine drops the fractions of all but a letter's rectangle.
        let whole = |key| number(key).map(f32::trunc);
        match line.split_whitespace().next() {
            Some("info") => self.size = whole("size").unwrap_or_default(),
            Some("common") => self.line_height = whole("lineHeight")?,
            Some("page") => {
                let name = line.split('"').nth(1).or(value(line, "file")).ok_or("a page must name its file")?;
                self.pages.insert(whole("id")? as u32, name.into());
            }
            // BMFont gives the number -1 to its mark for missing letters.
            Some("char") if whole("id")? >= 0.0 => {
                let [x, y, width, height] = ["x", "y", "width", "height"].map(number);
                let numbers = [x?, y?, width?, height?, whole("xoffset")?, whole("yoffset")?, whole("xadvance")?];
                self.letters.push((whole("id")? as u32, whole("page").unwrap_or_default() as u32, numbers));
            }
            Some("kerning") => {
                _ = self.kernings.insert((whole("first")? as u32, whole("second")? as u32), whole("amount")?)
            }
            _ => {}
        }
        Ok(())
    }

    fn read_text(&mut self, file: &[u8]) -> io::Result<()> {
        let text = String::from_utf8_lossy(file).replace("\r\n", "\n");
        for (index, line) in text.trim_start_matches('\u{FEFF}').split(['\n', '\r']).enumerate() {
            self.read_line(line).map_err(|cause| invalid(format!("line {}: {cause}", index + 1)))?;
        }
        Ok(())
    }

    /// None if it is cut short.
    fn read_blocks(&mut self, mut blocks: &[u8]) -> Option<()> {
        let long =
            |bytes: &[u8], at: usize| u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]]);
        let short = |bytes: &[u8], at: usize| f32::from(i16::from_le_bytes([bytes[at], bytes[at + 1]]));
        while !blocks.is_empty() {
            let (header, rest) = blocks.split_at_checked(5)?;
            let block;
            (block, blocks) = rest.split_at_checked(long(header, 1) as usize)?;
            match header[0] {
                1 => self.size = short(block.get(..2)?, 0),
                2 => self.line_height = short(block.get(..2)?, 0),
                3 => {
                    let names = block.split(|&byte| byte == 0).filter(|name| !name.is_empty());
                    self.pages = (0..).zip(names.map(|name| String::from_utf8_lossy(name).into())).collect();
                }
                4 => self.letters.extend(block.chunks_exact(20).map(|letter| {
                    (long(letter, 0), letter[18].into(), std::array::from_fn(|index| short(letter, 4 + 2 * index)))
                })),
                // The engine reads only the first half of the pairs, and games are laid out for its widths.
                5 => {
                    let pairs = block.chunks_exact(10).take(block.len() / 20);
                    self.kernings.extend(pairs.map(|pair| ((long(pair, 0), long(pair, 4)), short(pair, 8))));
                }
                _ => {}
            }
        }
        Some(())
    }

    fn read(file: &[u8]) -> io::Result<Self> {
        let mut font = Self::default();
        match file {
            [b'B', b'M', b'F', 3, blocks @ ..] => font.read_blocks(blocks).ok_or_else(|| invalid("it is cut short"))?,
            _ => font.read_text(file)?,
        }
        if font.letters.is_empty() || font.line_height <= 0.0 {
            return Err(invalid(
                "it has no letters or no lineHeight; export it as text in UTF-8, or as binary of version 3",
            ));
        }
        Ok(font)
    }
}

pub struct BitmapFont {
    size: f32,
    line_height: f32,
    glyphs: HashMap<u32, Glyph>,
    kernings: HashMap<(u32, u32), f32>,
}

impl BitmapFont {
    pub fn load(path: &str, files: &Files) -> io::Result<Self> {
        let Description { size, line_height, pages, letters, kernings } = Description::read(&files.assets.read(path)?)?;
        let textures =
            pages.iter().map(|(&id, name)| Ok((id, files.texture(picture(&beside(path, name))).map_err(invalid)?)));
        let textures = textures.collect::<io::Result<HashMap<_, _>>>()?;
        let glyphs = letters.into_iter().map(|(id, page, [x, y, width, height, left, top, advance])| {
            // With one page, the engine does not look at the numbers.
            let texture = textures.get(&page).or(textures.values().next().filter(|_| textures.len() == 1));
            let texture = texture.ok_or_else(|| invalid(format!("it names no file for page {page}")))?;
            let pictures = Some((texture.clone(), [Vec2::new(x, y); 3]));
            Ok((id, Glyph { advance, offset: Vec2::new(left, top), size: Vec2::new(width, height), pictures }))
        });
        // BMFont writes a negative size if that is the height of the letters and not of the line.
        Ok(Self { size: size.abs(), line_height, glyphs: glyphs.collect::<io::Result<_>>()?, kernings })
    }

    pub fn lay_out(&self, label: &Label, content_scale: f32) -> Text {
        let signs: Vec<_> = label.text.chars().collect();
        let letters = signs.iter().enumerate().map(|(index, &sign)| {
            // The engine applies each pair's kerning one letter early, and games are laid out for that.
            let pair = signs.get(index + 1..index + 3).map(|pair| (pair[0].into(), pair[1].into()));
            let kerning = pair.and_then(|pair| self.kernings.get(&pair)).copied().unwrap_or_default();
            Letter {
                sign,
                glyph: self.glyphs.get(&sign_in_font(sign).into()).filter(|_| sign != '\r').cloned(),
                kerning,
            }
        });
        let zoom = if label.size > 0.0 && self.size > 0.0 { label.size * content_scale / self.size } else { 1.0 };
        Metrics { line_height: self.line_height, zoom, content_scale }.lay_out(label, &letters.collect::<Vec<_>>())
    }
}
