//! Game code that fails ends alone, with one report.

use cocos_rs::game::*;

use super::world::{Checked, Notes, World, checks};

checks!(
    failed_calls failed_custom_actions failed_seek failed_run_callbacks failed_task_is_cancelled failed_switch_listener
    failed_attach any_error places missing_frames endless_recursion ease_without_a_number
);

fn failed_calls(world: &World) -> Checked {
    let notes = Notes::default();
    let failing = [
        call(|_| panic!("on purpose")),
        call(|node| node.set_text("no label")),
        tween(1.0, 0.0, 1.0, |_, _| panic!("on purpose")),
        delay(1.0).ease_with(|_| panic!("on purpose")),
    ];
    for action in failing {
        let (node, other) = (world.stage.add_node()?.set_name("hero"), world.stage.add_node()?);
        for action in [action.clone().then(hide()), action.clone().on(other).forever(), action.repeat(2).with(hide())] {
            let (reports, run, cancelled) = (world.times_logged("has ended"), node.run(action)?, notes.clone());
            run.on_complete(notes.noting("complete"))?;
            run.on_cancel(move |_| cancelled.add("cancelled"))?;
            node.run(call(notes.noting("next")))?;
            world.play(3, 9.0);
            assert_eq!((notes.take(), node.is_visible(), node.action_count()), ("cancelled next".into(), true, 0));
            assert_eq!(world.times_logged("has ended"), reports + 1, "{}", (world.log)());
        }
    }
    assert!(world.has_logged("an action on hero has ended: it panicked: on purpose"));
    Ok(())
}

/// Panics in its method of this name, or once its time is past a half.
struct Brittle(&'static str);

impl Brittle {
    fn reach(&self, method: &str) {
        assert!(self.0 != method, "on purpose");
    }
}

impl Clone for Brittle {
    fn clone(&self) -> Self {
        self.reach("clone");
        Self(self.0)
    }
}

impl CustomAction for Brittle {
    fn duration(&self) -> f32 {
        4.0
    }

    fn start(&mut self, _: Node) {
        self.reach("start");
    }

    fn update(&mut self, _: Node, t: f32) {
        self.reach(if t > 0.4 { "update" } else { "" });
    }

    fn stop(&mut self, _: Node) {
        self.reach("stop");
    }
}

fn failed_custom_actions(world: &World) -> Checked {
    let (notes, node) = (Notes::default(), world.stage.add_node()?.set_name("hero"));
    for method in ["start", "update", "stop"] {
        for action in [custom(Brittle(method)), custom(Brittle(method)).then(hide())] {
            let (reports, notes) = (world.times_logged("Brittle on hero has ended"), notes.clone());
            // The action that starts it goes on.
            let start = move |node: Node| node.run(&action)?.on_complete(notes.noting("complete"));
            node.run(call(start).then(rotate_by(1.0, 1.0)))?;
            world.play(8, 1.0);
            assert_eq!((node.is_visible(), node.action_count()), (true, 0));
            assert_eq!(world.times_logged("Brittle on hero has ended"), reports + 1);
        }
    }
    assert_eq!((notes.take(), node.rotation()), (String::new(), 6.0));
    assert_eq!(node.run(custom(Brittle("clone"))).err(), Some(Error::Failed));
    Ok(())
}

fn failed_seek(world: &World) -> Checked {
    let node = world.stage.add_node()?;
    let run = node.run(delay(1.0).then(call(|_| panic!("on purpose"))).then(hide()))?;
    node.run(call(move |_| run.finish()).then(rotate_by(1.0, 5.0)))?;
    world.play(3, 0.5);
    assert_eq!((run.is_running(), node.is_visible(), node.rotation()), (false, true, 5.0));
    Ok(())
}

fn failed_run_callbacks(world: &World) -> Checked {
    struct Explosive;

    impl Drop for Explosive {
        fn drop(&mut self) {
            panic!("as it is dropped");
        }
    }

    let (node, explosive) = (world.stage.add_node()?, Explosive);
    let laps = node.run(delay(1.0).forever())?;
    laps.on_lap(|_, _| Err::<(), _>(Error::NotALabel))?;
    laps.on_cancel(|_| panic!("on purpose"))?;
    node.run(call(move |_| _ = std::hint::black_box(&explosive)))?;
    world.play(5, 1.0);
    assert!(laps.is_running());
    node.stop_all();
    assert_eq!(["on_lap on", "on_cancel on", "as it is dropped"].map(|report| world.times_logged(report)), [1; 3]);
    Ok(())
}

fn failed_task_is_cancelled(world: &World) -> Checked {
    let (notes, node) = (Notes::default(), world.stage.add_node()?);
    let failing = [
        task(|node| async move { node.set_text("no label") }),
        task(|_| async { (call(|_| panic!("on purpose")).await, hide().await).0 }),
    ];
    for action in failing {
        let (run, cancelled) = (node.run(action)?, notes.clone());
        run.on_complete(notes.noting("complete"))?;
        run.on_cancel(move |_| cancelled.add("cancelled"))?;
    }
    world.play(3, 1.0);
    assert_eq!((notes.take(), node.is_visible()), ("cancelled cancelled".into(), true));
    assert_eq!(world.times_logged("has ended"), 2);
    Ok(())
}

fn failed_switch_listener(world: &World) -> Checked {
    let (director, scene) = (world.stage.director(), world.stage.create_scene()?);
    director.on_switch(|_, _| panic!("on purpose"));
    director.replace(scene)?;
    world.play(1, 1.0);
    assert_eq!((director.running_scene(), world.times_logged("on_switch has ended")), (Some(scene), 1));
    Ok(())
}

struct Attaching(fn(Node) -> Checked);

impl Behaviour for Attaching {
    fn attached(&self, node: Node) -> Checked {
        self.0(node)
    }
}

fn failed_attach(world: &World) -> Checked {
    let node = world.stage.add_node()?;
    assert_eq!(node.attach(Attaching(|node| node.set_text("no label"))).err(), Some(Error::NotALabel));
    assert_eq!(node.attach(Attaching(|_| panic!("on purpose"))).err(), Some(Error::Failed));
    assert!(node.behaviour::<Attaching>().is_none());
    Ok(())
}

fn any_error(world: &World) -> Checked {
    let node = world.stage.add_node()?;
    node.spawn(async {
        let level: u8 = "two".parse()?;
        delay(level.into()).await;
        Ok(())
    })?;
    node.schedule(0.0, |_, _| Ok(Err::<(), Box<dyn std::error::Error>>("no save file".into())?))?;
    world.play(2, 1.0);
    assert!(world.has_logged("has ended: invalid digit") && world.has_logged("has ended: no save file"));
    let error = node.attach(Attaching(|_| Err("too early")?)).err();
    assert_eq!(error.map(|error| error.to_string()).as_deref(), Some("too early"));
    Ok(())
}

fn places(world: &World) -> Checked {
    let node = world.stage.add_node()?;
    let fail = |how: u8| match how {
        0 => panic!("on purpose"),
        _ => Ok(Err("no luck")?),
    };
    let line = line!();
    node.schedule_once(0.0, move |_| -> Checked { fail(0) })?;
    node.schedule_once(0.0, move |_| fail(1))?;
    node.schedule_once(0.0, |node| node.set_text("no label"))?;
    world.play(2, 1.0);
    let places = [("on purpose (at", line - 3), ("no luck (at", line - 2), ("label (in the code given at", line + 3)];
    for (cause, line) in places {
        assert!(world.has_logged(&format!("{cause} {}:{line})", file!())), "{}", (world.log)());
    }
    Ok(())
}

fn missing_frames(world: &World) -> Checked {
    let star = world.stage.add_node()?.append(world.stage.create_sprite("star.png")?)?;
    let broken = animate(&Animation::of_pictures(["rock.png", "missing.png"], 1.0));
    assert_eq!((star.run(&broken).err(), world.times_logged("missing.png")), (Some(Error::NoAsset), 1));
    assert_eq!(star.set_frame(picture("missing.png")).frame(), picture("star.png"));
    assert_eq!(world.times_logged("missing.png"), 2);
    star.spawn(broken)?;
    world.play(1, 1.0);
    assert!(world.has_logged(r#"has ended: there is no such picture or font: "missing.png""#));
    for font in ["missing.fnt", "missing.otf", "fonts/missing"] {
        assert_eq!((world.stage.create_label("a", font, 9.0), world.has_logged(font)), (Err(Error::NoAsset), true));
    }
    Ok(())
}

fn endless_recursion(world: &World) -> Checked {
    fn again(node: Node) -> Checked {
        node.attach(Attaching(again)).map(drop)
    }
    let node = world.stage.add_node()?;
    node.on_event("echo", |node, _| node.stage().emit("echo"))?;
    world.stage.emit("echo");
    assert!(world.has_logged("an event: it is nested more than 500 deep"));
    assert_eq!(again(node), Err(Error::TooDeep));
    Ok(())
}

fn ease_without_a_number(world: &World) -> Checked {
    let node = world.stage.add_node()?;
    node.run(move_by(2.0, (8.0, 0.0)).ease_with(|t| if t < 0.6 { f32::NAN } else { t }))?;
    world.play(3, 1.0);
    assert_eq!((node.position().x, world.times_logged("not finite")), (8.0, 1));
    Ok(())
}
