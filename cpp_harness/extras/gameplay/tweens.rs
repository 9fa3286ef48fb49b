//! Shakes, timelines, and the pace and the callbacks of a run.

use cocos_rs::game::*;

use super::world::{Checked, Notes, World, checks};

checks!(swings axes_and_starts timelines laps_and_completion pace facing);

fn swings(world: &World) -> Checked {
    let (still, moving) = (world.stage.add_node()?.set_position((0.1, 0.7)), world.stage.add_node()?);
    let jolt = shake(1.0, Property::Position(vec2(8.0, 0.0)), 4);
    still.run(jolt.clone().with(punch(1.0, Property::Scale(0.5), 1)))?;
    moving.run(jolt.with(move_by(1.0, (64.0, 0.0))))?;
    let path: Vec<_> =
        (0..9).map(|_| (world.play(1, 0.125), still.position() - vec2(0.1, 0.7), still.scale())).collect();
    assert!(
        path[1..8].windows(2).all(|it| it[0].1.x * it[1].1.x < 0.0 && it[0].1.x.abs() <= 8.0 && it[0].1.y == 0.0),
        "{path:?}"
    );
    assert_eq!((path[2].2, path[8].1, path[8].2), (1.375, Vec2::ZERO, 1.0));
    assert!((moving.position().x - 64.0).abs() < 1e-4);
    assert!(
        shake(1.0, Property::Visible(true), 1).check().is_err() && punch(1.0, Property::Scale(1.0), 0).check().is_err()
    );
    Ok(())
}

fn axes_and_starts(world: &World) -> Checked {
    let node = world.stage.add_node()?.set_position((4.0, 4.0));
    node.run(move_x_to(1.0, 12.0).there_and_back())?;
    node.run(move_y_to(2.0, 0.0).with(fade_to(2.0, 200).starting_from(Property::Opacity(100))))?;
    world.play(2, 1.0);
    assert_eq!((node.position(), node.opacity()), (vec2(12.0, 2.0), 150));
    world.play(1, 1.0);
    assert_eq!(node.position(), vec2(4.0, 0.0));
    Ok(())
}

fn timelines(world: &World) -> Checked {
    let nodes = [(); 3].map(|()| world.stage.add_node().unwrap());
    let wave = stagger(0.5, nodes.map(|node| move_by(1.0, (8.0, 0.0)).on(node))).at(0.75, rotate_by(0.5, 90.0));
    assert_eq!(wave.duration(), Some(2.0));
    nodes[0].run(wave)?;
    world.play(3, 0.5);
    assert_eq!((nodes.map(|node| node.position().x.round()), nodes[0].rotation().round()), ([8.0, 4.0, 0.0], 45.0));
    assert!(stagger(-1.0, [show(), show()]).check().is_err());
    Ok(())
}

fn laps_and_completion(world: &World) -> Checked {
    let (notes, node) = (Notes::default(), world.stage.add_node()?);
    let follow = |name: &'static str, action: Action| {
        let (run, laps, end) = (node.run(action)?, notes.clone(), notes.clone());
        run.on_lap(move |_, lap| laps.add(format!("{name}{lap}")))?;
        run.on_complete(move |_| end.add(format!("{name}."))).map(|()| run)
    };
    follow("a", delay(1.0).repeat(3))?;
    let endless = follow("b", delay(2.0).forever())?;
    world.play(5, 1.0);
    endless.stop();
    assert_eq!(notes.take(), "a1 a2 b1 a3 a. b2");
    assert!(matches!(follow("c", delay(1.0)), Err(Error::NoLaps)));
    Ok(())
}

fn pace(world: &World) -> Checked {
    let [slowed, unscaled, hurried] = [(); 3].map(|()| world.stage.add_node().unwrap());
    let [_, menu, dash] = [slowed, unscaled, hurried].map(|node| node.run(move_by(64.0, (64.0, 0.0))).unwrap());
    world.play(2, 1.0);
    menu.set_unscaled(true)?;
    dash.set_speed(4.0)?;
    unscaled.set_time_scale(0.0)?;
    world.stage.director().set_time_scale(0.5)?;
    world.play(2, 1.0);
    assert_eq!([slowed, unscaled, hurried].map(|node| node.position().x), [2.0, 3.0, 5.0]);
    world.stage.director().set_time_scale(0.0)?;
    world.play(2, 1.0);
    assert_eq!([slowed, unscaled, hurried].map(|node| node.position().x), [2.0, 5.0, 5.0]);
    Ok(())
}

fn facing(world: &World) -> Checked {
    let ship = world.stage.add_node()?;
    ship.run(move_along(4.0, &Path::lines([(0.0, 0.0), (10.0, 0.0), (10.0, 10.0)])?.facing(90.0)?).there_and_back())?;
    let headings = [0.0, 1.0, 2.0, 2.0, 2.0].map(|dt| (world.play(1, dt), ship.rotation().round()).1);
    assert_eq!(headings, [90.0, 90.0, 0.0, 180.0, -90.0]);
    Ok(())
}
