//! Sorting that adds little to the npm package.
//!
//! The standard sorts are compiled anew for each type and each closure, at over a kilobyte of download a time.
//! Elsewhere these functions are those sorts. In the package they all share one, which orders indices.

use std::cmp::Ordering;

use crate::target::IS_DOWNLOADED;

/// Like [`slice::sort_unstable`], for items that are equal only if nothing tells them apart.
#[inline]
pub(crate) fn ascending<T: Ord>(items: &mut [T]) {
    if IS_DOWNLOADED { by_indices(items, T::cmp) } else { items.sort_unstable() }
}

/// Like [`slice::sort_by_key`]: items with equal keys keep their order.
#[inline]
pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    if IS_DOWNLOADED { by_indices(items, |a, b| key(a).cmp(&key(b))) } else { items.sort_by_key(key) }
}

/// Like [`slice::sort_unstable_by_key`], where the order among equal keys does not matter.
#[inline]
pub(crate) fn unstable_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    if IS_DOWNLOADED { by_key(items, key) } else { items.sort_unstable_by_key(key) }
}

fn by_indices<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = stable_order(items.len(), &|a, b| compare(&items[a], &items[b]));
    // The item from `first` is handed along its cycle, and a place that is settled becomes its own source.
    for first in 0..sources.len() {
        let mut place = first;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == first {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
}

/// For each place, the index of the item that belongs there.
#[inline(never)]
fn stable_order(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    if len < 2 {
        return Vec::new();
    }
    let mut indices = Vec::from_iter(0..len);
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Dice;

    #[test]
    fn sorting_by_indices_is_the_standard_stable_sort() {
        let mut dice = Dice::new("sort", 0);
        for len in (0..40).chain([1000]) {
            let mut items = Vec::from_iter((0..len).map(|place| (dice.below(1 + len / 3), place)));
            let mut expected = items.clone();
            expected.sort_by_key(|&(key, _)| key);
            by_indices(&mut items, |a, b| a.0.cmp(&b.0));
            assert_eq!(items, expected);
        }
    }
}
