//! The nodes of `cpp_harness/scenarios/transforms.cpp` have the matrices that they have in the original, to the bit.

use cocos_rs::Mat4;
use cocos_rs::game::*;

use crate::Outcome;

struct Numbers(u32);

impl Numbers {
    fn draw(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 >> 16
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.draw() % count == 0
    }

    fn number(&mut self, reach: f32) -> f32 {
        (self.draw() as f32 / 32768.0 - 1.0) * reach
    }

    fn triple(&mut self, reach: f32) -> Vec3 {
        [(); 3].map(|()| self.number(reach)).into()
    }
}

fn pose(node: Node, random: &mut Numbers) -> Result<Node, Error> {
    node.set_position_3d(random.triple(300.0)).set_rotation(random.number(720.0));
    if random.one_in(4) {
        node.set_rotation_3d(random.triple(360.0));
    }
    if random.one_in(4) {
        node.set(Property::RotationSkewY(random.number(360.0)));
    }
    if random.one_in(2) {
        node.set_scale_x(random.number(3.0)).set_scale_y(random.number(3.0)).set(Property::ScaleZ(random.number(3.0)));
    }
    if random.one_in(4) {
        node.set_skew_x(random.number(80.0)).set_skew_y(random.number(80.0));
    }
    if random.one_in(2) {
        node.set_size(random.triple(100.0).truncate()).set_anchor(random.triple(1.0).truncate());
    }
    if random.one_in(4) {
        let angles = random.triple(180.0);
        node.run(orbit_camera(1.0, (1.0, 0.0), (angles.x, 0.0), (angles.y, 0.0)))?;
    }
    Ok(node)
}

fn fold(digest: u32, matrix: Mat4) -> u32 {
    let words = matrix.to_cols_array().map(f32::to_bits);
    words.into_iter().fold(digest, |digest, word| (digest ^ word ^ (word >> 31)).wrapping_mul(16_777_619))
}

#[test]
fn matrices_are_the_originals() -> Outcome {
    let (stage, mut random, mut digests) = (Stage::exact(), Numbers(1), Vec::new());
    for _ in 0..500 {
        let parent = pose(stage.add_node()?, &mut random)?;
        pose(parent.add_node()?, &mut random)?;
        stage.tick(0.0)?;
        stage.draw(|node, to_window| {
            digests.extend(node.parent().map(|_| format!("{:08x}", fold(fold(0, node.transform()), to_window))));
        });
        parent.remove();
    }
    let recorded: Vec<_> = include_str!("../../cpp_harness/expected/4.0/transforms.txt").lines().collect();
    let wrong = recorded.iter().zip(&digests).filter(|(recorded, found)| recorded != found).count();
    assert_eq!((digests.len(), wrong), (recorded.len(), 0));
    Ok(())
}
