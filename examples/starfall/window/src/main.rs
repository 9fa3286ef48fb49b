//! A window for a stage: it feeds input, plays a frame and draws the list. To use it for your game, copy this package and
//! change the two lines that name `starfall`.

mod input;
mod painter;

use cocos_rs::{DrawList, Error, Stage};
use macroquad::prelude::{Conf, get_frame_time, next_frame};

use self::input::Player;
use self::painter::Painter;

fn window() -> Conf {
    Conf { window_title: "Starfall".into(), window_width: 960, window_height: 640, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() -> Result<(), Error> {
    let (stage, mut list, mut player) = (Stage::corrected(), DrawList::default(), Player::default());
    let painter = Painter::new(&stage, concat!(env!("CARGO_MANIFEST_DIR"), "/../assets"));
    starfall::register(&stage);
    stage.director().replace(stage.create_named_scene("menu")?)?;
    while !stage.director().has_ended() {
        player.feed(&stage)?;
        stage.tick(get_frame_time())?;
        stage.fill(&mut list);
        painter.draw(&list);
        next_frame().await;
    }
    Ok(())
}
