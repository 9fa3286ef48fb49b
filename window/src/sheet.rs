//! Sprite sheets: the four formats of `.plist` that Zwoptex and TexturePacker write for cocos2d.

use std::io::{self, Cursor};
use std::rc::Rc;

use cocos_rs::{Rect, SpriteFrame, Vec2};
use plist::{Dictionary, Value};

use crate::assets::beside;
use crate::invalid;

pub struct Sheet {
    /// The path of its picture.
    pub file: Rc<str>,
    pub frames: Vec<(String, SpriteFrame)>,
}

/// A dictionary whose values may be of any type that can be read as the wanted one, as in the engine.
struct Entry<'a>(&'a Dictionary);

impl Entry<'_> {
    /// Those of a text such as `{{1, 2}, {3, 4}}` or `1 2 3`, or a single number.
    fn numbers(&self, key: &str) -> Result<Vec<f32>, String> {
        let numbers: Option<Vec<f32>> = match self.0.get(key) {
            None => Some(Vec::new()),
            Some(Value::String(text)) => {
                let words = text.split(|sign: char| sign.is_whitespace() || "{},".contains(sign));
                words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
            }
            Some(value) => value.as_real().or(value.as_signed_integer().map(|it| it as f64)).map(|it| vec![it as f32]),
        };
        numbers.filter(|all| all.iter().all(|it| it.is_finite())).ok_or_else(|| format!("{key} must hold numbers"))
    }

    fn required<const N: usize>(&self, key: &str) -> Result<[f32; N], String> {
        self.numbers(key)?.try_into().map_err(|_| format!("{key} must hold {N} numbers"))
    }

    fn or_zeros<const N: usize>(&self, key: &str) -> Result<[f32; N], String> {
        if self.numbers(key)?.is_empty() { Ok([0.0; N]) } else { self.required(key) }
    }

    fn pair(&self, key: &str) -> Result<Vec2, String> {
        self.or_zeros(key).map(Vec2::from)
    }

    fn pair_of(&self, x: &str, y: &str) -> Result<Vec2, String> {
        Ok(Vec2::new(self.or_zeros::<1>(x)?[0], self.or_zeros::<1>(y)?[0]))
    }

    fn rect(&self, key: &str) -> Result<Rect, String> {
        self.required(key).map(|[x, y, width, height]| Rect::new((x, y), (width, height)))
    }

    fn flag(&self, key: &str) -> bool {
        match self.0.get(key) {
            Some(Value::String(text)) => !["0", "false"].contains(&text.as_str()),
            Some(value) => value.as_boolean().unwrap_or(value.as_signed_integer().is_some_and(|number| number != 0)),
            None => false,
        }
    }

    /// The corners of a polygon's triangles, in a picture of this height.
    fn triangles(&self, height: f32) -> Result<Vec<(Vec2, Vec2)>, String> {
        let (points, places) = (self.numbers("vertices")?, self.numbers("verticesUV")?);
        let corner = |index: f32| {
            let (&[x, y], &place) =
                (points.as_chunks().0.get(index as usize)?, places.as_chunks().0.get(index as usize)?);
            Some((Vec2::new(x, height - y), Vec2::from(place)))
        };
        let corners: Option<Vec<_>> = self.numbers("triangles")?.into_iter().map(corner).collect();
        corners.filter(|all| all.len() % 3 == 0).ok_or_else(|| "its triangles do not match its vertices".into())
    }

    /// In pixels.
    fn frame(&self, format: u8, file: Rc<str>) -> Result<SpriteFrame, String> {
        let mut frame = SpriteFrame::new(file, Rect::default());
        match format {
            0 => {
                frame.rect = Rect::new(
                    self.pair_of("x", "y")?,
                    [self.required::<1>("width")?[0], self.required::<1>("height")?[0]],
                );
                frame.offset = self.pair_of("offsetX", "offsetY")?;
                frame.size = self.pair_of("originalWidth", "originalHeight")?.trunc().abs();
            }
            1 | 2 => {
                frame.rect = self.rect("frame")?;
                frame.is_rotated = format == 2 && self.flag("rotated");
                (frame.offset, frame.size) = (self.pair("offset")?, self.pair("sourceSize")?);
            }
            _ => {
                frame.rect = Rect::new(self.rect("textureRect")?.origin, self.required("spriteSize")?);
                frame.is_rotated = self.flag("textureRotated");
                (frame.offset, frame.size) = (self.pair("spriteOffset")?, self.pair("spriteSourceSize")?);
                frame.anchor = self.0.contains_key("anchor").then(|| self.pair("anchor")).transpose()?;
                frame.triangles = self.triangles(frame.size.y)?;
            }
        }
        Ok(frame)
    }
}

fn in_points(mut frame: SpriteFrame, content_scale: f32) -> SpriteFrame {
    let corners = frame.triangles.iter_mut().flat_map(|(point, place)| [point, place]);
    let lengths = [&mut frame.rect.origin, &mut frame.rect.size, &mut frame.offset, &mut frame.size];
    lengths.into_iter().chain(corners).for_each(|length| *length /= content_scale);
    frame
}

pub fn read(path: &str, bytes: &[u8], content_scale: f32) -> io::Result<Sheet> {
    let root =
        Value::from_reader(Cursor::new(bytes)).map_err(|cause| invalid(format!("it is not a plist: {cause}")))?;
    let part = |key| root.as_dictionary()?.get(key)?.as_dictionary();
    let entries = part("frames").ok_or_else(|| invalid("it is not a sprite sheet, since it has no frames"))?;
    let empty = Dictionary::new();
    let metadata = Entry(part("metadata").unwrap_or(&empty));
    let [format] = metadata.or_zeros("format").map_err(invalid)?;
    if !(0.0..=3.0).contains(&format) {
        return Err(invalid(format!("its format is {format}, and must be from 0 to 3")));
    }
    let file: Rc<str> = match metadata.0.get("textureFileName").and_then(Value::as_string) {
        Some(name) if !name.is_empty() => beside(path, name).into(),
        _ => format!("{}.png", path.rsplit_once('.').map_or(path, |(stem, _)| stem)).into(),
    };
    let (mut frames, mut aliases) = (Vec::new(), Vec::new());
    for (name, entry) in entries {
        let entry = Entry(entry.as_dictionary().unwrap_or(&empty));
        let frame = entry.frame(format as u8, file.clone()).map_err(|cause| invalid(format!("{name}: {cause}")))?;
        let frame = in_points(frame, content_scale);
        let others = entry.0.get("aliases").and_then(Value::as_array).into_iter().flatten();
        aliases.extend(others.filter_map(Value::as_string).map(|alias| (alias.to_owned(), frame.clone())));
        frames.push((name.clone(), frame));
    }
    // The first frame of a name counts, and an alias must not hide a frame.
    frames.append(&mut aliases);
    Ok(Sheet { file, frames })
}
