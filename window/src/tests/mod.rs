//! A game's files in a temporary folder, on a stage, as far as the triangles that a window would draw. Expected sizes and
//! places are those that cocos2d-x 4.0 gives.

mod pictures;
mod saves;
mod screen;
mod sound;
mod text;

use std::fs;
use std::rc::Rc;

use cocos_rs::{DrawList, Node, Stage, Vec2};
use tempfile::TempDir;

use crate::mesh::Mesh;
use crate::resources::Resources;
use crate::system::Speaker;
use crate::view::View;
use crate::{Assets, Policy, Window};

struct Game {
    folder: TempDir,
    stage: Stage,
    root: Node,
    resources: Rc<Resources>,
}

fn png(side: u32, color: png::ColorType, pixel: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(color);
    encoder.write_header().unwrap().write_image_data(&pixel.repeat((side * side) as usize)).unwrap();
    file
}

impl Game {
    /// It has `art/page.png`, of 64 by 64 pixels.
    fn new() -> Self {
        Self::with(|window| window, None)
    }

    fn with(set: impl FnOnce(Window) -> Window, speaker: Option<Speaker>) -> Self {
        let (folder, stage) = (TempDir::new().unwrap(), Stage::new());
        let window = set(Window::new("test", Assets::folder(folder.path())).writable_folder(folder.path().join("own")));
        let (resources, root) = (Resources::new(window, speaker).equip(&stage), stage.add_node().unwrap());
        let game = Self { folder, stage, root, resources };
        fs::create_dir(game.folder.path().join("art")).unwrap();
        game.write("art/page.png", png(64, png::ColorType::Rgba, &[255; 4]));
        game
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.folder.path().join(name), contents).unwrap();
    }

    fn mesh(&self) -> Mesh {
        let (mut list, mut mesh, size) = (DrawList::default(), Mesh::default(), self.stage.window_size());
        self.stage.fill(&mut list);
        mesh.fill(&list, &self.resources, &View::new(size, (size, Policy::ShowAll)));
        mesh
    }

    /// Each vertex of a node alone: its x and y in the node's own space, and then in `art/page.png`.
    fn corners(&self, node: Node) -> Vec<[f32; 4]> {
        self.root.append(node.set_anchor(Vec2::ZERO)).unwrap();
        let vertices = self.mesh().vertices;
        node.remove();
        vertices
            .iter()
            .map(|it| [it.position[0], it.position[1], it.place_in_texture[0] * 64.0, it.place_in_texture[1] * 64.0])
            .collect()
    }
}

/// A text as editors save it on each system.
fn as_saved(text: &str) -> [String; 4] {
    [text.into(), text.replace('\n', "\r\n"), text.replace('\n', "\r"), format!("\u{FEFF}{text}")]
}

#[test]
fn bad_settings_are_refused() {
    let equip = |window: Window| window.equip(&Stage::new()).unwrap_err().to_string();
    assert!(equip(Window::new("", Assets::folder("/no/such/folder"))).contains("no folder of assets"));
    assert!(equip(Window::new("", Assets::folder("/")).content_scale(0.0)).starts_with("content_scale"));
    assert!(equip(Window::new("", Assets::folder("/")).size((f32::NAN, 1.0))).starts_with("size"));
}

#[test]
fn embedded_files_are_found_as_a_folders_are() {
    for assets in
        [crate::embed!("$CARGO_MANIFEST_DIR/web"), Assets::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/web"))]
    {
        assert!(assets.has("./other\\..//index.html") && !assets.has("other.html") && !assets.has(""));
        assert!(assets.read("index.html").unwrap().starts_with(b"<!DOCTYPE"));
        assert_eq!(assets.read("other.html").unwrap_err().kind(), std::io::ErrorKind::NotFound);
    }
}

#[test]
fn a_game_reads_what_it_has_written() {
    let game = Game::new();
    game.stage.write_file(&(game.stage.writable_path() + "levels/1.txt"), b"done").unwrap();
    game.stage.add_search_path(&game.stage.writable_path(), true);
    assert_eq!(game.stage.read_file("levels/1.txt").unwrap(), b"done");
}
