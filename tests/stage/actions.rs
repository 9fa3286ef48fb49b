//! Building, running and reversing actions.

use super::*;
use Property::*;

const PATH: [(f32, f32); 3] = [(0.0, 0.0), (10.0, 30.0), (40.0, 8.0)];

fn posed(stage: &Stage) -> Result<Node, Error> {
    let node = stage.add_node()?.set_position((1.0, 2.0)).set_rotation(10.0).set_scale(2.0).set_size((8.0, 4.0));
    Ok(node.set_skew_x(4.0).set_opacity(100).set_color([50, 60, 70]).set_progress(20.0))
}

/// Each action that takes time, with what it makes of a `posed` node.
fn catalogue() -> Vec<(Action, Property)> {
    let at = |x, y| Position(vec2(x, y));
    vec![
        (move_by(1.0, (3.0, 4.0)), at(4.0, 6.0)),
        (move_to(1.0, (3.0, 4.0)), at(3.0, 4.0)),
        (move_by_3d(1.0, (3.0, 4.0, 5.0)), Position3d(vec3(4.0, 6.0, 5.0))),
        (move_to_3d(1.0, (3.0, 4.0, 5.0)), Position3d(vec3(3.0, 4.0, 5.0))),
        (jump_by(1.0, (3.0, 4.0), 50.0, 2), at(4.0, 6.0)),
        (jump_to(1.0, (3.0, 4.0), 50.0, 2), at(3.0, 4.0)),
        (bezier_by(1.0, (9.0, 9.0), (7.0, 1.0), (3.0, 4.0)), at(4.0, 6.0)),
        (bezier_to(1.0, (9.0, 9.0), (7.0, 1.0), (3.0, 4.0)), at(3.0, 4.0)),
        (cardinal_spline_by(1.0, PATH, 0.25), at(41.0, 10.0)),
        (catmull_rom_by(1.0, PATH), at(41.0, 10.0)),
        (cardinal_spline_to(1.0, [(1.0, 2.0), (5.0, 6.0)], 0.25), at(5.0, 6.0)),
        (catmull_rom_to(1.0, [(1.0, 2.0), (5.0, 6.0)]), at(5.0, 6.0)),
        (rotate_by(1.0, 30.0), Rotation(40.0)),
        (rotate_to(1.0, 350.0), Rotation(-10.0)),
        (rotate_xy_by(1.0, (1.0, 2.0)), RotationSkewY(12.0)),
        (rotate_xy_to(1.0, (1.0, 2.0)), RotationSkewY(2.0)),
        (rotate_by_3d(1.0, (1.0, 2.0, 3.0)), Rotation3d(vec3(1.0, 2.0, 13.0))),
        (rotate_to_3d(1.0, (1.0, 2.0, 3.0)), Rotation3d(vec3(1.0, 2.0, 3.0))),
        (scale_by(1.0, 4.0), ScaleZ(8.0)),
        (scale_to(1.0, 4.0), ScaleZ(4.0)),
        (scale_xy_by(1.0, (2.0, 4.0)), ScaleY(8.0)),
        (scale_xy_to(1.0, (2.0, 4.0)), ScaleY(4.0)),
        (scale_by_3d(1.0, (1.0, 2.0, 4.0)), ScaleZ(8.0)),
        (scale_to_3d(1.0, (1.0, 2.0, 4.0)), ScaleZ(4.0)),
        (skew_by(1.0, (5.0, 6.0)), SkewX(9.0)),
        (skew_to(1.0, (5.0, 6.0)), SkewX(5.0)),
        (resize_by(1.0, (5.0, 6.0)), Size(vec2(13.0, 10.0))),
        (resize_to(1.0, (5.0, 6.0)), Size(vec2(5.0, 6.0))),
        (fade_in(1.0), Opacity(255)),
        (fade_out(1.0), Opacity(0)),
        (fade_to(1.0, 7), Opacity(7)),
        (tint_by(1.0, [1, -2, 3]), Color([51, 58, 73].into())),
        (tint_to(1.0, [1, 2, 3]), Color([1, 2, 3].into())),
        (progress_to(1.0, 70.0), Progress(70.0)),
        (progress_from_to(1.0, 20.0, 5.0), Progress(5.0)),
        (animate(&Animation::new([0, 4, 5, 6], 0.125).loops(2)), Frame(6)),
        (tween(1.0, 4.0, 9.0, |target, value| _ = target.set_skew_x(value)), SkewX(9.0)),
    ]
}

#[test]
fn each_action_arrives_and_its_reverse_comes_back() -> Outcome {
    let stage = Stage::corrected();
    for (action, end) in catalogue() {
        let (one_way, round_trip) = (posed(&stage)?, posed(&stage)?);
        let start = one_way.get(end.name());
        one_way.run(&action)?;
        begin(round_trip, action.clone().there_and_back())?;
        (0..8).try_for_each(|_| stage.tick(0.25))?;
        assert_eq!((one_way.get(end.name()), round_trip.get(end.name())), (end, start), "{action:?}");
        assert_eq!((action.duration(), stage.action_count()), (Some(1.0), 0), "{action:?}");
    }
    Ok(())
}

#[test]
fn instants_act_in_their_first_frame() -> Outcome {
    let stage = Stage::new();
    for (action, end) in [
        (hide(), Visible(false)),
        (hide().then(show()), Visible(true)),
        (toggle_visibility().repeat(3), Visible(false)),
        (flip_x(true), FlippedX(true)),
        (flip_y(false).reverse(), FlippedY(true)),
        (place((3.0, 4.0)).speed(2.0), Position(vec2(3.0, 4.0))),
    ] {
        let node = stage.add_node()?;
        begin(node, &action)?;
        assert_eq!(node.get(end.name()), end, "{action:?}");
    }
    Ok(())
}

#[test]
fn a_chain_runs_in_order() -> Outcome {
    let (stage, notes) = (Stage::corrected(), Notes::default());
    let node = stage.add_node()?;
    let lap = move_by(1.0, (8.0, 0.0)).ease(Curve::QuadIn).with(blink(0.5, 1)).then(notes.action("lap"));
    begin(node, lap.repeat(3).then(notes.action("end")))?;
    stage.tick(0.125)?;
    assert!(!node.is_visible());
    stage.tick(1.375)?;
    assert_near(node.position(), (10.0, 0.0));
    stage.play(2.0)?;
    assert_eq!((node.position().x, notes.take().as_str()), (24.0, "lap, lap, lap, end"));
    Ok(())
}

#[test]
fn clones_share_no_state() -> Outcome {
    let stage = Stage::new();
    let (step, node) = (move_by(1.0, (8.0, 0.0)), stage.add_node()?);
    node.run(step.clone().with(step.clone()))?;
    begin(node, step)?;
    stage.tick(1.0)?;
    assert_eq!(node.position().x, 24.0);
    Ok(())
}

#[test]
fn wrappers_change_speed_direction_and_target() -> Outcome {
    let stage = Stage::new();
    let (step, [fast, backwards, aimed]) = (move_by(1.0, (8.0, 0.0)), [(); 3].map(|()| stage.add_node().unwrap()));
    let running = fast.run(step.clone().forever().speed(2.0))?;
    backwards.run(step.clone().reverse_time())?;
    begin(backwards, step.on(aimed))?;
    stage.tick(0.25)?;
    assert_eq!([fast, backwards, aimed].map(|node| node.position().x), [4.0, 6.0, 2.0]);
    running.set_speed(0.5)?;
    stage.tick(0.25)?;
    assert_eq!(fast.position().x, 5.0);
    Ok(())
}

#[test]
fn a_layer_follows_its_leader_until_that_leaves() -> Outcome {
    let stage = Stage::new();
    let [free, bounded, leader] = [(); 3].map(|()| stage.add_node().unwrap());
    leader.set_position((1000.0, 0.0));
    free.run(follow(leader))?;
    begin(bounded, follow_within(leader, Vec2::ZERO, Vec2::ZERO, (600.0, 400.0)))?;
    assert_eq!((free.position(), bounded.position()), (vec2(-760.0, 160.0), vec2(-120.0, 0.0)));
    leader.remove();
    stage.tick(0.0)?;
    assert_eq!((stage.action_count(), leader.is_alive()), (0, false));
    Ok(())
}

#[test]
fn tags_and_flags_find_and_stop() -> Outcome {
    let stage = Stage::new();
    let node = stage.add_node()?;
    let runs = [(1, 0), (1, 0), (1, 0), (2, 6), (3, 1)].map(|(tag, flags)| node.run(delay(1.0).tag(tag).flags(flags)));
    assert_eq!(node.stop_by_tag(1).action_by_tag(1).map(Running::id), Some(runs[1]?.id()));
    assert_eq!(node.stop_all_by_tag(1).stop_by_flags(2).action_count(), 1);
    assert!(runs[4]?.is_running());
    assert_eq!(node.stop_all().action_count(), 0);
    Ok(())
}

#[test]
fn a_mistake_is_carried_to_run_and_names_its_cause() -> Outcome {
    let stage = Stage::new();
    let (node, wait) = (stage.add_node()?, || delay(1.0));
    for (action, cause) in [
        (move_by(-1.0, Vec2::X).then(wait()).repeat(2), "move_by: a time"),
        (wait().with(scale_to(1.0, f32::NAN)).reverse(), "scale_to: every number must be finite"),
        (catmull_rom_to(1.0, [Vec2::ZERO; 0]), "catmull_rom_to: there must be at least one point"),
        (animate(&Animation::new([], 0.1)), "at least one frame"),
        (sequence([]), "at least one action"),
        (wait().repeat(u32::MAX), "repeat: a count"),
        (wait().ease(Easing::cubic_bezier(1.5, 0.0, 0.0, 1.0)), "x1 and x2"),
        (wait().speed(2.0).then(wait()), "no fixed duration"),
        (wait().then(wait().forever()), "NESTED_FOREVER"),
        (move_to(1.0, Vec2::X).reverse(), "no reverse"),
        ((0..600).fold(wait(), |inner, _| inner.repeat(1)), "more than 500 deep"),
        ((0..40).fold(wait(), |half, _| half.clone().with(half)), "more than 16,777,216"),
    ] {
        let message = node.run(action).unwrap_err().to_string();
        assert!(message.contains(cause), "{message:?} does not say {cause:?}");
    }
    assert_eq!(stage.action_count(), 0);
    assert!(matches!(stage.tick(f32::NAN), Err(Error::BadInput { call: "tick", .. })));
    Ok(())
}

#[test]
fn long_chains_and_deep_nests_run() -> Outcome {
    let (stage, step) = (Stage::corrected(), move_by(0.001, Vec2::X));
    for (action, distance) in [
        ((1..20_000).fold(step.clone(), |chain, _| chain.then(step.clone())), 20_000.0),
        ((1..1000).fold(step.clone(), |chain, _| chain.clone().then(step.clone())), 1000.0),
        ((0..490).fold(step.clone(), |inner, _| inner.ease_with(|t| t)), 1.0),
    ] {
        let node = stage.add_node()?;
        begin(node, action)?;
        stage.tick(30.0)?;
        assert_eq!(node.position().x, distance);
    }
    Ok(())
}

#[test]
fn settings_choose_the_engines_results() -> Outcome {
    let end = |choose: fn(&Stage)| -> Result<Vec2, Error> {
        let stage = Stage::new();
        choose(&stage);
        let node = stage.add_node()?;
        begin(node, move_by(1.0, (1e6, 0.0)).with(move_by(1.0, (0.0, 1e6))))?;
        stage.tick(0.0).map(|()| node.position())
    };
    assert_eq!(end(|_| {})?, Vec2::ZERO);
    assert_eq!(end(|stage| stage.set_engine_version(cocos_rs::EngineVersion::V3_17_2))?, Vec2::ONE);
    let unstacked = |stage: &Stage| {
        stage.set_engine_version(cocos_rs::EngineVersion::V3_17_2);
        stage.set_stackable(false);
    };
    assert_eq!(end(unstacked)?, Vec2::Y);
    Ok(())
}

/// The values are those of the original's `cubicEaseOut`, built by `clang++ -mfma` and by g++ for x86-64.
#[test]
fn a_stage_fuses_multiply_add_on_request() -> Outcome {
    for (is_fused, expected) in [(true, [0.271_000_06, 0.487_999_95]), (false, [0.271_000_1, 0.487_999_98])] {
        let stage = Stage::exact();
        stage.set_fused_multiply_add(is_fused);
        stage.set_engine_version(cocos_rs::EngineVersion::V4_0);
        let node = stage.add_node()?;
        begin(node, move_by(1.0, (1.0, 0.0)).ease(Curve::CubicOut))?;
        for x in expected {
            stage.tick(0.1)?;
            assert_eq!(node.position().x, x);
        }
    }
    Ok(())
}
