//! From macroquad's input to the stage's. As in the engine, the left button is also a finger.

use cocos_rs::game::*;
use macroquad::input::{self as window, KeyCode};

const BUTTONS: [(window::MouseButton, MouseButton); 3] = [
    (window::MouseButton::Left, MouseButton::LEFT),
    (window::MouseButton::Right, MouseButton::RIGHT),
    (window::MouseButton::Middle, MouseButton::MIDDLE),
];

fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Escape => Key::ESCAPE,
        KeyCode::Enter => Key::ENTER,
        KeyCode::Space => Key::SPACE,
        KeyCode::Tab => Key::TAB,
        KeyCode::Backspace => Key::BACKSPACE,
        KeyCode::Left => Key::LEFT_ARROW,
        KeyCode::Right => Key::RIGHT_ARROW,
        KeyCode::Up => Key::UP_ARROW,
        KeyCode::Down => Key::DOWN_ARROW,
        // Letters and digits have their ASCII numbers.
        _ => Key::of_char(char::from_u32(code as u32)?)?,
    })
}

#[derive(Default)]
pub struct Player {
    pointer: Vec2,
}

impl Player {
    pub fn feed(&mut self, stage: &Stage) -> Result<(), Error> {
        let local = window::mouse_position_local();
        let position = vec2(1.0 + local.x, 1.0 - local.y) / 2.0 * stage.window_size();
        let act = |action, phase: Option<Phase>| {
            phase.map_or(Ok(()), |phase| stage.feed(Input::Touch(Touch { id: 0, phase, position })))?;
            stage.feed(Input::Mouse(Mouse { action, position }))
        };
        if std::mem::replace(&mut self.pointer, position) != position {
            act(MouseAction::Move, window::is_mouse_button_down(window::MouseButton::Left).then_some(Phase::Moved))?;
        }
        for (theirs, button) in BUTTONS {
            if window::is_mouse_button_pressed(theirs) {
                act(MouseAction::Down(button), (button == MouseButton::LEFT).then_some(Phase::Began))?;
            }
            if window::is_mouse_button_released(theirs) {
                act(MouseAction::Up(button), (button == MouseButton::LEFT).then_some(Phase::Ended))?;
            }
        }
        let wheel = Vec2::from(window::mouse_wheel());
        if wheel != Vec2::ZERO {
            act(MouseAction::Scroll(wheel * vec2(1.0, -1.0)), None)?;
        }
        let down = window::get_keys_pressed().into_iter().filter_map(key).map(Input::KeyDown);
        let up = window::get_keys_released().into_iter().filter_map(key).map(Input::KeyUp);
        down.chain(up).try_for_each(|input| stage.feed(input))
    }
}
