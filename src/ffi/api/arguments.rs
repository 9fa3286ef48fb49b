//! Checks of the arguments that are not handles.

use std::ffi::CStr;

use libc::c_char;

use super::results::{CallResult, Code, Failure};
use crate::core::plan::{CAPACITY, PropertyName};
use crate::model::{Curve, Style};

pub(super) fn bad(cause: impl Into<String>) -> Failure {
    Failure::new(Code::BadArgument, cause.into())
}

pub(super) fn present<T>(value: Option<T>, name: &str) -> CallResult<T> {
    value.ok_or_else(|| Failure::new(Code::NullPointer, format!("`{name}` is null")))
}

pub(super) fn required<T>(pointer: *const T, name: &str) -> CallResult {
    present((!pointer.is_null()).then_some(()), name)
}

/// A copy of an array, which a callback or an `out` may overwrite.
pub(super) unsafe fn array<T: Copy>(first: *const T, count: usize, name: &str) -> CallResult<Vec<T>> {
    if count > CAPACITY {
        return Err(Failure::new(Code::Limit, format!("`{name}` has more than {CAPACITY} items")));
    } else if count == 0 {
        return Ok(Vec::new());
    }
    required(first, name)?;
    Ok(std::slice::from_raw_parts(first, count).to_vec())
}

pub(super) unsafe fn text(text: *const c_char, name: &str) -> CallResult<String> {
    required(text, name)?;
    CStr::from_ptr(text).to_str().map(String::from).map_err(|_| bad(format!("`{name}` is not UTF-8")))
}

/// A copy of a table of callbacks. It begins with its own size, so that a later release can add to it.
pub(super) unsafe fn table<T: Copy>(table: *const T) -> CallResult<T> {
    required(table, "callbacks")?;
    let is_whole = table.cast::<usize>().read() >= size_of::<T>();
    is_whole.then(|| table.read()).ok_or_else(|| bad("the `size` of the callbacks must be the sizeof their struct"))
}

/// Declares the check of a number that stands for a variant of a `repr(u8)` enum with no gaps.
macro_rules! numbered {
    ($($function:ident: $name:literal, $type:ident::$last:ident;)*) => {$(
        pub(super) fn $function(number: u32) -> CallResult<$type> {
            if number > $type::$last as u32 {
                return Err(bad(format!("{number} is not a {}", $name)));
            }
            // SAFETY: the variants are numbered from 0 to the last.
            Ok(unsafe { std::mem::transmute::<u8, $type>(number as u8) })
        }
    )*};
}

numbered! {
    curve_numbered: "ccrs_curve", Curve::Bezier;
    style_numbered: "ccrs_style", Style::ZoomFlipAngular;
    property_numbered: "ccrs_property", PropertyName::CascadesColor;
}
