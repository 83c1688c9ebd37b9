//! The best moves for a few pieces, while all others move as they did before.
//!
//! The others' moves are a timetable: time `t` is the pause after `t` of them. The chosen pieces
//! can move in any pause and must never be in the timetable's way. An A* search goes over their
//! slots and the time, and waiting is free, so of each stretch of time in which they can all stay
//! where they are, only the earliest moment matters.

use rustc_hash::FxHashMap;

use super::lanes::{Lanes, Metric, Slot, Slots};
use crate::game::Dice;
use crate::search::bits::Bits;
use crate::search::{Meter, Stop};

/// A set of times.
type Times = u128;

/// The most moves that a timetable can have.
pub(super) const LONGEST_TIMETABLE: usize = Times::BITS as usize - 1;

/// A stretch of a plan to improve.
pub(super) struct Replanning<'a, const N: usize> {
    pub lanes: &'a Lanes<N>,
    pub metric: Metric,
    /// The position before the stretch.
    pub start: Slots<N>,
    pub plan: &'a [Slot],
    /// The slots that the pieces may be in after it.
    pub end: Slots<N>,
    /// All slots of the pieces that may move otherwise.
    pub chosen: Slots<N>,
}

/// What the timetable means for one slot of a chosen piece.
#[derive(Clone)]
struct Availability {
    /// When no other piece overlaps the slot.
    free: Times,
    /// The times that a piece can enter by waiting in the slot.
    lasts: Times,
    /// For each time, what the piece still has to pay even if it were the only one chosen.
    rest: [u16; Times::BITS as usize],
}

const NEVER: u16 = u16::MAX;

#[derive(Clone, Copy)]
struct Waypoint<const N: usize> {
    position: Slots<N>,
    time: usize,
    cost: u32,
    /// The node before, and the slot moved to from there.
    link: Option<(usize, Slot)>,
}

impl<const N: usize> Replanning<'_, N> {
    /// A stretch that costs the least possible, drawn at random. It gives up with `None` after
    /// `patience` expansions.
    pub fn solve(&self, patience: u32, dice: &mut Dice, meter: &mut Meter) -> Result<Option<Vec<Slot>>, Stop> {
        let timetable: Vec<Slot> = self.plan.iter().copied().filter(|&slot| !self.chosen.has(slot)).collect();
        let by_slot = self.availability(&timetable);
        meter.work(u64::from(self.chosen.count()))?;
        let rest = |position: Slots<N>, time: usize| -> u32 {
            position.cells().map(|slot| u32::from(by_slot[slot as usize].rest[time])).sum()
        };
        let lasts =
            |position: Slots<N>| position.cells().fold(Times::MAX, |all, slot| all & by_slot[slot as usize].lasts);
        let start = self.start & self.chosen;
        let present_cost = self.lanes.cost(self.start, self.plan, self.chosen, self.metric);
        let mut nodes = vec![Waypoint { position: start, time: 0, cost: 0, link: None }];
        let mut by_total = vec![Vec::new(); present_cost as usize + 1];
        by_total[0].push(0);
        // The times at which each position was expanded. Later expansions never promise less.
        let mut closed: FxHashMap<[u64; N], Times> = FxHashMap::default();
        let (mut expanded, mut moves) = (0, Vec::new());
        while let Some(number) = by_total.iter_mut().find_map(Vec::pop) {
            let Waypoint { position, time, cost, .. } = nodes[number];
            let done = closed.entry(position.0).or_default();
            let stay = wait(1 << time, lasts(position)) & !*done;
            if stay >> time & 1 == 0 {
                continue;
            } else if stay >> timetable.len() != 0 && !position.meets(!self.end) {
                return Ok(Some(interleave(&nodes, number, &timetable)));
            } else if expanded == patience {
                break;
            }
            *done |= stay;
            expanded += 1;
            meter.expand()?;
            moves.clear();
            moves.extend(self.lanes.slides(position).cells().filter(|&slot| self.chosen.has(slot)));
            dice.shuffle(&mut moves);
            for &to in &moves {
                let from = self.lanes.origin(position, to);
                let crossed = &by_slot[from.min(to) as usize..=from.max(to) as usize];
                let mut times = crossed.iter().fold(stay, |all, slot| all & slot.free);
                let (child, cost) = (self.lanes.play(position, to), cost + self.metric.cost(from, to));
                while times != 0 {
                    let time = times.trailing_zeros() as usize;
                    times &= !wait(1 << time, by_slot[to as usize].lasts);
                    if let Some(bucket) = by_total.get_mut((cost + rest(child, time)) as usize) {
                        bucket.push(nodes.len());
                        nodes.push(Waypoint { position: child, time, cost, link: Some((number, to)) });
                    }
                }
            }
        }
        meter.hold(size_of_val(&nodes[..]) + size_of_val(&by_slot[..]), nodes.len())?;
        Ok(None)
    }

    /// By slot; it means nothing for a slot that is not chosen.
    fn availability(&self, timetable: &[Slot]) -> Vec<Availability> {
        let blank = Availability { free: 0, lasts: 0, rest: [NEVER; Times::BITS as usize] };
        let mut by_slot = vec![blank; self.chosen.cells().last().map_or(0, |last| last as usize + 1)];
        let (mut others, mut crossed) = (self.start & !self.chosen, self.chosen);
        for time in 0..=timetable.len() {
            (self.chosen & self.lanes.free(others)).cells().for_each(|slot| by_slot[slot as usize].free |= 1 << time);
            (self.chosen & !crossed).cells().for_each(|slot| by_slot[slot as usize].lasts |= 1 << time);
            if let Some(&to) = timetable.get(time) {
                crossed = self.lanes.swept(self.lanes.origin(others, to), to);
                others = self.lanes.play(others, to);
            }
        }
        for first in (self.start & self.chosen).cells().map(|slot| self.lanes.run(slot).first()) {
            let run = &mut by_slot[first as usize..][..self.lanes.run(first).count() as usize];
            for time in (0..=timetable.len()).rev() {
                for (slot, availability) in (first..).zip(run.iter_mut()) {
                    availability.rest[time] = match time == timetable.len() {
                        true if self.end.has(slot) => 0,
                        false if availability.lasts >> (time + 1) & 1 != 0 => availability.rest[time + 1],
                        _ => NEVER,
                    };
                }
                for room in run.split_mut(|availability| availability.free >> time & 1 == 0) {
                    allow_slides(room, time, self.metric);
                }
            }
        }
        by_slot
    }
}

/// Lowers what is left to pay at `time`, where a slide within `room` is cheaper than waiting.
fn allow_slides(room: &mut [Availability], time: usize, metric: Metric) {
    let mut best = NEVER;
    for index in (0..room.len()).chain((0..room.len()).rev()) {
        let rest = &mut room[index].rest[time];
        *rest = best.saturating_add(1).min(*rest);
        best = if metric == Metric::Moves { best.min(*rest) } else { *rest };
    }
}

/// The times that can be reached from the single time `from` by waiting.
fn wait(from: Times, lasts: Times) -> Times {
    let stretch = lasts | from;
    // The carry runs from `from` to the end of its stretch.
    (stretch.wrapping_add(from) ^ stretch) & stretch
}

/// The timetable, with the moves that lead to node `last` put into its pauses.
fn interleave<const N: usize>(nodes: &[Waypoint<N>], last: usize, timetable: &[Slot]) -> Vec<Slot> {
    let mut plan = timetable.to_vec();
    let mut node = &nodes[last];
    while let Some((parent, slot)) = node.link {
        plan.insert(node.time, slot);
        node = &nodes[parent];
    }
    plan
}
