//! A window for a cocos-rs [`Stage`], on the desktop and the web. It draws what the stage lists, feeds it input, plays
//! its sounds and keeps its saves, from the files that the game had in cocos2d-x.
//!
//! ```no_run
//! use cocos_rs_window::{Assets, Policy, Window};
//!
//! Window::new("My Game", Assets::folder("Resources")).design_resolution((480.0, 320.0), Policy::ShowAll).run(|stage| {
//!     let hero = stage.create_sprite("hero.png")?.set_position((240.0, 160.0));
//!     stage.add_node()?.append(hero).map(drop)
//! })?;
//! # Ok::<(), cocos_rs::Error>(())
//! ```

#![warn(missing_docs)]

mod assets;
mod frames;
mod images;
mod input;
mod mesh;
mod painter;
mod resources;
mod saves;
mod sheet;
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs", allow(unsafe_code))]
mod system;
#[cfg(test)]
mod tests;
mod text;
mod view;

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use cocos_rs::{Error, Stage, Vec2};
#[doc(hidden)]
pub use include_dir;
use miniquad::conf::{Conf, WebGLVersion};

pub use self::assets::Assets;
use self::frames::FrameLoop;
use self::resources::Resources;
pub use self::view::Policy;

/// The custom event that a stage gets once its window has another size. The engine has the same name for it.
pub const RESIZED: &str = "glview_window_resized";

/// The settings of a window, which [`run`](Self::run) opens.
#[must_use]
pub struct Window {
    title: String,
    assets: Assets,
    size: Vec2,
    is_fullscreen: bool,
    design: Option<(Vec2, Policy)>,
    content_scale: f32,
    frame_rate: f32,
    system_font: Option<String>,
    program_name: Option<String>,
    bundle_id: Option<String>,
    writable_folder: Option<PathBuf>,
}

impl Window {
    /// A window of 960 by 640 that the player can resize.
    pub fn new(title: &str, assets: Assets) -> Self {
        Self {
            title: title.into(),
            assets,
            size: Vec2::new(960.0, 640.0),
            is_fullscreen: false,
            design: None,
            content_scale: 1.0,
            frame_rate: 60.0,
            system_font: None,
            program_name: None,
            bundle_id: None,
            writable_folder: None,
        }
    }

    /// The size at which it opens on the desktop. On the web it fills its canvas.
    pub fn size(self, size: impl Into<Vec2>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// Whether it opens over the whole screen, on the desktop.
    pub fn fullscreen(self, is_fullscreen: bool) -> Self {
        Self { is_fullscreen, ..self }
    }

    /// The size in points that the game is laid out for, and how that fits a window of another shape. By default, that is
    /// the [`size`](Self::size) with [`Policy::ShowAll`].
    pub fn design_resolution(self, size: impl Into<Vec2>, policy: Policy) -> Self {
        Self { design: Some((size.into(), policy)), ..self }
    }

    /// How many pixels of a picture or a font make one point: the engine's content scale factor. It starts at 1.
    pub fn content_scale(self, content_scale: f32) -> Self {
        Self { content_scale, ..self }
    }

    /// The most frames that are played in a second, on a display of any rate. It starts at 60.
    pub fn frame_rate(self, frame_rate: f32) -> Self {
        Self { frame_rate, ..self }
    }

    /// A font's file among the assets that stands for every system font, so that text is the same on every machine.
    pub fn system_font(self, file: &str) -> Self {
        Self { system_font: Some(file.into()), ..self }
    }

    /// The name of the game's executable, without `.exe`, when it ran on the engine. The engine names the folder of the
    /// saves after it. By default it is this program's name, and on the web the title.
    pub fn program_name(self, name: &str) -> Self {
        Self { program_name: Some(name.into()), ..self }
    }

    /// The game's bundle identifier on macOS, where the engine saves to the preferences of that name. They are read until
    /// the window has saves of its own.
    pub fn bundle_id(self, id: &str) -> Self {
        Self { bundle_id: Some(id.into()), ..self }
    }

    /// The folder for saves and the game's own files, in place of the one that the engine chooses.
    pub fn writable_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { writable_folder: Some(folder.into()), ..self }
    }

    fn design(&self) -> (Vec2, Policy) {
        self.design.unwrap_or((self.size, Policy::ShowAll))
    }

    fn check(&self) -> Result<(), Error> {
        let numbers = [
            ("size", self.size),
            ("design_resolution", self.design().0),
            ("content_scale", Vec2::splat(self.content_scale)),
            ("frame_rate", Vec2::splat(self.frame_rate)),
        ];
        match numbers.into_iter().find(|(_, number)| !number.is_finite() || number.min_element() <= 0.0) {
            Some((call, _)) => Err(Error::BadInput { call, rule: "every number must be finite and above 0" }),
            None => Ok(self.assets.check()?),
        }
    }

    /// Gives a stage of your own these assets and saves, and opens no window. In a test of a game, sprites and labels then
    /// have their real sizes. The stage is silent, and what it saves is written only by `flush_saved`.
    pub fn equip(self, stage: &Stage) -> Result<(), Error> {
        self.check()?;
        stage.set_window_size(self.design().0)?;
        Resources::new(self, None).equip(stage);
        Ok(())
    }

    /// Opens the window, calls `start` to make the first scene, and plays frames until the player closes the window or the
    /// Director ends. On the web it returns once `start` has, and the page plays the frames.
    pub fn run(self, start: impl FnOnce(&Stage) -> Result<(), Error> + 'static) -> Result<(), Error> {
        system::prepare();
        self.check().inspect_err(system::show_failure)?;
        let mut conf = Conf {
            window_title: self.title.clone(),
            window_width: self.size.x.ceil() as i32,
            window_height: self.size.y.ceil() as i32,
            fullscreen: self.is_fullscreen && cfg!(not(target_family = "wasm")),
            high_dpi: true,
            icon: None,
            ..Conf::default()
        };
        // WebGL 1 has no 32-bit indices.
        conf.platform.webgl_version = WebGLVersion::WebGL2;
        let failure = Rc::new(Cell::new(None));
        let shared = failure.clone();
        miniquad::start(conf, move || Box::new(FrameLoop::begin(self, start, shared)));
        failure.take().map_or(Ok(()), Err)
    }
}

/// An error for a file that is not what it should be.
fn invalid(cause: impl ToString) -> std::io::Error {
    std::io::Error::new(std::io::ErrorKind::InvalidData, cause.to_string())
}
