//! Windows, macOS and Linux: the clock, files, system fonts and sound. `web.rs` has the same items.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use cocos_rs::{Error, Sound, SoundChange};
use fontdb::{Database, Family, ID, Query};
use rodio::mixer::Mixer;
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Player};

use crate::invalid;
use crate::text::Face;

pub fn prepare() {}

pub fn log(line: &str) {
    eprintln!("{line}");
}

/// `run` returns the error, except on macOS, where the program ends with its window.
pub fn show_failure(error: &Error) {
    if cfg!(target_os = "macos") {
        log(&format!("cocos-rs: {error}"));
    }
}

/// In seconds.
pub fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub fn wait_until(time: f64) {
    std::thread::sleep(Duration::try_from_secs_f64(time - now()).unwrap_or_default());
}

pub fn program_name() -> Option<String> {
    let program = std::env::current_exe().ok()?;
    Some(if cfg!(windows) { program.file_stem() } else { program.file_name() }?.to_string_lossy().into())
}

/// On Windows and Linux, the engine's writable path.
pub fn own_folder(program: &str) -> PathBuf {
    dirs::config_local_dir().unwrap_or_default().join(program)
}

/// On macOS, the engine's writable path.
pub fn shared_folder() -> Option<PathBuf> {
    dirs::document_dir().filter(|_| cfg!(target_os = "macos"))
}

pub fn preferences(bundle_id: &str) -> Option<PathBuf> {
    Some(dirs::preference_dir().filter(|_| cfg!(target_os = "macos"))?.join(format!("{bundle_id}.plist")))
}

pub fn exists(path: &Path) -> bool {
    path.is_file()
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

/// A crash or a full disk leaves the old file whole.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}

/// The installed fonts, which are listed when the first is wanted.
#[derive(Default)]
pub struct SystemFonts {
    database: OnceCell<Database>,
    faces: HashMap<ID, Option<Face>>,
}

impl SystemFonts {
    fn find(&mut self, choose: impl FnOnce(&Database) -> Option<ID>) -> Option<Face> {
        let database = self.database.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let id = choose(database)?;
        let load = || database.with_face_data(id, |file, index| Face::new(file.to_vec().into(), index).ok())?;
        self.faces.entry(id).or_insert_with(load).clone()
    }

    /// That family, or else a plain one.
    pub fn named(&mut self, name: &str) -> Option<Face> {
        self.find(|database| {
            let own = database.faces().find(|face| face.post_script_name.eq_ignore_ascii_case(name));
            let families = [name, "Arial", "Helvetica", "Liberation Sans", "DejaVu Sans"].map(Family::Name);
            own.map(|face| face.id).or_else(|| database.query(&Query { families: &families, ..Query::default() }))
        })
    }

    pub fn with_letter(&mut self, letter: char) -> Option<Face> {
        let loaded = self.faces.values().flatten().find(|face| face.has(letter)).cloned();
        loaded.or_else(|| {
            self.find(|database| {
                let has_it = |&id: &ID| database.with_face_data(id, |file, index| Face::file_has(file, index, letter));
                database.faces().map(|face| face.id).find(|id| has_it(id) == Some(true))
            })
        })
    }
}

#[derive(Default)]
pub struct Speaker {
    /// Opened for the first sound. Without one, the game goes on in silence.
    output: OnceCell<Option<(Mixer, Option<MixerDeviceSink>)>>,
    /// They are decoded as they play, so music takes no more memory than its file.
    files: HashMap<String, Arc<[u8]>>,
    players: HashMap<Sound, Player>,
}

fn open_device() -> Option<(Mixer, Option<MixerDeviceSink>)> {
    let opened = DeviceSinkBuilder::open_default_sink();
    let mut device = opened.inspect_err(|cause| log(&format!("cocos-rs: there will be no sound: {cause}"))).ok()?;
    device.log_on_drop(false);
    Some((device.mixer().clone(), Some(device)))
}

impl Speaker {
    #[cfg(test)]
    pub fn into_mixer(mixer: Mixer) -> Self {
        Self { output: Some((mixer, None)).into(), ..Self::default() }
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    pub fn load(&mut self, path: &str, file: &[u8]) -> io::Result<()> {
        let file = Arc::<[u8]>::from(file);
        let decoder = Decoder::new(Cursor::new(file.clone()));
        decoder
            .map_err(|cause| invalid(format!("it is not a WAV, MP3 or Ogg Vorbis file that can be played: {cause}")))?;
        self.files.insert(path.into(), file);
        Ok(())
    }

    /// The file has been loaded.
    pub fn play(&mut self, sound: Sound, path: &str, is_looped: bool, volume: f32) -> io::Result<()> {
        let Some((mixer, _)) = self.output.get_or_init(open_device) else { return Ok(()) };
        let ((player, queue), file) = (Player::new(), Cursor::new(self.files[path].clone()));
        player.set_volume(volume);
        if is_looped {
            player.append(Decoder::new_looped(file).map_err(invalid)?);
        } else {
            player.append(Decoder::new(file).map_err(invalid)?);
        }
        // The mixer would take an empty queue's rate for that of the sound's beginning.
        mixer.add(queue);
        self.players.retain(|_, player| !player.empty());
        self.players.insert(sound, player);
        Ok(())
    }

    pub fn change(&mut self, sound: Option<Sound>, change: SoundChange) {
        self.players.retain(|&own, player| {
            match change {
                _ if sound.is_some_and(|sound| sound != own) => {}
                // Dropping a player stops it.
                SoundChange::Stop => return false,
                SoundChange::Pause => player.pause(),
                SoundChange::Resume => player.play(),
                SoundChange::Volume(volume) => player.set_volume(volume),
                _ => {}
            }
            true
        });
    }

    pub fn is_playing(&self, sound: Sound) -> bool {
        self.players.get(&sound).is_some_and(|player| !player.empty() && !player.is_paused())
    }
}
