//! The engine's calls that a stage and a real engine have, and the stand-in lacks.

use cocos_rs::game::*;

use super::world::{Checked, Notes, World, checks};

checks! { menu_of_sprites menu_of_labels random_numbers bounding_boxes }

fn patch(world: &World) -> Result<Node, Error> {
    Ok(world.stage.create_node()?.set_size((40.0, 20.0)))
}

fn click(world: &World, x: f32, y: f32) {
    [Phase::Began, Phase::Ended].into_iter().for_each(|phase| world.touch(phase, x, y));
}

fn menu_of_sprites(world: &World) -> Checked {
    let (menu, notes) = (world.stage.create_menu()?, Notes::default());
    world.stage.add_node()?.add_child(menu)?;
    let mut items = Vec::new();
    for name in ["top", "bottom"] {
        let selected = patch(world)?;
        let item = world.stage.create_sprite_item(patch(world)?, selected)?.on_activate(notes.noting(name));
        menu.add_child(item)?;
        items.push((item, selected));
    }
    menu.align_vertically(10.0);
    assert_eq!([items[0].0.position(), items[1].0.position()], [vec2(0.0, 15.0), vec2(0.0, -15.0)]);
    world.play(1, 0.1);

    world.touch(Phase::Began, 240.0, 175.0);
    assert_eq!([items[0].1.is_visible(), items[1].1.is_visible()], [true, false]);
    world.touch(Phase::Moved, 240.0, 145.0);
    assert_eq!([items[0].1.is_visible(), items[1].1.is_visible()], [false, true]);
    world.touch(Phase::Ended, 240.0, 145.0);
    world.touch(Phase::Began, 240.0, 175.0);
    world.touch(Phase::Cancelled, 240.0, 175.0);
    click(world, 240.0, 160.0);
    items[1].0.set_enabled(false);
    click(world, 240.0, 145.0);
    click(world, 240.0, 175.0);
    menu.set_enabled(false);
    click(world, 240.0, 175.0);
    assert_eq!((notes.take(), menu.is_enabled(), items[1].0.is_enabled()), ("bottom top".into(), false, false));

    assert_eq!(Menu::of(menu), Ok(menu));
    assert!(matches!(Menu::of(items[0].0), Err(Error::BadInput { .. })));
    assert_eq!(world.stage.create_label_item(items[0].1), Err(Error::HasParent));
    menu.remove();
    world.play(2, 0.1);
    assert!(!items[0].1.is_alive());
    Ok(())
}

fn menu_of_labels(world: &World) -> Checked {
    let (menu, label) = (world.stage.create_menu()?, patch(world)?);
    let item = world.stage.create_label_item(label)?.on_activate(|_| Err::<(), _>(Error::NotALabel));
    menu.add_child(item)?;
    world.stage.add_node()?.add_child(menu.align_horizontally(0.0))?;
    world.play(1, 0.1);
    world.touch(Phase::Began, 240.0, 160.0);
    world.play(3, 0.1);
    assert_eq!(item.scale(), 1.2);
    world.touch(Phase::Ended, 240.0, 160.0);
    click(world, 240.0, 160.0);
    assert_eq!((item.scale(), item.action_count(), world.times_logged("a listener on")), (1.0, 0, 1));
    assert_eq!(item.set_enabled(false).color(), [126; 3].into());
    assert_eq!(item.set_enabled(true).color(), [255; 3].into());
    Ok(())
}

fn random_numbers(world: &World) -> Checked {
    let stage = world.stage;
    let [first, again, other] = [1, 1, 2].map(|seed| {
        stage.seed_random(seed);
        (0..200)
            .map(|_| (stage.random_int(-1, 1), stage.random_float(2.0, 3.0), stage.rand_0_1(), stage.rand()))
            .collect::<Vec<_>>()
    });
    assert!(first == again && first != other && [-1, 0, 1].iter().all(|&it| first.iter().any(|drawn| drawn.0 == it)));
    assert!(
        first
            .iter()
            .all(|it| it.0.abs() <= 1 && (2.0..=3.0).contains(&it.1) && (0.0..=1.0).contains(&it.2) && it.3 >= 0)
    );
    assert!(stage.random_int(5, 4) == 0 && world.has_logged("`least` must not be above `most`"));
    Ok(())
}

fn bounding_boxes(world: &World) -> Checked {
    let node = world.stage.add_node()?.append(patch(world)?)?.set_position((100.0, 50.0)).set_anchor((0.5, 0.5));
    let bounds = node.set_scale_x(-2.0).bounding_box();
    assert_eq!((bounds, bounds.center()), (Rect::new((60.0, 40.0), (80.0, 20.0)), node.position()));
    assert!(node.set_rotation(90.0).bounding_box().size.abs_diff_eq(vec2(20.0, 80.0), 1e-3));
    assert!(bounds.contains((140.0, 60.0)) && !bounds.contains((141.0, 60.0)));
    assert!(
        bounds.intersects(Rect::new((0.0, 0.0), (60.0, 40.0)))
            && !bounds.intersects(Rect::new((0.0, 0.0), (99.0, 39.0)))
    );
    Ok(())
}
