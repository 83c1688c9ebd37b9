//! The `compact` style: walls and goals go wherever they make the puzzle hardest.

use super::Job;
use super::architect::Architect;
use super::shape::{Outline, corner_cells};
use super::site::{Room, Site, centred, pick_cell, pick_cells};
use crate::game::{Dice, Size};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board};

pub(super) struct Compact<W> {
    site: Site<W>,
    boxes: usize,
    fills: bool,
}

impl<W: Bits> Compact<W> {
    pub fn new(job: &Job, size: Size) -> Self {
        Self { site: Site::new(size), boxes: job.boxes, fills: job.request.fill }
    }
}

impl<W: Bits> Architect<W> for Compact<W> {
    fn site(&self) -> &Site<W> {
        &self.site
    }

    fn sketch(&self, dice: &mut Dice) -> Option<Room<W>> {
        // Three cells a box and a few to turn in: the climb adds what more it needs.
        let cells = 8 + 3 * self.boxes + dice.below(5);
        if !self.fills {
            return self.site.room(cells, self.boxes, dice);
        }
        let floor = self.site.floor(self.site.spread(self.site.dig(cells, dice).cells, dice)?);
        self.site.tidy(floor.cells, pick_cells(floor.pushed(floor.cells), self.boxes, dice)?)
    }

    fn alter(&self, room: &Room<W>, dice: &mut Dice) -> Option<Room<W>> {
        let (mut cells, mut goals) = (room.floor.cells, room.goals);
        let roll = dice.below(12);
        if roll >= 7 {
            let left = pick_cell(goals, dice)?;
            let places = if dice.chance(1, 6) { room.floor.around(left) } else { cells };
            goals = goals ^ left ^ pick_cell(places & room.floor.pushed(cells) & !goals, dice)?;
        }
        if roll < 6 {
            cells |= self.site.opening(room.floor.cells, dice)?;
        }
        if (1..7).contains(&roll) {
            cells &= !pick_cell(room.floor.cells & !goals, dice)?;
        }
        self.site.tidy(cells, goals)
    }

    /// The weights were tuned for the most levels a second at 30 pushes. Boxes should have far to go
    /// over few live cells, to goals that are hard to get at, but not in corners.
    fn promise(&self, &Room { floor, goals }: &Room<W>) -> i64 {
        let live = floor.leading_to(goals);
        let (mut near, mut farthest, mut rings) = (goals, 0, 0);
        while near != live {
            (farthest, rings) = (farthest + (live & !near).count().min(goals.count()), rings + 1);
            near |= floor.pulled(near);
        }
        let Outline { squares, pillars, .. } = Outline::of(&floor);
        let weighed = [
            (6, farthest),
            (5, rings),
            (-9, live.count()),
            (-2, squares),
            (-1, pillars),
            (-10, (goals & corner_cells(&floor)).count()),
            (5, (goals & floor.around(goals)).count()),
            (-4, (floor.pulled(goals) & !goals).count()),
            (2, floor.reached_from(goals).count()),
        ];
        weighed.iter().map(|&(weight, count)| weight * i64::from(count)).sum()
    }

    fn rivals(&self) -> (usize, usize) {
        (6, 4)
    }

    fn accepts(&self, _room: &Room<W>) -> bool {
        true
    }

    fn ignores_looks(&self) -> bool {
        true
    }

    fn level(&self, board: &Board<W>, size: Size) -> Level {
        centred(&self.site, board, size)
    }
}
