//! What a designer is told without a search: why a level is lost, or what in it does nothing.

use super::colours::{BOXES, GOALS, TILES};
use super::deadlocks::{Deadlocks, leading_to};
use super::floor::spread;
use super::room::{Layout, Room};
use crate::game::{Finding, Spot, counted};
use crate::search::bits::{Bits, Cell};

impl<W: Bits> Room<W> {
    /// The plainest reason why the position is lost, if one can be seen.
    pub(super) fn diagnose(&self, layout: &Layout<W>, player: Cell) -> Option<Finding> {
        (self.missing_boxes(layout).or_else(|| self.stuck_boxes(layout)))
            .or_else(|| self.barrier(layout, player))
            .or_else(|| self.lonely_goal(layout))
    }

    pub(super) fn idle_things(&self, layout: &Layout<W>) -> Vec<Finding> {
        let (mut warnings, frozen) = (Vec::new(), self.frozen(layout) & self.floor.cells);
        if frozen.any() {
            let message = format!("has {} that can never move", counted(frozen.count() as usize, "box", "boxes"));
            warnings.push(Finding::new(message).at(self.spots(frozen)).help("a stuck box only blocks: make it a wall"));
        }
        if self.plates.any() && !self.doors.any() {
            let finding = Finding::new("has a plate but no door").at(self.spots(self.plates));
            warnings.push(finding.help("add a door (D), or remove the plate"));
        }
        warnings
    }

    /// The cells from which no goal can be reached, if every box is needed on one.
    pub(super) fn dead_squares(&self, layout: &Layout<W>) -> Vec<Spot> {
        let Deadlocks { live, goal_count, .. } = self.deadlocks;
        let has_spare = layout.boxes.count() > goal_count || goal_count == 0;
        let dead = live.into_iter().fold(self.floor.cells, |dead, live| dead & !live);
        self.spots(dead).filter(|_| !has_spare).collect()
    }

    pub(super) fn spots(&self, cells: W) -> impl Iterator<Item = Spot> {
        cells.cells().map(|cell| self.frame.spot(cell))
    }

    fn missing_boxes(&self, layout: &Layout<W>) -> Option<Finding> {
        let (boxes, goals) = (layout.suiting().map(W::count), self.deadlocks.goal_counts);
        if boxes[0] < self.deadlocks.goal_count {
            return Some(Finding::new("too few boxes are left for the goals"));
        }
        let colour = (1..4).find(|&colour| boxes[colour] < goals[colour])?;
        let tally = |count: u32, symbol: char, plural: &str| {
            let name = TILES.iter().find(|tile| tile.symbol == symbol).map_or("", |tile| tile.name);
            counted(count as usize, name, &format!("{name}{plural}"))
        };
        let (boxes, goals) = (tally(boxes[colour], BOXES[colour], "es"), tally(goals[colour], GOALS[colour], "s"));
        let finding = Finding::new(format!("it has {boxes} for {goals}")).at(self.spots(self.goals[colour]));
        Some(finding.help("change the colour of a box or a goal"))
    }

    fn stuck_boxes(&self, layout: &Layout<W>) -> Option<Finding> {
        if !self.is_deadlocked(layout) {
            return None;
        }
        let (suiting, Deadlocks { live, goal_counts, goal_count, .. }) = (layout.suiting(), &self.deadlocks);
        let useful = |colour: usize| suiting[colour] & live[colour];
        let dead = (0..4).fold(layout.boxes, |dead, colour| dead & !useful(colour));
        let short = (0..4).rfind(|&colour| useful(colour).count() < goal_counts[colour]);
        if short.is_some() || (layout.boxes & !dead).count() < *goal_count {
            let blamed = short.map_or(dead, |colour| suiting[colour] & !live[colour]);
            let message = match blamed.count() {
                1 => "this box stands on a dead square",
                _ => "these boxes stand on dead squares",
            };
            let help = "no pushes lead from there to a goal that needs the box: move it, a wall or a goal";
            return Some(Finding::new(message).at(self.spots(blamed)).help(help));
        }
        let frozen = self.frozen(layout) & !dead;
        let stuck = frozen & !self.served_goals(layout);
        let finding = Finding::new("these boxes are frozen").at(self.spots(stuck).chain(self.spots(frozen & !stuck)));
        Some(finding.help("they cannot move, and too few other boxes are left: move one of them away"))
    }

    /// An exit or a goal beyond what never lets anything pass: walls, holes with no box to fill them,
    /// and doors whose plates can never all be pressed.
    fn barrier(&self, layout: &Layout<W>, player: Cell) -> Option<Finding> {
        let things = layout.boxes | W::one(player);
        let holes = if layout.boxes.meets(self.floor.cells) { W::EMPTY } else { layout.holes };
        let can_press = !self.plates.meets(!self.floor.cells & !things) && self.plates.count() <= things.count();
        let doors = if can_press { W::EMPTY } else { self.doors & !things };
        let reached = spread(W::one(player), |cells| self.floor.around(cells) & !holes & !doors);
        let (message, beyond) = match self.exits.any() && !self.exits.meets(reached) {
            true => ("the player can never reach the exit", self.exits),
            false => (UNREACHABLE_GOAL, self.all_goals & !self.served_goals(layout) & !reached),
        };
        let in_the_way = self.floor.around(reached) & !reached;
        let (blamed, help) = if !beyond.meets(self.floor.cells) {
            (W::EMPTY, "it is walled off: open a way to it, or move it")
        } else if in_the_way.meets(doors) {
            (
                in_the_way & doors,
                "the door never opens, since the plates cannot all be pressed: add a box or remove a plate",
            )
        } else {
            (in_the_way, "no box can fill the hole in the way: add a box, or remove the hole")
        };
        beyond.any().then(|| Finding::new(message).at(self.spots(beyond).chain(self.spots(blamed))).help(help))
    }

    fn lonely_goal(&self, layout: &Layout<W>) -> Option<Finding> {
        let suiting = layout.suiting();
        let is_lonely = |&(colour, goal): &(usize, Cell)| !leading_to(&self.floor, W::one(goal)).meets(suiting[colour]);
        let (_, goal) = self.goals_by_colour().find(is_lonely)?;
        let finding = Finding::new(UNREACHABLE_GOAL).at([self.frame.spot(goal)]);
        Some(finding.help("the player has no room to push a box onto it: move the goal or a wall"))
    }
}

const UNREACHABLE_GOAL: &str = "no box can reach this goal";
