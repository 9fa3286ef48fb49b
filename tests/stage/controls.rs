//! Pauses, time scales, seeking, cancelling, the inspector and recording.

use super::*;

fn walk() -> Action {
    move_by(8.0, (8.0, 0.0))
}

#[test]
fn a_paused_tree_holds_all_below_it() -> Outcome {
    let stage = Stage::new();
    let (layer, outside) = (stage.add_node()?, stage.add_node()?);
    let inside = layer.add_node()?.add_node()?;
    [inside, outside].into_iter().try_for_each(|node| begin(node, walk()).map(drop))?;
    let latecomer = layer.pause_tree().add_node()?;
    begin(latecomer, place(Vec2::X))?;
    stage.tick(1.0)?;
    assert!(inside.is_tree_paused());
    assert_eq!([inside, latecomer, outside].map(|node| node.position().x), [0.0, 0.0, 1.0]);
    layer.resume_tree();
    stage.tick(1.0)?;
    assert_eq!([inside, latecomer, outside].map(|node| node.position().x), [1.0, 1.0, 2.0]);
    Ok(())
}

#[test]
fn time_scales_multiply() -> Outcome {
    let stage = Stage::new();
    let parent = stage.add_node()?;
    let child = parent.add_node()?;
    [parent, child].into_iter().try_for_each(|node| begin(node, walk()).map(drop))?;
    parent.set_tree_time_scale(0.5)?;
    parent.set_time_scale(3.0)?;
    stage.director().set_time_scale(2.0)?;
    stage.tick(1.0)?;
    assert_eq!((parent.position().x, child.position().x, child.time_scale()), (3.0, 1.0, 0.5));
    assert!(matches!(child.set_time_scale(-1.0), Err(Error::BadInput { call: "set_time_scale", .. })));
    Ok(())
}

#[test]
fn a_tree_that_moves_between_two_siblings_turns_takes_its_new_time_at_once() -> Outcome {
    let stage = Stage::new();
    let (slow, fast) = (stage.add_node()?, stage.add_node()?);
    slow.set_tree_time_scale(0.5)?;
    fast.set_tree_time_scale(2.0)?;
    let squad = slow.add_node()?;
    let (first, second) = (squad.add_node()?, squad.add_node()?);
    begin(first, delay(0.25).then(call(move |_| fast.add_child(squad.detach()))))?;
    begin(second, walk())?;
    stage.tick(1.0)?;
    assert_eq!(second.position().x, 2.0);
    Ok(())
}

#[test]
fn one_action_pauses_while_another_goes_on() -> Outcome {
    let stage = Stage::new();
    let node = stage.add_node()?;
    let (walking, _) = (begin(node, walk())?, begin(node, rotate_by(8.0, 8.0))?);
    walking.pause()?;
    stage.tick(2.0)?;
    assert_eq!((node.position().x, node.rotation(), walking.is_paused()), (0.0, 2.0, true));
    walking.resume()?;
    stage.tick(2.0)?;
    assert_eq!((node.position().x, walking.progress()), (2.0, Ok(0.25)));
    Ok(())
}

#[test]
fn seeking_goes_both_ways_and_finishing_makes_the_calls() -> Outcome {
    let (stage, notes) = (Stage::new(), Notes::default());
    let node = stage.add_node()?;
    let first = move_by(1.0, (8.0, 0.0)).ease_with(|t| t * t).then(notes.action("half"));
    let running = node.run(first.then(move_to(1.0, (8.0, 8.0))).then(notes.action("end")))?;
    running.seek(1.5)?;
    assert_eq!((node.position(), notes.take().as_str()), (vec2(8.0, 4.0), "half"));
    running.seek(0.5)?;
    assert_eq!((node.position(), notes.take().as_str()), (vec2(2.0, 0.0), ""));
    running.finish()?;
    assert_eq!((node.position(), notes.take().as_str()), (vec2(8.0, 8.0), "half, end"));
    assert_eq!(running.seek(0.0), Err(Error::StaleAction));
    assert_eq!(stage.action(running.id()).err(), Some(Error::StaleAction));
    Ok(())
}

#[test]
fn only_an_action_that_is_cut_short_is_cancelled() -> Outcome {
    let (stage, notes) = (Stage::new(), Notes::default());
    let watched = |name: &'static str, action: Action| -> Result<Running, Error> {
        let (running, notes) = (stage.add_node()?.run(action)?, notes.clone());
        running.on_cancel(move |stage| notes.add(format!("{name} leaves {}", stage.action_count()))).map(|()| running)
    };
    let (stopped, removed) = (watched("stopped", walk())?, watched("removed", walk())?);
    watched("ended", delay(0.1))?;
    watched("removed itself", delay(0.1).then(remove_self()))?;
    stopped.stop();
    assert_eq!(notes.take(), "stopped leaves 3");
    removed.node()?.remove();
    stage.play(1.0)?;
    assert_eq!(notes.take(), "removed leaves 2");
    Ok(())
}

#[test]
fn a_to_action_reverses_to_where_it_started() -> Outcome {
    let stage = Stage::new();
    let node = stage.add_node()?.set_position((3.0, 4.0)).set_scale(2.0);
    let (halfway, over) = (node.run(move_to(2.0, (50.0, 50.0)))?, begin(node, scale_to(0.5, 9.0))?.retain()?);
    stage.tick(1.0)?;
    assert!(!over.is_running());
    halfway.reverse()?;
    over.reverse()?;
    over.release();
    stage.play(3.0)?;
    assert_eq!((node.position(), node.scale()), (vec2(3.0, 4.0), 2.0));
    assert_eq!(over.progress(), Err(Error::StaleAction));
    Ok(())
}

#[test]
fn each_lap_goes_back_to_its_own_start() -> Outcome {
    let stage = Stage::corrected();
    let (node, there) = (stage.add_node()?, move_to(0.1, (50.0, 50.0)).ease(Easing::CSS_EASE));
    node.run(there.clone().then(delay(0.1)).then(there.reverse()).then(move_by(0.1, Vec2::X)).repeat(3))?;
    stage.play(2.0)?;
    assert_near(node.position(), (3.0, 0.0));
    Ok(())
}

#[test]
fn the_inspector_shows_each_tree() -> Outcome {
    let stage = Stage::new();
    let running = begin(stage.add_node()?.set_name("hero"), walk().ease(Easing::CSS_EASE).then(hide()).tag(7))?;
    stage.tick(2.0)?;
    running.pause()?;
    let text = "hero: Sequence tag 7 8.00s 25% [paused]\n  > EaseCubicBezier 8.00s\n    > MoveBy 8.00s\n  - Hide\n";
    assert!(stage.inspect().to_string().contains(text));
    let json: serde_json::Value = serde_json::from_str(&stage.inspect().to_json()).unwrap();
    assert_eq!(json["running"][0]["progress"], 0.25);
    Ok(())
}

#[test]
fn a_recording_is_a_chrome_trace() -> Outcome {
    let stage = Stage::new();
    assert_eq!(stage.stop_recording(), Err(Error::NotRecording));
    stage.start_recording();
    stage.add_node()?.run(delay(0.1))?;
    stage.play(1.0)?;
    let trace: serde_json::Value = serde_json::from_str(&stage.stop_recording()?).unwrap();
    let names: Vec<_> = trace["traceEvents"].as_array().unwrap().iter().map(|event| event["name"].clone()).collect();
    assert_eq!(names[1..], ["onEnter", "onEnterTransitionDidFinish", "DelayTime", "DelayTime"]);
    Ok(())
}
