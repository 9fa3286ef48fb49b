use std::io::Write;

use cocos_rs::game::*;

use super::{Game, as_saved, png};
use crate::images::Texture;
use crate::mesh::Masking;

fn sheet(format: u8, frame: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n<dict>\n<key>frames</key>\n\
         <dict><key>coin</key><dict>\n{frame}\n</dict></dict>\n<key>metadata</key>\n\
         <dict><key>format</key><integer>{format}</integer></dict>\n</dict>\n</plist>\n"
    )
}

fn strings(pairs: &[(&str, &str)]) -> String {
    pairs.iter().map(|(key, value)| format!("<key>{key}</key><string>{value}</string>\n")).collect()
}

/// A part of 10 by 20 at (4, 8), trimmed from 16 by 32.
fn trimmed(format: u8, is_rotated: bool) -> String {
    let frame = match format {
        0 => "<key>x</key><integer>4</integer><key>y</key><real>8</real><key>width</key><integer>10</integer>\
              <key>height</key><integer>20</integer><key>offsetX</key><real>1</real><key>offsetY</key><real>-2</real>\
              <key>originalWidth</key><integer>-16</integer><key>originalHeight</key><integer>32</integer>"
            .into(),
        1 | 2 => strings(&[("frame", "{{4, 8}, {10, 20}}"), ("offset", "{1,-2}"), ("sourceSize", "{16,32}")]),
        _ => strings(&[
            ("textureRect", "{{4,8},{10,20}}"),
            ("spriteSize", "{10,20}"),
            ("spriteOffset", "{1,-2}"),
            ("spriteSourceSize", "{16,32}"),
        ]),
    };
    sheet(format, &format!("{frame}<key>rotated</key><{is_rotated}/><key>textureRotated</key><{is_rotated}/>"))
}

fn coin(game: &Game, sheet: &str) -> Result<Node, Error> {
    game.write("art/page.plist", sheet);
    game.stage.unload_sheet("art/page.plist");
    game.stage.load_sheet("art/page.plist")?;
    game.stage.create_sprite("coin")
}

#[test]
fn each_format_of_sheet_places_a_trimmed_frame() -> Result<(), Error> {
    let game = Game::new();
    let upright = [[4.0, 4.0, 4.0, 28.0], [14.0, 4.0, 14.0, 28.0], [14.0, 24.0, 14.0, 8.0], [4.0, 24.0, 4.0, 8.0]];
    let rotated = [[4.0, 4.0, 4.0, 8.0], [14.0, 4.0, 4.0, 18.0], [14.0, 24.0, 24.0, 18.0], [4.0, 24.0, 24.0, 8.0]];
    for (format, is_rotated) in [(0, false), (1, false), (2, false), (3, false), (2, true), (3, true)] {
        for file in as_saved(&trimmed(format, is_rotated)) {
            let sprite = coin(&game, &file)?;
            assert_eq!(sprite.size(), vec2(16.0, 32.0));
            assert_eq!(game.corners(sprite), if is_rotated { rotated } else { upright }, "{file}");
        }
    }
    let flipped = coin(&game, &trimmed(2, true))?.set_flipped_x(true).set_size((32.0, 32.0));
    assert_eq!(game.corners(flipped), rotated.map(|[x, y, u, v]| [32.0 - 2.0 * x, y, u, v]));
    Ok(())
}

#[test]
fn a_polygon_has_its_triangles_anchor_and_aliases() -> Result<(), Error> {
    let game = Game::with(|window| window.content_scale(2.0), None);
    let more = strings(&[
        ("vertices", "0 0 8 2 4 30"),
        ("verticesUV", "4 8 12 10 8 38"),
        ("triangles", "2 1 0"),
        ("anchor", "{0.25,1}"),
    ]);
    let more = more + "<key>aliases</key><array><string>gold</string></array><key>spriteSize</key>";
    assert_eq!(coin(&game, &trimmed(3, false).replace("<key>spriteSize</key>", &more))?.anchor(), vec2(0.25, 1.0));
    let corners = [[2.0, 1.0, 8.0, 38.0], [4.0, 15.0, 12.0, 10.0], [0.0, 16.0, 4.0, 8.0]];
    assert_eq!(game.corners(game.stage.create_sprite("gold")?), corners);
    assert_eq!(game.stage.picture_size("art/page.png")?, vec2(32.0, 32.0));
    Ok(())
}

#[test]
fn a_bad_sheet_is_refused_with_the_cause() {
    let game = Game::new();
    let elsewhere = "<key>textureFileName</key><string>gone.png</string><key>format</key>";
    for (file, cause) in [
        (trimmed(2, false).replace("{{4, 8}, ", "{"), "art/page.plist: coin: frame must hold 4 numbers"),
        (trimmed(2, false).replace("{1,-2}", "{1,x}"), "coin: offset must hold numbers"),
        (trimmed(4, false), "its format is 4"),
        (trimmed(2, false).replace("frames", "other"), "it has no frames"),
        (trimmed(2, false).replace("<key>format</key>", elsewhere), "art/gone.png"),
        (trimmed(2, false)[..200].into(), "it is not a plist"),
    ] {
        let error = coin(&game, &file).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn pictures_are_premultiplied_where_the_engine_does_so() {
    let first_pixel = |file: &[u8]| {
        let texture = Texture::decode(file).map_err(|cause| cause.to_string())?;
        Ok::<_, String>((texture.patches.take()[0].pixels[..4].to_vec(), texture.is_premultiplied))
    };
    assert_eq!(first_pixel(&png(2, png::ColorType::Rgba, &[255, 100, 0, 128])), Ok((vec![128, 50, 0, 128], true)));
    assert_eq!(first_pixel(&png(2, png::ColorType::GrayscaleAlpha, &[9, 128])), Ok((vec![9, 9, 9, 128], false)));

    let header = [52, 1, 1, 0, 0x10, 2, 16, 0, 0, 0, 0, u32::from_le_bytes(*b"PVR!"), 1];
    let pvr = [header.map(u32::to_le_bytes).as_flattened(), &[0x08, 0xF1]].concat();
    let mut packer = flate2::write::ZlibEncoder::new(b"CCZ!\0\0\0\x02\0\0\0\0\0\0\0\x36".to_vec(), Default::default());
    packer.write_all(&pvr).unwrap();
    assert_eq!(first_pixel(&packer.finish().unwrap()), Ok((vec![255, 17, 0, 136], false)));
    assert_eq!(first_pixel(&pvr[..53]), Err("it is cut short".into()));
    assert!(first_pixel(b"CCZp").unwrap_err().contains("encrypted"));
}

#[test]
fn each_clipping_node_has_a_bit_of_the_stencil_buffer() -> Result<(), Error> {
    let game = Game::new();
    let sprite = || game.stage.create_sprite("art/page.png");
    let outer = game.root.append(game.stage.create_clipping_rect(Rect::new((0.0, 0.0), (9.0, 9.0)))?)?;
    let inner = outer.append(game.stage.create_clipping_node(sprite()?)?)?;
    inner.set_clipping_inverted(true).set_alpha_threshold(0.5).append(sprite()?)?;
    outer.append(sprite()?)?;
    for blending in [Blending::Premultiplied, Blending::Premultiplied, Blending::Additive] {
        game.root.append(sprite()?.set_blending(blending))?;
    }
    let mesh = game.mesh();
    let batches = mesh.batches.iter().map(|it| {
        let Masking { tested, written } = it.masking;
        (tested, written, it.alpha_threshold > 0.0, it.indices.len() / 6)
    });
    let expected = [
        (0, Some((1, false)), false, 1),
        (0, Some((1, true)), false, 1),
        (0, Some((2, true)), false, 1),
        (0, Some((2, false)), true, 1),
        (3, None, false, 1),
        (1, None, false, 1),
        (0, None, false, 2),
        (0, None, false, 1),
    ];
    assert_eq!(batches.collect::<Vec<_>>(), expected);
    Ok(())
}
