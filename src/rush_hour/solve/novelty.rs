//! Some solution for a board that is too large to search in full.
//!
//! Nearly all positions of a large board only recombine slides that have nothing to do with each
//! other. So this best-first search prefers *novel* positions: those with a slot, or else a pair of
//! slots, that it has not yet seen at the same distance from the goal. The rest only wait their
//! turn, so running out of positions still proves that there is no solution.

use std::collections::{BTreeMap, VecDeque};

use super::bounds;
use super::lanes::{Lanes, Metric, SearchTree, Slot, Slots};
use crate::game::Dice;
use crate::search::bits::Bits;
use crate::search::{Meter, Outcome};

/// A plan, most likely a long one. Other `dice` give other plans.
pub(in crate::rush_hour) fn search<const N: usize>(
    lanes: &Lanes<N>,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Outcome<Vec<Slot>> {
    let Some(lower_bound) = bounds::blockers_of_blockers(lanes, lanes.start, Metric::Moves) else {
        return Outcome::Unsolvable;
    };
    let distance = |position| bounds::blockers(lanes, position, Metric::Moves).unwrap_or(0);
    let mut seen = SearchTree::new(lanes.start);
    let mut pairs: BTreeMap<u32, Pairs<N>> = BTreeMap::new();
    let mut waiting = BTreeMap::from([((Novelty::Slot, 0), VecDeque::from([0u32]))]);
    let mut moves = Vec::new();
    while let Some(mut first) = waiting.first_entry() {
        let Some(parent) = first.get_mut().pop_front().map(|number| number as usize) else {
            first.remove();
            continue;
        };
        let bytes = seen.len() * size_of::<u32>() + pairs.len() * Pairs::<N>::BYTES;
        if let Err(stop) = meter.expand().and_then(|()| seen.reserve(bytes, meter)) {
            return Outcome::Unknown { stop, lower_bound };
        }
        let position = seen.position(parent);
        let slides = lanes.slides(position);
        if (position | slides).meets(lanes.goal) {
            let solution = seen.plan(parent).into_iter().chain((slides & lanes.goal).cells()).collect();
            return Outcome::Solved { solution, lower_bound };
        }
        let parent_distance = distance(position);
        moves.clear();
        moves.extend(slides.cells());
        dice.shuffle(&mut moves);
        for &slot in &moves {
            let child = lanes.play(position, slot);
            if seen.add(child, parent) {
                let distance = distance(child);
                let unrecorded = if parent > 0 && distance == parent_distance { child & !position } else { child };
                let novelty = pairs.entry(distance).or_insert_with(Pairs::new).record(child, unrecorded);
                waiting.entry((novelty, distance)).or_default().push_back(seen.len() as u32 - 1);
            }
        }
    }
    meter.exhausted(seen.len());
    Outcome::Unsolvable
}

/// The smallest thing about a position that is new.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Novelty {
    Slot,
    Pair,
    Nothing,
}

/// For each slot, the slots that have been seen together with it.
struct Pairs<const N: usize>(Vec<Slots<N>>);

impl<const N: usize> Pairs<N> {
    const BYTES: usize = N * 64 * size_of::<Slots<N>>();

    fn new() -> Self {
        Self(vec![Slots::EMPTY; N * 64])
    }

    /// Records the pairs of `position` that have one of the `unrecorded` slots in them.
    fn record(&mut self, position: Slots<N>, unrecorded: Slots<N>) -> Novelty {
        let mut novelty = Novelty::Nothing;
        for slot in unrecorded.cells() {
            let partners = position & !self.0[slot as usize];
            self.0[slot as usize] |= position;
            for partner in partners.cells() {
                self.0[partner as usize].insert(slot);
                novelty = novelty.min(if partner == slot { Novelty::Slot } else { Novelty::Pair });
            }
        }
        novelty
    }
}
