//! Sheets, label styles, shapes and clipping in the draw list, and what a stage asks of its platform.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use cocos_rs::game::*;
use cocos_rs::{ClipStep, DrawItem, Platform, SoundChange, SpriteFrame};

/// Has `hd/hero.png`, `hd/font.fnt`, two sheets that both have the frame `coin`, and some sounds.
#[derive(Default)]
struct Fake {
    calls: RefCell<Vec<String>>,
}

const FILES: [&str; 7] = ["hero.png", "hd/hero.png", "hd/font.fnt", "a.plist", "b.plist", "hd/tune.ogg", "noise.wav"];

impl Platform for Fake {
    fn has_file(&self, path: &str) -> bool {
        FILES.contains(&path)
    }

    fn read_file(&self, path: &str) -> io::Result<Vec<u8>> {
        Ok(path.into())
    }

    fn read_sheet(&self, path: &str) -> io::Result<Vec<(String, SpriteFrame)>> {
        let mut frame = SpriteFrame::new(path.replace("plist", "png"), Rect::new((1.0, 2.0), (3.0, 4.0)));
        (frame.size, frame.anchor) = (vec2(8.0, 8.0), Some(vec2(0.25, 0.0)));
        Ok(vec![("coin".into(), frame)])
    }

    fn saved(&self, key: &str) -> Option<String> {
        key.strip_prefix("old ").map(Into::into)
    }

    fn save(&self, key: &str, value: Option<&str>) {
        self.calls.borrow_mut().push(format!("{key} {value:?}"));
    }

    fn play_sound(&self, sound: Sound, path: &str, is_looped: bool, volume: f32) -> io::Result<()> {
        self.calls.borrow_mut().push(format!("{sound:?} {path} {is_looped} {volume}"));
        if path == "noise.wav" { Err(io::Error::other("it is damaged")) } else { Ok(()) }
    }

    fn change_sound(&self, sound: Option<Sound>, change: SoundChange) {
        self.calls.borrow_mut().push(format!("{sound:?} {change:?}"));
    }
}

fn equipped() -> (Stage, Rc<Fake>) {
    let (stage, platform) = (Stage::new(), Rc::new(Fake::default()));
    stage.set_platform(platform.clone());
    stage.set_measure(|content| match content {
        Content::Sprite { frame, .. } => {
            picture_name(*frame).filter(|path| FILES.contains(&&**path)).map(|path| Vec2::splat(path.len() as f32))
        }
        _ => Some(vec2(30.0, 10.0)),
    });
    (stage, platform)
}

fn items(stage: &Stage) -> Vec<DrawItem> {
    let mut list = DrawList::default();
    stage.fill(&mut list);
    list.items().to_vec()
}

fn files(stage: &Stage) -> Vec<Option<String>> {
    items(stage).iter().map(|item| item.sprite_frame.as_ref().map(|frame| frame.file.to_string())).collect()
}

/// A clipping node's marks as `(`, `|` and `)`, and the name of every other item.
fn outline(stage: &Stage) -> String {
    let word = |item: DrawItem| match item.content {
        Content::Clip(ClipStep::Stencil { .. }) => "(".into(),
        Content::Clip(ClipStep::Clipped) => "|".into(),
        Content::Clip(ClipStep::End) => ")".into(),
        _ => stage.node(item.node).unwrap().name().unwrap().to_string(),
    };
    items(stage).into_iter().map(word).collect()
}

fn layer(stage: &Stage, name: &str) -> Node {
    stage.create_color_layer([255; 3], (10.0, 10.0)).unwrap().set_name(name)
}

#[test]
fn a_sprite_keeps_its_frame_when_the_sheet_goes() -> Result<(), Error> {
    let (stage, _) = equipped();
    let parent = stage.add_node()?;
    assert_eq!(stage.create_sprite("coin"), Err(Error::NoAsset));
    assert_eq!(stage.load_sheet("c.plist"), Err(Error::NoAsset));
    stage.load_sheet("a.plist")?;
    stage.load_sheet("b.plist")?;
    let first = parent.append(stage.create_sprite("coin")?)?;
    assert_eq!((first.size(), first.anchor()), (vec2(8.0, 8.0), vec2(0.25, 0.0)));
    stage.unload_sheet("a.plist");
    assert_eq!(stage.picture_size("coin"), Err(Error::NoAsset));
    stage.load_sheet("b.plist")?;
    parent.append(stage.create_sprite("hero.png")?)?.set_frame(picture("coin"));
    assert_eq!(files(&stage), [Some("a.png".into()), Some("b.png".into())]);
    first.set_frame(picture("hero.png"));
    assert_eq!(files(&stage), [None, Some("b.png".into())]);
    Ok(())
}

#[test]
fn an_animation_restores_a_sprites_own_rectangle() -> Result<(), Error> {
    let (stage, _) = equipped();
    let (own, other) = (Rect::new((0.0, 0.0), (2.0, 3.0)), Rect::new((2.0, 0.0), (4.0, 5.0)));
    assert_eq!(stage.create_sprite_from_rect("none.png", own), Err(Error::NoAsset));
    let sprite = stage.add_node()?.append(stage.create_sprite_from_rect("hero.png", own)?)?;
    stage.add_picture("step", "hero.png", other)?;
    sprite.run(animate(&Animation::of_pictures(["step"], 1.0).restoring_frame()))?;
    for expected in [other, own] {
        stage.play(0.75)?;
        assert_eq!(items(&stage)[0].sprite_frame.as_ref().map(|frame| frame.rect), Some(expected));
        assert_eq!(sprite.size(), expected.size);
    }
    Ok(())
}

#[test]
fn search_paths_lead_to_files_pictures_fonts_and_sounds() -> Result<(), Error> {
    let (stage, platform) = equipped();
    let parent = stage.add_node()?;
    assert!(!stage.has_file("font.fnt"));
    stage.add_search_path("hd", false);
    assert_eq!((stage.read_text("hero.png")?, stage.read_text("font.fnt")?), ("hero.png".into(), "hd/font.fnt".into()));
    parent.append(stage.create_sprite("hero.png")?)?;
    stage.add_search_path("hd/", true);
    assert_eq!(parent.append(stage.create_sprite("hero.png")?)?.size(), Vec2::splat(11.0));
    assert_eq!(files(&stage), [None, Some("hd/hero.png".into())]);
    parent.append(stage.create_bitmap_label("text", "font.fnt")?)?;
    assert!(matches!(&items(&stage)[2].content, Content::Label(label) if &*label.font == "hd/font.fnt"));

    let music = stage.play_sound("tune.ogg", true, 0.5)?;
    stage.set_sound_volume(music, 0.25);
    stage.pause_sounds();
    let calls = ["Sound(0) hd/tune.ogg true 0.5", "Some(Sound(0)) Volume(0.25)", "None Pause"];
    assert_eq!(platform.calls.take(), calls);
    assert_eq!(stage.play_sound("none.ogg", false, 1.0), Err(Error::NoAsset));
    assert!(stage.play_sound("noise.wav", false, 1.0).unwrap_err().to_string().contains("noise.wav: it is damaged"));
    Ok(())
}

#[test]
fn saved_values_are_the_engines_text() {
    let (stage, platform) = equipped();
    assert_eq!([" 12 stars", "-3.9", "many", ""].map(|it| stage.saved_int(&format!("old {it}"), 7)), [12, -3, 0, 7]);
    assert_eq!(["0.350000", "1e2x", "5"].map(|it| stage.saved_float(&format!("old {it}"), 7.0)), [0.35, 100.0, 5.0]);
    assert_eq!(["true", "false", "1"].map(|it| stage.saved_bool(&format!("old {it}"), true)), [true, false, false]);
    stage.save_float("volume", 0.35);
    stage.delete_saved("old 5");
    assert_eq!((stage.saved_float("volume", 0.0), stage.saved_int("old 5", 7)), (0.35, 7));
    assert_eq!(platform.calls.take(), ["volume Some(\"0.350000\")", "old 5 None"]);
}

#[test]
fn a_labels_shadow_comes_first_and_does_not_turn_with_it() -> Result<(), Error> {
    let (stage, _) = equipped();
    let label = stage.add_node()?.set_scale(2.0).append(stage.create_label("text", "", 10.0)?)?;
    label.set_rotation(90.0).set_shadow([0; 4], (3.0, -1.0)).set_outline([1; 4], 2).set_outline([2; 4], 0);
    assert_eq!(label.set_text_box((100.0, 0.0)).set_blending(Blending::Additive).size(), vec2(100.0, 10.0));
    let [shadow, text] = &items(&stage)[..] else { panic!("two items") };
    assert!(matches!(shadow.content, Content::Shadow(_)) && text.blending == Some(Blending::Additive));
    assert!(matches!(&text.content, Content::Label(label) if label.outline == Some(([2; 4], 2))));
    assert!((shadow.transform.w_axis - text.transform.w_axis).truncate().abs_diff_eq(vec3(6.0, -2.0, 0.0), 1e-4));
    Ok(())
}

#[test]
fn shapes_become_triangles_and_lines() -> Result<(), Error> {
    let stage = Stage::new();
    let drawing = stage.add_node()?.append(stage.create_draw_node()?)?;
    let shapes =
        || if let Content::Shapes(shapes) = items(&stage).remove(0).content { shapes } else { panic!("shapes") };
    let square = [vec2(0.0, 0.0), vec2(10.0, 0.0), vec2(10.0, 10.0), vec2(0.0, 10.0)];
    drawing.draw_polygon(&square, [1.0, 0.5, 0.0, 1.0], 2.0, [1.0; 4]).draw_poly(&square, false, [1.0; 4]);
    let first = shapes();
    assert_eq!((first.triangles.len(), first.lines.len(), first.triangles[0].color), (30, 6, [255, 127, 0, 255]));
    assert_eq!([6, 8].map(|index| first.triangles[index].position), [vec2(-2.0, -2.0), vec2(8.0, 2.0)]);
    drawing.clear_drawing().draw_segment((0.0, 0.0), (10.0, 0.0), 3.0, [1.0; 4]);
    let corners = shapes().triangles.iter().map(|it| it.position).collect::<Vec<_>>();
    let bounds = [Vec2::min, Vec2::max].map(|bound| corners.iter().copied().reduce(bound).unwrap());
    assert_eq!((bounds, shapes().lines.len(), first.lines.len()), ([vec2(-3.0, -3.0), vec2(13.0, 3.0)], 0, 6));
    Ok(())
}

#[test]
fn marks_enclose_a_stencil_and_what_it_clips() -> Result<(), Error> {
    let stage = Stage::new();
    let root = stage.add_node()?;
    let outer = root.append(stage.create_clipping_rect(Rect::new((1.0, 2.0), (3.0, 4.0)))?.set_name("r"))?;
    let inner = outer.append(stage.create_clipping_node(layer(&stage, "s"))?)?;
    outer.append(layer(&stage, "a").set_z_order(-1))?;
    inner.append(layer(&stage, "b"))?;
    root.append(layer(&stage, "c"))?;
    assert_eq!(outline(&stage), "(r|a(s|b))c");
    assert_eq!(
        (items(&stage)[1].transform.w_axis.truncate(), items(&stage)[1].size),
        (vec3(1.0, 2.0, 0.0), vec2(3.0, 4.0))
    );
    inner.set_clipping_inverted(true).set_alpha_threshold(0.5);
    assert_eq!(items(&stage)[4].content, Content::Clip(ClipStep::Stencil { is_inverted: true, alpha_threshold: 0.5 }));
    Ok(())
}

#[test]
fn a_stencil_runs_and_dies_with_its_clipping_node() -> Result<(), Error> {
    let stage = Stage::new();
    let (root, stencil) = (stage.add_node()?, layer(&stage, "s"));
    let clipping = stage.create_clipping_node(stencil)?;
    stencil.run(move_by(1.0, (10.0, 0.0)))?;
    root.append(clipping)?;
    stage.play(2.0)?;
    assert_eq!((stencil.is_running(), stencil.position()), (true, vec2(10.0, 0.0)));
    clipping.remove();
    stage.play(0.1)?;
    assert!(!stencil.is_alive());

    // A clipping node inside its own stencil is listed once.
    let stencil = layer(&stage, "s");
    stencil.append(stage.create_clipping_node(stencil)?)?.append(layer(&stage, "a"))?;
    root.append(stencil)?;
    assert_eq!(outline(&stage), "s(sa|a)");
    assert_eq!(stage.create_clipping_node(stencil), Err(Error::HasParent));
    Ok(())
}
