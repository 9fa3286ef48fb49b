//! A stage's steady frame allocates nothing, and it gives back the memory of what is gone.
#![allow(unsafe_code, reason = "an allocator is unsafe to implement")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use cocos_rs::game::*;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static BYTES: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        BYTES.set(BYTES.get() + layout.size() as isize);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get() - layout.size() as isize);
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
            assert_eq!((parent.child_by_tag(1), parent.child_by_name("none")), (None, None));
        }
        (list.items().len(), ALLOCATIONS.get() - before)
    };
    assert!(play().1 > 0);
    assert_eq!(play(), (398, 0));
    Ok(())
}

#[test]
fn a_stage_gives_back_the_memory_of_a_crowd() -> Result<(), Error> {
    let stage = Stage::new();
    let (root, empty) = (stage.add_node()?, BYTES.get());
    let mut gone: Vec<NodeId> = Vec::new();
    for _ in 0..2 {
        let parent = root.add_node()?;
        for index in 0..20_000 {
            let node = parent.add_node()?.set_name("one of many").set_tag(index).set_z_order(-index);
            node.run(if index % 2 == 0 { move_by(9.0, (1.0, 1.0)) } else { rotate_by(9.0, 1.0).then(call(|_| ())) })?;
            node.schedule(1.0, |_, _| ())?;
            node.on_touch(|_, _| Ok(false))?;
            node.attach(Restless)?;
        }
        // It lies past the crowd's rows.
        let survivor = root.add_node()?.set_rotation(5.0);
        stage.play(0.05)?;
        assert!(gone.iter().all(|&id| stage.node(id).is_err()));
        gone = parent.children().into_iter().step_by(100).map(Node::id).collect();
        let peak = BYTES.get() - empty;
        parent.remove();
        stage.play(0.05)?;
        let kept = BYTES.get() - empty;
        assert!(kept < peak / 12 && survivor.rotation() == 5.0, "{kept} of {peak} bytes");
    }
    Ok(())
}
