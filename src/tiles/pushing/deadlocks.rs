//! What can be said about a layout without a search: that it is lost, or how many pushes it needs.
//!
//! It all rests on one fact, which holds under every rule: a box only ever goes from a cell to the
//! next with no wall behind it, since the player, a box of its chain or its own slide came from there.
//! Holes, cracks and doors are taken for floor, which they may become. Nothing here discards a
//! solution, so every optimum is kept.

use std::sync::OnceLock;

use super::colours::{BOXES, GOALS, TILES};
use super::floor::{Floor, in_any_direction, spread};
use super::room::{Layout, Room};
use crate::game::{Direction, Finding, Spot, counted};
use crate::search::bits::{Bits, Cell};
use crate::tiles::Board;

pub(super) struct Deadlocks<W> {
    /// By colour, the cells from which a box can reach such a goal.
    live: [W; 4],
    /// By colour, and then in all.
    goal_counts: [u32; 4],
    goal_count: u32,
    /// The cells from which a box can be pushed sideways, and up or down,
    axes: [W; 2],
    /// and those from which such a push can end on a live cell.
    live_axes: [W; 2],
    /// For each goal in turn, the pushes from each cell. Most candidates of a generator never need it.
    pushes: OnceLock<Vec<Vec<u16>>>,
}

/// The cells from which a box can go to one of `cells` next to it.
fn pulled<W: Bits>(floor: &Floor<W>, cells: W, direction: Direction) -> W {
    floor.step(cells, direction) & floor.open(direction)
}

fn leading_to<W: Bits>(floor: &Floor<W>, goals: W) -> W {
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
        Self { live, goal_counts, goal_count, axes, live_axes, pushes: OnceLock::new() }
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

    /// At the start, the cells from which no goal can be reached, if every box is needed on one.
    pub(super) fn dead_squares(&self) -> Vec<Spot> {
        let Deadlocks { live, goal_count, .. } = self.deadlocks;
        let has_spare = self.unpack(self.start().layout).boxes.count() > goal_count || goal_count == 0;
        let dead = live.into_iter().fold(self.floor.cells, |dead, live| dead & !live);
        dead.cells().filter(|_| !has_spare).map(|cell| self.frame.spot(cell)).collect()
    }

    /// The boxes that no solution moves again.
    ///
    /// ```text
    /// ####
    /// -$$-    the wall holds both vertically, and each holds the other horizontally
    /// ```
    ///
    /// The first of them to move would need both its neighbours along one axis clear of the others,
    /// unless there are chains. If no box is spare, it could not go to a dead cell either.
    #[inline(always)]
    fn frozen(&self, layout: &Layout<W>) -> W {
        let Deadlocks { axes, live_axes, goal_count, .. } = &self.deadlocks;
        if self.has_chains {
            return W::EMPTY;
        }
        let mut boxes = layout.boxes;
        let [sideways, upright] = *if boxes.count() == *goal_count { live_axes } else { axes };
        loop {
            let beside = |way: Direction| self.floor.step(boxes, way) | self.floor.step(boxes, way.opposite());
            let loose = boxes & (sideways & !beside(Direction::Left) | upright & !beside(Direction::Up));
            if !loose.any() {
                return boxes;
            }
            boxes &= !loose;
        }
    }

    /// The pushes that the goals would need if the boxes never got in one another's way. Each goal
    /// needs a box of its own, and so at least the pushes of its nearest; if no box is spare, each box
    /// needs those to its nearest goal too. A push moves one box, unless it may move them `together`.
    pub(super) fn push_distance(&self, layout: &Layout<W>, together: bool) -> u32 {
        let tables =
            self.deadlocks.pushes.get_or_init(|| self.goals_by_colour().map(|goal| self.pushes_to(goal.1)).collect());
        let join =
            |total: u32, pushes: u16| if together { total.max(pushes.into()) } else { total + u32::from(pushes) };
        let suiting = layout.suiting();
        let goals = || self.goals_by_colour().zip(tables).map(|((colour, _), table)| (suiting[colour], table));
        let by_goals = goals().filter_map(|(boxes, table)| boxes.cells().map(|cell| table[cell as usize]).min());
        let by_boxes = layout.boxes.cells().filter_map(|cell| {
            goals().filter(|(boxes, _)| boxes.has(cell)).map(|(_, table)| table[cell as usize]).min()
        });
        let none_is_spare = layout.boxes.count() == self.deadlocks.goal_count;
        by_goals.fold(0, join).max(if none_is_spare { by_boxes.fold(0, join) } else { 0 })
    }

    fn goals_by_colour(&self) -> impl Iterator<Item = (usize, Cell)> {
        (0..4).flat_map(|colour| self.goals[colour].cells().map(move |goal| (colour, goal)))
    }

    /// For each cell, the fewest pushes that bring a box to `goal`. On ice, one push may take it to any
    /// cell of the slide, since another box or a door can stop it there.
    fn pushes_to(&self, goal: Cell) -> Vec<u16> {
        let mut table = vec![self.frame.size.area() as u16; self.frame.size.area()];
        let (mut ring, mut seen, mut pushes) = (W::one(goal), W::one(goal), 0);
        while ring.any() {
            ring.cells().for_each(|cell| table[cell as usize] = pushes);
            let starts =
                |way| spread(pulled(&self.floor, ring, way), |cells| pulled(&self.floor, cells & self.ice, way));
            ring = in_any_direction(starts) & !seen;
            (seen, pushes) = (seen | ring, pushes + 1);
        }
        table
    }

    /// The plainest reason why `layout` is lost, if one can be seen.
    pub(super) fn diagnose(&self, layout: &Layout<W>) -> Option<Finding> {
        let spots = |cells: W| cells.cells().map(|cell| self.frame.spot(cell));
        let (suiting, Deadlocks { live, goal_counts, goal_count, .. }) = (layout.suiting(), &self.deadlocks);
        if self.exits.any() && !self.exits.meets(self.floor.cells) {
            let finding = Finding::new("the player can never reach the exit").at(spots(self.exits));
            return Some(finding.help("it is walled off: open a way to it, or move it"));
        } else if layout.boxes.count() < *goal_count {
            return Some(Finding::new("too few boxes are left for the goals"));
        }
        if let Some(colour) = (1..4).find(|&colour| suiting[colour].count() < goal_counts[colour]) {
            let tally = |count: u32, symbol: char, plural: &str| {
                let name = TILES.iter().find(|tile| tile.symbol == symbol).map_or("", |tile| tile.name);
                counted(count as usize, name, &format!("{name}{plural}"))
            };
            let boxes = tally(suiting[colour].count(), BOXES[colour], "es");
            let finding =
                Finding::new(format!("there are {boxes} for {}", tally(goal_counts[colour], GOALS[colour], "s")));
            return Some(finding.at(spots(self.goals[colour])).help("change the colour of a box or a goal"));
        }
        let dead = (0..4).fold(layout.boxes, |dead, colour| dead & !(suiting[colour] & live[colour]));
        if self.is_deadlocked(layout) {
            let frozen = self.frozen(layout) & !dead;
            let stuck = frozen & !self.served_goals(layout);
            let short = (0..4).rfind(|&colour| (suiting[colour] & live[colour]).count() < goal_counts[colour]);
            let blamed = short.map_or(dead, |colour| suiting[colour] & !live[colour]);
            return Some(if short.is_some() || (layout.boxes & !dead).count() < *goal_count {
                let message = if blamed.count() == 1 {
                    "this box stands on a dead square"
                } else {
                    "these boxes stand on dead squares"
                };
                let help = "no pushes lead from there to a goal that needs the box: move it, a wall or a goal";
                Finding::new(message).at(spots(blamed)).help(help)
            } else {
                let help = "they hold one another, and too few other boxes are left: move one of them away";
                Finding::new("these boxes are frozen").at(spots(stuck).chain(spots(frozen & !stuck))).help(help)
            });
        }
        let is_cut_off =
            |&(colour, goal): &(usize, Cell)| !leading_to(&self.floor, W::one(goal)).meets(suiting[colour]);
        let (_, goal) = self.goals_by_colour().find(is_cut_off)?;
        let finding = Finding::new("no box can reach this goal").at([self.frame.spot(goal)]);
        Some(finding.help("the player has no room to push a box onto it: move the goal or a wall"))
    }
}
