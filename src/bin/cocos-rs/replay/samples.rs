//! A few frames that show the report's reader what was played, chosen to be as unlike one another as possible.

use super::picture::Picture;

const COUNT: usize = 6;
/// Once there are enough samples, only about this many frames of a session are considered.
const CANDIDATES: usize = 200;

#[derive(Default)]
pub struct Samples(pub Vec<(usize, Picture)>);

impl Samples {
    pub fn offer(&mut self, frame: usize, total: usize, picture: &Picture) {
        let is_skipped = self.0.len() == COUNT && frame % total.div_ceil(CANDIDATES) != 0;
        if is_skipped || self.0.iter().any(|sample| sample.1.distance(picture) == 0) {
            return;
        }
        self.0.push((frame, picture.clone()));
        if self.0.len() > COUNT {
            // Of the two that are most alike, the later one goes.
            let pairs = (0..=COUNT).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
            let closest = pairs.min_by_key(|&(earlier, later)| self.0[earlier].1.distance(&self.0[later].1));
            self.0.remove(closest.map_or(COUNT, |pair| pair.1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(greys: &[u8]) -> Vec<usize> {
        let mut samples = Samples::default();
        for (index, &grey) in greys.iter().enumerate() {
            let message = [1_u32.to_ne_bytes(), 1_u32.to_ne_bytes(), [grey; 4]].concat();
            samples.offer(index + 1, greys.len(), &Picture::from_message(message).unwrap());
        }
        samples.0.iter().map(|sample| sample.0).collect()
    }

    #[test]
    fn no_picture_is_shown_twice_and_a_brief_one_beats_a_long_one() {
        assert_eq!(chosen(&[7, 7, 90, 7, 90, 90, 7, 7]), [1, 3]);
        assert_eq!(chosen(&[0, 1, 2, 3, 4, 5, 6, 50, 7, 100, 150, 8, 200, 250, 9]), [1, 8, 10, 11, 13, 14]);
    }
}
