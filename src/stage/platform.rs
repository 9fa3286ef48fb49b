//! What a stage asks of the program that runs it.

use std::path::Path;
use std::{fs, io};

use super::SpriteFrame;
use crate::core::game::Sound;

/// The files, saves and sound of a headless stage, which [`Stage::set_platform`](crate::Stage::set_platform) takes.
///
/// By default, files are those of the working folder, saved values last as long as the stage, and sounds are silent and
/// end at once. The stage applies the search paths, so each path here names one file.
#[allow(unused_variables)]
pub trait Platform {
    /// Whether there is a file at this path.
    fn has_file(&self, path: &str) -> bool {
        Path::new(path).is_file()
    }

    /// The whole of a file.
    fn read_file(&self, path: &str) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    /// Makes or replaces a file.
    fn write_file(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        fs::write(path, bytes)
    }

    /// The folder that the game may write to, with a `/` at its end.
    fn writable_path(&self) -> String {
        "./".into()
    }

    /// The frames of a sprite sheet, with their names. A frame that this leaves out is to the stage what a file is: a
    /// name that it gives to its [measure](crate::Stage::set_measure).
    fn read_sheet(&self, path: &str) -> io::Result<Vec<(String, SpriteFrame)>> {
        Ok(Vec::new())
    }

    /// A value that an earlier run has saved. Numbers and truth values are text, as in the engine's `UserDefault.xml`.
    fn saved(&self, key: &str) -> Option<String> {
        None
    }

    /// Saves a value, or deletes it. It need not be written before [`flush_saved`](Self::flush_saved) is called, but
    /// many games never call that.
    fn save(&self, key: &str, value: Option<&str>) {}

    /// Writes what has been saved.
    fn flush_saved(&self) -> io::Result<()> {
        Ok(())
    }

    /// Gets a sound's file ready to be played.
    fn preload_sound(&self, path: &str) -> io::Result<()> {
        Ok(())
    }

    /// Begins to play a file, at a volume from 0 to 1. `sound` stands for this playing from now on.
    fn play_sound(&self, sound: Sound, path: &str, is_looped: bool, volume: f32) -> io::Result<()> {
        Ok(())
    }

    /// Changes one sound, which may have ended, or else all.
    fn change_sound(&self, sound: Option<Sound>, change: SoundChange) {}

    /// False while it is paused, and once it has ended.
    fn is_sound_playing(&self, sound: Sound) -> bool {
        false
    }
}

/// What a game does to a sound that it has begun.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum SoundChange {
    /// Ends it.
    Stop,
    /// Holds it where it is.
    Pause,
    /// Lets it go on.
    Resume,
    /// Sets its volume, from 0 to 1.
    Volume(f32),
}

pub struct DefaultPlatform;

impl Platform for DefaultPlatform {}
