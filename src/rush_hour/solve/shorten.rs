//! Makes a long solution shorter by replanning a few pieces at a time.

use super::lanes::{Lanes, Metric, Slot, Slots};
use super::replan::{LONGEST_TIMETABLE, Replanning};
use crate::game::Dice;
use crate::search::bits::Bits;
use crate::search::{Meter, Stop};

/// The expansions that one replanning may take.
const PATIENCE: u32 = 500;
/// The pieces dropped after a replanning that ran out of patience, so that three in four finish.
const BACK_OFF: usize = 3;

/// Improves `plan` until `tries` replannings in a row have gained nothing. A plan that is only as
/// good is kept too, since it opens other chances. `plan` is a solution whenever this ends.
pub(in crate::rush_hour) fn shorten<const N: usize>(
    lanes: &Lanes<N>,
    metric: Metric,
    plan: &mut Vec<Slot>,
    tries: u32,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let cost = |plan: &[Slot]| lanes.cost(lanes.start, plan, !Slots::EMPTY, metric);
    let (mut pieces, mut in_vain) = (1, 0);
    while in_vain < tries && !plan.is_empty() {
        let before = cost(plan);
        reorder(lanes, plan, dice);
        let first = dice.below(plan.len() + LONGEST_TIMETABLE).saturating_sub(LONGEST_TIMETABLE);
        let first = first.min(plan.len().saturating_sub(LONGEST_TIMETABLE));
        let stretch = first..plan.len().min(first + LONGEST_TIMETABLE);
        let after = |moves: usize| plan[..moves].iter().fold(lanes.start, |position, &slot| lanes.play(position, slot));
        let end = if stretch.end < plan.len() { after(stretch.end) } else { !lanes.runs[lanes.target] | lanes.goal };
        let (start, old) = (after(first), &plan[stretch.clone()]);
        let chosen = choose(lanes, start, old, pieces, dice);
        // As many pieces as can usually be replanned in time.
        match (Replanning { lanes, metric, start, plan: old, end, chosen }).solve(PATIENCE, dice, meter)? {
            Some(new) => {
                plan.splice(stretch, new);
                pieces = lanes.runs.len().min(pieces + 1);
            }
            None => pieces = pieces.saturating_sub(BACK_OFF).max(1),
        }
        in_vain = if cost(plan) < before { 0 } else { in_vain + 1 };
    }
    Ok(())
}

/// The slots of up to `count` pieces, each of which could get in the way of an earlier one.
fn choose<const N: usize>(lanes: &Lanes<N>, start: Slots<N>, plan: &[Slot], count: usize, dice: &mut Dice) -> Slots<N> {
    let visited = start | Slots::of(plan.iter().copied());
    let (mut chosen, mut near) = (Slots::EMPTY, Slots::one(dice.pick(plan)));
    for _ in 0..count {
        let candidates = near & visited & !chosen;
        let Some(slot) = candidates.cells().nth(dice.below(candidates.count() as usize)) else { break };
        chosen |= lanes.run(slot);
        near = (lanes.run(slot) & visited).cells().fold(near, |near, slot| near | lanes.clashes(slot));
    }
    chosen
}

/// Carries some moves as far forward or back as they are independent of their neighbours. The
/// order of such moves is arbitrary, but it binds the pieces that are replanned around them.
fn reorder<const N: usize>(lanes: &Lanes<N>, plan: &mut [Slot], dice: &mut Dice) {
    let mut position = lanes.start;
    let describe = |&to: &Slot| {
        let from = lanes.origin(position, to);
        position = lanes.play(position, to);
        (to, Slots::one(from) | Slots::one(to), lanes.swept(from, to) | lanes.run(to))
    };
    let mut moves: Vec<_> = plan.iter().map(describe).collect();
    for _ in 0..plan.len() / 4 {
        let (mut at, step) = (dice.below(moves.len()), dice.pick(&[-1, 1]));
        let (_, ends, way) = moves[at];
        while let Some(next) = at.checked_add_signed(step)
            && moves
                .get(next)
                .is_some_and(|&(_, other_ends, other_way)| !way.meets(other_ends) && !other_way.meets(ends))
        {
            moves.swap(at, next);
            at = next;
        }
    }
    plan.iter_mut().zip(moves).for_each(|(slot, (to, ..))| *slot = to);
}
