//! Queues plain sprites several at a time, and updates a command by its fields while its material stays the same.
//!
//! The batch is emptied before any foreign code runs, so that code finds the commands, the uniforms and the Renderer's
//! queue as the engine leaves them.

use std::cell::Cell;
use std::mem::take;

use crate::model::{Flag, MatrixCell};

const CAPACITY: usize = 32;

/// The engine's `TrianglesCommand::Triangles`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Triangles {
    pub vertices: *const f32,
    pub indices: *const u16,
    pub vertex_count: u32,
    pub index_count: u32,
}

/// The fields that `init` writes in a sprite's command. In a pair, the second is the sprite's own, which it copies.
pub struct CommandFields<'a> {
    pub order: [&'a Cell<f32>; 2],
    pub triangles: [&'a Cell<Triangles>; 2],
    pub model_view: [&'a MatrixCell; 2],
    pub is_3d: &'a Flag,
    pub depth: &'a Cell<f32>,
}

/// None of these runs game code. Only `prepare`, `queue` and `is_inside_bounds` may be called if `knows_commands` is false.
pub trait CommandHost: Copy {
    type Node: Copy;
    type Renderer: Copy;
    type Command: Copy;

    /// What a Sprite's `draw` does before it culls. False if the sprite has no texture.
    fn prepare(self, sprite: Self::Node) -> bool;
    /// What it does afterwards, if the sprite may be seen.
    fn queue(self, sprite: Self::Node, renderer: Self::Renderer, flags: u32);
    fn is_inside_bounds<'a>(self, sprite: Self::Node) -> &'a Flag;

    /// Whether commands are made and queued as in the releases.
    fn knows_commands(self) -> bool;
    /// Whether `prepare` writes anything that another node's command reads.
    fn shares_uniforms(self, sprite: Self::Node) -> bool;
    fn prefetch_command(self, sprite: Self::Node);
    /// Whether the sprite has a texture, and its command has that texture, its blending and its program.
    fn has_same_material(self, sprite: Self::Node) -> bool;
    fn projection<'a>(self) -> &'a MatrixCell;
    /// `prepare`, for a sprite that has the same material.
    fn set_projection(self, sprite: Self::Node, projection: &MatrixCell);
    fn command(self, sprite: Self::Node) -> Self::Command;
    fn command_fields<'a>(self, sprite: Self::Node) -> CommandFields<'a>;
    fn add_command(self, renderer: Self::Renderer, command: Self::Command);
    /// None is in 3D, and each has a global z-order of zero.
    fn add_commands(self, renderer: Self::Renderer, commands: &[Self::Command]);
}

/// Sprites that have been found to be on the screen, and are not drawn in 3D.
pub struct SpriteBatch<H: CommandHost> {
    host: H,
    renderer: H::Renderer,
    count: Cell<usize>,
    sprites: [Cell<Option<H::Node>>; CAPACITY],
}

impl<H: CommandHost> SpriteBatch<H> {
    #[inline]
    pub fn new(host: H, renderer: H::Renderer) -> Self {
        Self { host, renderer, count: Cell::new(0), sprites: [const { Cell::new(None) }; CAPACITY] }
    }

    /// A Sprite's `draw`, once culling has given `is_inside`.
    #[inline(always)]
    pub fn draw(&self, sprite: H::Node, is_inside: bool, flags: u32) {
        let host = self.host;
        if host.knows_commands() && is_inside == host.is_inside_bounds(sprite).get() {
            if is_inside {
                return self.push(sprite);
            }
            // A sprite that stays off the screen gets its projection when it is next queued.
            if !host.shares_uniforms(sprite) {
                return;
            }
        }
        self.draw_alone(sprite, is_inside, flags);
    }

    /// The plain version.
    #[inline(never)]
    fn draw_alone(&self, sprite: H::Node, is_inside: bool, flags: u32) {
        if self.host.prepare(sprite) {
            self.host.is_inside_bounds(sprite).set(is_inside);
            if is_inside {
                self.flush();
                self.host.queue(sprite, self.renderer, flags);
            }
        }
    }

    #[inline(always)]
    fn push(&self, sprite: H::Node) {
        self.host.prefetch_command(sprite);
        let count = self.count.get();
        self.sprites[count % CAPACITY].set(Some(sprite));
        self.count.set(count + 1);
        if count + 1 == CAPACITY {
            self.queue_all();
        }
    }

    #[inline(always)]
    pub fn flush(&self) {
        if self.count.get() > 0 {
            self.queue_all();
        }
    }

    #[inline(never)]
    fn queue_all(&self) {
        let (host, projection) = (self.host, self.host.projection());
        let Some(first) = self.sprites[0].get() else { return };
        let (mut commands, mut count) = ([host.command(first); CAPACITY], 0);
        for sprite in self.sprites[..self.count.take()].iter().filter_map(Cell::get) {
            if !host.has_same_material(sprite) || host.command_fields(sprite).triangles[1].get().index_count % 3 != 0 {
                host.add_commands(self.renderer, &commands[..take(&mut count)]);
                self.draw_alone(sprite, true, 0);
                continue;
            }
            host.set_projection(sprite, projection);
            let CommandFields { order, triangles, model_view, is_3d, depth } = host.command_fields(sprite);
            let global_z = order[1].get();
            order[0].set(global_z);
            triangles[0].set(triangles[1].get());
            model_view[0].set(model_view[1].get());
            is_3d.set(false);
            depth.set(0.0);
            // The Renderer has other lists for these.
            if global_z.abs() > 0.0 {
                host.add_command(self.renderer, host.command(sprite));
            } else {
                commands[count] = host.command(sprite);
                count += 1;
            }
        }
        host.add_commands(self.renderer, &commands[..count]);
    }
}
