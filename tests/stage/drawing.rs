//! The draw list.

use cocos_rs::game::*;
use cocos_rs::glam::vec4;

fn tile(parent: Node, shade: u8, z: i32) -> Node {
    parent.append(parent.stage().create_color_layer([shade; 3], (480.0, 320.0)).unwrap().set_z_order(z)).unwrap()
}

fn listed(stage: &Stage) -> DrawList {
    let mut list = DrawList::default();
    stage.fill(&mut list);
    list
}

fn shades(stage: &Stage) -> Vec<(u8, u8)> {
    listed(stage).items().iter().map(|item| (item.color.r, item.opacity)).collect()
}

#[test]
fn it_is_in_the_engines_order_with_cascading_looks() -> Result<(), Error> {
    let stage = Stage::new();
    let parent = tile(stage.add_node()?, 128, 0).set_opacity(128).set_cascades_opacity(true);
    let [front, behind, _] = [(1, 5), (2, -1), (3, 0)].map(|(shade, z)| tile(parent, shade, z));
    tile(behind, 4, 9);
    tile(tile(parent, 5, 0).set_visible(false), 6, 0);
    assert_eq!(shades(&stage), [(2, 128), (4, 255), (128, 128), (3, 128), (1, 128)]);
    front.set_z_order(-1).set_color([200; 3]);
    parent.set_cascades_color(true).set_cascades_opacity(false);
    assert_eq!(shades(&stage), [(1, 255), (4, 255), (100, 255), (128, 128), (1, 255)]);
    Ok(())
}

#[test]
fn it_has_the_content_of_each_node() -> Result<(), Error> {
    let stage = Stage::new();
    stage.set_measure(|content| {
        Some(if let Content::Label(it) = content { vec2(it.text.len() as f32, it.size) } else { Vec2::ONE })
    });
    let parent = stage.add_node()?.set_position((10.0, 20.0));
    parent.append(stage.create_sprite("hero.png")?.set_flipped_y(true))?;
    parent.append(stage.create_label("hi", "serif", 8.0)?)?.set_text("four")?;
    let list = listed(&stage);
    let [sprite, label] = list.items() else { panic!("{list:?}") };
    assert_eq!(sprite.content, Content::Sprite { frame: picture("hero.png"), flips: [false, true] });
    assert!(matches!(&label.content, Content::Label(it) if it.text == "four" && &*it.font == "serif"));
    assert_eq!((label.size, label.transform.w_axis), (vec2(4.0, 8.0), vec4(8.0, 16.0, 0.0, 1.0)));
    Ok(())
}

fn in_transition(transition: Transition, seconds: f32) -> Result<Stage, Error> {
    let stage = Stage::new();
    tile(stage.add_node()?, 1, 0);
    stage.director().replace_with(tile(stage.create_scene()?, 2, 0).parent().unwrap(), &transition)?;
    [0.0, 0.0, seconds].into_iter().try_for_each(|dt| stage.tick(dt)).map(|()| stage)
}

#[test]
fn a_fade_has_a_curtain_in_front() -> Result<(), Error> {
    assert_eq!(shades(&in_transition(Transition::fade(2.0, [9; 3]), 0.5)?), [(1, 255), (9, 127)]);
    assert_eq!(shades(&in_transition(Transition::new(Style::MoveInL, 2.0), 0.5)?), [(1, 255), (2, 255)]);
    Ok(())
}

#[test]
fn a_flip_has_perspective() -> Result<(), Error> {
    let corners = |seconds| {
        let list = listed(&in_transition(Transition::new(Style::FlipX, 2.0), seconds)?);
        Ok::<_, Error>(
            [0.0, 480.0].map(|x| (list.projection() * list.items()[0].transform).project_point3(vec3(x, 320.0, 0.0))),
        )
    };
    let ([left, right], [near, far]) = (corners(0.0)?, corners(0.25)?);
    assert!(left.truncate().abs_diff_eq(vec2(-1.0, 1.0), 1e-5) && right.truncate().abs_diff_eq(Vec2::ONE, 1e-5));
    assert!(near.y.max(far.y) > 1.2 && near.y.min(far.y) < 0.8 && near.z.abs().max(far.z.abs()) < 1.0, "{near} {far}");
    Ok(())
}

#[test]
fn a_frame_leaves_children_by_z_order_and_then_by_arrival() -> Result<(), Error> {
    for seed in 0..40 {
        let (stage, mut random) = (Stage::new(), fastrand::Rng::with_seed(seed));
        let parents = [stage.add_node()?, stage.add_node()?];
        // In the order of arrival.
        let mut nodes: Vec<Node> = (0..60).map(|index| tile(parents[index % 2], 0, random.i32(0..30))).collect();
        for _ in 0..30 {
            for _ in 0..random.usize(..12) {
                let (index, parent) = (random.usize(..nodes.len()), parents[random.usize(..2)]);
                let node = nodes.remove(index);
                nodes.push(match random.u8(..8) {
                    0 => parent.append(node.detach())?,
                    1 => (node.remove(), tile(parent, 0, random.i32(0..30))).1,
                    2 => node.set_z_order(node.z_order() + random.i32(1..40)),
                    _ => node.set_z_order(node.z_order() + if random.bool() { 1 } else { -1 }),
                });
            }
            parents[0].set_visible(random.u8(..4) > 0);
            if random.bool() {
                stage.tick(0.1)?
            } else {
                drop(listed(&stage))
            }
            for parent in parents.into_iter().filter(|parent| parent.is_visible()) {
                let mut expected: Vec<_> = nodes.iter().copied().filter(|node| node.parent() == Some(parent)).collect();
                expected.sort_by_key(|node| node.z_order());
                assert_eq!(Vec::from_iter(parent.children()), expected, "seed {seed}");
            }
        }
    }
    Ok(())
}
