//! What a dive leaves out: frozen boxes, fences that cannot be cleared, and all but the pushes into a PI-corral.

use super::grid::{Grid, Layout, Place, Set, Step, places};
use crate::sokoban::solve::large::graph::{BoardGraph, Way};
use crate::sokoban::solve::large::live_squares::LiveSquares;
use crate::sokoban::solve::large::strategy::LIVE_SQUARES_PER_CELL;

/// The search for a way to clear a fence gives up after this many positions.
const FENCE_POSITIONS: usize = 30;
/// The fences whose fate is remembered.
const FENCE_SLOTS: usize = 1 << 13;

pub struct Pruner<'a> {
    grid: &'a Grid,
    way: Way,
    pub targets: Set,
    /// For each side, the places from which a box moved from there can still reach a target.
    pub exits: [Set; 4],
    /// Where the player starts, and so where pulls must end.
    home: Place,
    /// Hashes of fences, whose lowest bit says that they cannot be cleared.
    fences: Vec<u64>,
}

impl<'a> Pruner<'a> {
    pub const BYTES: usize = FENCE_SLOTS * size_of::<u64>();

    pub fn new(grid: &'a Grid, board: &BoardGraph, way: Way, work: &mut usize) -> Self {
        *work += LIVE_SQUARES_PER_CELL * board.floor;
        let exits = grid.exits(board, way, &LiveSquares::new(board, way, &[]).live);
        let (targets, home) = (grid.set(board.targets(way)), grid.place(board.player));
        Self { grid, way, targets, exits, home, fences: vec![0; FENCE_SLOTS] }
    }

    /// Whether the box on `moved` can never move again, and is among such boxes that are off the targets or keep
    /// the player from home.
    pub fn is_frozen(&self, layout: &Layout, moved: Place) -> bool {
        let is_shut_in = |stuck: &Layout| self.way == Way::Pull && !stuck.reach.has(self.home);
        self.peel(layout, moved).is_some_and(|stuck| self.has_loose(&stuck.boxes) || is_shut_in(&stuck))
    }

    #[inline]
    fn has_loose(&self, boxes: &Set) -> bool {
        self.grid.any(|index| boxes.0[index] & !self.targets.0[index])
    }

    /// Takes away the boxes that can make a step, over and over, and returns what stays. `None` as soon as the box
    /// on `moved` goes: then nothing is frozen that was not before its step.
    fn peel(&self, layout: &Layout, moved: Place) -> Option<Layout> {
        let (grid, exits) = (self.grid, &self.exits);
        let movable = |layout: &Layout, index| grid.movable(self.way, exits, &layout.free, &layout.reach, index);
        if movable(layout, moved / 64) >> (moved % 64) & 1 != 0 {
            return None;
        }
        let mut left = *layout;
        loop {
            let mut dirty = 0;
            for index in grid.span() {
                let gone = movable(&left, index) & left.boxes.0[index];
                left.boxes.0[index] ^= gone;
                left.free.0[index] |= gone;
                left.reach.0[index] |= gone;
                dirty |= u32::from(gone != 0) << index;
            }
            if !left.boxes.has(moved) {
                return None;
            }
            if dirty == 0 {
                return Some(left);
            }
            grid.flood(&mut left.reach, &left.free, dirty);
        }
    }

    /// Whether the box on `moved` borders on a closed area that can be neither opened nor finished, even if only
    /// the boxes around it and their neighbours are left, and each of those vanishes once it is moved away.
    pub fn is_fenced_off(&mut self, layout: &Layout, moved: Place, work: &mut usize) -> bool {
        let (grid, mut area) = (self.grid, Set::default());
        let beside = (0..4).map(|side| grid.beside(moved, side));
        beside.filter(|&place| layout.free.has(place) && !layout.reach.has(place)).for_each(|place| area.insert(place));
        if !grid.any(|index| area.0[index]) {
            return false;
        }
        grid.flood(&mut area, &layout.free, grid.all_words());
        let inner = grid.build(|index| grid.around(&area, index) & layout.boxes.0[index]);
        let boxes = grid.build(|index| (inner.0[index] | grid.around(&inner, index)) & layout.boxes.0[index]);
        let mut fence = Layout { boxes, free: grid.without(&boxes), reach: layout.reach };
        grid.flood(&mut fence.reach, &fence.free, grid.all_words());
        *work += grid.flood_work();
        let hash = grid.hash(&fence);
        self.recall(hash).unwrap_or_else(|| {
            let is_stuck = !self.may_clear(&fence, work);
            self.fences[(hash >> 32) as usize % FENCE_SLOTS] = hash & !1 | u64::from(is_stuck);
            is_stuck
        })
    }

    fn recall(&self, hash: u64) -> Option<bool> {
        let known = self.fences[(hash >> 32) as usize % FENCE_SLOTS];
        (known | 1 == hash | 1).then_some(known & 1 != 0)
    }

    fn may_clear(&self, fence: &Layout, work: &mut usize) -> bool {
        let (grid, way) = (self.grid, self.way);
        let inside = grid.build(|index| grid.floor.0[index] & !fence.reach.0[index]);
        let (mut queue, mut seen, mut next) = (vec![*fence], vec![grid.hash(fence)], 0);
        'positions: while let Some(&layout) = queue.get(next) {
            let is_closed = |index: usize| inside.0[index] & !fence.boxes.0[index] & layout.free.0[index];
            let is_open = !grid.any(|index| is_closed(index) & !layout.reach.0[index]);
            if is_open || queue.len() > FENCE_POSITIONS || !self.has_loose(&layout.boxes) {
                return true;
            }
            next += 1;
            let (queued, noted) = (queue.len(), seen.len());
            for index in grid.span() {
                let steps = grid.steps(way, &self.exits, &layout.free, &layout.reach, index);
                for (side, word) in steps.into_iter().enumerate() {
                    for from in places(index, word & layout.boxes.0[index]) {
                        let (mut after, to) = (layout, grid.shift(way, Step::new(from, side)));
                        after.flip(from);
                        if inside.has(to) {
                            after.flip(to);
                        }
                        after.reach = grid.region(grid.beside(to, side), &after.free);
                        *work += grid.flood_work();
                        let hash = grid.hash(&after);
                        match self.recall(hash) {
                            Some(false) => return true,
                            None if !seen.contains(&hash) => {}
                            _ => continue,
                        }
                        if !inside.has(to) {
                            // One box fewer is at least as good as any other step from here.
                            queue.truncate(queued);
                            seen.truncate(noted);
                            queue.push(after);
                            seen.push(hash);
                            continue 'positions;
                        }
                        seen.push(hash);
                        if !self.is_frozen(&after, to) {
                            queue.push(after);
                        }
                    }
                }
            }
        }
        false
    }

    /// The boxes that open the [PI-corral](super::super::corral) with the fewest pushes, if there is one.
    pub fn openers(&self, layout: &Layout, closed: &Set) -> Option<Set> {
        let (grid, exits, Layout { boxes, reach, .. }) = (self.grid, &self.exits, layout);
        // No corral touches a box that can be pushed within the player's region, which rules most out at once.
        let outward = grid.build(|index| grid.movable(Way::Push, exits, reach, reach, index) & boxes.0[index]);
        let mut tried = grid.build(|index| grid.around(&outward, index) & closed.0[index]);
        grid.flood(&mut tried, closed, grid.all_words());
        let (mut fewest, mut best) = (usize::MAX, None);
        'seeds: while let Some(seed) = grid.first(|index| closed.0[index] & !tried.0[index]) {
            let (mut members, mut done, mut openers, mut pushes) = (Set::default(), Set::default(), Set::default(), 0);
            let add_region = |members: &mut Set, place: Place| {
                let region = grid.region(place, closed);
                for index in grid.span() {
                    members.0[index] |= region.0[index] | grid.around(&region, index) & boxes.0[index];
                }
            };
            add_region(&mut members, seed);
            grid.span().for_each(|index| tried.0[index] |= members.0[index]);
            while let Some(from) = grid.first(|index| members.0[index] & boxes.0[index] & !done.0[index]) {
                if outward.has(from) {
                    continue 'seeds;
                }
                done.insert(from);
                for side in (0..4).filter(|&side| exits[side].has(from)) {
                    let (stand, to) = (grid.beside(from, side), grid.beside(from, side ^ 2));
                    if members.has(stand) || (members.has(to) && boxes.has(to)) {
                        continue;
                    }
                    if reach.has(stand) && closed.has(to) {
                        openers.insert(from);
                        pushes += 1;
                    }
                    let obstacle = if reach.has(stand) { to } else { stand };
                    if closed.has(obstacle) && !members.has(obstacle) {
                        add_region(&mut members, obstacle);
                    }
                    members.insert(obstacle);
                }
            }
            if pushes < fewest && grid.any(|index| members.0[index] & (boxes.0[index] ^ self.targets.0[index])) {
                (fewest, best) = (pushes, Some(openers));
            }
        }
        best
    }
}
