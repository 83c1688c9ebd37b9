//! The length that each slot asks for, from revision 2 on, so that a pack's lengths do not depend
//! on which are easiest to find.

use crate::game::{Axis, Request, Tally};
use crate::pack::Maker;
use crate::search::Cancel;

/// A band of lengths covers its whole range after this many failures. It widens slowly at first, as
/// most failures are bad luck or duplicates.
const FAILURES_TO_WIDEN: u64 = 12;
/// At the first draw it reaches this part of the range to each side, since an exact length is slow to hit.
const FIRST_REACH_DIVISOR: u64 = 20;

/// On boards of up to this many cells a split has few rooms or clusters, and they differ in depth.
const TINY_AREA: usize = 64;
/// The draws that may go into finding a typical level.
const PILOT_DRAWS: u32 = 8;

/// `request`, asking only for the lengths that its slot aims at.
pub(super) fn narrowed(request: Request, maker: Maker, cancel: &Cancel) -> Request {
    let (mut narrow, slot) = (request.clone(), request.slot);
    let filters = &mut narrow.filters;
    let (min, max) = match (filters.min_moves, filters.max_moves, filters.min_pushes, filters.max_pushes) {
        // A curve or a tier has its own say in the length.
        _ if request.score_range().is_some() => return request,
        (Some(_), Some(_), ..) => (&mut filters.min_moves, &mut filters.max_moves),
        (.., Some(_), Some(_)) => (&mut filters.min_pushes, &mut filters.max_pushes),
        _ => return like_the_other_splits(request, maker, cancel),
    };
    let (least, most) = (min.unwrap_or(0), max.unwrap_or(0));
    let aim = least + slot.choice(Axis::Length, ((most - least) as usize).saturating_add(1)) as u32;
    let reach = reach(most - least, slot.failures);
    (*min, *max) = (Some(aim.saturating_sub(reach).max(least)), Some(aim.saturating_add(reach).min(most)));
    if (maker.impossibility)(&narrow).is_some() { request } else { narrow }
}

/// On a tiny board, asks for the length of a level that was drawn from all the splits.
fn like_the_other_splits(mut request: Request, maker: Maker, cancel: &Cancel) -> Request {
    let slot = request.slot;
    if request.split.is_none() || request.size.area() > TINY_AREA || u64::from(slot.failures) >= 2 * FAILURES_TO_WIDEN {
        return request;
    }
    let mut unsplit = Request { split: None, ..request.clone() };
    unsplit.slot.failures = 0;
    let pilot = (0..PILOT_DRAWS)
        .find_map(|attempt| (maker.draw)(&unsplit, &mut slot.dice(u32::MAX - attempt), &mut Tally::default(), cancel));
    if let Some(aim) = pilot.and_then(|pilot| pilot.assessment.facts.moves.exact()) {
        let (filters, reach) = (&mut request.filters, reach(aim, slot.failures / 2));
        filters.min_moves = filters.min_moves.max(Some(aim.saturating_sub(reach)));
        filters.max_moves = Some(filters.max_moves.unwrap_or(u32::MAX).min(aim + reach));
    }
    request
}

fn reach(range: u32, failures: u32) -> u32 {
    let (range, failures) = (u64::from(range), u64::from(failures).min(FAILURES_TO_WIDEN));
    (range / FIRST_REACH_DIVISOR).max(range * failures.pow(2) / FAILURES_TO_WIDEN.pow(2)) as u32
}
