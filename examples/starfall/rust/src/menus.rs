//! The title, the pause popup and the end of a game.

use cocos_rs::game::*;

pub fn backdrop(scene: Node) -> Result<Node, Error> {
    let sky = scene.stage().create_color_layer([24, 28, 64], scene.size())?;
    scene.append(sky.set_name("sky").set_z_order(-1))
}

pub fn label(parent: Node, name: &str, text: &str, size: f32, at: (f32, f32)) -> Result<Node, Error> {
    parent.append(parent.stage().create_label(text, "", size)?.set_name(name).set_position(at))
}

pub fn button(
    parent: Node,
    text: &str,
    at: (f32, f32),
    press: impl Fn() -> Result<(), Error> + 'static,
) -> Result<Node, Error> {
    let button = parent.stage().create_color_layer([70, 110, 200], (100.0, 32.0))?.set_name(text).set_position(at);
    label(button, "caption", text, 20.0, (50.0, 16.0))?;
    button.on_touch(move |button, touch| {
        let is_over = button.contains(touch.position);
        button.set_scale(if is_over && touch.phase != Phase::Ended { 1.1 } else { 1.0 });
        if is_over && touch.phase == Phase::Ended {
            press()?;
        }
        Ok(is_over)
    })?;
    parent.append(button)
}

/// The scene may be Rust's or C++'s.
fn open(stage: &Stage, name: &str) -> Result<(), Error> {
    stage.director().replace_with(stage.create_named_scene(name)?, &Transition::fade(0.5, [0, 0, 0]))
}

pub fn title(scene: Node) -> Result<Node, Error> {
    backdrop(scene)?;
    let title = label(scene, "title", "Starfall", 48.0, (240.0, 210.0))?.set_color([255, 214, 80]);
    title.run(move_by(0.8, (0.0, 12.0)).ease(Curve::SineInOut).there_and_back().forever())?;
    button(scene, "Play", (190.0, 100.0), move || open(scene.stage(), "play"))
}

pub fn pause(scene: Node, field: Node) -> Result<(), Error> {
    if scene.child_by_name("popup").is_some() {
        return Ok(());
    }
    field.pause_tree();
    let shade = scene.stage().create_color_layer([0, 0, 0], scene.size())?;
    let popup = scene.append(shade.set_name("popup").set_z_order(10).set_opacity(0))?;
    popup.run(fade_to(0.2, 170))?;
    popup.on_touch(|_, _| Ok(true))?;
    let heading = label(popup, "heading", "Paused", 36.0, (240.0, 220.0))?.set_scale(0.0);
    heading.run(scale_to(0.3, 1.0).ease(Curve::BackOut))?;
    button(popup, "Resume", (190.0, 140.0), move || {
        field.resume_tree();
        popup.run(remove_self()).map(drop)
    })?;
    button(popup, "Quit", (190.0, 90.0), move || open(scene.stage(), "menu")).map(drop)
}

/// In the engine, the last scene has stayed in C++.
#[cfg(feature = "attached")]
pub fn game_over(_: &Stage, score: u32) {
    crate::bridge::cpp::game_over(score);
}

#[cfg(not(feature = "attached"))]
pub fn game_over(stage: &'static Stage, score: u32) -> Result<(), Error> {
    let scene = stage.create_scene()?;
    backdrop(scene)?;
    label(scene, "heading", "Game over", 40.0, (240.0, 230.0))?;
    label(scene, "score", &format!("Stars: {score}"), 24.0, (240.0, 180.0))?;
    button(scene, "Again", (130.0, 100.0), move || open(stage, "play"))?;
    button(scene, "Menu", (250.0, 100.0), move || open(stage, "menu"))?;
    stage.director().replace_with(scene, &Transition::new(Style::FlipX, 0.8))
}
