//! How many pushes a layout still needs. As for deadlocks, holes, cracks and doors are taken for floor.

use std::sync::OnceLock;

use super::deadlocks::pulled;
use super::floor::{in_any_direction, spread};
use super::room::{Layout, Room};
use crate::game::Direction;
use crate::search::bits::{Bits, Cell};

/// For each cell, the fewest pushes that bring a box from there to somewhere.
type Table = Vec<u16>;

/// The tables, made on demand, since most candidates of a generator need none.
#[derive(Default)]
pub(super) struct Distances {
    /// To each goal in turn, with its colour.
    to_goals: OnceLock<Vec<(usize, Table)>>,
    /// By the colour of a box, to the nearest goal that it suits,
    nearest: OnceLock<[Table; 4]>,
    /// and the same if no other box can stop its slides.
    alone: OnceLock<[Table; 4]>,
}

impl<W: Bits> Room<W> {
    /// A bound on the pushes that the goals would need if the boxes never got in one another's way.
    ///
    /// Each goal needs a box of its own, and so at least the pushes of its nearest. If no box is spare,
    /// each box needs those to its nearest goal, and each goal the least that any box needs beyond that
    /// to come to it instead. A push moves one box, so they add up, unless it may move them `together`.
    pub(super) fn push_distance(&self, layout: &Layout<W>, together: bool) -> u32 {
        let to_goal = |(colour, goal)| (colour, self.pushes_to(W::one(goal), false));
        let to_goals = self.distances.to_goals.get_or_init(|| self.goals_by_colour().map(to_goal).collect());
        let nearest = self.distances.nearest.get_or_init(|| self.pushes_by_colour(false));
        let own = |cell: Cell| nearest[layout.colour(cell)][cell as usize];
        let join =
            |total: u32, pushes: u16| if together { total.max(pushes.into()) } else { total + u32::from(pushes) };
        let (suiting, none_is_spare) = (layout.suiting(), layout.boxes.count() == self.deadlocks.goal_count);
        let (mut by_goals, mut beyond) = (0, 0);
        for (colour, table) in to_goals.iter().filter(|(colour, _)| suiting[*colour].any()) {
            let (mut least, mut least_beyond) = (u16::MAX, u16::MAX);
            for cell in suiting[*colour].cells() {
                least = least.min(table[cell as usize]);
                least_beyond = least_beyond.min(table[cell as usize] - own(cell));
            }
            (by_goals, beyond) = (join(by_goals, least), beyond + u32::from(least_beyond));
        }
        let by_boxes = || layout.boxes.cells().map(own).fold(if together { 0 } else { beyond }, join);
        if none_is_spare { by_goals.max(by_boxes()) } else { by_goals }
    }

    /// The pushes that a box of this `colour` on `cell` needs to its nearest goal, alone on the board.
    pub(super) fn pushes_alone(&self, colour: usize, cell: Cell) -> u16 {
        self.distances.alone.get_or_init(|| self.pushes_by_colour(true))[colour][cell as usize]
    }

    fn pushes_by_colour(&self, is_alone: bool) -> [Table; 4] {
        std::array::from_fn(|colour| self.pushes_to(self.goals[0] | self.goals[colour], is_alone))
    }

    /// Unless the box `is_alone`, one push on ice may take it to any cell of the slide, since another box
    /// or a door can stop it there. A cell without a way to the `goals` gets more than any with one.
    fn pushes_to(&self, goals: W, is_alone: bool) -> Table {
        let mut table = vec![self.frame.size.area() as u16; self.frame.size.area()];
        let (mut ring, mut seen, mut pushes) = (goals, goals, 0);
        while ring.any() {
            ring.cells().for_each(|cell| table[cell as usize] = pushes);
            let starts = |way: Direction| {
                let ends = if is_alone { ring & !(self.ice & self.floor.open(way.opposite())) } else { ring };
                spread(pulled(&self.floor, ends, way), |cells| pulled(&self.floor, cells & self.ice, way))
            };
            ring = in_any_direction(starts) & !seen;
            (seen, pushes) = (seen | ring, pushes + 1);
        }
        table
    }
}
