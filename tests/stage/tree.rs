//! Nodes: their ids, their tree and their lifecycle.

use super::*;

#[test]
fn lifecycle_calls_pass_down() -> Outcome {
    let (stage, notes) = (Stage::new(), Notes::default());
    let (top, parent) = (stage.add_node()?, notes.watch(stage.create_node()?, "p"));
    notes.watch(parent.add_node()?, "c");
    top.add_child(parent)?;
    assert_eq!(notes.take(), "p Enter, c Enter, p EnterFinished, c EnterFinished");
    parent.remove();
    assert_eq!(notes.take(), "p ExitStarted, c ExitStarted, p Exit, c Exit, p Cleanup, c Cleanup");
    Ok(())
}

#[test]
fn actions_wait_outside_the_scene_and_cleanup_stops_them() -> Outcome {
    let stage = Stage::new();
    let (top, node) = (stage.add_node()?, stage.create_node()?);
    let waiting = node.run(delay(4.0))?;
    for expected in [0.0, 0.25] {
        stage.play(1.0)?;
        assert_eq!(waiting.progress(), Ok(expected));
        top.add_child(node)?;
        stage.tick(0.0).and(stage.tick(1.0))?;
        node.detach();
    }
    top.add_child(node.retain())?;
    top.remove();
    stage.tick(0.0)?;
    assert!(node.is_alive() && node.parent().is_none() && !waiting.is_running());
    node.release();
    assert!(!node.is_alive());
    Ok(())
}

#[test]
fn a_stale_id_is_refused_even_when_its_row_is_used_again() -> Outcome {
    let (stage, notes) = (Stage::new(), Notes::default());
    notes.listen(&stage);
    let gone = stage.add_node()?;
    begin(gone, remove_self())?;
    let heir = stage.add_node()?;
    assert_eq!(gone.id().to_bits() as u32, heir.id().to_bits() as u32);
    assert_eq!(stage.node(gone.id()), Err(Error::StaleNode));
    assert_eq!(gone.run(hide()).err(), Some(Error::StaleNode));
    assert_eq!(heir.run(hide().on(gone)).err(), Some(Error::StaleNode));
    assert_eq!(heir.add_child(gone), Err(Error::StaleNode));
    assert_eq!((gone.set_position(Vec2::ONE).position(), heir.position()), (Vec2::ZERO, Vec2::ZERO));
    assert!(notes.take().starts_with("cocos-rs: Node: "));
    Ok(())
}

#[test]
fn ids_of_other_stages_and_made_up_ids_are_stale() -> Outcome {
    let (stage, other) = (Stage::new(), Stage::new());
    let (own, foreign) = (stage.add_node()?.id(), other.add_node()?.id());
    assert_eq!(NodeId::from_bits(own.to_bits()), Some(own));
    for id in [foreign, NodeId::from_bits(u64::MAX).unwrap()] {
        assert_eq!(stage.node(id), Err(Error::StaleNode));
    }
    Ok(())
}

#[test]
fn a_tree_stays_a_tree() -> Outcome {
    let stage = Stage::new();
    let root = stage.create_node()?;
    let (first, second) = (root.add_node()?, root.add_node()?);
    assert_eq!(first.add_child(root), Err(Error::OwnAncestor));
    assert_eq!(first.add_child(second), Err(Error::HasParent));
    assert_eq!(first.add_child(stage.create_scene()?), Err(Error::SceneAsChild));
    assert_eq!((root.children(), first.parent()), (vec![first, second], Some(root)));
    Ok(())
}

#[test]
fn a_tree_of_any_depth_is_drawn_and_freed() -> Outcome {
    let (stage, mut drawn) = (Stage::new(), 0);
    let root = stage.add_node()?;
    (0..20_000).try_fold(root, |parent, _| parent.add_node())?;
    stage.tick(0.0)?;
    stage.draw(|_, _| drawn += 1);
    root.remove();
    assert_eq!((drawn, stage.node_count()), (20_002, 1));
    Ok(())
}

#[test]
fn drawing_composes_transforms_and_skips_the_hidden() -> Outcome {
    let (stage, mut corners) = (Stage::new(), Vec::new());
    let parent = stage.add_node()?.set_position((100.0, 0.0)).set_rotation(90.0).set_scale(2.0);
    parent.add_node()?.set_position((10.0, 0.0)).set_size((4.0, 4.0)).set_anchor((0.5, 0.0));
    parent.add_node()?.set_visible(false).add_node()?;
    stage.draw(|_, transform| corners.push(transform.transform_point3(Vec3::ZERO).truncate()));
    assert_eq!(corners.len(), 3);
    assert_near(corners[2], (100.0, -16.0));
    Ok(())
}
