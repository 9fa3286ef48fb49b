//! Nodes, behaviours and scenes.

use std::any::Any;

use cocos_rs::game::*;

use super::world::{Checked, Notes, World, checks};

checks!(handles tree properties pictures spaces behaviours updates failures scenes custom_transition stopped_transition unadded);

fn handles(world: &World) -> Checked {
    let (parent, loose) = (world.stage.add_node()?, world.stage.create_node()?);
    let (child, kept) = (parent.add_node()?, parent.add_node()?.retain());
    world.play(2, 0.1);
    assert!(loose.is_alive() && !loose.is_running() && child.is_running());
    assert_eq!(world.stage.node(child.id()), Ok(child));
    [parent, loose].into_iter().for_each(Node::remove);
    world.play(1, 0.1);
    let later = world.stage.add_node()?;
    assert!(!child.is_alive() && !loose.is_alive() && kept.is_alive() && kept.parent().is_none() && later != child);
    assert_eq!((child.set_rotation(5.0).rotation(), child.run(show()).err()), (0.0, Some(Error::StaleNode)));
    assert!(world.has_logged("the node is null or being destroyed"));
    kept.release();
    assert!(!kept.is_alive());
    Ok(())
}

fn tree(world: &World) -> Checked {
    let root = world.stage.add_node()?.set_name("root");
    let [a, b, c] =
        [("a", 2), ("b", -1), ("c", 0)].map(|(name, z)| root.add_node().unwrap().set_name(name).set_z_order(z));
    let deep = c.add_node()?.set_name("deep").set_tag(7);
    assert_eq!(root.children(), [a, b, c]);
    world.play(1, 0.1);
    assert_eq!(root.children(), [b, c, a]);
    b.set_z_order(2);
    world.play(1, 0.1);
    assert_eq!(root.children(), [c, a, b]);
    assert_eq!([root.find("deep"), c.child_by_tag(7), c.child_by_name("deep")], [Some(deep); 3]);
    assert_eq!(
        (root.child_by_name("deep"), a.tag(), deep.scene()),
        (None, None, world.stage.director().running_scene())
    );
    assert_eq!(root.parent().map(Node::children), Some(vec![root]));
    assert_eq!([a.add_child(deep), deep.add_child(root.detach())], [Err(Error::HasParent), Err(Error::OwnAncestor)]);
    world.play(2, 0.1);
    assert!(deep.is_alive() && !deep.is_running());
    Ok(())
}

fn properties(world: &World) -> Checked {
    let panel = world.stage.add_node()?.set_opacity(128).set_color([255, 0, 128]);
    let star = panel.append(world.stage.create_sprite("star.png")?)?.set_opacity(100);
    assert_eq!((star.size(), star.anchor(), star.is_flipped_x()), (vec2(28.0, 28.0), vec2(0.5, 0.5), false));
    star.set_flipped_x(true).set_anchor((0.25, 1.0));
    let read = Notes::default();
    let notes = read.clone();
    star.run(call(move |target| notes.add(format!("{} {}", target.is_flipped_x(), target.anchor()))))?;
    world.play(1, 0.1);
    assert_eq!((read.take(), star.displayed_opacity()), ("true [0.25, 1]".into(), 100));
    panel.set_cascades_opacity(true).set_cascades_color(true);
    assert_eq!((star.displayed_opacity(), star.displayed_color()), (50, [255, 0, 128].into()));
    let label = panel.append(world.stage.create_label("one", "", 12.0)?)?;
    label.set_text("zwei Bären")?;
    assert_eq!(
        (label.text().as_deref(), star.text(), star.set_text("no")),
        (Some("zwei Bären"), None, Err(Error::NotALabel))
    );
    Ok(())
}

fn pictures(world: &World) -> Checked {
    assert_eq!(world.stage.create_sprite("missing.png"), Err(Error::NoAsset));
    assert!(world.has_logged("missing.png"));
    let (star, other) =
        (world.stage.add_node()?.append(world.stage.create_sprite("star.png")?)?, world.stage.add_node()?);
    let turn = animate(&Animation::of_pictures(["rock.png", "basket.png"], 1.0));
    // Both are started from a callback.
    star.run(call(move |star| _ = star.run(turn.clone().with(move_by(2.0, (8.0, 0.0)).on(other))).unwrap()))?;
    world.play(2, 0.5);
    assert_eq!(picture_name(star.frame()).as_deref(), Some("rock.png"));
    world.play(3, 0.5);
    assert_eq!((star.frame(), star.size(), other.position().x), (picture("basket.png"), vec2(72.0, 28.0), 8.0));
    Ok(())
}

fn spaces(world: &World) -> Checked {
    let turned = world.stage.add_node()?.set_position((100.0, 100.0)).set_rotation(90.0).set_scale(2.0);
    let tile = turned.append(world.stage.create_color_layer([9, 9, 9], (10.0, 4.0))?.set_position((5.0, 0.0)))?;
    assert!(tile.to_world((10.0, 4.0)).abs_diff_eq(vec2(108.0, 70.0), 1e-4));
    assert!(tile.to_local((108.0, 70.0)).abs_diff_eq(vec2(10.0, 4.0), 1e-4));
    assert_eq!([(104.0, 80.0), (104.0, 95.0), (99.0, 80.0)].map(|point| tile.contains(point)), [true, false, false]);
    assert!(!tile.set_scale(0.0).contains((104.0, 80.0)));
    Ok(())
}

struct Talker(Notes, #[allow(dead_code)] Box<dyn Any>);

impl Behaviour for Talker {
    fn lifecycle(&self, node: Node, call: Lifecycle) -> Checked {
        // It may read itself from inside its own call.
        node.behaviour::<Self>().expect("it is attached").0.add(format!("{call:?}"));
        Ok(())
    }

    fn update(&self, _: Node, dt: f32) -> Checked {
        self.0.add(dt);
        Ok(())
    }
}

fn talker(notes: &Notes) -> Talker {
    Talker(notes.clone(), Box::new(notes.on_drop("dropped")))
}

fn behaviours(world: &World) -> Checked {
    struct Health(u8);
    impl Behaviour for Health {}

    let (notes, parent, node) = (Notes::default(), world.stage.add_node()?, world.stage.create_node()?);
    node.attach(talker(&notes))?;
    node.attach(Health(3))?;
    world.play(1, 0.25);
    parent.add_child(node)?;
    world.play(2, 0.5);
    assert_eq!(
        (notes.take(), node.behaviour::<Health>().map(|it| it.0)),
        ("Enter EnterFinished 0.5 0.5".into(), Some(3))
    );
    node.retain().remove();
    world.play(1, 0.5);
    parent.add_child(node)?;
    world.play(1, 0.25);
    assert_eq!(notes.take(), "ExitStarted Exit Cleanup Enter EnterFinished 0.25");
    node.attach(talker(&notes))?;
    node.release();
    node.remove();
    assert_eq!(notes.take(), "dropped Enter EnterFinished ExitStarted Exit Cleanup dropped");
    Ok(())
}

fn updates(world: &World) -> Checked {
    let (notes, parent) = (Notes::default(), world.stage.add_node()?);
    let node = parent.add_node()?;
    node.attach(talker(&notes))?;
    notes.take();
    let after = |change: &dyn Fn()| {
        change();
        world.play(1, 0.5);
        notes.take()
    };
    assert_eq!([after(&|| _ = node.pause()), after(&|| _ = node.resume())], ["", "0.5"]);
    assert_eq!([after(&|| _ = parent.pause_tree()), after(&|| _ = parent.resume_tree())], ["", "0.5"]);
    assert_eq!([false, true].map(|on| after(&|| node.set_updating::<Talker>(on))), ["", "0.5"]);
    parent.set_tree_time_scale(0.5)?;
    assert_eq!([after(&|| ()), after(&|| parent.set_tree_scales_timers(true).unwrap())], ["0.5", "0.25"]);
    assert_eq!(after(&|| node.remove_behaviour::<Talker>()), "dropped");
    Ok(())
}

fn failures(world: &World) -> Checked {
    struct Fragile;

    impl Behaviour for Fragile {
        fn update(&self, _: Node, _: f32) -> Checked {
            panic!("out of lives");
        }
    }

    impl Drop for Fragile {
        fn drop(&mut self) {
            panic!("and again");
        }
    }

    let (notes, node) = (Notes::default(), world.stage.add_node()?.set_name("hero"));
    node.attach(Fragile)?;
    node.attach(talker(&notes))?;
    let timer = node.schedule(0.0, |node, _| node.set_text("no label"))?;
    let listener = node.on_key(|_, _, _| panic!("no keys"))?;
    (world.feed)(Input::KeyDown(Key::SPACE));
    world.play(3, 0.5);
    assert_eq!(notes.take(), "Enter EnterFinished 0.5 0.5 0.5");
    assert!(node.behaviour::<Fragile>().is_none() && !timer.is_active() && !listener.is_active());
    let reports = [
        "Fragile on hero has ended: it panicked: out of lives",
        "and again",
        "a timer on hero has ended: the node is not",
        "no keys",
    ];
    assert!(reports.iter().all(|report| world.has_logged(report)), "{}", (world.log)());
    Ok(())
}

fn scenes(world: &World) -> Checked {
    let (stage, director, notes) = (world.stage, world.stage.director(), Notes::default());
    let first = stage.add_node()?.parent();
    stage.register_scene("shop", |scene| scene.set_name("shop"));
    stage.register_scene("broken", |scene| scene.set_text("no label"));
    assert_eq!(
        ["shoq", "broken"].map(|name| stage.create_named_scene(name)),
        [Err(Error::NotRegistered), Err(Error::Failed)]
    );
    assert!(world.has_logged(r#"no scene is registered as "shoq""#));
    let heard = notes.clone();
    director.on_switch(move |_, moment| heard.add(format!("{moment:?}")));
    let shop = stage.create_named_scene("shop")?;
    director.push_with(shop, &Transition::new(Style::SlideInL, 1.0))?;
    world.play(2, 0.25);
    assert!(director.is_in_transition() && !director.is_input_enabled() && shop.position().x < 0.0);
    world.play(8, 0.25);
    assert_eq!((director.running_scene(), director.depth(), director.is_input_enabled()), (Some(shop), 2, true));
    director.pop()?;
    world.play(2, 0.25);
    assert_eq!((director.running_scene(), shop.is_alive()), (first, false));
    assert_eq!(notes.take(), ["Before After"; 3].join(" "));
    Ok(())
}

fn custom_transition(world: &World) -> Checked {
    let (director, old, new) =
        (world.stage.director(), world.stage.add_node()?.parent().unwrap(), world.stage.create_scene()?);
    director.push_with(
        new,
        &Transition::custom(fade_out(1.0), move_x_to(1.0, 0.0).starting_from(Property::Position(vec2(400.0, 0.0)))),
    )?;
    world.play(4, 0.25);
    assert_eq!((old.opacity(), new.position().x), (127, 200.0));
    world.play(6, 0.25);
    assert_eq!((director.running_scene(), old.opacity()), (Some(new), 255));
    Ok(())
}

fn stopped_transition(world: &World) -> Checked {
    world.stage.set_corrections(Corrections::DEFAULT);
    let (director, new) = (world.stage.director(), world.stage.create_scene()?);
    director.push_with(new, &Transition::custom(delay(1.0), fade_to(1.0, 99)))?;
    world.play(3, 0.25);
    // The transition ends itself once its time is up and its actions stand still.
    director.running_scene().expect("it is the transition").stop_all();
    new.pause();
    world.play(8, 0.25);
    assert_eq!((director.running_scene(), new.opacity()), (Some(new), 99));
    Ok(())
}

fn unadded(world: &World) -> Checked {
    let forgotten = world.stage.create_node()?.set_name("forgotten");
    world.stage.add_node()?.add_child(world.stage.create_node()?)?;
    assert_eq!(world.stage.inspect().unadded, ["forgotten"]);
    forgotten.remove();
    assert!(world.stage.inspect().unadded.is_empty());
    Ok(())
}
