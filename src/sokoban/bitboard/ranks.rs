//! Numbers the sets of a few boxes on some cells of one word without gaps, so that a small search
//! needs no hash table.

use super::Bits;

/// The ways to put so many `boxes` on so many `cells`, or `usize::MAX` if they are more.
pub(in crate::sokoban) fn placements(cells: usize, boxes: usize) -> usize {
    let ways = (0..boxes.min(cells.saturating_sub(boxes)) as u64)
        .try_fold(1_u64, |ways, placed| Some(ways.checked_mul(cells as u64 - placed)? / (placed + 1)));
    ways.and_then(|ways| ways.try_into().ok()).unwrap_or(usize::MAX)
}

#[derive(Default)]
pub(in crate::sokoban) struct Ranks {
    /// For each box from the lowest, and each cell: the ways to put it and those before it on lower cells.
    below: Vec<[u32; 65]>,
}

impl Ranks {
    /// Prepares for as many boxes as `boxes` has, on `cells`. They have fewer than 2^32 placements.
    pub fn prepare(&mut self, cells: u64, boxes: u64) {
        self.below.resize(boxes.count() as usize, [0; 65]);
        let mut fewer = &[1; 65];
        for row in &mut self.below {
            let mut ways = 0u32;
            for cell in cells.cells().map(|cell| cell as usize) {
                // A sum that wraps belongs to a cell too high for this box.
                (row[cell], ways) = (ways, ways.wrapping_add(fewer[cell]));
            }
            fewer = row;
        }
    }

    #[inline(always)]
    pub fn of(&self, boxes: u64) -> u32 {
        rank(&self.below, boxes)
    }

    /// Calls `store` with each of the `places` and the rank of its set.
    #[inline(always)]
    pub fn each<T>(&self, sets: &[u64], places: &mut [T], store: impl Fn(&mut T, u32)) {
        let places = places.iter_mut().zip(sets);
        // The usual number of boxes gets an unrolled loop.
        match <&[_; 4]>::try_from(&self.below[..]) {
            Ok(below) => places.for_each(|(place, &boxes)| store(place, rank(below, boxes))),
            Err(_) => places.for_each(|(place, &boxes)| store(place, self.of(boxes))),
        }
    }
}

#[inline(always)]
fn rank(below: &[[u32; 65]], mut boxes: u64) -> u32 {
    below.iter().fold(0, |rank, row| {
        let cell = boxes.trailing_zeros() as usize;
        boxes &= boxes.wrapping_sub(1);
        rank + row[cell]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sets_of_boxes_get_each_number_below_their_count_once() {
        let (cells, mut ranks) = (0x8000_0102_4010_9a35_u64, Ranks::default());
        let subsets = || std::iter::successors(Some(cells), |&set| (set != 0).then(|| (set - 1) & cells));
        for boxes in (1..=cells.count()).map(|count| (1 << count) - 1) {
            ranks.prepare(cells, boxes);
            let found: Vec<_> = subsets().filter(|set| set.count() == boxes.count()).map(|set| ranks.of(set)).collect();
            assert!(found.into_iter().rev().eq(0..placements(cells.count() as usize, boxes.count() as usize) as u32));
        }
    }
}
