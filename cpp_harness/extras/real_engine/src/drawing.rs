//! Pictures, labels, shapes, particles, tile maps and transitions.

use cocos_rs::game::*;

use crate::world::{Checked, World, checks};

checks! { pictures labels_and_shapes particles tile_maps transitions }

/// Two rows of three tiles, of which one is empty.
const MAP: &str = r#"<map version="1.0" orientation="orthogonal" width="3" height="2" tilewidth="14" tileheight="14">
<properties><property name="music" value="calm"/></properties>
<tileset firstgid="1" name="a" tilewidth="14" tileheight="14"><image source="star.png" width="28" height="28"/>
<tile id="1"><properties><property name="solid" value="yes"/></properties></tile></tileset>
<layer name="ground" width="3" height="2"><data encoding="csv">
1,2,0,
3,4,1
</data></layer>
<objectgroup name="things"><object name="door" type="exit" x="14" y="4" width="6" height="10"/></objectgroup></map>"#;

fn pictures(world: &World) -> Checked {
    let stage = world.stage;
    stage.load_sheet("starfall.plist")?;
    stage.add_picture("corner", "basket.png", Rect::new((0.0, 0.0), (5.0, 6.0)))?;
    let sizes = ["basket", "corner", "rock.png", "missing"].map(|name| stage.picture_size(name));
    assert_eq!(sizes, [Ok(vec2(72.0, 28.0)), Ok(vec2(5.0, 6.0)), Ok(vec2(28.0, 28.0)), Err(Error::NoAsset)]);
    let rect = Rect::new((2.0, 3.0), (9.0, 8.0));
    let sprite = stage.add_node()?.append(stage.create_sprite_from_rect("star.png", rect)?)?;
    assert_eq!(sprite.set_blending(Blending::Additive).texture_rect(), rect);
    assert!(stage.load_sheet("font.fnt").is_err() && stage.create_sprite_from_rect("font.fnt", rect).is_err());
    assert_eq!(stage.visible_rect(), Rect::new(Vec2::ZERO, (480.0, 320.0)));
    Ok(())
}

fn labels_and_shapes(world: &World) -> Checked {
    let (stage, root) = (world.stage, world.stage.add_node()?);
    let label = root.append(stage.create_bitmap_label("12 34", "font.fnt")?)?;
    assert_eq!(label.set_text_box((30.0, 50.0)).set_text_align(Align::End, Align::Center).size(), vec2(30.0, 50.0));
    label.set_outline([0; 4], 1).draw_dot(Vec2::ZERO, 1.0, [1.0; 4]);
    assert!(world.has_logged("takes no outline") && world.has_logged("draw_dot: the node must be a draw node"));

    let stencil = stage.create_draw_node()?.draw_polygon(&[Vec2::ZERO, Vec2::X, Vec2::Y], [1.0; 4], 0.0, [0.0; 4]);
    let clipping = root.append(stage.create_clipping_node(stencil)?)?.set_clipping_inverted(true);
    world.play(2, 0.1);
    assert!(stencil.is_alive());
    clipping.remove();
    world.play(2, 0.1);
    assert!(!stencil.is_alive());
    Ok(())
}

fn particles(world: &World) -> Checked {
    let fire = world.stage.create_preset_particles(ParticlePreset::Fire)?.set_duration(0.3).set_life(0.2);
    fire.set_life_var(0.0)
        .set_auto_remove_on_finish(true)
        .set_position_type(ParticleSpace::Grouped)
        .set_texture("star.png")?;
    world.stage.add_node()?.add_child(fire)?;
    world.play(2, 0.1);
    assert!(fire.particle_count() > 0 && fire.position_type() == ParticleSpace::Grouped);
    assert!(fire.start_radius() == 0.0 && world.has_logged("must be in radius mode"));
    world.play(10, 0.1);
    assert!(!fire.is_alive() && world.stage.create_particles("starfall.plist").is_err());
    Ok(())
}

fn tile_maps(world: &World) -> Checked {
    let (stage, folder) = (world.stage, world.stage.writable_path());
    stage.write_file(&format!("{folder}star.png"), &stage.read_file("star.png")?)?;
    stage.write_file(&format!("{folder}map.tmx"), MAP.as_bytes())?;
    assert!(stage.write_file(&format!("{folder}missing/map.tmx"), b"a").is_err());
    let map = stage.create_tile_map(&format!("{folder}map.tmx"))?;
    stage.add_node()?.add_child(map)?;
    assert_eq!(
        (map.map_size(), map.property("music"), map.property("none")),
        (vec2(3.0, 2.0), Some("calm".into()), None)
    );
    assert_eq!([1, 2].map(|gid| map.tile_property(gid, "solid")), [None, Some("yes".into())]);

    let ground = map.layer("ground").ok_or("no layer")?;
    ground.set_gid(0, 0, 4)?;
    ground.remove_tile(1, 1)?;
    assert_eq!([(0, 0), (1, 0), (1, 1)].map(|(column, row)| ground.gid_at(column, row)), [Ok(4), Ok(2), Ok(0)]);
    assert!(ground.gid_at(3, 0).is_err() && ground.gid_at(0, -1).is_err() && map.layer("sky").is_none());
    assert_eq!((ground.tile_at(2, 0)?, ground.tile_at(1, 0)?.map(Node::position)), (None, Some(vec2(14.0, 14.0))));

    let [door] = &map.objects("things")?[..] else { panic!("the map has one object") };
    assert_eq!((&*door.name, door.rect), ("door", Rect::new((14.0, 14.0), (6.0, 10.0))));
    assert!(door.properties.contains(&("type".into(), "exit".into())) && map.objects("none").is_err());
    assert!(stage.create_tile_map("starfall.plist").is_err());
    Ok(())
}

fn transitions(world: &World) -> Checked {
    let (stage, director) = (world.stage, world.stage.director());
    for effect in [SceneEffect::CrossFade, SceneEffect::PageTurnBack, SceneEffect::FadeTR, SceneEffect::ProgressOutIn] {
        let (earlier, scene) = (director.running_scene(), stage.create_scene()?);
        director.replace(stage.create_transition(effect, 0.3, scene)?)?;
        world.play(2, 0.1);
        assert!(director.is_in_transition());
        world.play(8, 0.1);
        assert!(director.running_scene() == Some(scene) && earlier.is_some_and(|it| !it.is_alive()));
        assert!(stage.create_transition(effect, 0.3, scene).is_err());
    }
    Ok(())
}
