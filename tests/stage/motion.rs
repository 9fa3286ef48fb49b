//! CSS and custom easing, constant speed along a path, and springs.

use super::*;

#[test]
fn cubic_bezier_passes_through_the_curves_own_points() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let [x1, x2] =
            [(); 2].map(|()| random.choice([0.0, 1.0, random.clone().f32(), random.clone().f32() / 2.0]).unwrap());
        let ([y1, y2], s) = ([(); 2].map(|()| random.f32() * 3.0 - 1.0), random.f32());
        let at = |a: f32, b: f32, s: f32| 3.0 * (1.0 - s).powi(2) * s * a + 3.0 * (1.0 - s) * s * s * b + s.powi(3);
        let (easing, x) = (Easing::cubic_bezier(x1, y1, x2, y2), at(x1, x2, s));
        // Where the curve is vertical, the rounding of x alone moves y far.
        let around = [-2e-7, 0.0, 2e-7].map(|nudge| easing.at((x + nudge).clamp(0.0, 1.0)) - at(y1, y2, s));
        assert!(around.iter().any(|&miss| miss < 1e-4) && around.iter().any(|&miss| miss > -1e-4), "{easing:?} at {x}");
        assert_eq!([easing.at(0.0), easing.at(1.0)], [0.0, 1.0]);
    }
}

#[test]
fn cubic_bezier_goes_on_along_its_tangents() {
    let easing = Easing::cubic_bezier(0.25, 0.5, 0.5, 0.75);
    assert_eq!([easing.at(-1.0), easing.at(2.0)], [-2.0, 1.5]);
    assert!((Easing::CSS_EASE.at(0.5) - 0.802_403).abs() < 1e-6);
}

#[test]
fn a_reversed_ease_retraces_its_motion() -> Outcome {
    for easing in [Easing::CSS_EASE, Easing::custom(|t| t * t * t)] {
        let stage = Stage::new();
        let node = stage.add_node()?;
        begin(node, move_by(1.0, (100.0, 0.0)).ease(easing.clone()).there_and_back())?;
        for (dt, t) in [(0.25, 0.25), (0.5, 0.75), (0.5, 0.75), (0.5, 0.25)] {
            stage.tick(dt)?;
            assert_near(node.position(), (100.0 * easing.at(t), 0.0));
        }
    }
    Ok(())
}

#[test]
fn a_path_is_travelled_at_constant_speed() -> Outcome {
    let points = [(0.0, 0.0), (10.0, 5.0), (200.0, 150.0), (400.0, 0.0)];
    for path in [Path::bezier(points)?, Path::catmull_rom(points.map(|(x, y)| (x + y, y)))?] {
        let stage = Stage::new();
        let node = stage.add_node()?;
        begin(node, move_along(1.0, &path))?;
        let strides = (0..256).map(|_| (node.position(), stage.tick(1.0 / 256.0)).0.distance(node.position()));
        // A stride cuts the corner of a sharp bend.
        let uneven = strides.filter(|stride| (stride * 256.0 / path.length() - 1.0).abs() > 0.005).count();
        assert!(uneven <= 3, "{uneven} strides are uneven");
        assert_eq!(node.position(), vec2(400.0, 0.0));
    }
    Ok(())
}

#[test]
fn a_relative_path_stacks_and_reverses() -> Outcome {
    let (stage, corner) = (Stage::new(), Path::lines([(5.0, 5.0), (35.0, 5.0), (35.0, 5.0), (35.0, 15.0)])?);
    let node = stage.add_node()?.set_position((100.0, 100.0));
    begin(node, move_along_by(1.0, &corner).there_and_back().with(move_by(2.0, (0.0, 8.0))))?;
    for expected in [(120.0, 102.0), (130.0, 114.0), (120.0, 106.0), (100.0, 108.0)] {
        stage.tick(0.5)?;
        assert_near(node.position(), expected);
    }
    assert_eq!(corner.length(), 40.0);
    Ok(())
}

#[test]
fn a_path_needs_a_finite_point() -> Outcome {
    assert!(Path::catmull_rom([Vec2::ZERO; 0]).is_err());
    assert!(Path::lines([Vec2::NAN]).is_err());
    assert_eq!(Path::catmull_rom([Vec2::ONE])?.at(0.5), Vec2::ONE);
    Ok(())
}

/// Where a spring from the origin is after half a second in `frames` frames.
fn sprung(damping: f32, frames: u16) -> Result<Vec2, Error> {
    let stage = Stage::new();
    let node = stage.add_node()?;
    begin(node, Spring::new(1.0, damping)?.move_to((100.0, 0.0)))?;
    (0..frames).try_for_each(|_| stage.tick(0.5 / f32::from(frames))).map(|()| node.position())
}

#[test]
fn a_spring_obeys_its_equation_at_any_frame_rate() -> Outcome {
    for damping in [0.0, 0.3, 0.999_999, 1.0, 1.000_001, 4.0] {
        let (frequency, dt) = (std::f64::consts::TAU, 0.5 / 200_000.0);
        let (expected, _) = (0..200_000).fold((0.0, 0.0), |(x, speed): (f64, f64), _| {
            let speed = speed + dt * frequency * (frequency * (100.0 - x) - 2.0 * f64::from(damping) * speed);
            (x + speed * dt, speed)
        });
        for frames in [1, 7, 240] {
            assert_near(sprung(damping, frames)?, (expected as f32, 0.0));
        }
    }
    Ok(())
}

#[test]
fn a_spring_keeps_its_velocity_when_retargeted() -> Outcome {
    for runs_again in [false, true] {
        let (stage, spring) = (Stage::new(), Spring::new(1.0, 0.5)?);
        let node = stage.add_node()?;
        begin(node, spring.move_to((100.0, 0.0)))?;
        stage.tick(0.2)?;
        let (before, velocity) = (node.position(), spring.velocity());
        assert!(velocity.x > 300.0);
        if runs_again {
            _ = node.run(spring.move_to((0.0, -50.0)))?
        } else {
            spring.retarget((0.0, -50.0))?
        }
        stage.tick(0.001)?;
        assert_near(node.position(), before + velocity * 0.001);
        assert_eq!(node.action_count(), 1);
        stage.play(5.0)?;
        assert_eq!((node.position(), spring.velocity(), node.action_count()), (vec2(0.0, -50.0), Vec2::ZERO, 0));
    }
    Ok(())
}

#[test]
fn a_slow_spring_arrives_far_from_the_origin() -> Outcome {
    let stage = Stage::new();
    let node = stage.add_node()?.set_position((1e6, 0.0));
    node.run(Spring::new(4.0, 2.0)?.move_to((1e6 + 1.0, 0.0)))?;
    stage.play(20.0)?;
    assert_eq!((node.position().x, node.action_count()), (1e6 + 1.0, 0));
    assert!(Spring::new(0.0, 1.0).is_err() && Spring::new(1.0, -1.0).is_err());
    Ok(())
}
