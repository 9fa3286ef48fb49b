use cocos_rs::game::*;

use super::{Game, as_saved};

/// With the miscounts, fractions and extra keys that editors write.
const FONT: &str = r#"info face="Two words" size=-20 bold=0 padding=0,0,0,0 spacing=1,1
common lineHeight=24 base=18 scaleW=64 scaleH=64 pages=1 packed=0
page id=0 file="page.png"
chars count=2
char id=-1   x=0 y=0  width=9  height=9  xoffset=0  yoffset=0 xadvance=9    page=0 chnl=15
char id=32   x=0 y=0  width=0  height=0  xoffset=0  yoffset=0 xadvance=5.5  page=0 chnl=0 letter=" "
char id=65   x=2 y=4  width=10 height=16 xoffset=1  yoffset=3 xadvance=12   page=0 chnl=0 letter="A"
char id=34   x=20 y=4 width=4  height=6  xoffset=-1 yoffset=2 xadvance=6    page=0 chnl=0 letter="""
kernings count=-1
kerning first=65 second=34 amount=-2
"#;

fn binary_font() -> Vec<u8> {
    let block = |kind: u8, bytes: Vec<u8>| [vec![kind], (bytes.len() as u32).to_le_bytes().into(), bytes].concat();
    let shorts = |numbers: &[i16]| numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    let letters =
        [[32, 0, 0, 0, 0, 0, 0, 0, 5, 0], [65, 0, 2, 4, 10, 16, 1, 3, 12, 0], [34, 0, 20, 4, 4, 6, -1, 2, 6, 0]];
    let blocks = [
        block(1, shorts(&[-20, 0, 0, 0, 0, 0, 0, 0])),
        block(2, shorts(&[24, 18, 64, 64, 1, 0, 0])),
        block(3, b"page.png\0".into()),
        block(4, shorts(letters.as_flattened())),
        block(5, shorts(&[65, 0, 34, 0, -2, 65, 0, 65, 0, -9])),
    ];
    [b"BMF\x03".into(), blocks.concat()].concat()
}

fn with_font(file: impl AsRef<[u8]>) -> Game {
    let game = Game::new();
    game.write("art/font.fnt", file);
    game
}

/// The bottom left corner of each glyph.
fn places(game: &Game, label: Node) -> Vec<[f32; 4]> {
    game.corners(label).into_iter().step_by(4).collect()
}

#[test]
fn a_bitmap_font_is_laid_out_as_in_the_engine() -> Result<(), Error> {
    for file in as_saved(FONT).map(String::into_bytes).into_iter().chain([binary_font()]) {
        let game = with_font(file);
        let label = game.stage.create_bitmap_label("AAA\" ?A", "art/font.fnt")?;
        assert_eq!(label.size(), vec2(57.0, 24.0));
        let [a, quote] = [|x| [x, 5.0, 2.0, 20.0], |x| [x, 16.0, 20.0, 10.0]];
        assert_eq!(places(&game, label), [a(1.0), a(13.0), a(23.0), quote(33.0), a(46.0)]);
        assert_eq!(game.stage.create_label("A", "art/font.fnt", 40.0)?.size(), vec2(24.0, 48.0));
    }
    Ok(())
}

#[test]
fn text_wraps_aligns_and_is_cut_off_at_its_box() -> Result<(), Error> {
    let game = with_font(FONT);
    let label = |text| game.stage.create_bitmap_label(text, "art/font.fnt");
    let points = |label| places(&game, label).iter().map(|&[x, y, ..]| (x, y)).collect::<Vec<_>>();
    let wrapped = label("A AA\r\nA")?.set_text_box((30.0, 0.0)).set_text_align(Align::End, Align::Start);
    assert_eq!(wrapped.size(), vec2(30.0, 72.0));
    assert_eq!(points(wrapped), [(19.0, 53.0), (7.0, 29.0), (19.0, 29.0), (19.0, 5.0)]);
    assert_eq!(label("AAAAA")?.set_text_box((30.0, 0.0)).size(), vec2(30.0, 72.0));
    assert_eq!(label("")?.set_text_box((30.0, 30.0)).size(), Vec2::ZERO);
    assert_eq!(
        places(&game, label("A\nA\nA")?.set_text_box((0.0, 33.0))),
        [[1.0, 14.0, 2.0, 20.0], [1.0, 0.0, 2.0, 10.0]]
    );
    Ok(())
}

#[test]
fn a_true_type_font_has_the_engines_sizes() -> Result<(), Error> {
    let game = Game::with(|window| window.system_font("light.ttf"), None);
    game.write("light.ttf", epaint_default_fonts::UBUNTU_LIGHT);
    for font in ["light.ttf", "Arial"] {
        let label = |text, size| game.stage.create_label(text, font, size);
        assert_eq!(label("AVATAR To Wave, yes!", 24.0)?.size(), vec2(236.0, 28.0));
        assert_eq!(label("Two\nlines", 11.0)?.size(), vec2(23.0, 28.0));
        assert_eq!(label("The quick brown fox jumps", 20.0)?.set_text_box((100.0, 0.0)).size(), vec2(100.0, 69.0));
        let outlined = label("Score", 31.5)?.set_outline([0, 0, 0, 255], 3).set_shadow([0; 4], (1.0, 1.0));
        assert_eq!(outlined.size(), vec2(81.0, 42.0));
        assert_eq!(places(&game, outlined).len(), 15);
    }
    Ok(())
}

#[test]
fn glyphs_that_fill_a_page_go_on_to_the_next() -> Result<(), Error> {
    let game = Game::new();
    game.write("light.ttf", epaint_default_fonts::UBUNTU_LIGHT);
    game.root.append(game.stage.create_label(&('A'..='Z').collect::<String>(), "light.ttf", 200.0)?)?;
    let mesh = game.mesh();
    assert!(mesh.batches.len() > 1 && mesh.vertices.len() == 4 * 26);
    assert!(mesh.vertices.iter().flat_map(|it| it.place_in_texture).all(|it| (0.0..=1.0).contains(&it)));
    Ok(())
}

#[test]
fn a_bad_font_is_refused_with_the_cause() {
    for (file, cause) in [
        (FONT.replace("x=20", "x=two").into_bytes(), "art/font.fnt: line 8: x must be a number"),
        (FONT.replace("page.png", "gone.png").into_bytes(), "art/gone.png"),
        (b"<?xml version=\"1.0\"?><font/>".into(), "export it as text"),
        (binary_font()[..70].into(), "it is cut short"),
    ] {
        let game = with_font(FONT);
        game.root.append(game.stage.create_bitmap_label("A", "art/font.fnt").unwrap()).unwrap();
        let mut list = DrawList::default();
        game.stage.fill(&mut list);
        let Content::Label(label) = &list.items()[0].content else { panic!("a label") };
        let broken = with_font(file);
        assert_eq!(broken.stage.create_bitmap_label("A", "art/font.fnt"), Err(Error::NoAsset));
        let error = broken.resources.text(label).map(drop).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
