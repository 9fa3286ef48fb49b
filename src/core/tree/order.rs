//! The order of children: by z-order, and then by their order of arrival.

/// A child's z-order above its order of arrival, with the child.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SortKey<O, N> {
    pub order: O,
    pub child: N,
}

/// A child that has moved back no further than this is swapped to its place.
const NEAR: usize = 4;

/// False if two children tie, whose order is up to the C++ library. The host then uses the sort of that library.
pub fn sort<O: Ord + Copy, N: Copy>(keys: &mut [SortKey<O, N>]) -> bool {
    if !insert_each(keys) {
        keys.sort_unstable_by_key(|key| key.order);
    }
    keys.is_sorted_by(|a, b| a.order < b.order)
}

/// Sorts a list that is nearly in order, as one is from frame to frame. False as soon as it is plainly not.
fn insert_each<O: Ord + Copy, N: Copy>(keys: &mut [SortKey<O, N>]) -> bool {
    let (mut moves_left, mut far_children) = (32 * keys.len(), 0);
    for at in 1..keys.len() {
        let (key, mut place) = (keys[at], at);
        while place > 0 && key.order < keys[place - 1].order {
            if at - place == NEAR {
                let far = keys[..place].partition_point(|other| other.order <= key.order);
                keys.copy_within(far..place, far + 1);
                (place, far_children) = (far, far_children + 1);
            } else {
                keys[place] = keys[place - 1];
                place -= 1;
            }
        }
        keys[place] = key;
        match moves_left.checked_sub(at - place) {
            Some(left) if far_children <= 16 + at / 8 => moves_left = left,
            _ => return false,
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorts_any_list_and_tells_of_ties() {
        let mut random = fastrand::Rng::with_seed(1);
        for case in 0..400 {
            let mut orders: Vec<u32> = (0..random.u32(0..300)).map(|order| order * 1000).collect();
            let (reach, percent) = ([1500, 9000, 300_000][case % 3], random.u32(0..100));
            for order in &mut orders {
                *order = if random.u32(0..100) < percent { order.abs_diff(random.u32(0..reach)) } else { *order };
            }
            let mut keys: Vec<_> = orders.iter().map(|&order| SortKey { order, child: !order }).collect();
            orders.sort();
            assert_eq!(sort(&mut keys), orders.windows(2).all(|pair| pair[0] != pair[1]));
            assert!(keys.iter().map(|key| (key.order, key.child)).eq(orders.iter().map(|&order| (order, !order))));
        }
    }
}
