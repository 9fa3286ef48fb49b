//! Plays session.txt, from standard input, on a stage, and prints the state after each frame as session.h does.

use cocos_rs::game::*;

fn state(node: Node) -> String {
    let (Vec2 { x, y }, Rgb { r, g, b }) = (node.position(), node.color());
    let [x, y, rotation, scale] = [x, y, node.rotation(), node.scale_x()].map(f32::to_bits);
    let (name, text, z) = (node.name().unwrap_or_default(), node.text().unwrap_or_default(), node.z_order());
    let (opacity, visible) = (node.displayed_opacity(), u8::from(node.is_visible()));
    let children: String = node.children().into_iter().map(state).collect();
    format!(" ({name} {x:x} {y:x} {rotation:x} {scale:x} {z} {r},{g},{b} {opacity} {visible} \"{text}\"{children})")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let stage = Stage::new();
    stage.set_measure(|content| {
        let Content::Sprite { frame, .. } = content else { return Some(Vec2::ZERO) };
        // The sheet was packed from these files.
        let png = std::fs::read(format!("{}.png", picture_name(*frame)?)).ok()?;
        Some([18, 22].map(|at| f32::from(u16::from_be_bytes([png[at], png[at + 1]]))).into())
    });
    starfall::register(&stage);
    let (director, mut frame) = (stage.director(), 0);
    director.replace(stage.create_named_scene("menu")?)?;
    stage.tick(0.0)?;
    for line in std::io::stdin().lines() {
        let line = line?;
        let words: Vec<_> = line.split(' ').collect();
        let [x, y] = [1, 2].map(|index| words.get(index).and_then(|word| word.parse().ok()).unwrap_or(0.0));
        let touch = |phase| stage.feed(Input::Touch(Touch { id: 0, phase, position: vec2(x, y) }));
        match words[0] {
            "began" => touch(Phase::Began)?,
            "moved" => touch(Phase::Moved)?,
            "ended" => touch(Phase::Ended)?,
            "down" => stage.feed(Input::KeyDown(Key(x as u32)))?,
            "up" => stage.feed(Input::KeyUp(Key(x as u32)))?,
            _ => {}
        }
        for _ in 0..if words[0] == "frames" { x as u32 } else { 0 } {
            stage.tick((4 + frame * frame * 31 % 47) as f32 / 1000.0)?;
            let kind = if director.is_in_transition() { "transition" } else { "scene" };
            println!("{frame} {kind}{}", director.scenes().pop().map(state).unwrap_or_default());
            frame += 1u32;
        }
    }
    Ok(())
}
