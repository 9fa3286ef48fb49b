//! Pictures' files, and the textures that they become.

use std::cell::{Cell, RefCell};
use std::io::{self, Cursor, Read};

use cocos_rs::{Blending, Vec2};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use image_webp::WebPDecoder;
use miniquad::TextureId;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::invalid;

/// No graphics card takes a longer side.
const LONGEST_SIDE: usize = 16_384;

/// Pixels of red, green, blue and alpha, in rows from the top.
pub struct Patch {
    pub origin: [usize; 2],
    pub size: [usize; 2],
    pub pixels: Vec<u8>,
}

/// A texture that may be made before there is a graphics context. The painter uploads it.
pub struct Texture {
    pub size: Vec2,
    pub is_premultiplied: bool,
    /// What has not been uploaded yet.
    pub patches: RefCell<Vec<Patch>>,
    pub id: Cell<Option<TextureId>>,
}

impl Texture {
    pub fn new(size: [usize; 2], pixels: Vec<u8>, is_premultiplied: bool) -> Self {
        let patches = RefCell::new(vec![Patch { origin: [0; 2], size, pixels }]);
        Self { size: Vec2::new(size[0] as f32, size[1] as f32), is_premultiplied, patches, id: Cell::new(None) }
    }

    pub fn default_blending(&self) -> Blending {
        if self.is_premultiplied { Blending::Premultiplied } else { Blending::Straight }
    }

    /// As the engine does, it goes by the contents and not by the name.
    pub fn decode(file: &[u8]) -> io::Result<Self> {
        match file {
            [0x89, b'P', b'N', b'G', ..] => decode_png(file),
            [0xFF, 0xD8, ..] => decode_jpeg(file),
            [b'C', b'C', b'Z', b'p', ..] => Err(invalid("it is encrypted; export it without content protection")),
            [b'C', b'C', b'Z', b'!', ..] => decode_pvr(&inflate(ZlibDecoder::new(file.get(16..).unwrap_or_default()))?),
            [0x1F, 0x8B, ..] => decode_pvr(&inflate(GzDecoder::new(file))?),
            [b'R', b'I', b'F', b'F', ..] => decode_webp(file),
            _ => decode_pvr(file),
        }
    }
}

fn inflate(decoder: impl Read) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    decoder.take((4 * LONGEST_SIDE * LONGEST_SIDE + 1024) as u64).read_to_end(&mut file).map_err(invalid)?;
    Ok(file)
}

fn checked_size(width: usize, height: usize) -> io::Result<[usize; 2]> {
    if [width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
        return Ok([width, height]);
    }
    Err(invalid(format!("it is {width} by {height} pixels, and each side must be from 1 to {LONGEST_SIDE}")))
}

fn decode_png(file: &[u8]) -> io::Result<Texture> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(invalid)?;
    let size = checked_size(reader.info().width as usize, reader.info().height as usize)?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; size[0] * size[1] * channels];
    reader.next_frame(&mut samples).map_err(invalid)?;
    Ok(of_samples(size, &samples, channels))
}

fn decode_webp(file: &[u8]) -> io::Result<Texture> {
    let mut decoder = WebPDecoder::new(Cursor::new(file)).map_err(invalid)?;
    let size = checked_size(decoder.dimensions().0 as usize, decoder.dimensions().1 as usize)?;
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    let mut samples = vec![0; size[0] * size[1] * channels];
    decoder.read_image(&mut samples).map_err(invalid)?;
    Ok(of_samples(size, &samples, channels))
}

fn of_samples(size: [usize; 2], samples: &[u8], channels: usize) -> Texture {
    let pixels = samples.chunks_exact(channels).flat_map(|pixel| match *pixel {
        [grey] => [grey, grey, grey, 255],
        [grey, alpha] => [grey, grey, grey, alpha],
        [r, g, b] => [r, g, b, 255],
        _ => {
            let share = |channel: u8| ((u16::from(channel) * (u16::from(pixel[3]) + 1)) >> 8) as u8;
            [share(pixel[0]), share(pixel[1]), share(pixel[2]), pixel[3]]
        }
    });
    // The engine premultiplies no other kind, which shows under additive blending.
    Texture::new(size, pixels.collect(), channels == 4)
}

fn decode_jpeg(file: &[u8]) -> io::Result<Texture> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(file), options);
    let pixels = decoder.decode().map_err(invalid)?;
    let size = decoder.info().map_or([0; 2], |info| [info.width.into(), info.height.into()]);
    let size = checked_size(size[0], size[1])?;
    if pixels.len() != size[0] * size[1] * 4 {
        return Err(invalid("its colours are of a kind that cannot be read; save it as RGB"));
    }
    Ok(Texture::new(size, pixels, false))
}

/// Versions 2 and 3, which TexturePacker writes, without compression for the graphics card.
fn decode_pvr(file: &[u8]) -> io::Result<Texture> {
    let unknown = || invalid("it is not a PNG, JPEG, WebP or PVR file");
    let header = file.first_chunk::<52>().ok_or_else(unknown)?.as_chunks::<4>().0;
    let word = |index: usize| u32::from_le_bytes(header[index]) as usize;
    let (size, (names, bits), start, is_premultiplied) = if header[0] == *b"PVR\x03" {
        (checked_size(word(7), word(6))?, (header[2], header[3]), word(12).saturating_add(52), word(1) & 2 != 0)
    } else if header[11] == *b"PVR!" {
        let format = match word(4) & 0xFF {
            0x10 => (*b"rgba", [4; 4]),
            0x11 => (*b"rgba", [5, 5, 5, 1]),
            0x12 => (*b"rgba", [8; 4]),
            0x13 => (*b"rgb\0", [5, 6, 5, 0]),
            0x15 => (*b"rgb\0", [8, 8, 8, 0]),
            0x1A => (*b"bgra", [8; 4]),
            _ => Default::default(),
        };
        (checked_size(word(2), word(1))?, format, 52, false)
    } else {
        return Err(unknown());
    };
    let step = match (&names, bits) {
        (b"rgba" | b"bgra", [8, 8, 8, 8]) => 4,
        (b"rgb\0", [8, 8, 8, 0]) => 3,
        (b"rgba", [4, 4, 4, 4] | [5, 5, 5, 1]) | (b"rgb\0", [5, 6, 5, 0]) => 2,
        _ => {
            return Err(invalid(
                "its pixels are compressed for a graphics card, or are not RGB; export it as RGBA8888",
            ));
        }
    };
    let data = file.get(start..).and_then(|data| data.get(..size[0] * size[1] * step));
    let pixels = data.ok_or_else(|| invalid("it is cut short"))?.chunks_exact(step).flat_map(|pixel| match *pixel {
        [low, high] => unpack(u16::from_le_bytes([low, high]).into(), bits),
        [r, g, b] => [r, g, b, 255],
        _ if names[0] == b'b' => [pixel[2], pixel[1], pixel[0], pixel[3]],
        _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
    });
    Ok(Texture::new(size, pixels.collect(), is_premultiplied))
}

/// Red is in the highest bits.
fn unpack(pixel: u32, bits: [u8; 4]) -> [u8; 4] {
    let mut shift = 16;
    bits.map(|width| {
        shift -= width;
        let most = (1 << width) - 1;
        ((pixel >> shift & most) * 255 + most / 2).checked_div(most).unwrap_or(255) as u8
    })
}
