use cocos_rs::game::*;
use miniquad::{KeyCode, TouchPhase};

use crate::Policy;
use crate::frames::Pacer;
use crate::input::Player;
use crate::view::View;

#[test]
fn each_policy_has_the_engines_visible_rectangle() {
    for (policy, design, origin, size, top_left) in [
        (Policy::ExactFit, (480.0, 480.0), (0.0, 0.0), (480.0, 480.0), (0.0, 480.0)),
        (Policy::NoBorder, (700.0, 700.0), (0.0, 116.67), (700.0, 466.67), (0.0, 583.33)),
        (Policy::ShowAll, (700.0, 700.0), (0.0, 0.0), (700.0, 700.0), (-175.0, 700.0)),
        (Policy::FixedHeight, (500.0, 500.0), (0.0, 0.0), (750.0, 500.0), (0.0, 500.0)),
        (Policy::FixedWidth, (1000.0, 500.0), (0.0, 0.0), (1000.0, 667.0), (0.0, 666.83)),
    ] {
        let view = View::new(vec2(960.0, 640.0), (design.into(), policy));
        for (found, expected) in
            [(view.visible.origin, origin), (view.visible.size, size), (view.to_stage(0.0, 0.0), top_left)]
        {
            assert!(found.abs_diff_eq(expected.into(), 0.01), "{policy:?}: {found}");
        }
    }
}

#[test]
fn frames_keep_their_rate_on_any_display() {
    for (display, expected) in [(30, 300..=300), (60, 600..=600), (75, 599..=601), (144, 599..=601)] {
        let mut pacer = Pacer::new(60.0);
        let jitter = |index: i32| f64::from(index % 3 - 1) / 1000.0;
        let frames = (0..10 * display)
            .filter_map(|index| pacer.frame(5.0 + f64::from(index) / f64::from(display) + jitter(index)));
        let frames: Vec<_> = frames.collect();
        assert!(expected.contains(&frames.len()), "{display}: {}", frames.len());
        assert!(frames[0] == 0.0 && (frames.iter().sum::<f32>() - 10.0).abs() < 0.05);
        assert_eq!(pacer.frame(3600.0), Some(0.25));
    }
}

#[test]
fn fingers_take_the_lowest_id_and_all_comes_up_with_the_focus() {
    let mut player = Player::default();
    player.touch(TouchPhase::Moved, 5, Vec2::ONE);
    for (phase, finger) in [(TouchPhase::Started, 70), (TouchPhase::Started, 90), (TouchPhase::Ended, 70)] {
        player.touch(phase, finger, Vec2::ONE);
    }
    player.click(miniquad::MouseButton::Left, true, Vec2::ONE);
    for code in [KeyCode::F2, KeyCode::F2, KeyCode::Kp7, KeyCode::F20] {
        player.press(code, true);
    }
    player.let_go();
    let touch = |id, phase| Input::Touch(Touch { id, phase, position: Vec2::ONE });
    let (f2, seven) = (Key(48), Key::of_char('7').unwrap());
    let expected = [
        touch(0, Phase::Began),
        touch(1, Phase::Began),
        touch(0, Phase::Ended),
        touch(0, Phase::Began),
        Input::Mouse(Mouse { action: MouseAction::Down(MouseButton::LEFT), position: Vec2::ONE }),
        Input::KeyDown(f2),
        Input::KeyDown(seven),
        Input::KeyUp(f2),
        Input::KeyUp(seven),
        touch(0, Phase::Cancelled),
        touch(1, Phase::Cancelled),
    ];
    assert_eq!(player.inputs, expected);
}
