//! Numbered errors, and their words.

use std::any::type_name_of_val;
use std::borrow::Cow;

use libc::c_char;

use super::arguments::required;
use super::handles::NodeHandle;
use super::objects::with_thread;
use crate::api::Node;
use crate::core::plan::{Action, Error};
use crate::ffi::{ActionHandle, boundary};

/// What a call came to. A later release may add errors.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// It succeeded.
    Ok = 0,
    /// A handle is all zeros.
    NullHandle = 1,
    /// A handle's object is gone or was taken over, or belongs to another thread or stage.
    StaleHandle = 2,
    /// A handle is of another kind, or is not a handle.
    WrongKind = 3,
    /// A pointer or a callback is null.
    NullPointer = 4,
    /// A number or a text is out of range.
    BadArgument = 5,
    /// An action with no end cannot be a part of this one.
    OpenEnded = 6,
    /// The action has no reverse.
    NoReverse = 7,
    /// There would be too many objects, or too many levels of them.
    Limit = 8,
    /// The node cannot be a child of that parent.
    BadParent = 9,
    /// The scene stack has too few scenes.
    EmptyStack = 10,
    /// The call cannot be made from inside this callback.
    Busy = 11,
    /// The action is not running, or no recording is.
    NotRunning = 12,
    /// This node or action does not have what the call needs.
    Unsupported = 13,
}

pub struct Failure {
    code: Code,
    pub cause: Cow<'static, str>,
}

pub type CallResult<T = ()> = Result<T, Failure>;

impl Failure {
    pub(crate) fn new(code: Code, cause: impl Into<Cow<'static, str>>) -> Self {
        Self { code, cause: cause.into() }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error {
            // The rule alone, since the call that it names is Rust's.
            Error::BadInput { rule, .. } => return Self::new(Code::BadArgument, rule),
            Error::NoAsset | Error::NotRegistered => Code::BadArgument,
            Error::StaleNode | Error::StaleAction => Code::StaleHandle,
            Error::NotAScene => Code::WrongKind,
            Error::OpenEnded | Error::NestedForever => Code::OpenEnded,
            Error::NoReverse => Code::NoReverse,
            Error::TooDeep | Error::Full => Code::Limit,
            Error::HasParent | Error::OwnAncestor | Error::SceneAsChild => Code::BadParent,
            Error::EmptyStack => Code::EmptyStack,
            Error::InsideCallback | Error::Busy => Code::Busy,
            Error::NotRunning | Error::NotRecording => Code::NotRunning,
            Error::Unsupported | Error::NotALabel | Error::InAttachedGame | Error::NeedsUnit(_) => Code::Unsupported,
            Error::NeedsEngine
            | Error::Failed
            | Error::Other(_)
            | Error::NoTimeline
            | Error::NoLaps
            | Error::Waiting => Code::Unsupported,
        };
        Self::new(code, error.to_string())
    }
}

/// Runs the body of an entry point, whose name a failure takes from `named`, the path of a closure in it.
#[inline]
fn conclude(named: &'static str, body: impl FnOnce() -> CallResult) -> Code {
    boundary(|| body().map_or_else(|failure| remember(named, failure), |()| Code::Ok))
}

#[cold]
fn remember(named: &str, Failure { code, cause }: Failure) -> Code {
    let function = named.split("::").find(|part| part.starts_with("ccrs_")).unwrap_or("cocos-rs");
    with_thread(|thread| thread.error.replace(format!("{function}: {cause}\0")));
    code
}

/// The body of an entry point that gives nothing.
pub(super) fn attempt(body: impl FnOnce() -> CallResult) -> Code {
    conclude(type_name_of_val(&body), body)
}

/// The body of an entry point that gives a value.
pub(super) unsafe fn give<T>(out: *mut T, body: impl FnOnce() -> CallResult<T>) -> Code {
    deliver(type_name_of_val(&body), out, body)
}

unsafe fn deliver<T>(named: &'static str, out: *mut T, body: impl FnOnce() -> CallResult<T>) -> Code {
    conclude(named, || {
        required(out.cast_const(), "out")?;
        out.write(body()?);
        Ok(())
    })
}

/// The body of an entry point that makes an action, and takes over `parts` if it succeeds.
pub(super) unsafe fn make(
    out: *mut ActionHandle,
    parts: &[ActionHandle],
    body: impl FnOnce() -> CallResult<Action>,
) -> Code {
    deliver(type_name_of_val(&body), out, || built(parts, body()?))
}

/// The handle of an action that has no mistake, and has taken over `parts`.
pub(super) fn built(parts: &[ActionHandle], action: Action) -> CallResult<ActionHandle> {
    action.check()?;
    parts.iter().for_each(|part| part.discard());
    Ok(ActionHandle::of(action))
}

/// Writes as many nodes as there is room for, and says how many there are.
pub(super) unsafe fn fill(room: *mut NodeHandle, capacity: usize, nodes: Vec<Node>) -> CallResult<usize> {
    if capacity > 0 {
        required(room, "the array")?;
    }
    nodes.iter().take(capacity).enumerate().for_each(|(index, &node)| room.add(index).write(node.into()));
    Ok(nodes.len())
}

/// Keeps a text for the caller to read.
pub(super) fn lend_text(text: String) -> *const c_char {
    with_thread(|thread| {
        thread.text.replace(text + "\0");
        thread.text.borrow().as_ptr().cast()
    })
}

pub(in crate::ffi) fn last_error() -> String {
    with_thread(|thread| thread.error.borrow().trim_end_matches('\0').into())
}

/// The last error on this thread, with the name of the function that returned it. Empty if there has been none.
#[unsafe(no_mangle)]
pub extern "C" fn ccrs_last_error() -> *const c_char {
    with_thread(|thread| {
        let error = thread.error.borrow();
        if error.is_empty() { c"".as_ptr() } else { error.as_ptr().cast() }
    })
}
