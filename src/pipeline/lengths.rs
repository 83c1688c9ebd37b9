//! The length that each slot asks for, so that a pack's lengths do not depend
//! on which are easiest to find.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use crate::game::{Axis, Dice, Request, Slot, Split, Tally};
use crate::pack::Maker;
use crate::search::Cancel;

/// A band of lengths covers its whole range after this many failures. It widens slowly at first, as
/// most failures are bad luck or duplicates.
const FAILURES_TO_WIDEN: u64 = 12;
/// At the first draw it reaches this part of the range to each side, since an exact length is slow to hit.
const FIRST_REACH_DIVISOR: u64 = 20;
/// Much of a wider range may be out of reach, and each failure doubles the work of the next draw. So
/// its band widens this many times faster, well before the slot is given up.
const WIDE_RANGE: u32 = 100;
const FASTER_IN_WIDE_RANGES: u64 = 3;

/// On a tiny board a slot spends many draws on rooms that the pack already has, so there the band
/// widens this many times more slowly.
const SLOWER_ON_TINY_BOARDS: u32 = 8;
/// The levels that show which lengths a split has, and the draws that may go into finding them.
const PILOT_LEVELS: usize = 24;
const PILOT_DRAWS: u64 = 96;

/// The lengths that the slots of one section aim at.
#[derive(Default)]
pub(super) struct Lengths {
    /// The moves that every split can match, once they are known.
    common: Mutex<Option<Vec<u32>>>,
}

impl Lengths {
    /// `request`, asking only for the lengths that its slot aims at.
    pub fn narrowed(&self, request: Request, maker: Maker, cancel: &Cancel) -> Request {
        let (mut narrow, slot) = (request.clone(), request.slot);
        let filters = &mut narrow.filters;
        let (min, max) = match (filters.min_moves, filters.max_moves, filters.min_pushes, filters.max_pushes) {
            // A curve or a tier has its own say in the length.
            _ if request.score_range().is_some() => return request,
            (Some(_), Some(_), ..) => (&mut filters.min_moves, &mut filters.max_moves),
            (.., Some(_), Some(_)) => (&mut filters.min_pushes, &mut filters.max_pushes),
            _ => return self.like_the_other_splits(request, maker, cancel),
        };
        let (least, most) = (min.unwrap_or(0), max.unwrap_or(0));
        let aim = least + slot.choice(Axis::Length, ((most - least) as usize).saturating_add(1)) as u32;
        let reach = reach(most - least, slot.failures);
        (*min, *max) = (Some(aim.saturating_sub(reach).max(least)), Some(aim.saturating_add(reach).min(most)));
        if (maker.impossibility)(&narrow).is_some() { request } else { narrow }
    }

    /// A tiny board has few rooms or clusters, and the deep ones may all fall into one split. So
    /// each split asks only for lengths that all three have.
    fn like_the_other_splits(&self, mut request: Request, maker: Maker, cancel: &Cancel) -> Request {
        let failures = request.slot.failures / SLOWER_ON_TINY_BOARDS;
        let is_tiny = 2 * request.size.area() <= maker.default_size.area();
        if request.split.is_none() || !is_tiny || u64::from(failures) >= FAILURES_TO_WIDEN {
            return request;
        }
        let mut common = self.common.lock().unwrap_or_else(PoisonError::into_inner);
        let was_known = common.is_some();
        let lengths = common.take().unwrap_or_else(|| common_lengths(&request, maker, cancel));
        let aim = lengths.get(request.slot.choice(Axis::Length, lengths.len())).copied();
        // Pilots that were cut short mean nothing.
        *common = Some(lengths).filter(|_| was_known || !cancel.is_requested());
        if let Some(aim) = aim {
            let (filters, reach) = (&mut request.filters, reach(aim, failures));
            filters.min_moves = filters.min_moves.max(Some(aim.saturating_sub(reach)));
            filters.max_moves = Some(filters.max_moves.unwrap_or(u32::MAX).min(aim + reach));
        }
        request
    }
}

/// From the shortest to the longest, the lengths of the split that has the shorter ones there. They
/// depend on neither the seed nor the split of `request`.
fn common_lengths(request: &Request, maker: Maker, cancel: &Cancel) -> Vec<u32> {
    let pilots = |&split: &Split| {
        let mut ids = BTreeSet::new();
        let draws = (0..PILOT_DRAWS).filter_map(|number| {
            let request = Request { split: Some(split), slot: Slot { number, ..Slot::default() }, ..request.clone() };
            (maker.draw)(&request, &mut Dice::new("pilot", number), &mut Tally::default(), cancel)
        });
        let lengths = draws.filter(|found| ids.insert(found.level.id())).map(|found| found.assessment.solution.moves);
        let mut lengths: Vec<u32> = lengths.take(PILOT_LEVELS).collect();
        lengths.sort_unstable();
        lengths
    };
    let splits: Vec<Vec<u32>> = Split::ALL.iter().map(pilots).collect();
    let at = |rank: usize| splits.iter().filter_map(|lengths| lengths.get(rank * lengths.len() / PILOT_LEVELS)).min();
    (0..PILOT_LEVELS).filter_map(at).copied().collect()
}

fn reach(range: u32, failures: u32) -> u32 {
    let pace = if range > WIDE_RANGE { FASTER_IN_WIDE_RANGES } else { 1 };
    let (range, failures) = (u64::from(range), (pace * u64::from(failures)).min(FAILURES_TO_WIDEN));
    (range / FIRST_REACH_DIVISOR).max(range * failures.pow(2) / FAILURES_TO_WIDEN.pow(2)) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loose_maximum_is_soon_no_more_than_a_maximum() {
        assert_eq!([0, 4, 12].map(|failures| reach(36, failures)), [1, 4, 36]);
        assert_eq!([0, 2, 4].map(|failures| reach(1000, failures)), [50, 250, 1000]);
        assert_eq!(reach(u32::MAX, 999), u32::MAX);
    }
}
