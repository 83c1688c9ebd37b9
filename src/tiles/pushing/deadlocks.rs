//! The layouts that are lost at a glance.
//!
//! It all rests on one fact, which holds under every rule: a box only ever goes from a cell to the
//! next with no wall behind it, since the player, a box of its chain or its own slide came from there.
//! Holes, cracks and doors are taken for floor, which they may become. Nothing here discards a
//! solution, so every optimum is kept.

use super::floor::{Floor, in_any_direction, spread};
use super::room::{Layout, Room};
use crate::game::Direction;
use crate::search::bits::{Bits, Cell};

pub(super) struct Deadlocks<W> {
    /// By colour, the cells from which a box can reach such a goal.
    pub live: [W; 4],
    /// By colour, and then in all.
    pub goal_counts: [u32; 4],
    pub goal_count: u32,
    /// The cells from which a box can be pushed sideways, and up or down,
    axes: [W; 2],
    /// and those from which such a push can end on a live cell.
    live_axes: [W; 2],
}

/// The cells from which a box can go to one of `cells` next to it.
pub(super) fn pulled<W: Bits>(floor: &Floor<W>, cells: W, direction: Direction) -> W {
    floor.step(cells, direction) & floor.open(direction)
}

pub(super) fn leading_to<W: Bits>(floor: &Floor<W>, goals: W) -> W {
    spread(goals, |cells| in_any_direction(|direction| pulled(floor, cells, direction)))
}

impl<W: Bits> Deadlocks<W> {
    pub fn new(floor: &Floor<W>, goals: &[W; 4]) -> Self {
        let (live, goal_counts) = (goals.map(|goals| leading_to(floor, goals)), goals.map(W::count));
        let any_live = live[0] | live[1] | live[2] | live[3];
        let axes = |ends: W| {
            [Direction::Left, Direction::Up].map(|way| pulled(floor, ends, way) | pulled(floor, ends, way.opposite()))
        };
        let (axes, live_axes) = (axes(floor.cells), axes(any_live));
        let goal_count = goal_counts.iter().sum();
        Self { live, goal_counts, goal_count, axes, live_axes }
    }
}

impl<W: Bits> Room<W> {
    /// Whether too few boxes can still serve a goal: in all, or of some colour. A box that cannot is
    /// no deadlock by itself, since it may be spare.
    #[inline(always)]
    pub(super) fn is_deadlocked(&self, layout: &Layout<W>) -> bool {
        let Deadlocks { live, goal_counts, goal_count, .. } = &self.deadlocks;
        if *goal_count == 0 {
            return false;
        }
        let (suiting, mut useful) = (layout.suiting(), layout.boxes & live[0]);
        if goal_counts[0] < *goal_count {
            useful |= suiting[1] & live[1] | suiting[2] & live[2] | suiting[3] & live[3];
        }
        if useful.count() < *goal_count {
            return true;
        }
        let lost = self.frozen(layout) & !self.served_goals(layout);
        let is_short = |colour: usize| (suiting[colour] & live[colour] & !lost).count() < goal_counts[colour];
        lost.any() && (useful & !lost).count() < *goal_count || goal_counts[0] < *goal_count && (0..4).any(is_short)
    }

    /// The boxes that no solution moves again.
    ///
    /// ```text
    /// ####
    /// -$$-    the wall holds both vertically, and each holds the other horizontally
    /// ```
    ///
    /// The first of them to move would need both its neighbours along one axis clear of the others. If
    /// no box is spare, it could not go to a dead cell either. With chains, boxes that only hold one
    /// another can move together, so a box is held only by walls and by boxes already known to be frozen.
    #[inline(always)]
    pub(super) fn frozen(&self, layout: &Layout<W>) -> W {
        let Deadlocks { axes, live_axes, goal_count, .. } = &self.deadlocks;
        let [sideways, upright] = *if layout.boxes.count() == *goal_count { live_axes } else { axes };
        let mut frozen = if self.has_chains { W::EMPTY } else { layout.boxes };
        loop {
            let beside = |way: Direction| self.floor.step(frozen, way) | self.floor.step(frozen, way.opposite());
            let held = layout.boxes & !(sideways & !beside(Direction::Left) | upright & !beside(Direction::Up));
            if held == frozen || !held.any() {
                return held;
            }
            frozen = held;
        }
    }

    pub(super) fn goals_by_colour(&self) -> impl Iterator<Item = (usize, Cell)> {
        (0..4).flat_map(|colour| self.goals[colour].cells().map(move |goal| (colour, goal)))
    }
}
