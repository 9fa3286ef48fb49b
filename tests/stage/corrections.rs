//! The corrections of backward time, copies, extremes, positions and transitions, each beside the original's result.

use cocos_rs::game::*;

use crate::{Notes, Outcome, assert_near};

/// A stage with one correction, and one with none.
fn stages(correction: Corrections) -> [(Stage, bool); 2] {
    let corrected = Stage::new();
    corrected.set_corrections(correction);
    [(corrected, true), (Stage::exact(), false)]
}

#[test]
fn time_goes_back_through_a_list_without_starting_its_steps_again() -> Outcome {
    for (stage, is_corrected) in stages(Corrections::BACKWARD_TIME) {
        let (bounced, rewound, notes) = (stage.add_node()?, stage.add_node()?, Notes::default());
        let steps = || move_by(0.9, (10.0, 0.0)).then(notes.action("half")).then(move_by(0.1, (0.0, 10.0)));
        bounced.run(steps().ease(Curve::BounceOut))?;
        rewound.run(steps().repeat(2).reverse_time())?;
        stage.play(3.0)?;
        let is_right = bounced.position().distance(vec2(10.0, 10.0)) < 0.01 && rewound.position().length() < 0.01;
        assert_eq!((is_right, notes.take() == "half, half, half"), (is_corrected, is_corrected));
    }
    Ok(())
}

#[test]
fn a_reversed_ease_retraces_also_in_a_crowd() -> Outcome {
    let stage = Stage::corrected();
    let forth = move_by(1.0, (10.0, 0.0)).ease(Curve::CubicIn);
    let crowd: Vec<_> = (0..64).map(|_| stage.add_node()).collect::<Result<_, _>>()?;
    for node in &crowd {
        node.run(forth.reverse())?;
    }
    for dt in [0.0, 0.125, 0.125, 0.125, 0.125] {
        stage.tick(dt)?;
    }
    crowd.iter().for_each(|node| assert_near(node.position(), (-8.75, 0.0)));
    Ok(())
}

#[test]
fn a_loop_of_instants_runs_once_a_frame() -> Outcome {
    for (stage, is_corrected) in stages(Corrections::EXTREMES) {
        let node = stage.add_node()?;
        node.run(move_by(0.0, (1.0, 0.0)).forever())?;
        (0..5).try_for_each(|_| stage.tick(0.1))?;
        assert_eq!(node.position().x, if is_corrected { 5.0 } else { 1.0 });
    }
    Ok(())
}

#[test]
fn a_flat_move_keeps_the_depth_and_a_scaled_map_centres_its_hero() -> Outcome {
    for (stage, is_corrected) in stages(Corrections::POSITIONS) {
        let map = stage.add_node()?.set_scale(2.0);
        let hero = map.add_node()?.set_position_3d((0.0, 0.0, 7.0));
        hero.run(move_to(0.1, (300.0, 200.0)))?;
        map.run(follow(hero))?;
        stage.play(0.5)?;
        assert_eq!(hero.position_3d().z, if is_corrected { 7.0 } else { 0.0 });
        assert_near(map.position(), stage.window_size() / 2.0 - hero.position() * if is_corrected { 2.0 } else { 1.0 });
    }
    Ok(())
}

#[test]
fn a_transition_ends_without_its_actions_and_gives_the_pose_back() -> Outcome {
    let custom = Transition::custom(fade_out(0.2), rotate_by(0.2, 90.0));
    for transition in [Transition::new(Style::Fade, 0.2), Transition::new(Style::SlideInL, 0.2), custom] {
        let stage = Stage::corrected();
        stage.add_node()?;
        let next = stage.create_scene()?.set_position((15.0, 25.0));
        stage.director().replace_with(next, &transition)?;
        stage.play(0.1)?;
        assert!(!stage.director().is_input_enabled());
        stage.stop_all();
        stage.play(0.3)?;
        assert!(stage.director().is_input_enabled() && stage.director().running_scene() == Some(next));
        assert_eq!((next.position(), next.rotation()), (vec2(15.0, 25.0), 0.0));
    }
    Ok(())
}

#[test]
fn a_new_stage_has_the_default_corrections_and_says_when_one_applies() -> Outcome {
    let sets = [Stage::new(), Stage::exact(), Stage::corrected()].map(|stage| stage.corrections());
    assert_eq!(sets, [Corrections::DEFAULT, Corrections::NONE, Corrections::ALL]);
    let on_request: Vec<_> = (Corrections::ALL - Corrections::DEFAULT).names().collect();
    assert_eq!(on_request, ["nested-forever", "immediate-stop", "follow-bounds"]);

    let (stage, lines) = (Stage::new(), std::rc::Rc::new(std::cell::RefCell::new(Vec::new())));
    let log = lines.clone();
    stage.on_log(move |line| log.borrow_mut().push(line.to_owned()));
    let hero = stage.add_node()?.set_name("hero");
    for (curve, applied) in [(Curve::BackOut, Corrections::COLOR_RANGE), (Curve::QuadIn, Corrections::NONE)].repeat(2) {
        hero.set_opacity(0).run(fade_in(1.0).ease(curve))?;
        stage.play(0.9)?;
        assert_eq!(stage.take_applied_corrections(), applied);
        hero.stop_all();
    }
    let line = "cocos-rs: correction color-range, on hero: the engine would have wrapped a colour or an opacity around";
    assert_eq!(*lines.borrow(), [line]);
    Ok(())
}
