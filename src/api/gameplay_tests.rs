//! The random programs of gameplay, with the stage's batch on and off.

#[allow(dead_code, reason = "`tests/stage` runs the other checks")]
#[path = "../../cpp_harness/extras/gameplay/mod.rs"]
mod checks;

use super::Stage;

#[test]
fn shortcuts_change_no_random_program() {
    for seed in 0..100 {
        let [with, without] = [true, false].map(|batches| {
            let stage = Stage::new();
            stage.set_batching(batches);
            checks::programs::trace(&checks::World::of(&stage), seed).unwrap()
        });
        assert_eq!(with, without, "{seed}");
    }
}
