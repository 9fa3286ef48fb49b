//! Sprites, and the frames that stand in for the engine's SpriteFrameCache.

use std::rc::Rc;

use glam::Vec2;

use super::StageHost;
use super::arena::peek;
use super::content::{Shape, Shown};
use crate::core::game::{Content, Rect};
use crate::core::plan::failure::missing_asset;
use crate::core::plan::pictures::{FIRST_NAMED, picture, picture_name};
use crate::core::plan::{Error, Property};
use crate::model::NodeId;

/// A part of a picture's file. Its lengths are in points, and a sprite stretches it from `size` to its own.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpriteFrame {
    /// The file's path.
    pub file: Rc<str>,
    /// Where the part lies, from the file's top left with y going down. Its size is that of the part when upright.
    pub rect: Rect,
    /// Whether the file holds the part turned a quarter clockwise.
    pub is_rotated: bool,
    /// The picture's size before its empty edges were trimmed.
    pub size: Vec2,
    /// From the middle of the untrimmed picture to that of the part, with y going up.
    pub offset: Vec2,
    /// The anchor that a sprite takes with it.
    pub anchor: Option<Vec2>,
    /// Three for each triangle, if the part is a polygon: a point of the untrimmed picture, and its place in the file.
    pub triangles: Vec<(Vec2, Vec2)>,
}

impl SpriteFrame {
    /// An upright part that has not been trimmed.
    pub fn new(file: impl Into<Rc<str>>, rect: Rect) -> Self {
        let (file, size, triangles) = (file.into(), rect.size, Vec::new());
        Self { file, rect, is_rotated: false, size, offset: Vec2::ZERO, anchor: None, triangles }
    }
}

/// A sprite holds its frames, so it outlasts the unloading of their sheet.
#[derive(Clone)]
pub struct SpriteFrames {
    current: Option<Rc<SpriteFrame>>,
    /// The rectangle that it was made from. That has no name, and is its frame 0.
    unnamed: Option<Rc<SpriteFrame>>,
}

/// A frame that has a name.
pub struct CachedFrame {
    frame: Rc<SpriteFrame>,
    source: FrameSource,
}

#[derive(PartialEq)]
enum FrameSource {
    Sheet(Rc<str>),
    SearchPath,
    Game,
}

fn whole_file(frame: u32) -> Content {
    Content::Sprite { frame, flips: [false; 2] }
}

impl StageHost<'_> {
    fn cache_frame(self, number: u32, frame: SpriteFrame, source: FrameSource) -> Rc<SpriteFrame> {
        let frame = Rc::new(frame);
        self.services.frames.borrow_mut().insert(number, CachedFrame { frame: frame.clone(), source });
        frame
    }

    pub(super) fn forget_searched_frames(self) {
        self.services.frames.borrow_mut().retain(|_, it| it.source != FrameSource::SearchPath);
    }

    /// None if the picture's name is just the path of its file, or of none.
    fn find_frame(self, number: u32) -> Option<Rc<SpriteFrame>> {
        if let Some(cached) = self.services.frames.borrow().get(&number) {
            return Some(cached.frame.clone());
        }
        let file = self.path_elsewhere(&picture_name(number)?)?;
        let size = self.measure(&whole_file(picture(&file))).ok()??;
        Some(self.cache_frame(number, SpriteFrame::new(file, Rect::new(Vec2::ZERO, size)), FrameSource::SearchPath))
    }

    /// A picture's frame if it has one, and its size if that is known.
    fn find_picture(self, number: u32) -> Result<(Option<Rc<SpriteFrame>>, Option<Vec2>), Error> {
        let frame = self.find_frame(number);
        let size = if let Some(frame) = &frame { Some(frame.size) } else { self.measure(&whole_file(number))? };
        Ok((frame, size))
    }

    /// False only for a named picture that the measure does not know.
    pub(super) fn knows_frame(self, number: u32) -> bool {
        let Some(measure) = peek(&self.contents.measure).filter(|_| number >= FIRST_NAMED) else { return true };
        self.find_frame(number).is_some() || self.guarded(|| measure(&whole_file(number))).flatten().is_some()
    }

    fn frames_of(self, sprite: NodeId) -> Option<SpriteFrames> {
        if let Some(Shown::Sprite(frames)) = self.contents.of(sprite) { Some(frames) } else { None }
    }

    #[inline]
    pub(super) fn sprite_frame(self, node: NodeId) -> Option<Rc<SpriteFrame>> {
        if self.node_row(node).shape.get() == Shape::SpriteFrame { self.frames_of(node)?.current } else { None }
    }

    fn show_frames(self, sprite: NodeId, frames: SpriteFrames, size: Option<Vec2>) {
        let row = self.node_row(sprite);
        if let Some(size) = size {
            row.pose.set(Property::Size(size));
        }
        if let Some(anchor) = frames.current.as_ref().and_then(|frame| frame.anchor) {
            row.pose.set(Property::Anchor(anchor));
        }
        if frames.current.is_some() || row.shape.get() == Shape::SpriteFrame {
            self.show(sprite, Shown::Sprite(frames));
        }
    }

    pub(super) fn create_sprite(self, number: u32) -> Result<NodeId, Error> {
        let (current, size) = self.find_picture(number)?;
        let sprite = self.create_centered(Shape::Sprite, Vec2::ZERO)?;
        self.node_row(sprite).pose.frame.set(number);
        self.show_frames(sprite, SpriteFrames { current, unnamed: None }, size);
        Ok(sprite)
    }

    /// As in the engine, a sprite takes the size of its picture.
    #[inline(never)]
    pub(super) fn fit_to_frame(self, sprite: NodeId, number: u32) -> Result<(), Error> {
        let unnamed = self.frames_of(sprite).and_then(|frames| frames.unnamed);
        let (current, size) = match number {
            0 => (unnamed.clone(), unnamed.as_ref().map(|frame| frame.size)),
            1..FIRST_NAMED => (None, None),
            _ => self.find_picture(number)?,
        };
        if self.is_alive(sprite) {
            self.show_frames(sprite, SpriteFrames { current, unnamed }, size);
        }
        Ok(())
    }

    fn part_of_file(self, file: &str, rect: Rect) -> Result<SpriteFrame, Error> {
        let path = self.path_elsewhere(file).unwrap_or_else(|| file.into());
        if self.knows_frame(picture(&path)) { Ok(SpriteFrame::new(path, rect)) } else { Err(missing_asset(self, path)) }
    }

    pub fn create_sprite_from_rect(self, file: &str, rect: Rect) -> Result<NodeId, Error> {
        let frame = Some(Rc::new(self.part_of_file(file, rect)?));
        let sprite = self.create_centered(Shape::Sprite, rect.size)?;
        self.show_frames(sprite, SpriteFrames { current: frame.clone(), unnamed: frame }, None);
        Ok(sprite)
    }

    pub fn add_picture(self, name: &str, file: &str, rect: Rect) -> Result<(), Error> {
        self.cache_frame(picture(name), self.part_of_file(file, rect)?, FrameSource::Game);
        Ok(())
    }

    pub fn picture_size(self, name: &str) -> Result<Vec2, Error> {
        Ok(self.find_picture(picture(name))?.1.unwrap_or_default())
    }

    pub fn load_sheet(self, plist: &str) -> Result<(), Error> {
        let path = self.full_path(plist)?;
        for (name, frame) in self.ask_platform(&path, |platform| platform.read_sheet(&path))? {
            let number = picture(&name);
            // As in the engine, the first frame of a name stays.
            let is_free = |cached: &CachedFrame| cached.source == FrameSource::SearchPath;
            if self.services.frames.borrow().get(&number).is_none_or(is_free) {
                self.cache_frame(number, frame, FrameSource::Sheet(path.clone()));
            }
        }
        Ok(())
    }

    pub fn unload_sheet(self, plist: &str) -> Result<(), Error> {
        let sheet = FrameSource::Sheet(self.full_path(plist)?);
        self.services.frames.borrow_mut().retain(|_, cached| cached.source != sheet);
        Ok(())
    }
}
