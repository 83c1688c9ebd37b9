//! The solver for jams that are too large to measure. Generated jams store its solutions and bounds,
//! so its order of visits and its count of expansions show in the goldens.

use super::lanes::{Lanes, Metric, Slot, Slots, with_lanes};
use super::shorten::shorten;
use super::{breadth_first, novelty};
use crate::game::{Dice, Solution};
use crate::rush_hour::level::Level;
use crate::search::bits::Bits;
use crate::search::{Meter, Outcome, Stop};

/// The expansions in which the exact search finishes nearly every 6x6 level, within milliseconds.
const SMALL_LEVEL_STATES: u64 = 50_000;
/// What it gets on a level of more than two words, where it is slower and seldom finishes.
pub(in crate::rush_hour) const LARGE_LEVEL_STATES: u64 = 1000;
/// Fruitless tries that end the shortening of a solution that is wanted quickly, and of any other.
const QUICK_TRIES: u32 = 30;
pub(in crate::rush_hour) const THOROUGH_TRIES: u32 = 1000;
/// The most of the budget that shortening gets before the proof is tried.
const SHORTENING_PERCENT: u32 = 25;
/// The most of its budget that the exact search gives to the proof, once a solution is known.
const PROOF_PERCENT: u32 = 70;
/// Fruitless fresh starts that end the hunt for a shorter solution, if the budget has not.
const FRESH_STARTS: u32 = 200;

/// The best solution. Given a `known` one, the best that the budget allows.
pub(in crate::rush_hour) fn best(
    level: &Level,
    metric: Metric,
    known: Option<&Solution>,
    meter: &mut Meter,
) -> Outcome<String> {
    let known = known.and_then(|solution| level.moves(&solution.text).ok());
    with_lanes!(level, |lanes| {
        let outcome = match known {
            Some(moves) => improve(&lanes, metric, lanes.plan_of(&moves), meter),
            None => breadth_first::search(&lanes, metric, None, meter),
        };
        outcome.map(|plan| level.spell(&lanes.moves(&plan)))
    })
}

/// Any solution. Only the meter's clock can make the result differ between runs.
pub(in crate::rush_hour) fn any(level: &Level, meter: &mut Meter) -> Outcome<String> {
    with_lanes!(level, |lanes| any_plan(&lanes, meter).map(|plan| level.spell(&lanes.moves(&plan))))
}

fn any_plan<const N: usize>(lanes: &Lanes<N>, meter: &mut Meter) -> Outcome<Vec<Slot>> {
    let states = if N <= 2 { SMALL_LEVEL_STATES } else { LARGE_LEVEL_STATES };
    // Not a share of the time, which would let the clock choose between the two searches.
    let states = meter.remaining().states.map_or(states, |left| states.min(left / 2));
    let exact = meter.stage(100, states, |meter| breadth_first::search(lanes, Metric::Moves, None, meter));
    let Outcome::Unknown { lower_bound: proved, .. } = exact else { return exact };
    let mut dice = Dice::new("any solution", 0);
    match novelty::search(lanes, &mut dice, meter) {
        Outcome::Solved { mut solution, lower_bound } => {
            // A spent budget only leaves the solution longer.
            let _ = shorten(lanes, Metric::Moves, &mut solution, QUICK_TRIES, &mut dice, meter);
            Outcome::Solved { solution, lower_bound: lower_bound.max(proved) }
        }
        Outcome::Unknown { stop, lower_bound } => Outcome::Unknown { stop, lower_bound: lower_bound.max(proved) },
        proof => proof,
    }
}

/// Shortens `plan`, as that makes the proof cheaper; tries the proof; and failing that, shortens on.
fn improve<const N: usize>(
    lanes: &Lanes<N>,
    metric: Metric,
    mut plan: Vec<Slot>,
    meter: &mut Meter,
) -> Outcome<Vec<Slot>> {
    let cost = |plan: &[Slot]| lanes.cost(lanes.start, plan, !Slots::EMPTY, metric);
    let mut dice = Dice::new("shorter solution", 0);
    let _ = meter.stage(SHORTENING_PERCENT, u64::MAX, |meter| {
        shorten(lanes, metric, &mut plan, THOROUGH_TRIES, &mut dice, meter)
    });
    let limit = Some(cost(&plan));
    let lower_bound =
        match meter.stage(PROOF_PERCENT, u64::MAX, |meter| breadth_first::search(lanes, metric, limit, meter)) {
            Outcome::Unknown { lower_bound, .. } => lower_bound,
            Outcome::Unsolvable => return Outcome::Optimal(plan),
            shorter => return shorter,
        };
    Outcome::Solved { solution: start_afresh(lanes, metric, plan, lower_bound, &mut dice, meter), lower_bound }
}

/// The best of `plan` and of other plans, each found anew and shortened.
pub(in crate::rush_hour) fn start_afresh<const N: usize>(
    lanes: &Lanes<N>,
    metric: Metric,
    mut plan: Vec<Slot>,
    lower_bound: u32,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Vec<Slot> {
    let cost = |plan: &[Slot]| lanes.cost(lanes.start, plan, !Slots::EMPTY, metric);
    let mut in_vain = 0;
    let mut ended: Result<(), Stop> = Ok(());
    while ended.is_ok() && in_vain < FRESH_STARTS && cost(&plan) > lower_bound {
        let Outcome::Solved { solution: mut fresh, .. } = novelty::search(lanes, dice, meter) else { break };
        ended = shorten(lanes, metric, &mut fresh, THOROUGH_TRIES, dice, meter);
        in_vain += 1;
        if cost(&fresh) < cost(&plan) {
            (plan, in_vain) = (fresh, 0);
        }
    }
    plan
}
