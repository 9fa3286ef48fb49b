//! The code of `docs/rust-api.md`, which quotes it.

use cocos_rs::game::*;

fn first_frames() -> Result<(), Error> {
    let stage = Stage::corrected();
    let hero = stage.add_node()?.set_position((40.0, 100.0));
    let hop = move_by(0.5, (0.0, 30.0)).ease(Curve::SineOut).there_and_back();
    hero.run(move_by(3.0, (300.0, 0.0)).with(hop.repeat(3)).then(fade_out(0.5)))?;

    while hero.action_count() > 0 {
        stage.tick(1.0 / 60.0)?;
        stage.draw(|_node, _transform| { /* Your renderer goes here. */ });
    }
    assert_eq!((hero.position().round(), hero.opacity()), (vec2(340.0, 100.0), 0));
    Ok(())
}

fn reversing(stage: &Stage) -> Result<(), Error> {
    let menu = stage.add_node()?.set_position((-200.0, 0.0));
    let open = move_to(0.3, (0.0, 0.0)).ease(Curve::BackOut);
    menu.run(open.clone().then(delay(2.0)).then(open.reverse()))?;
    stage.play(3.0)?;
    assert_eq!(menu.position().round().x, -200.0);

    let opened = menu.run(&open)?.retain()?; // Keep the run past its end.
    stage.play(1.0)?;
    opened.reverse()?;
    opened.release();
    stage.play(1.0)?;
    assert_eq!(menu.position().round().x, -200.0);
    Ok(())
}

fn easing(stage: &Stage) -> Result<(), Error> {
    let slide = move_by(1.0, (100.0, 0.0));
    let wobbly = slide.clone().ease(Easing::tuned(Curve::ElasticOut, 0.5));
    let from_a_style_sheet = slide.clone().ease(Easing::cubic_bezier(0.4, 0.0, 0.2, 1.0));
    let in_steps = slide.ease_with(|t| (t * 5.0).floor() / 5.0);
    let node = stage.add_node()?;
    node.run(wobbly.then(from_a_style_sheet).then(in_steps))?;
    Ok(())
}

fn paths_and_springs(stage: &Stage) -> Result<(), Error> {
    let road = Path::catmull_rom([(0.0, 0.0), (20.0, 50.0), (300.0, 80.0)])?;
    stage.add_node()?.run(move_along(road.length() / 120.0, &road))?; // 120 points a second

    let (camera, spring) = (stage.add_node()?, Spring::new(0.5, 0.8)?); // A period and a damping ratio
    camera.run(spring.move_to((100.0, 0.0)))?;
    stage.play(0.1)?;
    camera.run(spring.move_to((0.0, 80.0)))?; // This takes over, at the same velocity.
    stage.play(3.0)?;
    assert_eq!(camera.position(), vec2(0.0, 80.0));
    Ok(())
}

fn steering(stage: &Stage) -> Result<(), Error> {
    let door = stage.add_node()?.set_name("door");
    let opening = door.run(rotate_by(2.0, 90.0).then(hide()))?;
    opening.on_cancel(|_stage| println!("the door has jammed"))?;
    opening.seek(1.0)?;
    opening.pause()?;
    assert_eq!(door.rotation(), 45.0);
    assert!(stage.inspect().to_string().contains("door: the action itself is paused"));
    Ok(())
}

fn scenes(stage: &Stage) -> Result<(), Error> {
    let (director, game, options) = (stage.director(), stage.create_scene()?, stage.create_scene()?);
    director.push(game)?;
    stage.tick(0.0)?;

    director.push_with(options, &Transition::new(Style::SlideInR, 0.5))?;
    stage.play(1.0)?;
    assert_eq!(director.scenes(), [game, options]);

    let drop_in = place((0.0, 320.0)).then(move_to(0.5, (0.0, 0.0)).ease(Curve::BounceOut));
    director.pop_with(&Transition::custom(scale_to(0.5, 0.8), drop_in))?;
    stage.play(1.0)?;
    assert_eq!(director.running_scene(), Some(game));
    Ok(())
}

fn own_actions(stage: &Stage) -> Result<(), Error> {
    #[derive(Clone)]
    struct Orbit {
        radius: f32,
    }

    impl CustomAction for Orbit {
        fn duration(&self) -> f32 {
            2.0
        }

        fn update(&mut self, target: Node, t: f32) {
            target.set_position(Vec2::from_angle(t * std::f32::consts::TAU) * self.radius);
        }
    }

    let moon = stage.add_node()?;
    let leave_a_crater = call(|moon| moon.add_node());
    moon.run(custom(Orbit { radius: 50.0 }).ease(Curve::SineInOut).then(leave_a_crater))?;
    stage.play(3.0)?;
    assert_eq!(moon.children().len(), 1);
    Ok(())
}

fn errors(stage: &Stage) -> Result<(), Error> {
    let node = stage.add_node()?;
    let error = node.run(move_by(f32::NAN, (1.0, 0.0)).repeat(2)).unwrap_err();
    assert_eq!(error.to_string(), "move_by: a time or a speed must be finite and not negative");

    node.remove();
    stage.tick(0.0)?;
    assert_eq!(stage.node(node.id()), Err(Error::StaleNode));
    Ok(())
}

fn main() -> Result<(), Error> {
    first_frames()?;
    let parts = [reversing, easing, paths_and_springs, steering, scenes, own_actions, errors];
    parts.into_iter().try_for_each(|part| part(&Stage::corrected()))
}

#[test]
fn the_tour_runs() {
    main().unwrap();
}
