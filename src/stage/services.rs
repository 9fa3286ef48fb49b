//! The stage's FileUtils, UserDefault and AudioEngine, over the program's `Platform`.

use std::cell::{Cell, RefCell};
use std::io;
use std::path::Path;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::StageHost;
use super::arena::peek;
use super::platform::{DefaultPlatform, Platform, SoundChange};
use super::sprites::CachedFrame;
use crate::core::game::Sound;
use crate::core::plan::Error;
use crate::core::plan::failure::missing_asset;

#[derive(Default)]
pub struct Services {
    platform: Cell<Option<Rc<dyn Platform>>>,
    /// Empty until the game adds one. It then holds the root too, as an empty name.
    search_paths: RefCell<Vec<Rc<str>>>,
    /// Where each name has been found along them.
    found: RefCell<FxHashMap<Rc<str>, Rc<str>>>,
    /// What this run has saved. An empty text stands for no value.
    saved: RefCell<FxHashMap<Rc<str>, Rc<str>>>,
    latest_sound: Cell<i32>,
    /// By the number of the picture.
    pub frames: RefCell<FxHashMap<u32, CachedFrame>>,
}

/// The number that a text begins with, or else zero, as C's `atoi` and `atof` read it.
fn leading_number<T: std::str::FromStr + Default>(text: &str) -> T {
    /// Longer than any number that `%f` writes.
    const LONGEST: usize = 400;
    let text = text.trim_start();
    (1..=text.len().min(LONGEST)).rev().find_map(|end| text.get(..end)?.parse().ok()).unwrap_or_default()
}

/// Files.
impl StageHost<'_> {
    pub fn set_platform(self, platform: Rc<dyn Platform>) {
        self.services.saved.take();
        self.forget_paths();
        self.services.platform.set(Some(platform));
    }

    fn with_platform<T>(self, call: impl FnOnce(&dyn Platform) -> T) -> Result<T, Error> {
        let platform = peek(&self.services.platform);
        self.guarded(|| call(platform.as_deref().unwrap_or(&DefaultPlatform))).ok_or(Error::Failed)
    }

    /// An error names `subject` and the platform's cause.
    pub(super) fn ask_platform<T>(
        self,
        subject: &str,
        call: impl FnOnce(&dyn Platform) -> io::Result<T>,
    ) -> Result<T, Error> {
        self.with_platform(call)?.map_err(|cause| format!("{subject}: {cause}").into())
    }

    fn forget_paths(self) {
        self.services.found.take();
        self.forget_searched_frames();
    }

    pub fn add_search_path(self, folder: &str, is_first: bool) -> Result<(), Error> {
        self.forget_paths();
        let mut paths = self.services.search_paths.borrow_mut();
        if paths.is_empty() {
            paths.push("".into());
        }
        let folder: Rc<str> =
            if folder.is_empty() || folder.ends_with('/') { folder.into() } else { format!("{folder}/").into() };
        if is_first {
            paths.retain(|other| *other != folder);
            paths.insert(0, folder);
        } else if !paths.contains(&folder) {
            paths.push(folder);
        }
        Ok(())
    }

    fn find_file(self, name: &str) -> Option<Rc<str>> {
        if let Some(path) = self.services.found.borrow().get(name) {
            return Some(path.clone());
        }
        let exists = |path: &Rc<str>| self.with_platform(|platform| platform.has_file(path)) == Ok(true);
        let folders = self.services.search_paths.borrow().clone();
        if folders.is_empty() || Path::new(name).has_root() {
            return Some(name.into()).filter(exists);
        }
        let path = folders.iter().map(|folder| format!("{folder}{name}").into()).find(exists)?;
        self.services.found.borrow_mut().insert(name.into(), path.clone());
        Some(path)
    }

    pub(super) fn full_path(self, name: &str) -> Result<Rc<str>, Error> {
        self.find_file(name).ok_or_else(|| missing_asset(self, name.into()))
    }

    /// The path of a file that a search path leads to. A game that has none pays for no search.
    pub(super) fn path_elsewhere(self, name: &str) -> Option<Rc<str>> {
        if self.services.search_paths.borrow().is_empty() {
            return None;
        }
        self.find_file(name).filter(|path| **path != *name)
    }

    pub fn has_file(self, name: &str) -> Result<bool, Error> {
        Ok(self.find_file(name).is_some())
    }

    pub fn read_file(self, name: &str) -> Result<Vec<u8>, Error> {
        let path = self.full_path(name)?;
        self.ask_platform(&path, |platform| platform.read_file(&path))
    }

    pub fn write_file(self, path: &str, bytes: &[u8]) -> Result<(), Error> {
        self.ask_platform(path, |platform| platform.write_file(path, bytes))
    }

    pub fn writable_path(self) -> Result<String, Error> {
        self.with_platform(|platform| platform.writable_path())
    }
}

/// Saved values, in the text that the engine writes on Windows and Linux. As there, an empty text is no value.
impl StageHost<'_> {
    fn read_saved<T>(self, key: &str, default: T, parse: impl FnOnce(&str) -> T) -> Result<T, Error> {
        let recent = self.services.saved.borrow().get(key).cloned();
        let text = match recent {
            Some(text) => text,
            None => self.with_platform(|platform| platform.saved(key))?.unwrap_or_default().into(),
        };
        Ok(if text.is_empty() { default } else { parse(&text) })
    }

    fn write_saved(self, key: &str, value: Option<&str>) -> Result<(), Error> {
        self.services.saved.borrow_mut().insert(key.into(), value.unwrap_or_default().into());
        self.with_platform(|platform| platform.save(key, value))
    }

    pub fn saved_bool(self, key: &str, default: bool) -> Result<bool, Error> {
        self.read_saved(key, default, |text| text == "true")
    }

    pub fn saved_int(self, key: &str, default: i32) -> Result<i32, Error> {
        self.read_saved(key, default, |text| leading_number::<i64>(text) as i32)
    }

    pub fn saved_float(self, key: &str, default: f32) -> Result<f32, Error> {
        Ok(self.saved_double(key, default.into())? as f32)
    }

    pub fn saved_double(self, key: &str, default: f64) -> Result<f64, Error> {
        self.read_saved(key, default, leading_number)
    }

    pub fn saved_text(self, key: &str, default: &str) -> Result<String, Error> {
        self.read_saved(key, default.into(), str::to_owned)
    }

    pub fn save_bool(self, key: &str, value: bool) -> Result<(), Error> {
        self.save_text(key, &value.to_string())
    }

    pub fn save_int(self, key: &str, value: i32) -> Result<(), Error> {
        self.save_text(key, &value.to_string())
    }

    pub fn save_float(self, key: &str, value: f32) -> Result<(), Error> {
        self.save_double(key, value.into())
    }

    pub fn save_double(self, key: &str, value: f64) -> Result<(), Error> {
        self.save_text(key, &format!("{value:.6}"))
    }

    pub fn save_text(self, key: &str, value: &str) -> Result<(), Error> {
        self.write_saved(key, Some(value))
    }

    pub fn delete_saved(self, key: &str) -> Result<(), Error> {
        self.write_saved(key, None)
    }

    pub fn flush_saved(self) -> Result<(), Error> {
        self.ask_platform("the saved values", |platform| platform.flush_saved())
    }
}

/// Sound.
impl StageHost<'_> {
    pub fn preload_sound(self, file: &str) -> Result<(), Error> {
        let path = self.full_path(file)?;
        self.ask_platform(&path, |platform| platform.preload_sound(&path))
    }

    pub fn play_sound(self, file: &str, is_looped: bool, volume: f32) -> Result<Sound, Error> {
        let (path, latest) = (self.full_path(file)?, &self.services.latest_sound);
        let sound = Sound(latest.replace(latest.get().wrapping_add(1)));
        self.ask_platform(&path, |platform| platform.play_sound(sound, &path, is_looped, volume))?;
        Ok(sound)
    }

    pub fn is_sound_playing(self, sound: Sound) -> Result<bool, Error> {
        self.with_platform(|platform| platform.is_sound_playing(sound))
    }

    fn change_sound(self, sound: Option<Sound>, change: SoundChange) -> Result<(), Error> {
        self.with_platform(|platform| platform.change_sound(sound, change))
    }

    pub fn stop_sound(self, sound: Sound) -> Result<(), Error> {
        self.change_sound(Some(sound), SoundChange::Stop)
    }

    pub fn pause_sound(self, sound: Sound) -> Result<(), Error> {
        self.change_sound(Some(sound), SoundChange::Pause)
    }

    pub fn resume_sound(self, sound: Sound) -> Result<(), Error> {
        self.change_sound(Some(sound), SoundChange::Resume)
    }

    pub fn set_sound_volume(self, sound: Sound, volume: f32) -> Result<(), Error> {
        self.change_sound(Some(sound), SoundChange::Volume(volume))
    }

    pub fn stop_sounds(self) -> Result<(), Error> {
        self.change_sound(None, SoundChange::Stop)
    }

    pub fn pause_sounds(self) -> Result<(), Error> {
        self.change_sound(None, SoundChange::Pause)
    }

    pub fn resume_sounds(self) -> Result<(), Error> {
        self.change_sound(None, SoundChange::Resume)
    }
}
