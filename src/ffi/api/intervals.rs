//! The built-in actions that take time.

use glam::{Vec2, Vec3};
use libc::c_char;

use super::arguments::{array, text};
use super::handles::NodeHandle;
use super::results::{Code, give, make};
use crate::api::actions;
use crate::core::plan::Animation;
use crate::core::plan::pictures::picture;
use crate::ffi::ActionHandle;
use crate::model::Rgb;

/// Moves by an offset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_move_by_create(seconds: f32, offset: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::move_by(seconds, offset)))
}

/// Moves to a position, at depth zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_move_to_create(seconds: f32, position: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::move_to(seconds, position)))
}

/// Moves by an offset with depth.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_move_by_3d_create(seconds: f32, offset: Vec3, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::move_by_3d(seconds, offset)))
}

/// Moves to a position with depth.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_move_to_3d_create(seconds: f32, position: Vec3, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::move_to_3d(seconds, position)))
}

/// Moves by an offset in `jumps` parabolas.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_jump_by_create(
    seconds: f32,
    offset: Vec2,
    height: f32,
    jumps: u32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::jump_by(seconds, offset, height, jumps)))
}

/// Moves to a position in `jumps` parabolas.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_jump_to_create(
    seconds: f32,
    position: Vec2,
    height: f32,
    jumps: u32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::jump_to(seconds, position, height, jumps)))
}

/// Moves along a cubic Bézier curve whose two control points and end are offsets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_bezier_by_create(
    seconds: f32,
    first: Vec2,
    second: Vec2,
    end: Vec2,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::bezier_by(seconds, first, second, end)))
}

/// Moves along a cubic Bézier curve whose two control points and end are positions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_bezier_to_create(
    seconds: f32,
    first: Vec2,
    second: Vec2,
    end: Vec2,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::bezier_to(seconds, first, second, end)))
}

/// Turns by an angle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_rotate_by_create(seconds: f32, degrees: f32, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::rotate_by(seconds, degrees)))
}

/// Turns to an angle, the short way round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_rotate_to_create(seconds: f32, degrees: f32, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::rotate_to(seconds, degrees)))
}

/// Turns the two rotational skews by different angles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_rotate_xy_by_create(seconds: f32, degrees: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::rotate_xy_by(seconds, degrees)))
}

/// Turns the two rotational skews to different angles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_rotate_xy_to_create(seconds: f32, degrees: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::rotate_xy_to(seconds, degrees)))
}

/// Turns by an angle about each axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_rotate_by_3d_create(seconds: f32, degrees: Vec3, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::rotate_by_3d(seconds, degrees)))
}

/// Turns to an angle about each axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_rotate_to_3d_create(seconds: f32, degrees: Vec3, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::rotate_to_3d(seconds, degrees)))
}

/// Multiplies the scale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_scale_by_create(seconds: f32, factor: f32, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::scale_by(seconds, factor)))
}

/// Goes to a scale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_scale_to_create(seconds: f32, scale: f32, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::scale_to(seconds, scale)))
}

/// Multiplies the scales along x and y.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_scale_xy_by_create(seconds: f32, factors: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::scale_xy_by(seconds, factors)))
}

/// Goes to a scale along x and another along y, and to 1 along z.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_scale_xy_to_create(seconds: f32, scales: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::scale_xy_to(seconds, scales)))
}

/// Multiplies the scale along each axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_scale_by_3d_create(seconds: f32, factors: Vec3, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::scale_by_3d(seconds, factors)))
}

/// Goes to a scale along each axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_scale_to_3d_create(seconds: f32, scales: Vec3, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::scale_to_3d(seconds, scales)))
}

/// Skews by two angles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_skew_by_create(seconds: f32, degrees: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::skew_by(seconds, degrees)))
}

/// Skews to two angles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_skew_to_create(seconds: f32, degrees: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::skew_to(seconds, degrees)))
}

/// Adds to the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_resize_by_create(seconds: f32, change: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::resize_by(seconds, change)))
}

/// Goes to a size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_resize_to_create(seconds: f32, size: Vec2, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::resize_to(seconds, size)))
}

/// Goes to full opacity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_fade_in_create(seconds: f32, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::fade_in(seconds)))
}

/// Goes to no opacity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_fade_out_create(seconds: f32, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::fade_out(seconds)))
}

/// Goes to an opacity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_fade_to_create(seconds: f32, opacity: u8, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::fade_to(seconds, opacity)))
}

/// Adds to the red, green and blue.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_tint_by_create(
    seconds: f32,
    red: i16,
    green: i16,
    blue: i16,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::tint_by(seconds, [red, green, blue])))
}

/// Goes to a colour.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_tint_to_create(seconds: f32, color: Rgb, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::tint_to(seconds, color)))
}

/// Hides and shows the node `times` times, and leaves it as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_blink_create(seconds: f32, times: u32, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::blink(seconds, times)))
}

/// Goes to a percentage.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_progress_to_create(seconds: f32, percent: f32, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::progress_to(seconds, percent)))
}

/// Goes from one percentage to another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_progress_from_to_create(
    seconds: f32,
    from: f32,
    to: f32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::progress_from_to(seconds, from, to)))
}

/// Waits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_delay_create(seconds: f32, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::delay(seconds)))
}

/// Looks at the node from an eye that orbits it. Each pair is a start and a change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_orbit_camera_create(
    seconds: f32,
    radius: Vec2,
    zenith: Vec2,
    azimuth: Vec2,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::orbit_camera(seconds, radius, zenith, azimuth)))
}

/// Moves through offsets along a cardinal spline. A tension of 1 gives straight lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_cardinal_spline_by_create(
    seconds: f32,
    offsets: *const Vec2,
    count: usize,
    tension: f32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::cardinal_spline_by(seconds, array(offsets, count, "offsets")?, tension)))
}

/// Moves through positions along a cardinal spline. A tension of 1 gives straight lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_cardinal_spline_to_create(
    seconds: f32,
    positions: *const Vec2,
    count: usize,
    tension: f32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::cardinal_spline_to(seconds, array(positions, count, "positions")?, tension)))
}

/// Moves through offsets along a cardinal spline of tension 0.5.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_catmull_rom_by_create(
    seconds: f32,
    offsets: *const Vec2,
    count: usize,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::catmull_rom_by(seconds, array(offsets, count, "offsets")?)))
}

/// Moves through positions along a cardinal spline of tension 0.5.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_catmull_rom_to_create(
    seconds: f32,
    positions: *const Vec2,
    count: usize,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::catmull_rom_to(seconds, array(positions, count, "positions")?)))
}

/// The number of the frame that shows a picture. In an attached game, `name` is that of a frame in the SpriteFrameCache,
/// or else of a file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_picture(name: *const c_char, out: *mut u32) -> Code {
    give(out, || Ok(picture(&text(name, "name")?)))
}

/// One frame of an animation.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct AnimationFrame {
    /// What CCRS_PROPERTY_FRAME is set to. In an attached game it comes from ccrs_picture.
    number: u32,
    /// How many units of time it shows for.
    units: f32,
}

/// Shows frames `loops` times through. If it `restores`, it then goes back to the node's earlier frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_animate_create(
    frames: *const AnimationFrame,
    count: usize,
    seconds_per_unit: f32,
    loops: u32,
    restores: bool,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || {
        let frames = array(frames, count, "frames")?.into_iter().map(|frame| (frame.number, frame.units));
        let animation = Animation::weighted(frames, seconds_per_unit).loops(loops);
        Ok(actions::animate(&if restores { animation.restoring_frame() } else { animation }))
    })
}

/// Hands a key, and a number that goes from `from` to `to`, to the node's `tween` callback: the engine's ActionTween.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_tween_key_create(
    seconds: f32,
    key: *const c_char,
    from: f32,
    to: f32,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::tween_key(seconds, &text(key, "key")?, from, to)))
}

/// Moves a layer so that `leader` stays in the middle of the window. It ends when the leader leaves the scene.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_follow_create(leader: NodeHandle, out: *mut ActionHandle) -> Code {
    make(out, &[], || Ok(actions::follow(leader.id()?)))
}

/// Follows at `offset` from the middle, and shows nothing outside the world at `origin` of size `size`.
/// A world that is all zeros has no bounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ccrs_follow_within_create(
    leader: NodeHandle,
    offset: Vec2,
    origin: Vec2,
    size: Vec2,
    out: *mut ActionHandle,
) -> Code {
    make(out, &[], || Ok(actions::follow_within(leader.id()?, offset, origin, size)))
}
