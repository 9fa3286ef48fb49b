//! The order of children: by z-order, and then by their order of arrival.

/// A child's z-order above its order of arrival, with the child.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct SortKey<O, N> {
    pub order: O,
    pub child: N,
}

/// Sorts a list that is nearly in order, as one is from frame to frame. False if it is not, or if two children tie,
/// whose order is up to the C++ library. The host then uses the sort of that library.
pub fn sort<O: Ord, N>(keys: &mut [SortKey<O, N>]) -> bool {
    // Each insertion is cheap while the list is nearly in order. The budget bounds the work on one that is not.
    let mut budget = 16 * keys.len();
    for at in 1..keys.len() {
        if keys[at].order < keys[at - 1].order {
            let place = keys[..at].partition_point(|key| key.order <= keys[at].order);
            let Some(left) = budget.checked_sub((at - place).div_ceil(4)) else { return false };
            budget = left;
            keys[place..=at].rotate_right(1);
        }
    }
    keys.is_sorted_by(|a, b| a.order < b.order)
}
