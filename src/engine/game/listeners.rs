//! Rust's listeners in the engine's dispatcher.

use std::any::Any;
use std::borrow::Cow;
use std::cell::RefCell;
use std::ffi::{CStr, CString};
use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::Arc;

use libc::c_void;
use rustc_hash::FxHashMap;

use super::calls::{EngineEvent, EventKind, ListenerKind, calls};
use super::{GameStatic, known_nodes};
use crate::core::dispatcher::Phase;
use crate::core::game::{
    Event, GameHost, Heard, Input, Key, ListenerClosure, Mouse, MouseAction, MouseButton, Topic, Touch,
};
use crate::engine::{Cpp, NodePtr};
use crate::model::push_live;

#[derive(Default)]
struct Listening {
    /// The engine's listener for each key.
    listeners: FxHashMap<u64, *mut c_void>,
    /// The data of the events that Rust is sending, with the address that C++ has for each.
    sent: Vec<(*mut c_void, Rc<dyn Any>)>,
    /// The next event to reach the dispatcher is one that Rust sends.
    is_sending: bool,
}

fn with_state<T>(call: impl FnOnce(&mut Listening) -> T) -> T {
    static STATE: GameStatic<RefCell<Listening>> = GameStatic::new();
    call(&mut STATE.get_or_init(RefCell::default).borrow_mut())
}

/// The code of one of the engine's listeners, which owns it.
pub struct GameListener {
    key: u64,
    takes_all_touches: bool,
    code: ListenerClosure,
}

impl GameListener {
    /// The code may free the listener, so the call does not borrow it.
    pub fn to_call(&self) -> impl Fn(&[EngineEvent]) -> bool + use<> {
        let (code, takes_all_touches) = (self.code.clone(), self.takes_all_touches);
        move |events| match events {
            _ if takes_all_touches => {
                let touches: Vec<_> = events.iter().filter_map(|event| event.input()?.as_touch()).collect();
                code(Heard::Touches(&touches))
            }
            [event] => event.input().map_or_else(|| code(Heard::Event(&event.event())), |it| code(Heard::Input(it))),
            _ => false,
        }
    }
}

impl Drop for GameListener {
    fn drop(&mut self) {
        with_state(|state| state.listeners.remove(&self.key));
    }
}

pub(super) fn add(node: NodePtr, key: u64, topic: &Topic, priority: i32, code: ListenerClosure) {
    let (listens_to, name) = match topic {
        Topic::Touches { swallows } => {
            (if *swallows { ListenerKind::Touches } else { ListenerKind::WatchedTouches }, "")
        }
        Topic::AllTouches => (ListenerKind::AllTouches, ""),
        Topic::Mouse => (ListenerKind::Mouse, ""),
        Topic::Keys => (ListenerKind::Keys, ""),
        Topic::Named(name) => (ListenerKind::Named, &**name),
    };
    let owned = Box::new(GameListener { key, takes_all_touches: *topic == Topic::AllTouches, code });
    let listener = (calls().listen)(node, listens_to, name.into(), priority, Box::into_raw(owned));
    with_state(|state| state.listeners.insert(key, listener));
    if priority != 0 {
        known_nodes::edit(node, |known| push_live(&mut known.fixed_listeners, key, |&key| has(key)));
    }
}

pub(super) fn has(key: u64) -> bool {
    with_state(|state| state.listeners.contains_key(&key))
}

pub(super) fn remove(node: NodePtr, key: u64) {
    if let Some(listener) = with_state(|state| state.listeners.remove(&key)) {
        (calls().remove_listener)(node, listener);
    }
}

/// A copy of any kind of text, with a zero at its end.
fn c_text(data: &dyn Any) -> Option<Vec<u8>> {
    fn text<T: AsRef<str> + 'static>(data: &dyn Any) -> Option<&[u8]> {
        Some(data.downcast_ref::<T>()?.as_ref().as_bytes())
    }
    fn c_text<T: AsRef<CStr> + 'static>(data: &dyn Any) -> Option<&[u8]> {
        Some(data.downcast_ref::<T>()?.as_ref().to_bytes())
    }
    let of_rust = [text::<&str>, text::<String>, text::<Box<str>>, text::<Rc<str>>, text::<Arc<str>>, text::<Cow<str>>];
    let bytes = of_rust.into_iter().chain([c_text::<&CStr>, c_text::<CString>]).find_map(|kind| kind(data))?;
    Some([bytes, &[0]].concat())
}

/// C++ gets a text as a `const char*`, and the address of any other data, so that it can read a `repr(C)` type.
pub(super) fn emit(name: &str, data: Option<Rc<dyn Any>>) {
    struct Sending;

    impl Drop for Sending {
        fn drop(&mut self) {
            drop(with_state(|state| state.sent.pop()));
        }
    }

    with_state(|state| state.is_sending = true);
    let Some(data) = data else { return (calls().emit)(name.into(), std::ptr::null_mut()) };
    let mut text = c_text(&*data);
    let address = text.as_mut().map_or(Rc::as_ptr(&data).cast::<c_void>().cast_mut(), |text| text.as_mut_ptr().cast());
    with_state(|state| state.sent.push((address, data)));
    let _sending = Sending;
    (calls().emit)(name.into(), address);
}

/// Keeps an event from C++ for the tasks that have yet to say what they wait for. Those of every frame would crowd out the rest.
pub(super) fn note_sent(name: &[u8], user_data: *mut c_void) {
    let is_rusts = with_state(|state| std::mem::take(&mut state.is_sending));
    if !is_rusts && Cpp.events().is_recording() && !name.starts_with(b"director_") {
        Cpp.events().record(&String::from_utf8_lossy(name), Event { data: None, user_data: NonNull::new(user_data) });
    }
}

impl EngineEvent {
    fn input(&self) -> Option<Input> {
        let &Self { number, position, .. } = self;
        let touch = |phase| Input::Touch(Touch { id: number, phase, position });
        let mouse = |action| Input::Mouse(Mouse { action, position });
        Some(match self.kind {
            EventKind::TouchBegan => touch(Phase::Began),
            EventKind::TouchMoved => touch(Phase::Moved),
            EventKind::TouchEnded => touch(Phase::Ended),
            EventKind::TouchCancelled => touch(Phase::Cancelled),
            EventKind::MouseDown => mouse(MouseAction::Down(MouseButton(number as u8))),
            EventKind::MouseUp => mouse(MouseAction::Up(MouseButton(number as u8))),
            EventKind::MouseMove => mouse(MouseAction::Move),
            EventKind::MouseScroll => mouse(MouseAction::Scroll(self.scroll)),
            EventKind::KeyDown => Input::KeyDown(Key(number as u32)),
            EventKind::KeyUp => Input::KeyUp(Key(number as u32)),
            EventKind::Named => return None,
        })
    }

    fn event(&self) -> Event {
        let data = with_state(|state| Some(state.sent.iter().rfind(|sent| sent.0 == self.user_data)?.1.clone()));
        Event { user_data: NonNull::new(self.user_data).filter(|_| data.is_none()), data }
    }
}
