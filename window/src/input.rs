//! From miniquad's input to the stage's. As in the engine, the left button is also a finger.

use cocos_rs::{Input, Key, Mouse, MouseAction, MouseButton, Phase, Touch, Vec2};
use miniquad::{KeyCode, TouchPhase};

/// No finger on a screen has this number.
const LEFT_BUTTON: u64 = u64::MAX;

fn key(code: KeyCode) -> Option<Key> {
    let from = |first: KeyCode, last: KeyCode, number: u32| {
        (first as u32..=last as u32).contains(&(code as u32)).then(|| Key(number + code as u32 - first as u32))
    };
    // The numbers are those of the engine's `EventKeyboard::KeyCode`.
    Some(match code {
        KeyCode::Escape | KeyCode::Back => Key::ESCAPE,
        KeyCode::Enter => Key::ENTER,
        KeyCode::Space => Key::SPACE,
        KeyCode::Tab => Key::TAB,
        KeyCode::Backspace => Key::BACKSPACE,
        KeyCode::Delete => Key::DELETE,
        KeyCode::Left => Key::LEFT_ARROW,
        KeyCode::Right => Key::RIGHT_ARROW,
        KeyCode::Up => Key::UP_ARROW,
        KeyCode::Down => Key::DOWN_ARROW,
        KeyCode::LeftShift => Key::LEFT_SHIFT,
        KeyCode::RightShift => Key::RIGHT_SHIFT,
        KeyCode::LeftControl => Key::LEFT_CTRL,
        KeyCode::RightControl => Key::RIGHT_CTRL,
        KeyCode::LeftAlt => Key::LEFT_ALT,
        KeyCode::RightAlt => Key::RIGHT_ALT,
        KeyCode::Menu => Key::MENU,
        KeyCode::Pause => Key(1),
        KeyCode::ScrollLock => Key(2),
        KeyCode::PrintScreen => Key(3),
        KeyCode::CapsLock => Key(11),
        KeyCode::LeftSuper | KeyCode::RightSuper => Key(19),
        KeyCode::Insert => Key(20),
        KeyCode::Home => Key(21),
        KeyCode::PageUp => Key(22),
        KeyCode::End => Key(24),
        KeyCode::PageDown => Key(25),
        KeyCode::NumLock => Key(30),
        KeyCode::KpAdd => Key(31),
        KeyCode::KpSubtract => Key(32),
        KeyCode::KpMultiply => Key(33),
        KeyCode::KpDivide => Key(34),
        KeyCode::KpEnter => Key(35),
        KeyCode::Apostrophe => Key(67),
        KeyCode::Comma => Key(72),
        KeyCode::Minus => Key(73),
        KeyCode::Period | KeyCode::KpDecimal => Key(74),
        KeyCode::Slash => Key(75),
        KeyCode::Semicolon => Key(87),
        KeyCode::Equal | KeyCode::KpEqual => Key(89),
        KeyCode::LeftBracket => Key(119),
        KeyCode::Backslash => Key(120),
        KeyCode::RightBracket => Key(121),
        KeyCode::GraveAccent | KeyCode::World1 => Key(123),
        // Letters and digits have their ASCII numbers.
        _ => from(KeyCode::F1, KeyCode::F12, 47)
            .or(from(KeyCode::Kp0, KeyCode::Kp9, 76))
            .or(char::from_u32(code as u32).and_then(Key::of_char))?,
    })
}

/// What the player holds down, and what they have done since the last frame.
#[derive(Default)]
pub struct Player {
    pub inputs: Vec<Input>,
    pointer: Vec2,
    /// The system's number and the place of each finger. Its index is its id: as in the engine, the lowest that was free.
    fingers: Vec<Option<(u64, Vec2)>>,
    keys: Vec<Key>,
}

impl Player {
    pub fn touch(&mut self, phase: TouchPhase, finger: u64, position: Vec2) {
        let known = self.fingers.iter().position(|it| it.is_some_and(|(other, _)| other == finger));
        let (index, phase) = match (phase, known) {
            (TouchPhase::Started, None) => {
                (self.fingers.iter().position(Option::is_none).unwrap_or(self.fingers.len()), Phase::Began)
            }
            (TouchPhase::Started | TouchPhase::Moved, Some(index)) => (index, Phase::Moved),
            (TouchPhase::Ended, Some(index)) => (index, Phase::Ended),
            (TouchPhase::Cancelled, Some(index)) => (index, Phase::Cancelled),
            (_, None) => return,
        };
        self.fingers.resize(self.fingers.len().max(index + 1), None);
        self.fingers[index] = matches!(phase, Phase::Began | Phase::Moved).then_some((finger, position));
        self.inputs.push(Input::Touch(Touch { id: index as i32, phase, position }));
    }

    fn mouse(&mut self, action: MouseAction) {
        self.inputs.push(Input::Mouse(Mouse { action, position: self.pointer }));
    }

    pub fn point(&mut self, position: Vec2) {
        self.pointer = position;
        self.touch(TouchPhase::Moved, LEFT_BUTTON, position);
        self.mouse(MouseAction::Move);
    }

    pub fn click(&mut self, button: miniquad::MouseButton, is_down: bool, position: Vec2) {
        let button = match button {
            miniquad::MouseButton::Left => MouseButton::LEFT,
            miniquad::MouseButton::Right => MouseButton::RIGHT,
            miniquad::MouseButton::Middle => MouseButton::MIDDLE,
            miniquad::MouseButton::Unknown => return,
        };
        self.pointer = position;
        if button == MouseButton::LEFT {
            self.touch(if is_down { TouchPhase::Started } else { TouchPhase::Ended }, LEFT_BUTTON, position);
        }
        self.mouse(if is_down { MouseAction::Down(button) } else { MouseAction::Up(button) });
    }

    /// The engine counts notches of the wheel, and miniquad passes on each system's own unit.
    pub fn scroll(&mut self, x: f32, y: f32) {
        let notch = if cfg!(any(windows, target_family = "wasm")) {
            120.0
        } else if cfg!(target_os = "macos") {
            10.0
        } else {
            1.0
        };
        self.mouse(MouseAction::Scroll(Vec2::new(x, -y) / notch));
    }

    /// As in the engine, a key that is held does not repeat.
    pub fn press(&mut self, code: KeyCode, is_down: bool) {
        let Some(key) = key(code).filter(|key| self.keys.contains(key) != is_down) else { return };
        self.keys.retain(|&other| other != key);
        self.keys.extend(is_down.then_some(key));
        self.inputs.push(if is_down { Input::KeyDown(key) } else { Input::KeyUp(key) });
    }

    /// A window that has lost the focus would not hear anything come up.
    pub fn let_go(&mut self) {
        self.inputs.extend(self.keys.drain(..).map(Input::KeyUp));
        for (finger, position) in self.fingers.clone().into_iter().flatten() {
            self.touch(TouchPhase::Cancelled, finger, position);
        }
    }
}
