//! A stage's steady frame allocates nothing.
#![allow(unsafe_code, reason = "an allocator is unsafe to implement")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use cocos_rs::game::*;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Changes its place among its siblings in every frame.
struct Restless;

impl Behaviour for Restless {
    fn update(&self, node: Node, _: f32) -> Result<(), Error> {
        node.set_z_order(node.position().y as i32 - 5);
        Ok(())
    }
}

#[test]
fn a_steady_frame_allocates_nothing() -> Result<(), Error> {
    let (stage, mut list) = (Stage::corrected(), DrawList::default());
    stage.set_measure(|_| Some(Vec2::ONE));
    let parent = stage.add_node()?.set_cascades_opacity(true);
    for index in 1..200 {
        let sprite = parent.append(stage.create_sprite("a.png")?)?;
        sprite.append(stage.create_label("name", "", 9.0)?)?.spawn(move_by(1000.0, (1.0, 1.0)))?;
        sprite.run(move_by(index as f32 / 100.0, (0.0, 9.0)).there_and_back().with(fade_out(0.5)).forever())?;
        sprite.run(animate(&Animation::of_pictures(["a.png", "b.png"], 0.1)).forever())?;
        sprite.schedule(0.1, |sprite, _| sprite.set_rotation(sprite.rotation() + 1.0))?;
        sprite.attach(Restless)?;
    }
    let mut play = || {
        let before = ALLOCATIONS.get();
        for _ in 0..150 {
            stage.tick(1.0 / 30.0).unwrap();
            stage.fill(&mut list);
            stage.draw(|_, _| ());
        }
        (list.items().len(), ALLOCATIONS.get() - before)
    };
    assert!(play().1 > 0);
    assert_eq!(play(), (398, 0));
    Ok(())
}
