//! Rust's listeners in the engine's dispatcher.

use std::any::Any;
use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::ptr::NonNull;
use std::rc::Rc;

use libc::c_void;
use rustc_hash::FxHashMap;

use super::calls::{EngineEvent, Happening, Heard, calls};
use crate::core::game::{Event, Input, Key, Listener, Mouse, MouseAction, MouseButton, Phase, Topic, Touch};
use crate::engine::NodePtr;

#[derive(Default)]
struct Listening {
    /// The engine's listener for each key.
    listeners: FxHashMap<u64, *mut c_void>,
    /// The data of the events that Rust is sending.
    sent: Vec<Rc<dyn Any>>,
}

fn with_state<T>(call: impl FnOnce(&mut Listening) -> T) -> T {
    thread_local! {
        // Never dropped, since the Director may end after the thread's own destructors have run.
        static STATE: ManuallyDrop<RefCell<Listening>> = ManuallyDrop::default();
    }
    STATE.with(|state| call(&mut state.borrow_mut()))
}

/// The code of one of the engine's listeners, which owns it.
pub struct GameListener {
    key: u64,
    pub code: Listener,
}

impl Drop for GameListener {
    fn drop(&mut self) {
        with_state(|state| state.listeners.remove(&self.key));
    }
}

pub(super) fn add(node: NodePtr, key: u64, topic: &Topic, code: Listener) {
    let (heard, name) = match topic {
        Topic::Touches { swallows } => (if *swallows { Heard::Touches } else { Heard::WatchedTouches }, ""),
        Topic::Mouse => (Heard::Mouse, ""),
        Topic::Keys => (Heard::Keys, ""),
        Topic::Named(name) => (Heard::Named, &**name),
    };
    let listener = (calls().listen)(node, heard, name.into(), Box::into_raw(Box::new(GameListener { key, code })));
    with_state(|state| state.listeners.insert(key, listener));
}

pub(super) fn has(key: u64) -> bool {
    with_state(|state| state.listeners.contains_key(&key))
}

pub(super) fn remove(node: NodePtr, key: u64) {
    with_state(|state| state.listeners.remove(&key)).inspect(|&listener| (calls().remove_listener)(node, listener));
}

/// C++ gets the address of the data itself, so it can read a `repr(C)` type.
pub(super) fn emit(name: &str, data: Option<Rc<dyn Any>>) {
    struct Sending;

    impl Drop for Sending {
        fn drop(&mut self) {
            drop(with_state(|state| state.sent.pop()));
        }
    }

    let address = data.as_ref().map_or(std::ptr::null_mut(), |data| Rc::as_ptr(data).cast::<c_void>().cast_mut());
    let _sending = data.map(|data| {
        with_state(|state| state.sent.push(data));
        Sending
    });
    (calls().emit)(name.into(), address);
}

impl EngineEvent {
    pub fn input(&self) -> Option<Input> {
        let &Self { number, position, .. } = self;
        let touch = |phase| Input::Touch(Touch { id: number, phase, position });
        let mouse = |action| Input::Mouse(Mouse { action, position });
        Some(match self.happening {
            Happening::TouchBegan => touch(Phase::Began),
            Happening::TouchMoved => touch(Phase::Moved),
            Happening::TouchEnded => touch(Phase::Ended),
            Happening::TouchCancelled => touch(Phase::Cancelled),
            Happening::MouseDown => mouse(MouseAction::Down(MouseButton(number as u8))),
            Happening::MouseUp => mouse(MouseAction::Up(MouseButton(number as u8))),
            Happening::MouseMove => mouse(MouseAction::Move),
            Happening::MouseScroll => mouse(MouseAction::Scroll(self.scroll)),
            Happening::KeyDown => Input::KeyDown(Key(number as u32)),
            Happening::KeyUp => Input::KeyUp(Key(number as u32)),
            Happening::Named => return None,
        })
    }

    pub fn event(&self) -> Event {
        let is_own = |data: &&Rc<dyn Any>| std::ptr::addr_eq(Rc::as_ptr(data), self.user_data);
        let data = with_state(|state| state.sent.iter().rfind(is_own).cloned());
        Event { user_data: NonNull::new(self.user_data).filter(|_| data.is_none()), data }
    }
}
