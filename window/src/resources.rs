//! What the stage asks for: files, sheets, saves, sound, and the sizes of pictures and texts.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;

use cocos_rs::{Content, Label, Platform, Sound, SoundChange, SpriteFrame, Stage, Vec2, picture, picture_name};

use crate::assets::Assets;
use crate::images::Texture;
use crate::saves::{self, Saves};
use crate::system::{self, Speaker};
use crate::text::{Fonts, Text};
use crate::{Window, sheet};

/// A game's files, and the pictures among them that it has used.
pub struct Files {
    pub assets: Assets,
    pub content_scale: f32,
    /// By the number of the picture.
    textures: RefCell<HashMap<u32, Rc<Texture>>>,
}

impl Files {
    /// An error names the file.
    pub fn texture(&self, number: u32) -> io::Result<Rc<Texture>> {
        if let Some(texture) = self.textures.borrow().get(&number) {
            return Ok(texture.clone());
        }
        let path = picture_name(number).ok_or(io::ErrorKind::NotFound)?;
        let decoded = self.assets.read(&path).and_then(|file| Texture::decode(&file));
        let texture = Rc::new(decoded.map_err(|cause| naming(&path, cause))?);
        self.textures.borrow_mut().insert(number, texture.clone());
        Ok(texture)
    }
}

pub fn naming(path: &str, cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("{path}: {cause}"))
}

/// The stage logs the name of what it could not have, and this the cause if there is more to it.
fn logged<T>(outcome: io::Result<T>) -> Option<T> {
    if let Err(cause) = &outcome
        && cause.kind() != io::ErrorKind::NotFound
    {
        system::log(&format!("cocos-rs: {cause}"));
    }
    outcome.ok()
}

pub struct Resources {
    pub files: Files,
    pub fonts: RefCell<Fonts>,
    writable_folder: PathBuf,
    saves: RefCell<Saves>,
    has_failed_to_save: Cell<bool>,
    speaker: Option<RefCell<Speaker>>,
}

impl Resources {
    pub fn new(window: Window, speaker: Option<Speaker>) -> Self {
        let name = window.program_name.or_else(system::program_name).unwrap_or(window.title);
        let own_folder = window.writable_folder.clone().unwrap_or_else(|| system::own_folder(&name));
        let preferences = window.bundle_id.and_then(|id| system::preferences(&id));
        Self {
            files: Files { assets: window.assets, content_scale: window.content_scale, textures: RefCell::default() },
            fonts: RefCell::new(Fonts::new(window.system_font)),
            saves: RefCell::new(Saves::open(own_folder.join(saves::FILE_NAME), preferences)),
            writable_folder: window.writable_folder.or_else(system::shared_folder).unwrap_or(own_folder),
            has_failed_to_save: Cell::new(false),
            speaker: speaker.map(RefCell::new),
        }
    }

    pub fn equip(self, stage: &Stage) -> Rc<Self> {
        let resources = Rc::new(self);
        let measurer = resources.clone();
        stage.set_platform(resources.clone());
        stage.set_measure(move |content| measurer.measure(content));
        resources
    }

    fn measure(&self, content: &Content) -> Option<Vec2> {
        match content {
            Content::Sprite { frame, .. } => Some(logged(self.files.texture(*frame))?.size / self.files.content_scale),
            Content::Label(label) => Some(logged(self.text(label))?.size),
            _ => None,
        }
    }

    pub fn text(&self, label: &Rc<Label>) -> io::Result<Rc<Text>> {
        self.fonts.borrow_mut().text(label, &self.files)
    }

    /// Writes the saves if they have changed, and says whether it has tried. Failures in a row are logged once.
    pub fn write_saves(&self) -> bool {
        let outcome = self.saves.borrow_mut().flush();
        if let (false, Err(cause)) = (self.has_failed_to_save.replace(outcome.is_err()), &outcome) {
            system::log(&format!("cocos-rs: the saved values cannot be written: {cause}"));
        }
        outcome.unwrap_or(true)
    }

    pub fn close(&self) {
        self.write_saves();
        self.change_sound(None, SoundChange::Stop);
    }
}

impl Platform for Resources {
    fn has_file(&self, path: &str) -> bool {
        self.files.assets.has(path)
    }

    fn read_file(&self, path: &str) -> io::Result<Vec<u8>> {
        self.files.assets.read(path).map(Into::into)
    }

    fn write_file(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        system::write(path.as_ref(), bytes)
    }

    fn writable_path(&self) -> String {
        // A relative path would be taken for that of an asset.
        let folder = std::path::absolute(&self.writable_folder).unwrap_or_else(|_| self.writable_folder.clone());
        format!("{}/", folder.to_string_lossy().trim_end_matches('/'))
    }

    fn read_sheet(&self, path: &str) -> io::Result<Vec<(String, SpriteFrame)>> {
        let sheet = sheet::read(path, &self.files.assets.read(path)?, self.files.content_scale)?;
        self.files.texture(picture(&sheet.file))?;
        Ok(sheet.frames)
    }

    fn saved(&self, key: &str) -> Option<String> {
        self.saves.borrow().get(key)
    }

    fn save(&self, key: &str, value: Option<&str>) {
        self.saves.borrow_mut().set(key, value);
    }

    fn flush_saved(&self) -> io::Result<()> {
        self.saves.borrow_mut().flush().map(drop)
    }

    fn preload_sound(&self, path: &str) -> io::Result<()> {
        match &self.speaker {
            Some(speaker) if !speaker.borrow().has(path) => {
                speaker.borrow_mut().load(path, &self.files.assets.read(path)?)
            }
            _ => Ok(()),
        }
    }

    fn play_sound(&self, sound: Sound, path: &str, is_looped: bool, volume: f32) -> io::Result<()> {
        self.preload_sound(path)?;
        self.speaker.as_ref().map_or(Ok(()), |speaker| speaker.borrow_mut().play(sound, path, is_looped, volume))
    }

    fn change_sound(&self, sound: Option<Sound>, change: SoundChange) {
        if let Some(speaker) = &self.speaker {
            speaker.borrow_mut().change(sound, change);
        }
    }

    fn is_sound_playing(&self, sound: Sound) -> bool {
        self.speaker.as_ref().is_some_and(|speaker| speaker.borrow().is_playing(sound))
    }
}
