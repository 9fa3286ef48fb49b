//! The browser: the clock, storage and sound, through `web/window.js`. `desktop.rs` has the same items.

use std::collections::HashMap;
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use cocos_rs::{Error, Sound, SoundChange};

use crate::text::Face;

/// Bytes that the page reads during a call. It takes their address and length from this struct.
#[repr(C)]
struct Lent<'a>(*const u8, usize, PhantomData<&'a [u8]>);

fn lend(bytes: &(impl AsRef<[u8]> + ?Sized)) -> Lent<'_> {
    Lent(bytes.as_ref().as_ptr(), bytes.as_ref().len(), PhantomData)
}

fn key(path: &Path) -> Lent<'_> {
    lend(path.as_os_str().as_encoded_bytes())
}

// SAFETY: window.js defines these with the same parameters, and the safe ones only read what they are lent.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn ccrs_web_log(line: &Lent);
    safe fn ccrs_web_fail(cause: &Lent);
    safe fn ccrs_web_now() -> f64;
    /// -1 if there is no such file.
    safe fn ccrs_web_file_size(path: &Lent) -> i32;
    /// Writes at most `size` bytes.
    fn ccrs_web_read(path: &Lent, into: *mut u8, size: usize);
    safe fn ccrs_web_write(path: &Lent, bytes: &Lent) -> bool;
    safe fn ccrs_web_load_sound(path: &Lent, file: &Lent) -> u32;
    safe fn ccrs_web_play(file: u32, is_looped: bool, volume: f32) -> u32;
    safe fn ccrs_web_stop(playing: u32);
    safe fn ccrs_web_set_paused(playing: u32, is_paused: bool);
    safe fn ccrs_web_set_volume(playing: u32, volume: f32);
    /// `ENDED`, `PLAYING`, or 2 while it is paused.
    safe fn ccrs_web_state(playing: u32) -> u32;
}

const ENDED: u32 = 0;
const PLAYING: u32 = 1;

/// A panic cannot be caught here, and ends the game.
pub fn prepare() {
    std::panic::set_hook(Box::new(|panic| ccrs_web_fail(&lend(&panic.to_string()))));
}

pub fn log(line: &str) {
    ccrs_web_log(&lend(line));
}

pub fn show_failure(error: &Error) {
    ccrs_web_fail(&lend(&error.to_string()));
}

pub fn now() -> f64 {
    ccrs_web_now()
}

/// A page cannot wait. Its frames that come too early are left out.
pub fn wait_until(_: f64) {}

pub fn program_name() -> Option<String> {
    None
}

pub fn own_folder(program: &str) -> PathBuf {
    Path::new("/").join(program)
}

pub fn shared_folder() -> Option<PathBuf> {
    None
}

pub fn preferences(_: &str) -> Option<PathBuf> {
    None
}

pub fn exists(path: &Path) -> bool {
    ccrs_web_file_size(&key(path)) >= 0
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(ccrs_web_file_size(&key(path))).or(Err(io::ErrorKind::NotFound))?];
    // SAFETY: the vector has that many bytes.
    unsafe { ccrs_web_read(&key(path), bytes.as_mut_ptr(), bytes.len()) };
    Ok(bytes)
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if ccrs_web_write(&key(path), &lend(bytes)) {
        return Ok(());
    }
    Err(io::Error::other("the browser's storage is full or turned off"))
}

/// A page cannot read any.
#[derive(Default)]
pub struct SystemFonts {}

impl SystemFonts {
    pub fn named(&mut self, _: &str) -> Option<Face> {
        None
    }

    pub fn with_letter(&mut self, _: char) -> Option<Face> {
        None
    }
}

/// The page's numbers of files and of playings.
#[derive(Default)]
pub struct Speaker {
    files: HashMap<String, u32>,
    playings: HashMap<Sound, u32>,
}

impl Speaker {
    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// The browser decodes it later, and the page logs a failure.
    pub fn load(&mut self, path: &str, file: &[u8]) -> io::Result<()> {
        self.files.insert(path.into(), ccrs_web_load_sound(&lend(path), &lend(file)));
        Ok(())
    }

    pub fn play(&mut self, sound: Sound, path: &str, is_looped: bool, volume: f32) -> io::Result<()> {
        self.playings.retain(|_, playing| ccrs_web_state(*playing) != ENDED);
        self.playings.insert(sound, ccrs_web_play(self.files[path], is_looped, volume));
        Ok(())
    }

    pub fn change(&mut self, sound: Option<Sound>, change: SoundChange) {
        for (_, &playing) in self.playings.iter().filter(|(own, _)| sound.is_none_or(|sound| sound == **own)) {
            match change {
                SoundChange::Stop => ccrs_web_stop(playing),
                SoundChange::Pause => ccrs_web_set_paused(playing, true),
                SoundChange::Resume => ccrs_web_set_paused(playing, false),
                SoundChange::Volume(volume) => ccrs_web_set_volume(playing, volume),
                _ => {}
            }
        }
    }

    pub fn is_playing(&self, sound: Sound) -> bool {
        self.playings.get(&sound).is_some_and(|&playing| ccrs_web_state(playing) == PLAYING)
    }
}
