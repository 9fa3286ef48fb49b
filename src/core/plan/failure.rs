//! Why game code has failed, in words, and where in its source.

use std::any::Any;
use std::cell::Cell;
use std::collections::VecDeque;
use std::panic::Location;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{fmt, panic, thread};

use super::Error;
use super::pictures::picture_name;
use crate::core::action::Host;

pub type Panic = Box<dyn Any + Send>;
pub type Place = &'static Location<'static>;
/// The end of a report: the error or the panic, and its place.
pub type FailureText = Box<str>;

thread_local! {
    static LATEST_PANIC: Cell<Option<String>> = const { Cell::new(None) };
    static LATEST_MISSING: Cell<Option<Rc<str>>> = const { Cell::new(None) };
}

/// Adds to the panic hook, which alone learns where a panic is. The program's own hook is still called.
pub fn note_places_of_panics() {
    static IS_INSTALLED: AtomicBool = AtomicBool::new(false);

    /// Is dropped when the program replaces the hook.
    struct Installed;

    impl Drop for Installed {
        fn drop(&mut self) {
            IS_INSTALLED.store(false, Ordering::Relaxed);
        }
    }

    if thread::panicking() || IS_INSTALLED.swap(true, Ordering::Relaxed) {
        return;
    }
    let (earlier, installed) = (panic::take_hook(), Installed);
    panic::set_hook(Box::new(move |info| {
        let _installed = &installed;
        let place = info.location().map(|place| format!("{}:{}", place.file(), place.line()));
        _ = LATEST_PANIC.try_with(|latest| latest.set(place));
        earlier(info);
    }));
}

/// `given_at` is where the game has handed the code over.
#[cold]
pub fn cause_of_panic(panic: &Panic, given_at: Option<Place>) -> FailureText {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    let place = LATEST_PANIC.try_with(Cell::take).ok().flatten().map(|place| format!(" (at {place})"));
    format!("it panicked: {}{}", text.unwrap_or("no message"), place.or(given_at.map(given)).unwrap_or_default()).into()
}

#[cold]
pub fn cause_of_error(error: Error, given_at: Place) -> FailureText {
    let missing = LATEST_MISSING.try_with(Cell::take).ok().flatten();
    match (error, missing) {
        (Error::Other(OtherError { place, .. }), _) => format!("{error} (at {}:{})", place.file(), place.line()),
        (Error::NoAsset, Some(name)) => format!("{error}: {name:?}{}", given(given_at)),
        _ => format!("{error}{}", given(given_at)),
    }
    .into()
}

fn given(place: Place) -> String {
    format!(" (in the code given at {}:{})", place.file(), place.line())
}

/// Logs the name of a picture or a font that is not there.
#[cold]
pub fn missing_asset(host: impl Host, name: Rc<str>) -> Error {
    host.log(&format!("cocos-rs: {}: {name:?}", Error::NoAsset));
    LATEST_MISSING.set(Some(name));
    Error::NoAsset
}

#[cold]
pub fn missing_frame(host: impl Host, frame: u32) -> Error {
    missing_asset(host, picture_name(frame).unwrap_or_else(|| format!("frame {frame}").into()))
}

/// An error of another type, as `?` has found it. It shows that error's text, unless 256 others have come since.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct OtherError {
    serial: u64,
    place: Place,
}

/// An `Error` is `Copy`, and so cannot own a text.
static TEXTS: Mutex<VecDeque<(u64, String)>> = Mutex::new(VecDeque::new());
const KEPT_TEXTS: usize = 256;

impl OtherError {
    #[track_caller]
    pub(super) fn new(text: String) -> Self {
        let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
        let serial = texts.front().map_or(0, |(latest, _)| latest + 1);
        texts.truncate(KEPT_TEXTS - 1);
        texts.push_front((serial, text));
        Self { serial, place: Location::caller() }
    }
}

impl fmt::Display for OtherError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
        match texts.iter().find(|(serial, _)| *serial == self.serial) {
            Some((_, text)) => out.write_str(text),
            None => write!(out, "an error at {}", self.place),
        }
    }
}

impl fmt::Debug for OtherError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} at {}", self.to_string(), self.place)
    }
}
