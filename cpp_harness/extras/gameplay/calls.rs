//! The engine's calls that the stand-in has too.

use cocos_rs::game::*;

use super::world::{Checked, Notes, World, checks};

checks! { saved_values sounds files refused_calls dragging }

fn saved_values(world: &World) -> Checked {
    let stage = world.stage;
    stage.save_int("best", i32::MIN);
    stage.save_text("name", "Zoë");
    assert_eq!((stage.saved_int("best", 1), stage.saved_text("name", "")), (i32::MIN, "Zoë".into()));
    ["best", "name"].into_iter().for_each(|key| stage.delete_saved(key));
    assert_eq!((stage.saved_int("best", 1), stage.saved_text("name", "none")), (1, "none".into()));
    Ok(())
}

/// A file of Starfall's. The engine's checks run in that folder, and a stage's in the repository's.
fn asset(world: &World, name: &str) -> String {
    if world.stage.is_attached_game() { name.into() } else { format!("examples/starfall/assets/{name}") }
}

fn sounds(world: &World) -> Checked {
    let (stage, file) = (world.stage, asset(world, "catch.wav"));
    let [first, second] = [stage.play_sound(&file, true, 1.0)?, stage.play_sound(&file, true, 0.0)?];
    stage.stop_sound(first);
    assert!(first != second && !stage.is_sound_playing(first));
    assert_eq!(stage.play_sound("missing.wav", false, 1.0), Err(Error::NoAsset));
    assert!(world.has_logged("missing.wav"));
    Ok(())
}

fn files(world: &World) -> Checked {
    let bytes = world.stage.read_file(&asset(world, "star.png"))?;
    assert_eq!(bytes, include_bytes!("../../../examples/starfall/assets/star.png"));
    assert!(world.stage.read_text(&asset(world, "font.fnt"))?.starts_with("info face"));
    assert!(world.stage.read_text(&asset(world, "star.png")).is_err_and(|it| it.to_string().contains("star.png")));
    assert_eq!(world.stage.read_file("missing.txt"), Err(Error::NoAsset));
    Ok(())
}

fn refused_calls(world: &World) -> Checked {
    let rule = |result: Result<Sound, Error>| result.err().map(|it| it.to_string());
    assert_eq!(
        [2.0, f32::NAN].map(|volume| rule(world.stage.play_sound("catch.wav", false, volume))),
        ["a volume must lie from 0 to 1", "no number may be NaN"].map(|it| Some(format!("Stage::play_sound: {it}")))
    );
    assert_eq!([world.stage.saved_int("", 5), world.stage.saved_int("a\0", 5)], [0; 2]);
    assert_eq!(world.times_logged("Stage::saved_int: a key must not be empty"), 1);
    Ok(())
}

fn dragging(world: &World) -> Checked {
    let moves = Notes::default();
    let notes = moves.clone();
    world.stage.add_node()?.on_drag(move |_, _, delta| {
        notes.add(delta.round() + 0.0);
        Ok(true)
    })?;
    for (phase, x) in
        [(Phase::Began, 10.0), (Phase::Moved, 15.0), (Phase::Moved, 12.0), (Phase::Ended, 12.0), (Phase::Began, 90.0)]
    {
        world.touch(phase, x, x * 2.0);
    }
    world.touch(Phase::Ended, 91.0, 180.0);
    assert_eq!(moves.take(), "[0, 0] [5, 10] [-3, -6] [0, 0] [0, 0] [1, 0]");
    Ok(())
}
