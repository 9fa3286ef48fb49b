//! The Director: its stack, its transitions and its clock.

use super::*;

/// A stage that shows scene "a", and a scene "b" for it.
fn two_scenes(stage: &Stage, notes: &Notes) -> Result<[Node; 2], Error> {
    let scenes = [notes.watch(stage.create_scene()?, "a"), notes.watch(stage.create_scene()?, "b")];
    stage.director().push(scenes[0])?;
    stage.tick(0.0)?;
    assert_eq!(notes.take(), "a Enter, a EnterFinished");
    Ok(scenes)
}

#[test]
fn a_switch_waits_for_the_frame() -> Outcome {
    let (stage, notes) = (Stage::new(), Notes::default());
    let ([a, b], listener) = (two_scenes(&stage, &notes)?, notes.clone());
    stage.director().on_switch(move |_, moment| listener.add(format!("{moment:?}")));
    stage.director().replace(b)?;
    assert_eq!((stage.director().running_scene(), notes.take().as_str()), (Some(a), ""));
    stage.tick(0.0)?;
    assert_eq!(notes.take(), "Before, a ExitStarted, a Exit, a Cleanup, b Enter, b EnterFinished, After");
    assert!(!a.is_alive());
    Ok(())
}

#[test]
fn every_transition_enters_before_it_exits_and_frees_what_it_made() -> Outcome {
    use Style::*;
    let moves = [MoveInL, MoveInR, MoveInT, MoveInB, SlideInL, SlideInR, SlideInT, SlideInB];
    let flips = [FlipX, FlipY, FlipAngular, ZoomFlipX, ZoomFlipY, ZoomFlipAngular];
    let styles = [RotoZoom, JumpZoom, ShrinkGrow, Fade].into_iter().chain(moves).chain(flips);
    let others = [Transition::new(FlipX, 0.5).turning_back(), Transition::custom(hide(), rotate_by(0.5, 45.0))];
    for transition in styles.map(|style| Transition::new(style, 0.5)).chain(others) {
        let (stage, notes) = (Stage::new(), Notes::default());
        let ([_, b], director) = (two_scenes(&stage, &notes)?, stage.director());
        director.replace_with(b, &transition)?;
        stage.play(0.4)?;
        assert_eq!(notes.take(), "a ExitStarted, b Enter", "{transition:?}");
        assert!(director.is_in_transition() && !director.is_input_enabled() && director.scenes() == [b]);
        stage.play(0.4)?;
        assert_eq!(notes.take(), "a Exit, b EnterFinished, a Cleanup", "{transition:?}");
        assert!(director.running_scene() == Some(b) && director.is_input_enabled() && stage.node_count() == 1);
        assert_eq!((b.position(), b.scale(), b.rotation(), b.is_visible()), (Vec2::ZERO, 1.0, 0.0, true));
    }
    Ok(())
}

#[test]
fn a_covered_scene_waits_and_is_popped_to_through_a_transition() -> Outcome {
    let (stage, notes) = (Stage::new(), Notes::default());
    let ([a, b], director, fade) = (two_scenes(&stage, &notes)?, stage.director(), Transition::fade(0.5, [9; 3]));
    assert_eq!(director.pop_with(&fade), Err(Error::EmptyStack));
    let walking = begin(a.add_node()?, move_by(9.0, Vec2::X))?;
    director.push(b)?;
    stage.tick(0.0)?;
    stage.play(1.0)?;
    assert_eq!((director.scenes(), director.depth(), walking.progress()), (vec![a, b], 2, Ok(0.0)));
    notes.take();
    director.pop_with(&fade)?;
    stage.play(1.0)?;
    assert_eq!(notes.take(), "b ExitStarted, a Enter, b Exit, a EnterFinished, b Cleanup");
    assert!(director.scenes() == [a] && walking.progress()? > 0.0 && !b.is_alive());
    Ok(())
}

#[test]
fn popping_to_a_depth_and_ending_free_the_scenes() -> Outcome {
    let stage = Stage::corrected();
    let director = stage.director();
    (0..4).try_for_each(|_| director.push(stage.create_scene()?).and(stage.tick(0.0)))?;
    director.pop_to(1)?;
    stage.tick(0.0)?;
    assert_eq!((director.depth(), stage.node_count()), (1, 1));
    stage.add_node()?.run(delay(0.01).then(call(|node| node.stage().director().pop().unwrap())))?;
    stage.play(0.1)?;
    assert_eq!((director.has_ended(), stage.node_count(), director.pop()), (true, 0, Err(Error::EmptyStack)));
    assert!(stage.add_node()?.is_running() && !director.has_ended());
    Ok(())
}

#[test]
fn a_paused_director_loses_no_time_and_gains_none() -> Outcome {
    let stage = Stage::new();
    let waiting = begin(stage.add_node()?, delay(4.0))?;
    stage.director().pause();
    stage.tick(1.0)?;
    stage.director().resume();
    stage.tick(1.0).and(stage.tick(1.0))?;
    assert_eq!(waiting.progress(), Ok(0.25));
    Ok(())
}

#[test]
fn only_a_living_scene_is_shown() -> Outcome {
    let stage = Stage::new();
    let (director, scene) = (stage.director(), stage.create_scene()?);
    assert_eq!(director.push(stage.create_node()?), Err(Error::NotAScene));
    assert!(matches!(director.push_with(scene, &Transition::new(Style::Fade, -1.0)), Err(Error::BadInput { .. })));
    scene.remove();
    stage.tick(0.0)?;
    assert_eq!((director.replace(scene), director.depth()), (Err(Error::StaleNode), 0));
    Ok(())
}
