//! Starfall with no engine, in a window or on a web page.

use cocos_rs::Error;
use cocos_rs_window::{Policy, Window, embed};

fn main() -> Result<(), Error> {
    Window::new("Starfall", embed!("$CARGO_MANIFEST_DIR/../assets"))
        .design_resolution((480.0, 320.0), Policy::ShowAll)
        .program_name("starfall")
        .run(|stage| {
            starfall::register(stage);
            stage.director().replace(stage.create_named_scene("menu")?)
        })
}
