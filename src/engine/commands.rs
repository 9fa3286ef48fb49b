//! A sprite's TrianglesCommand, and the way from there to the Renderer's buffers.

use std::cell::Cell;
use std::ptr::NonNull;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use libc::c_void;

use super::NodePtr;
use super::layout::at;
use super::visit_host::{CppVisit, table as visit_table};
use crate::core::visit::{CommandFields, CommandHost, Triangles, USUAL_STRIDE, place_indices, place_vertices};
use crate::model::{Flag, MatrixCell, SHORTCUTS};
use crate::sys::{CACHE_LINE, address_of, prefetch};

/// The Renderer reads the commands next, and finds so many in the cache.
const FILLED_AT_ONCE: usize = 32;
/// How many commands ahead of the one being filled in a command is prefetched, and how many ahead its vertices.
const COMMAND_DISTANCE: usize = 16;
const VERTEX_DISTANCE: usize = 8;
/// The cache lines that a Sprite's texture, command and vertices lie in.
const COMMAND_LINES: usize = 10;

type Object = NonNull<u8>;

/// How a command names its material.
#[repr(u8)]
#[derive(Clone, Copy, PartialEq)]
#[allow(dead_code, reason = "the adapter makes these")]
pub enum CommandDialect {
    /// The tool does not know the engine's code, and none of the offsets is given.
    Unknown,
    /// By a texture's name and a GLProgramState. A sprite has no uniform to set.
    Version3,
    /// By a back end's texture and the type of a program.
    OpenGl,
    /// Likewise, but the engine sets the uniform.
    Metal,
}

/// The offsets in a Sprite of the fields that its command copies, or of the command's copies.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct DrawnOffsets {
    pub order: u32,
    pub triangles: u32,
    pub model_view: u32,
    pub blend: u32,
    pub texture: u32,
    /// The sprite has a program's state. In 4.0 that pointer lies inside the command, and the copy is the program's type.
    pub program: u32,
}

/// Each function is the host function of the same name. The first `c_void` is the Renderer, and the others are commands.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CommandCalls {
    pub dialect: CommandDialect,
    pub own: DrawnOffsets,
    pub copied: DrawnOffsets,
    /// More offsets in a Sprite.
    pub is_inside_bounds: u32,
    pub command: u32,
    pub is_3d: u32,
    pub depth: u32,
    pub alpha_name: u32,
    pub projection_location: u32,
    /// In a Texture2D: its name or its back end's texture, and its alpha texture.
    pub texture_key: u32,
    pub alpha_texture: u32,
    /// In a ProgramState.
    pub reference_count: u32,
    pub program: u32,
    pub vertex_uniforms: u32,
    /// In a Program.
    pub program_type: u32,
    pub prepare: extern "C-unwind" fn(NodePtr) -> bool,
    pub queue: extern "C-unwind" fn(NodePtr, *mut c_void, u32),
    pub projection: extern "C-unwind" fn() -> *const MatrixCell,
    pub add_command: extern "C-unwind" fn(*mut c_void, *mut c_void),
    pub add_commands: extern "C-unwind" fn(*mut c_void, *const *mut c_void, usize),
}

#[inline]
fn table() -> &'static CommandCalls {
    &visit_table().commands
}

/// # Safety
/// The object is alive, and has a `T` at this offset.
#[inline]
unsafe fn read<T: Copy>(object: Object, offset: u32) -> T {
    // SAFETY: the caller vouches for it.
    unsafe { at::<Cell<T>>(object, offset) }.get()
}

/// The host of sprites' commands. Each node that it is given is a live Sprite.
#[derive(Clone, Copy)]
pub struct CppCommands;

impl CppCommands {
    /// None in version 3, where it holds nothing that a sprite writes.
    #[inline]
    fn program_state(self, NodePtr(sprite): NodePtr) -> Option<Object> {
        let has_uniforms = matches!(table().dialect, CommandDialect::OpenGl | CommandDialect::Metal);
        // SAFETY: in these dialects the offset is that of a `ProgramState*`.
        if has_uniforms { unsafe { read(sprite, table().own.program) } } else { None }
    }

    /// The addresses that culling a sprite reads, besides those of a Node.
    #[inline]
    pub fn footprint(self, sprite: NodePtr) -> [usize; 3] {
        let (start, state) = (sprite.0.addr().get(), self.program_state(sprite).map_or(0, |state| state.addr().get()));
        [start + table().own.program as usize, start + table().is_inside_bounds as usize, state]
    }
}

impl CommandHost for CppCommands {
    type Node = NodePtr;
    type Renderer = *mut c_void;
    type Command = *mut c_void;

    #[inline]
    fn prepare(self, sprite: NodePtr) -> bool {
        (table().prepare)(sprite)
    }

    #[inline]
    fn queue(self, sprite: NodePtr, renderer: *mut c_void, flags: u32) {
        (table().queue)(sprite, renderer, flags);
    }

    #[inline]
    fn is_inside_bounds<'a>(self, sprite: NodePtr) -> &'a Flag {
        // SAFETY: the offset is that of a Sprite's `bool`.
        unsafe { at(sprite.0, table().is_inside_bounds) }
    }

    #[inline]
    fn knows_commands(self) -> bool {
        SHORTCUTS && table().dialect != CommandDialect::Unknown
    }

    #[inline]
    fn shares_uniforms(self, sprite: NodePtr) -> bool {
        // SAFETY: the sprite retains its state, and the offset is that of a Ref's count.
        self.program_state(sprite).is_some_and(|state| unsafe { read::<u32>(state, table().reference_count) } != 1)
    }

    #[inline]
    fn prefetch_command(self, sprite: NodePtr) {
        let first = sprite.0.addr().get() + table().own.blend as usize;
        (0..COMMAND_LINES).for_each(|line| prefetch(first + line * CACHE_LINE));
        if let Some(state) = self.program_state(sprite) {
            prefetch(state.addr().get() + table().program as usize);
            prefetch(state.addr().get() + table().vertex_uniforms as usize);
        }
    }

    #[inline]
    fn has_same_material(self, NodePtr(sprite): NodePtr) -> bool {
        let of @ CommandCalls { own, copied, .. } = table();
        // SAFETY: the adapter has checked the type of the field at each offset in this dialect. A sprite retains its
        // texture and its state, and a state its program.
        unsafe {
            let (Some(texture), Some(state)) = (read(sprite, own.texture), read::<Option<Object>>(sprite, own.program))
            else {
                return false;
            };
            read::<[u32; 2]>(sprite, own.blend) == read::<[u32; 2]>(sprite, copied.blend)
                && if of.dialect == CommandDialect::Version3 {
                    read::<u32>(texture, of.texture_key) == read(sprite, copied.texture)
                        && Some(state) == read(sprite, copied.program)
                        && read::<usize>(texture, of.alpha_texture) == 0
                        && read::<u32>(sprite, of.alpha_name) == 0
                } else {
                    let key = read::<usize>(texture, of.texture_key);
                    key != 0
                        && key == read(sprite, copied.texture)
                        && read::<usize>(read(state, of.program), of.program_type) == read(sprite, copied.program)
                }
        }
    }

    #[inline]
    fn projection<'a>(self) -> &'a MatrixCell {
        // SAFETY: it is the top of the Director's stack, which only foreign code changes.
        unsafe { &*(table().projection)() }
    }

    #[inline]
    fn set_projection(self, sprite: NodePtr, projection: &MatrixCell) {
        const VERTEX_STAGE: i32 = 0;
        let Some(state) = self.program_state(sprite) else { return };
        // SAFETY: the offset is that of a UniformLocation.
        match unsafe { read::<[i32; 3]>(sprite.0, table().projection_location) } {
            [(0..), offset @ (0..), VERTEX_STAGE] if table().dialect == CommandDialect::OpenGl => {
                // SAFETY: the location is that of a matrix in the state's buffer, where the engine writes the same bytes.
                unsafe {
                    let uniform = read::<Object>(state, table().vertex_uniforms).add(offset as usize);
                    uniform.cast::<[f32; 16]>().write_unaligned(projection.get().to_cols_array());
                }
            }
            _ => _ = self.prepare(sprite),
        }
    }

    #[inline]
    fn command(self, sprite: NodePtr) -> *mut c_void {
        sprite.0.as_ptr().wrapping_add(table().command as usize).cast()
    }

    #[inline]
    fn command_fields<'a>(self, NodePtr(sprite): NodePtr) -> CommandFields<'a> {
        let of @ CommandCalls { own, copied, .. } = table();
        // SAFETY: the adapter has checked the type of the field at each offset.
        unsafe {
            CommandFields {
                order: [at(sprite, copied.order), at(sprite, own.order)],
                triangles: [at(sprite, copied.triangles), at(sprite, own.triangles)],
                model_view: [at(sprite, copied.model_view), at(sprite, own.model_view)],
                is_3d: at(sprite, of.is_3d),
                depth: at(sprite, of.depth),
            }
        }
    }

    fn add_command(self, renderer: *mut c_void, command: *mut c_void) {
        (table().add_command)(renderer, command);
    }

    fn add_commands(self, renderer: *mut c_void, commands: &[*mut c_void]) {
        (table().add_commands)(renderer, commands.as_ptr(), commands.len());
    }
}

/// Copies the triangles of the first few commands one after another, and gives how many. `first` is the index that the
/// first vertex gets.
///
/// # Safety
/// The dialect is known, each is a live TrianglesCommand, and the buffers have room for all of them.
#[inline]
pub unsafe fn fill(commands: &[Object], vertices: *mut f32, indices: *mut u16, first: u16) -> usize {
    let CommandCalls { copied, command, .. } = table();
    let (triangles, model_view) = (copied.triangles - command, copied.model_view - command);
    let (mut vertex_count, mut index_count) = (0, 0);
    for (place, &command) in commands.iter().take(FILLED_AT_ONCE).enumerate() {
        // SAFETY: the caller vouches for it, and a command has so many vertices and indices.
        unsafe {
            if let Some(&far) = commands.get(place + COMMAND_DISTANCE) {
                let near = read::<Triangles>(commands[place + VERTEX_DISTANCE], triangles).vertices.addr();
                let matrix = address_of(at::<MatrixCell>(far, model_view));
                [far.addr().get(), far.addr().get() + triangles as usize, matrix + 63, near, near + 48, near + 95]
                    .into_iter()
                    .for_each(prefetch);
            }
            let own = read::<Triangles>(command, triangles);
            let (floats, own_indices) = (own.vertex_count as usize * USUAL_STRIDE, own.index_count as usize);
            if floats > 0 {
                let target = from_raw_parts_mut(vertices.add(vertex_count * USUAL_STRIDE), floats);
                let source = from_raw_parts(own.vertices, floats);
                place_vertices(CppVisit, at(command, model_view), USUAL_STRIDE, source, target);
            }
            if own_indices > 0 {
                let target = from_raw_parts_mut(indices.add(index_count), own_indices);
                place_indices(
                    first.wrapping_add(vertex_count as u16),
                    from_raw_parts(own.indices, own_indices),
                    target,
                );
            }
            vertex_count += own.vertex_count as usize;
            index_count += own_indices;
        }
    }
    commands.len().min(FILLED_AT_ONCE)
}
