//! The length that each slot asks for, from revision 2 on, so that a pack's lengths do not depend
//! on which are easiest to find.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::game::{Axis, Request, Split, Tally};
use crate::pack::Maker;
use crate::search::Cancel;

/// A band of lengths covers its whole range after this many failures. It widens slowly at first, as
/// most failures are bad luck or duplicates.
const FAILURES_TO_WIDEN: u64 = 12;
/// At the first draw it reaches this part of the range to each side, since an exact length is slow to hit.
const FIRST_REACH_DIVISOR: u64 = 20;

/// On a tiny board a slot spends many draws on rooms that the pack already has, so there the band
/// widens this many times more slowly.
const SLOWER_ON_TINY_BOARDS: u32 = 8;
/// The draws that may go into finding a typical level of one split.
const PILOT_DRAWS: u32 = 4;
/// More slots than are ever open at once.
const SLOTS_REMEMBERED: usize = 8192;

/// The lengths that the slots of one section aim at.
#[derive(Default)]
pub(super) struct Lengths {
    /// By slot, the moves that every split can match. It only saves work.
    common: Mutex<BTreeMap<u64, Option<u32>>>,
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
    /// each split asks for the length of the shortest of three levels, one from each.
    fn like_the_other_splits(&self, mut request: Request, maker: Maker, cancel: &Cancel) -> Request {
        let failures = request.slot.failures / SLOWER_ON_TINY_BOARDS;
        let is_tiny = 2 * request.size.area() <= maker.default_size.area();
        if request.split.is_none() || !is_tiny || u64::from(failures) >= FAILURES_TO_WIDEN {
            return request;
        }
        let common = || self.common.lock().unwrap_or_else(PoisonError::into_inner);
        let known = common().get(&request.slot.number).copied();
        let aim =
            known.unwrap_or_else(|| Split::ALL.iter().filter_map(|&split| pilot(&request, split, maker, cancel)).min());
        if known.is_none() && !cancel.is_requested() {
            let mut common = common();
            common.insert(request.slot.number, aim);
            if common.len() > SLOTS_REMEMBERED {
                common.pop_first();
            }
        }
        if let Some(aim) = aim {
            let (filters, reach) = (&mut request.filters, reach(aim, failures));
            filters.min_moves = filters.min_moves.max(Some(aim.saturating_sub(reach)));
            filters.max_moves = Some(filters.max_moves.unwrap_or(u32::MAX).min(aim + reach));
        }
        request
    }
}

/// The moves of a level of `split` that depends only on the slot.
fn pilot(request: &Request, split: Split, maker: Maker, cancel: &Cancel) -> Option<u32> {
    let mut request = Request { split: Some(split), ..request.clone() };
    request.slot.failures = 0;
    // The first rounds of the slot's dice are the generator's.
    let dice = |attempt| request.slot.dice(u32::MAX - PILOT_DRAWS * split as u32 - attempt);
    let found =
        (0..PILOT_DRAWS).find_map(|attempt| (maker.draw)(&request, &mut dice(attempt), &mut Tally::default(), cancel));
    found?.assessment.facts.moves.exact()
}

fn reach(range: u32, failures: u32) -> u32 {
    let (range, failures) = (u64::from(range), u64::from(failures).min(FAILURES_TO_WIDEN));
    (range / FIRST_REACH_DIVISOR).max(range * failures.pow(2) / FAILURES_TO_WIDEN.pow(2)) as u32
}
