//! The pixels of a frame. Alpha is left out of every comparison, since a window does not show it.

use std::collections::BTreeSet;

use crate::args::Tolerance;

/// With a tolerance, a colour and an opacity may each round the other way.
const ROUNDING_LEVELS: u8 = 2;
/// A lone pixel would not be seen without a square around it.
const SQUARES_ACROSS: usize = 40;
/// About as many pixels are looked at to tell how unlike two pictures are.
const GLANCE: usize = 2000;

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// Rows from the bottom up.
    rgba: Vec<u8>,
}

impl Picture {
    pub fn from_message(mut body: Vec<u8>) -> Option<Self> {
        let size = |at: usize| Some(u32::from_ne_bytes(body.get(at..at + 4)?.try_into().ok()?));
        let (width, height) = (size(0)?, size(4)?);
        body.drain(..8);
        (body.len() as u64 == 4 * u64::from(width) * u64::from(height)).then_some(Self { width, height, rgba: body })
    }

    pub fn is_one_colour(&self) -> bool {
        self.rgba.get(4..).is_none_or(|rest| self.rgba.starts_with(rest))
    }

    /// How unlike the two look at a glance. Zero means alike.
    pub fn distance(&self, other: &Self) -> u32 {
        if (self.width, self.height) != (other.width, other.height) {
            return u32::MAX;
        }
        // An odd step does not stay in the same columns of a window whose width is even.
        let step = 4 * ((self.rgba.len() / 4 / GLANCE) | 1);
        let pairs = self.rgba.chunks(step).zip(other.rgba.chunks(step));
        pairs.map(|(a, b)| u32::from(pixel_distance(a, b))).sum()
    }

    /// Says how the two differ, if that is by more than is allowed.
    pub fn difference(&self, other: &Self, tolerance: &Tolerance) -> Option<String> {
        if (self.width, self.height) != (other.width, other.height) {
            return Some(format!(
                "the pictures are {}x{} and {}x{}",
                self.width, self.height, other.width, other.height
            ));
        }
        let allowed = if tolerance.numbers > 0.0 { ROUNDING_LEVELS } else { 0 };
        let (mut count, mut largest) = (0_u32, 0);
        // Most rows are the same, and those are compared at once.
        for (a, b) in self.rows().zip(other.rows()).filter(|(a, b)| a != b) {
            for distance in distances(a, b).filter(|&distance| distance > allowed) {
                count += 1;
                largest = largest.max(distance);
            }
        }
        let pixels = f64::from(self.width) * f64::from(self.height);
        (100.0 * f64::from(count) > tolerance.pixel_percent * pixels)
            .then(|| format!("{count} of {pixels} pixels differ, by up to {largest} of 255"))
    }

    /// This picture, faded, with the pixels that differ in red on yellow squares. `None` if the sizes differ.
    pub fn marked(&self, other: &Self) -> Option<Self> {
        if (self.width, self.height) != (other.width, other.height) {
            return None;
        }
        let width = self.width as usize;
        let side = width.div_ceil(SQUARES_ACROSS);
        let square = |at: usize| (at % width / side, at / width / side);
        let distances = || distances(&self.rgba, &other.rgba).enumerate();
        let squares: BTreeSet<_> =
            distances().filter(|&(_, distance)| distance > 0).map(|(at, _)| square(at)).collect();
        let mark = |((at, distance), pixel): ((usize, u8), &[u8])| {
            let grey = 190 + pixel[0] / 12 + pixel[1] / 12 + pixel[2] / 12;
            match (distance, squares.contains(&square(at))) {
                (0, false) => [grey, grey, grey, 255],
                (0, true) => [255, grey, 60, 255],
                _ => [220, 0, 0, 255],
            }
        };
        Some(Self { rgba: distances().zip(self.rgba.chunks_exact(4)).flat_map(mark).collect(), ..*self })
    }

    /// `None` for a window of no size.
    pub fn png(&self) -> Option<Vec<u8>> {
        let pixels = self.rows().rev().flat_map(|row| row.chunks_exact(4));
        let rgb: Vec<u8> = pixels.flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header().ok()?;
        writer.write_image_data(&rgb).and_then(|()| writer.finish()).ok()?;
        Some(file)
    }

    fn rows(&self) -> impl DoubleEndedIterator<Item = &[u8]> {
        self.rgba.chunks_exact(4 * self.width.max(1) as usize)
    }
}

fn distances(a: &[u8], b: &[u8]) -> impl Iterator<Item = u8> {
    a.chunks_exact(4).zip(b.chunks_exact(4)).map(|(a, b)| pixel_distance(a, b))
}

/// The most that a channel differs by.
fn pixel_distance(a: &[u8], b: &[u8]) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(last: [u8; 4]) -> Picture {
        Picture { width: 2, height: 2, rgba: [[9, 9, 9, 9], [9, 9, 9, 9], [9, 9, 9, 9], last].concat() }
    }

    #[test]
    fn each_tolerance_allows_only_its_own() {
        let differs = |last, numbers, pixel_percent| {
            picture([9; 4]).difference(&picture(last), &Tolerance { numbers, pixel_percent, ignored: Vec::new() })
        };
        assert_eq!(differs([9, 9, 9, 0], 0.0, 0.0), None);
        assert_eq!(differs([9, 9, 10, 9], 0.0, 0.0).unwrap(), "1 of 4 pixels differ, by up to 1 of 255");
        assert_eq!(differs([9, 7, 11, 9], 1e-4, 0.0), None);
        assert!(differs([6, 9, 9, 9], 1e-4, 24.0).is_some());
        assert_eq!(differs([200, 9, 9, 9], 0.0, 25.0), None);
    }

    #[test]
    fn a_lone_pixel_is_marked_with_its_square() {
        let black = Picture { width: 80, height: 1, rgba: vec![0; 320] };
        let mut other = black.clone();
        other.rgba[4] = 1;
        assert_eq!(black.marked(&other).unwrap().rgba[..12], [255, 190, 60, 255, 220, 0, 0, 255, 190, 190, 190, 255]);
        assert!(black.marked(&picture([9; 4])).is_none());
    }

    #[test]
    fn the_png_has_its_top_row_first() {
        let file = picture([1, 2, 3, 4]).png().unwrap();
        let mut rgb = [0; 12];
        png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap().next_frame(&mut rgb).unwrap();
        assert_eq!(rgb, [9, 9, 9, 1, 2, 3, 9, 9, 9, 9, 9, 9]);
        assert!(picture([9; 4]).is_one_colour() && !picture([1; 4]).is_one_colour());
    }
}
