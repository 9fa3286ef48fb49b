//! A seek backwards undoes what does not keep its own start.

use cocos_rs::game::*;

use super::world::{Checked, World, checks};

checks!(overwritten_values_come_back a_later_lap_keeps_its_own_start);

fn looks(node: Node) -> impl PartialEq + std::fmt::Debug {
    let shape = (node.position().round(), node.rotation().round(), node.scale_x(), node.size());
    (shape, node.opacity(), node.is_visible(), node.is_flipped_x(), node.frame())
}

fn overwritten_values_come_back(world: &World) -> Checked {
    let parent = world.stage.add_node()?;
    let sprite = || Ok::<_, Error>(parent.append(world.stage.create_sprite("star.png")?)?.set_position((7.0, 7.0)));
    for part in [
        place((50.0, 50.0)),
        show(),
        flip_x(false),
        animate(&Animation::of_pictures(["basket.png", "rock.png"], 0.5)),
        catmull_rom_to(1.0, [(20.0, 0.0), (30.0, 30.0), (60.0, 0.0)]),
        move_to(0.5, (90.0, 0.0)).repeat(2),
        rotate_to(0.25, 40.0).with(scale_to(0.25, 3.0)).with(fade_out(0.25)).repeat(4),
    ] {
        let (played, sought) = (sprite()?, sprite()?);
        let whole = move_by(1.0, (8.0, 0.0)).then(part).then(move_by(4.0, (0.0, 8.0)));
        let runs = [played.run(&whole)?, sought.run(&whole)?];
        runs[1].pause()?;
        for seconds in [0.5, 1.125, 0.0] {
            let direct = sprite()?;
            direct.run(&whole)?.seek(seconds)?;
            direct.stop_all();
            world.play(5, 0.375);
            runs[1].seek(2.5)?;
            runs.iter().try_for_each(|run| run.seek(seconds))?;
            assert_eq!([looks(played), looks(sought)], [looks(direct), looks(direct)], "{whole:?} at {seconds}");
        }
        runs.into_iter().for_each(Running::stop);
    }
    assert!(!world.has_logged("seek"));
    Ok(())
}

fn a_later_lap_keeps_its_own_start(world: &World) -> Checked {
    let node = world.stage.add_node()?;
    let run = node.run(delay(1.0).then(place((5.0, 0.0))).then(move_by(1.0, (4.0, 0.0))).forever())?;
    world.play(6, 0.5);
    run.seek(0.25).and(run.seek(1.5)).and(run.seek(0.25))?;
    assert_eq!(node.position().x, 9.0);
    Ok(())
}
