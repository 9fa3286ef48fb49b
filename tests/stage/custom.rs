//! The user's own actions and nodes, and closures that use the stage while it runs them.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::*;

/// Goes to a skew, and so has a reverse only once it has started.
#[derive(Clone)]
struct Lean {
    from: Option<f32>,
    to: f32,
    notes: Notes,
}

impl CustomAction for Lean {
    fn duration(&self) -> f32 {
        1.0
    }

    fn start(&mut self, target: Node) {
        self.from = Some(target.skew_x());
        self.notes.add("start");
    }

    fn update(&mut self, target: Node, t: f32) {
        target.set_skew_x(self.from.unwrap() * (1.0 - t) + self.to * t);
    }

    fn stop(&mut self, _: Node) {
        self.notes.add("stop");
    }

    fn reverse(&self) -> Option<Self> {
        Some(Self { from: None, to: self.from?, notes: self.notes.clone() })
    }
}

#[test]
fn a_custom_action_eases_chains_and_reverses() -> Outcome {
    let (stage, notes) = (Stage::new(), Notes::default());
    let (node, lean) = (stage.add_node()?.set_skew_x(4.0), custom(Lean { from: None, to: 8.0, notes: notes.clone() }));
    assert_eq!(node.run(lean.reverse()).err(), Some(Error::NoReverse));
    begin(node, lean.ease(Curve::QuadIn).there_and_back())?;
    stage.tick(0.5)?;
    assert_eq!(node.skew_x(), 5.0);
    assert!(stage.inspect().to_string().contains("> Lean 1.00s"));
    stage.play(2.0)?;
    assert_eq!((node.skew_x(), notes.take().as_str()), (4.0, "start, stop, start, stop"));
    assert_eq!(Rc::strong_count(&notes.0), 1, "every instance is dropped");
    Ok(())
}

#[derive(Clone)]
struct Fall {
    has_landed: bool,
}

impl OpenEndedAction for Fall {
    fn step(&mut self, target: Node, dt: f32) {
        self.has_landed = target.set_position(target.position() - Vec2::Y * dt).position().y <= 0.0;
    }

    fn is_done(&self) -> bool {
        self.has_landed
    }
}

#[test]
fn an_open_ended_action_ends_itself() -> Outcome {
    let stage = Stage::new();
    let node = stage.add_node()?.set_position((0.0, 2.0));
    let running = begin(node, open_ended(Fall { has_landed: false }))?;
    stage.tick(1.0)?;
    assert!(running.is_running());
    stage.tick(1.0)?;
    assert_eq!((running.is_running(), node.position().y), (false, 0.0));
    Ok(())
}

/// Keeps its position and its health in the user's own object.
#[derive(Clone, Default)]
struct Entity {
    position: Rc<Cell<Vec3>>,
    health: Rc<Cell<f32>>,
}

impl CustomNode for Entity {
    fn get(&self, stored: Property) -> Property {
        if let Property::Position3d(_) = stored { Property::Position3d(self.position.get()) } else { stored }
    }

    fn set(&self, node: Node, value: Property) {
        if let Property::Position3d(to) = value { self.position.set(to) } else { _ = node.store(value) }
    }

    fn tween(&self, _: Node, key: &str, value: f32) -> bool {
        (key == "health").then(|| self.health.set(value)).is_some()
    }
}

#[test]
fn a_custom_node_keeps_its_own_properties() -> Outcome {
    let (stage, entity, notes) = (Stage::new(), Entity::default(), Notes::default());
    notes.listen(&stage);
    entity.position.set(vec3(5.0, 0.0, 0.0));
    let node = stage.add_node()?.set_custom(entity.clone());
    node.run(move_by(1.0, (8.0, 0.0)))?;
    begin(node, fade_out(1.0).with(tween_key(1.0, "health", 0.0, 10.0)).with(tween_key(1.0, "luck", 0.0, 1.0)))?;
    stage.tick(0.5)?;
    assert_eq!((entity.position.get().x, entity.health.get(), node.opacity()), (9.0, 5.0, 127));
    assert!(notes.take().contains("ActionTween"));
    node.remove();
    assert_eq!(Rc::strong_count(&entity.health), 1, "it is dropped with its node");
    Ok(())
}

#[test]
fn a_callback_may_do_anything_but_play_a_frame() -> Outcome {
    let (stage, notes) = (Stage::new(), Notes::default());
    let (node, child) = (stage.add_node()?, notes.clone());
    node.run(call(move |node| {
        assert_eq!(node.stage().tick(1.0), Err(Error::InsideCallback));
        node.stage().stop_all();
        node.remove();
        node.stage().add_node().unwrap().run(child.action("child")).unwrap();
    }))?;
    stage.play(0.1)?;
    assert_eq!((node.is_alive(), notes.take().as_str()), (false, "child"));
    Ok(())
}

#[test]
fn a_panic_reaches_the_caller_after_a_whole_frame() -> Outcome {
    let (stage, notes) = (Stage::new(), Notes::default());
    stage.add_node()?.run(call(|_| panic!("on purpose")))?;
    stage.add_node()?.run(notes.action("same frame").then(delay(0.1)).then(notes.action("later")))?;
    let panic = catch_unwind(AssertUnwindSafe(|| stage.tick(0.0))).unwrap_err();
    assert_eq!((panic.downcast_ref(), notes.take().as_str()), (Some(&"on purpose"), "same frame"));
    stage.play(1.0)?;
    assert_eq!(notes.take(), "later");
    Ok(())
}
