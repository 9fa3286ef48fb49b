//! No call is lost, and none is made twice.

use cocos_rs::game::*;

use super::world::{Checked, Notes, World, checks};

checks!(
    one_update_a_frame attached_in_a_call paused_node loop_hears_each later_wait_starts_afresh events_before_first_step
    events_in_a_transition reserved_events finishing_a_task removing_a_detached_node children_by_tag
);

struct Updating(fn(Node) -> Checked);

impl Behaviour for Updating {
    fn update(&self, node: Node, _: f32) -> Checked {
        self.0(node.set_rotation(node.rotation() + 1.0))
    }
}

fn one_update_a_frame(world: &World) -> Checked {
    fn replace(node: Node) -> Checked {
        node.attach(Updating(replace)).map(drop)
    }
    fn remove_first(node: Node) -> Checked {
        node.remove_behaviour::<Updating>();
        node.attach(Updating(remove_first)).map(drop)
    }
    fn toggle(node: Node) -> Checked {
        [false, true].into_iter().for_each(|updates| node.set_updating::<Updating>(updates));
        Ok(())
    }
    let mut nodes = Vec::new();
    for update in [replace, remove_first, toggle, replace] {
        nodes.push(world.stage.add_node()?);
        nodes[nodes.len() - 1].attach(Updating(update))?;
    }
    world.play(3, 0.1);
    assert_eq!(nodes.iter().map(|node| node.rotation()).collect::<Vec<_>>(), [3.0; 4]);
    Ok(())
}

struct Hearing(Notes);

impl Behaviour for Hearing {
    fn lifecycle(&self, _: Node, call: Lifecycle) -> Checked {
        self.0.add(format!("{call:?}"));
        Ok(())
    }
}

/// Runs a closure as its node has one call.
struct During(Lifecycle, Box<dyn Fn() -> Checked>);

impl Behaviour for During {
    fn lifecycle(&self, _: Node, call: Lifecycle) -> Checked {
        if call == self.0 { self.1() } else { Ok(()) }
    }
}

fn attached_in_a_call(world: &World) -> Checked {
    use Lifecycle::{Enter, EnterFinished, Exit};
    let (notes, root) = (Notes::default(), world.stage.add_node()?);
    // From a node's own call, from its child's, and from its parent's.
    for (from, to) in [(0, 0), (1, 0), (0, 1)] {
        for call in [Enter, EnterFinished, Exit] {
            let parent = world.stage.create_node()?;
            let (nodes, own) = ([parent, parent.add_node()?], notes.clone());
            nodes[from].attach(During(call, Box::new(move || nodes[to].attach(Hearing(own.clone())).map(drop))))?;
            root.add_child(parent)?;
            parent.remove();
            let expected = match call {
                Exit if to == 1 => "Enter EnterFinished Exit Cleanup",
                Exit => "Cleanup",
                _ => "Enter EnterFinished ExitStarted Exit Cleanup",
            };
            assert_eq!(notes.take(), expected, "{from} {to} {call:?}");
        }
    }
    Ok(())
}

/// As in the engine, what a node had scheduled when it was paused holds what it gets later.
fn paused_node(world: &World) -> Checked {
    let (notes, timed, updated) = (Notes::default(), world.stage.add_node()?, world.stage.add_node()?);
    timed.schedule(9.0, |_, _| ())?;
    timed.pause().attach(Updating(|_| Ok(())))?;
    updated.attach(Updating(|_| Ok(())))?;
    updated.pause().schedule_once(0.0, notes.noting("timer"))?;
    world.play(3, 0.1);
    assert_eq!((timed.rotation(), notes.take()), (0.0, String::new()));
    [timed, updated].into_iter().for_each(|node| _ = node.resume());
    world.play(3, 0.1);
    assert_eq!((timed.rotation(), notes.take()), (3.0, "timer".into()));
    Ok(())
}

fn number(event: &Event) -> u8 {
    *event.data().expect("it has a number")
}

fn loop_hears_each(world: &World) -> Checked {
    let (notes, node) = (Notes::default(), world.stage.add_node()?);
    let count = |notes: Notes, name: &'static str, wait: f32| async move {
        for _ in 0..3 {
            notes.add(format!("{name}{}", number(&event("coin").await)));
            if wait > 0.0 {
                delay(wait).await;
            }
        }
    };
    let both = join(count(notes.clone(), "a", 0.0), count(notes.clone(), "b", 1.0));
    node.spawn(async { _ = both.await })?;
    world.play(1, 1.0);
    (1..=3u8).for_each(|coin| world.stage.emit_with("coin", coin));
    world.play(3, 1.0);
    assert_eq!(notes.take(), "a1 a2 a3 b1 b2 b3");
    // A task that answers itself takes one turn in each frame.
    let own = notes.clone();
    node.spawn(async move {
        while event("ping").await.data::<u8>().is_none() {
            own.add("ping");
            node.stage().emit("ping");
        }
    })?;
    world.stage.emit("ping");
    world.play(2, 1.0);
    assert_eq!(notes.take(), "ping ping");
    Ok(())
}

fn later_wait_starts_afresh(world: &World) -> Checked {
    let notes = Notes::default();
    let own = notes.clone();
    world.stage.add_node()?.spawn(async move {
        own.add(number(&event("tap").await));
        own.add(number(&event("tap").await));
        delay(1.0).await;
        own.add(number(&event("tap").await));
    })?;
    world.play(1, 1.0);
    (1..=3u8).for_each(|tap| world.stage.emit_with("tap", tap));
    world.play(3, 1.0);
    world.stage.emit_with("tap", 4u8);
    world.play(1, 1.0);
    assert_eq!(notes.take(), "1 2 4");
    Ok(())
}

fn events_before_first_step(world: &World) -> Checked {
    let (notes, node) = (Notes::default(), world.stage.add_node()?);
    for sent in 1..=2u8 {
        let own = notes.clone();
        node.spawn(async move { own.add(number(&event("go").await)) })?;
        world.stage.emit_with("go", sent);
    }
    world.play(1, 1.0);
    assert_eq!(notes.take(), "1 2");
    Ok(())
}

fn events_in_a_transition(world: &World) -> Checked {
    let (notes, stage, scene) = (Notes::default(), world.stage, world.stage.create_scene()?);
    let (heard, awaited) = (notes.clone(), notes.clone());
    scene.on_event("ready", move |_, event| heard.add(number(event)))?;
    scene.spawn(async move {
        for _ in 0..9 {
            awaited.add(format!("task{}", number(&event("ready").await)));
        }
    })?;
    for (call, sent) in [(Lifecycle::Enter, 1u8), (Lifecycle::EnterFinished, 2)] {
        let send = move || {
            stage.emit_with("ready", sent);
            Ok(())
        };
        scene.add_node()?.attach(During(call, Box::new(send)))?;
    }
    stage.director().replace_with(scene, &Transition::fade(1.0, [0, 0, 0]))?;
    world.play(10, 0.25);
    assert_eq!(notes.take(), "1 2 task1 task2");
    Ok(())
}

fn reserved_events(world: &World) -> Checked {
    let (notes, node) = (Notes::default(), world.stage.add_node()?);
    let heard = notes.clone();
    node.on_mouse(move |_, _| Ok((heard.add("mouse"), true).1))?;
    world.stage.emit("__cc_mouse");
    assert!(notes.take().is_empty() && world.has_logged("__cc_"));
    assert!(matches!(node.on_event("__cc_keyboard", |_, _| ()), Err(Error::BadInput { .. })));
    Ok(())
}

fn finishing_a_task(world: &World) -> Checked {
    let node = world.stage.add_node()?;
    let run = node.spawn(move_by(2.0, (8.0, 0.0)))?;
    for _ in 0..3 {
        assert_eq!(run.finish(), Err(Error::Waiting));
        world.play(1, 1.0);
    }
    assert_eq!(node.position().x, 8.0);
    Ok(())
}

fn removing_a_detached_node(world: &World) -> Checked {
    let (notes, parent) = (Notes::default(), world.stage.add_node()?);
    let child = parent.add_node()?;
    // The run keeps the parent alive, and the parent the run's node.
    child.run(delay(9.0).on(parent))?;
    parent.attach(Hearing(notes.clone()))?;
    parent.detach().remove();
    parent.remove();
    world.play(2, 0.1);
    assert_eq!(notes.take(), "Enter EnterFinished ExitStarted Exit Cleanup");
    assert!(!parent.is_alive() && !child.is_alive());
    let unshown = world.stage.create_scene()?;
    unshown.add_node()?.run(delay(9.0).on(unshown))?;
    unshown.remove();
    world.play(2, 0.1);
    assert!(!unshown.is_alive() && world.stage.action_count() == 0);
    Ok(())
}

fn children_by_tag(world: &World) -> Checked {
    let (root, other) = (world.stage.add_node()?, world.stage.add_node()?);
    let [a, b, c] = [1, 1, 2].map(|tag| root.add_node().unwrap().set_tag(tag));
    let found = || [1, 2, -1].map(|tag| root.child_by_tag(tag));
    assert_eq!(found(), [Some(a), Some(c), None]);
    a.set_z_order(1);
    world.play(1, 0.1);
    assert_eq!(found(), [Some(b), Some(c), None]);
    other.add_child(b.detach())?;
    c.set_tag(-1);
    assert_eq!((found(), other.child_by_tag(1), root.child_by_name("")), ([Some(a), None, None], Some(b), None));
    Ok(())
}
