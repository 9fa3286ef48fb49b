//! Sets of frames, kept as ranges. Frames count from 1.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Range {
    pub first: usize,
    pub last: usize,
}

impl fmt::Display for Range {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.first == self.last {
            write!(out, "{}", self.first)
        } else {
            write!(out, "{}-{}", self.first, self.last)
        }
    }
}

#[derive(Clone, Default)]
pub struct Ranges(pub Vec<Range>);

impl Ranges {
    /// Frames are added in order.
    pub fn add(&mut self, frame: usize) {
        match self.0.last_mut() {
            Some(range) if frame <= range.last + 1 => range.last = frame,
            _ => self.0.push(Range { first: frame, last: frame }),
        }
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|range| range.last + 1 - range.first).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn within(&self, bounds: Range) -> Self {
        let start = self.0.partition_point(|range| range.last < bounds.first);
        let overlapping = self.0[start..].iter().take_while(|range| range.first <= bounds.last);
        Self(
            overlapping.map(|it| Range { first: it.first.max(bounds.first), last: it.last.min(bounds.last) }).collect(),
        )
    }

    /// The last frame that is not after `frame`.
    pub fn latest(&self, frame: usize) -> Option<usize> {
        let count = self.0.partition_point(|range| range.first <= frame);
        self.0[..count].last().map(|range| range.last.min(frame))
    }
}

/// Such as `frame 3` or `frames 3, 7-9`. The end of a long list is counted.
impl fmt::Display for Ranges {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (shown, rest) = self.0.split_at(self.0.len().min(8));
        let shown: Vec<_> = shown.iter().map(Range::to_string).collect();
        write!(out, "{} {}", if self.count() == 1 { "frame" } else { "frames" }, shown.join(", "))?;
        if rest.is_empty() { Ok(()) } else { write!(out, " and {} more", Self(rest.to_vec()).count()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranges(frames: impl IntoIterator<Item = usize>) -> Ranges {
        let mut ranges = Ranges::default();
        frames.into_iter().for_each(|frame| ranges.add(frame));
        ranges
    }

    #[test]
    fn neighbours_join_and_bounds_cut() {
        let set = ranges([1, 3, 4, 4, 5, 9, 10]);
        assert_eq!((set.to_string().as_str(), set.count()), ("frames 1, 3-5, 9-10", 6));
        assert_eq!(set.within(Range { first: 5, last: 9 }).to_string(), "frames 5, 9");
        assert_eq!(set.within(Range { first: 4, last: 4 }).to_string(), "frame 4");
        assert!(set.within(Range { first: 6, last: 8 }).is_empty());
        assert_eq!([0, 1, 4, 8, 99].map(|frame| set.latest(frame)), [None, Some(1), Some(4), Some(5), Some(10)]);
        assert!(ranges((1..=20).step_by(2)).to_string().ends_with("13, 15 and 2 more"));
    }
}
