//! Bodies, contacts, joints and queries.

use cocos_rs::game::*;

use crate::world::{Checked, Notes, World, checks};

checks! { contacts joints }

const CLAY: PhysicsMaterial = PhysicsMaterial { density: 1.0, restitution: 0.0, friction: 0.0 };

fn new_world(world: &World) -> Result<PhysicsWorld, Error> {
    assert!(world.stage.add_node()?.add_body().is_err_and(|it| it.to_string().contains("must have a physics world")));
    let physics = world.stage.create_scene()?.add_physics_world()?.set_gravity((0.0, -200.0));
    assert!(physics.add_physics_world().is_err());
    world.stage.director().replace(physics)?;
    world.play(1, 0.0);
    Ok(physics)
}

fn contacts(world: &World) -> Checked {
    let (physics, notes) = (new_world(world)?, Notes::default());
    let floor = physics.add_node()?.set_position((100.0, 0.0)).add_box_body((200.0, 20.0), CLAY)?;
    floor.set_dynamic(false).set_contact_test_bitmask(u32::MAX);
    let [ball, ghost] = [50.0, 150.0].map(|x| {
        let node = physics.add_node().unwrap().set_position((x, 50.0));
        node.add_circle_body(5.0, CLAY).unwrap().set_contact_test_bitmask(1)
    });
    let (touched, parted) = (notes.clone(), notes.noting("parted"));
    physics.on_contact(move |_, contact| {
        touched.add(contact.normal.y.abs());
        Ok(![contact.a, contact.b].contains(&Some(ghost.node())))
    })?;
    physics.on_separate(move |_, contact| parted(contact))?;
    world.play(90, 1.0 / 60.0);
    assert_eq!((notes.take(), floor.contact_test_bitmask()), ("1 1 parted".into(), u32::MAX));
    assert!((ball.position().y - 15.0).abs() < 1.0 && ghost.position().y < -20.0 && ghost.velocity().y < -200.0);

    let hits = physics.cast_ray((50.0, 100.0), (50.0, -5.0));
    assert_eq!(hits.iter().map(|hit| hit.node).collect::<Vec<_>>(), [Some(ball.node()), Some(floor.node())]);
    assert_eq!(physics.nodes_at((150.0, 0.0)), [floor.node()]);
    assert_eq!(physics.nodes_in(Rect::new((40.0, 14.0), (20.0, 20.0))), [ball.node()]);
    assert!(ball.add_body().is_err() && PhysicsBody::of(ball.remove_body()).is_err());
    assert!(ball.velocity() == Vec2::ZERO && world.has_logged("must be one with a physics body"));
    Ok(())
}

fn joints(world: &World) -> Checked {
    let physics = new_world(world)?;
    let [hook, bob] = [100.0, 160.0]
        .map(|x| physics.add_node().unwrap().set_position((x, 200.0)).add_circle_body(5.0, CLAY).unwrap());
    world.play(1, 0.001);
    assert!(hook.add_pin_joint(hook, 1, Vec2::ZERO).is_err());
    hook.set_dynamic(false).add_distance_joint(bob, 1, Vec2::ZERO, Vec2::ZERO)?;
    world.play(40, 1.0 / 60.0);
    assert!(bob.position().y < 180.0 && (bob.position().distance(hook.position()) - 60.0).abs() < 2.0);
    bob.remove_joint(1)?;
    world.play(90, 1.0 / 60.0);
    assert!(bob.position().distance(hook.position()) > 100.0 && bob.remove_joint(1).is_err());
    Ok(())
}
